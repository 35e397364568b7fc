#include "views/inspector/PropertyList.h"

#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>

namespace qs {
namespace {

constexpr std::int64_t mostValuesShown = 8;

class Link : public QAbstractButton {
public:
    explicit Link(const QString& text) : m_text(text)
    {
        setAccessibleName(text);
        setToolTip(plainToolTip(text));
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return fontMetrics().size(Qt::TextSingleLine, m_text); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        QFont underlined = font();
        underlined.setUnderline(underMouse() || hasFocus());
        painter.setFont(underlined);
        painter.setPen(Theme::colors().accent);
        painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(m_text, Qt::ElideMiddle, width()));
    }

private:
    QString m_text;
};

QWidget* valueWidget(const PropertyList::Property& property)
{
    if (property.action) {
        auto* link = new Link(property.value);
        QObject::connect(link, &Link::clicked, link, property.action);
        return link;
    }
    constexpr qsizetype longestText = 600;
    if (property.value.contains(' '))
        return makeParagraph(property.value.size() > longestText ? property.value.left(longestText) + u'…'
                                                                 : property.value);
    auto* label = new ElidedLabel;
    label->setText(property.value);
    return label;
}

QString listText(std::int64_t count, const std::function<QString(std::int64_t)>& textAt)
{
    QStringList parts;
    for (std::int64_t index = 0; index < std::min(count, mostValuesShown); ++index)
        parts << textAt(index);
    if (count > mostValuesShown)
        parts << Tr::tr("… (%L1 in all)").arg(count);
    return parts.join(QLocale().decimalPoint() == "," ? "; " : ", ");
}

struct AttributeText {
    QString operator()(std::int64_t value) const { return QString::number(value); }
    QString operator()(float value) const { return formatNumber(value); }
    QString operator()(const std::string& value) const { return qstr(value); }
    QString operator()(const Tensor& value) const { return formatValues(value); }
    QString operator()(const Subgraph& graph) const
    {
        return Tr::tr("A graph of %n node(s)", nullptr, int(graph->nodes.size()));
    }
    QString operator()(const OpaqueAttribute& value) const { return formatBytes(std::ssize(value.serialized)); }

    template <typename T>
    QString operator()(const std::vector<T>& values) const
    {
        return listText(std::ssize(values), [&](std::int64_t index) { return (*this)(values[index]); });
    }
};

} // namespace

PropertyList::PropertyList(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(spacing::wide);
    m_grid->setVerticalSpacing(spacing::tight + 1);
    m_grid->setColumnStretch(1, 1);
}

void PropertyList::setProperties(const std::vector<Property>& properties)
{
    constexpr int mostRows = 60;
    QStringList texts;
    for (const Property& property : properties)
        texts << property.name << property.value << property.detail;
    if (std::exchange(m_shown, texts) == texts)
        return;

    clearLayout(m_grid);
    int row = 0;
    for (const Property& property : properties | std::views::take(mostRows)) {
        auto* name = new ElidedLabel(TextStyle::Muted);
        name->setText(property.name);
        name->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 22);
        m_grid->addWidget(name, row, 0, Qt::AlignTop);
        QVBoxLayout* lines = makeColumn(nullptr, 1);
        lines->addWidget(valueWidget(property));
        if (!property.detail.isEmpty())
            lines->addWidget(makeParagraph(property.detail, TextStyle::Muted));
        m_grid->addLayout(lines, row++, 1);
    }
    if (const int left = int(properties.size()) - row; left > 0)
        m_grid->addWidget(makeLabel(Tr::tr("and %n more", nullptr, left), TextStyle::Muted), row, 1);
}

QString formatNumber(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    constexpr double largestExactInteger = 1e15;
    if (std::abs(value) < largestExactInteger && value == std::trunc(value))
        return locale.toString(qint64(value));
    return locale.toString(value, 'g', 6);
}

QString formatRange(Range range)
{
    return QStringLiteral("%1 … %2").arg(QLocale().toString(range.min, 'g', 4), QLocale().toString(range.max, 'g', 4));
}

QString formatValues(const Tensor& tensor)
{
    return listText(tensor.size(), [&](std::int64_t index) {
        if (tensor.type() == DataType::String)
            return qstr(tensor.strings().at(index));
        if (tensor.type() == DataType::Int64)
            return QString::number(tensor.elements<std::int64_t>()[index]);
        return tensor.type() == DataType::Complex64 || tensor.type() == DataType::Complex128
                   ? QStringLiteral("?")
                   : formatNumber(tensor.at(index));
    });
}

QString formatAttribute(const Attribute& attribute)
{
    return std::visit(AttributeText(), attribute);
}

} // namespace qs
