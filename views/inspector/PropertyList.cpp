#include "views/inspector/PropertyList.h"

#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>

namespace qs {
namespace {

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
        painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine, elidedName(m_text, fontMetrics(), width()));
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

} // namespace qs
