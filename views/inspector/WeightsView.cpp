#include "views/inspector/WeightsView.h"

#include "core/run/data/Npy.h"
#include "core/workspace/project/TensorValues.h"
#include "views/common/FileDialogs.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/ValueTexts.h"
#include "views/common/Widgets.h"
#include "views/inspector/PropertyList.h"
#include "views/theme/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableWidget>

namespace qs {
namespace {

constexpr std::int64_t pageSize = 100;

QString positionText(std::int64_t index, const Shape& shape)
{
    Shape position(shape.size());
    for (std::size_t axis = shape.size(); axis-- > 0; index /= shape[axis])
        position[axis] = index % shape[axis];
    return shapeText(position);
}

QString countText(const Tensor& tensor)
{
    return Tr::tr("%L1, stored as %2").arg(tensor.size()).arg(wordFor(tensor.type()));
}

} // namespace

class Silhouette : public QWidget {
public:
    Silhouette() { setFixedHeight(fontMetrics().height() * 3); }

    void setCounts(std::vector<std::int64_t> counts)
    {
        m_counts = std::move(counts);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(0, height() - 1, width(), 1, Theme::colors().strongBorder);
        const double tallest = m_counts.empty() ? 0 : double(std::ranges::max(m_counts));
        const double step = double(width()) / double(std::max<std::size_t>(m_counts.size(), 1));
        for (std::size_t bin = 0; bin < m_counts.size(); ++bin) {
            if (m_counts[bin] == 0)
                continue;
            const double bar = std::max(1.0, (height() - 1) * double(m_counts[bin]) / tallest);
            painter.fillRect(QRectF(double(bin) * step, height() - 1 - bar, step - 1, bar), Theme::colors().accent);
        }
    }

private:
    std::vector<std::int64_t> m_counts;
};

WeightsView::WeightsView(QWidget* parent)
    : QWidget(parent), m_measuring(new Job(this)), m_exporting(new Job(this)), m_statistics(new PropertyList),
      m_silhouette(new Silhouette), m_values(new QTableWidget(0, 2)), m_page(new QSpinBox),
      m_pageCount(makeLabel({}, TextStyle::Muted))
{
    auto* statistics = new Section(tr("Statistics"), m_silhouette);
    statistics->add(m_statistics);

    m_values->setAccessibleName(tr("Values"));
    m_values->setHorizontalHeaderLabels({tr("Position"), tr("Value")});
    m_values->horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_values->horizontalHeaderItem(1)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_values->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_values->verticalHeader()->hide();
    m_values->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_values->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_values->setShowGrid(false);
    m_values->setTabKeyNavigation(false);
    m_values->setFrameShape(QFrame::NoFrame);
    m_values->setFont(Theme::numberFont(font()));
    m_values->setFixedHeight(m_values->verticalHeader()->defaultSectionSize() * 10);

    m_page->setAccessibleName(tr("Page"));
    m_page->setMinimum(1);
    auto* pager = new QWidget;
    QHBoxLayout* row = makeRow(pager, spacing::normal);
    row->addWidget(makeLabel(tr("Page"), TextStyle::Muted));
    row->addWidget(m_page);
    row->addWidget(m_pageCount, 1);

    QPushButton* save = makeButton(tr("Export .npy…"), ButtonStyle::Flat);
    auto* values = new Section(tr("Values"), m_values);
    values->addToHeading(save);
    values->add(pager);

    QVBoxLayout* column = makeColumn(this, spacing::section);
    column->addWidget(statistics);
    column->addWidget(values);

    connect(m_page, &QSpinBox::valueChanged, this, &WeightsView::showPage);
    connect(save, &QPushButton::clicked, this, &WeightsView::exportValues);
}

void WeightsView::setTensor(const std::string& name, const Tensor& tensor)
{
    if (name == m_name && tensor.identity() == m_tensor.identity())
        return;
    m_name = name;
    m_tensor = tensor;

    const auto pages = int(std::clamp<std::int64_t>((tensor.size() + pageSize - 1) / pageSize, 1, INT_MAX));
    {
        const QSignalBlocker blocker(m_page);
        m_page->setRange(1, pages);
        m_page->setValue(1);
    }
    m_pageCount->setText(tr("of %L1").arg(pages));
    m_page->parentWidget()->setVisible(pages > 1);
    showPage();

    m_silhouette->setCounts({});
    m_statistics->setProperties({{tr("Values"), countText(tensor)}});
    m_measuring->cancel();
    if (!isNumeric(tensor) || tensor.size() == 0)
        return;
    m_measuring->start(
        {}, [tensor](const Task& task) { return measureValues(tensor, task); },
        [this](const ValueStatistics& found) {
            Properties rows{{tr("Values"), countText(m_tensor)},
                            {tr("Range"), formatRange(found.bounds)},
                            {tr("Mean"), formatNumber(found.mean)},
                            {tr("Deviation"), formatNumber(found.deviation)},
                            {tr("Zeros"), formatShare(double(found.zeros) / double(m_tensor.size()))}};
            if (found.nonFinite > 0)
                rows.push_back({tr("Not finite"), QLocale().toString(qint64(found.nonFinite))});
            m_statistics->setProperties(rows);
            m_silhouette->setCounts(found.bins);
        });
}

void WeightsView::showPage()
{
    const std::int64_t first = (m_page->value() - 1) * pageSize;
    m_values->setRowCount(int(std::min(pageSize, m_tensor.size() - first)));
    for (int row = 0; row < m_values->rowCount(); ++row) {
        auto* value = new QTableWidgetItem(formatElement(m_tensor, first + row));
        value->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_values->setItem(row, 0, new QTableWidgetItem(positionText(first + row, m_tensor.shape())));
        m_values->setItem(row, 1, value);
    }
}

void WeightsView::exportValues()
{
    const QString stem = qstr(m_name).replace(QRegularExpression("[^\\w.-]+"), "_");
    const auto path = askSaveFile(this, tr("Export Values"), tr("NumPy arrays (*.npy)"), toPath(stem + ".npy"));
    if (!path)
        return;
    m_exporting->start(
        tr("Exporting values"),
        [tensor = m_tensor, file = *path](const Task&) {
            saveNpy(tensor, file);
            return true;
        },
        [](bool) {});
}

} // namespace qs
