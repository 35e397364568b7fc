#include "views/accuracy/AccuracyPane.h"

#include "core/run/evaluate/Texts.h"
#include "views/accuracy/Headline.h"
#include "views/accuracy/LayerCard.h"
#include "views/common/Banner.h"
#include "views/common/EmptyState.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/plots/DepthPlot.h"

#include <QEvent>
#include <QHeaderView>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace qs {
namespace {

enum Column { Name, Blame, Own, Total, CauseColumn };
/// The position in Comparison::tensors. An output's row has none.
constexpr int layerRole = Qt::UserRole;

class Row : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return data(column, sortRole).toDouble() < other.data(column, sortRole).toDouble();
    }

    void setCell(int column, const QString& text, double order)
    {
        setText(column, text);
        setData(column, sortRole, order);
    }

    void setSqnr(int column, const ErrorSums& error) { setCell(column, sqnrText(error), error.sqnr()); }

    void setTotal(const ErrorSums& error)
    {
        setSqnr(Total, error);
        setToolTip(
            Total,
            plainToolTip(
                AccuracyPane::tr("Cosine: %1\nLargest error: %2").arg(cosineText(error), largestErrorText(error))));
    }
};

/// Under all layers, whichever column sorts them in its usual way.
Row* outputRow(const std::string& name, qsizetype position)
{
    auto* row = new Row;
    row->setCell(Name, AccuracyPane::tr("Output “%1”").arg(qstr(name)), double(position));
    row->setCell(Blame, {}, -1);
    for (const int column : {Own, Total, CauseColumn})
        row->setCell(column, {}, INT_MAX);
    return row;
}

} // namespace

Overlay errorOverlay(const Comparison& comparison)
{
    Overlay overlay{.title = Tr::tr("Blame"), .format = Overlay::Format::Share};
    for (const TensorComparison& tensor : comparison.tensors)
        if (!tensor.nodes.empty())
            overlay.values[tensor.nodes.front()] += tensor.blame;
    return overlay;
}

AccuracyPane::AccuracyPane(QWidget* parent)
    : QWidget(parent), m_banner(new Banner), m_headline(new Headline), m_table(new QTreeWidget), m_card(new LayerCard),
      m_plot(new DepthPlot)
{
    m_table->setHeaderLabels({tr("Layer"), tr("Blame"), tr("Own dB"), tr("Total dB"), tr("Cause")});
    QTreeWidgetItem* titles = m_table->headerItem();
    titles->setToolTip(Blame, plainToolTip(tr("The share of the error at the outputs that this layer causes.")));
    titles->setToolTip(Own, plainToolTip(tr("The SQNR of the error that this layer adds.")));
    titles->setToolTip(Total, plainToolTip(tr("The SQNR against the float model, with all inherited error.")));
    styleTable(m_table, tr("Error by layer"), {Blame, Own, Total});
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    for (const int column : {Blame, Own, Total})
        fitColumn(m_table, column, column == Blame ? 9 : 7);
    m_table->header()->setSectionResizeMode(CauseColumn, QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_table->header()->setSectionsClickable(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(Blame, Qt::DescendingOrder);
    m_table->installEventFilter(this);
    m_banner->setDismissible(false);

    auto* parts = new QSplitter;
    parts->addWidget(m_table);
    parts->addWidget(m_card);
    parts->addWidget(m_plot);
    parts->setSizes({4900, 2600, 2500});
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, 0);
    column->addWidget(makeHeadline());
    column->addWidget(makeRule());
    column->addWidget(parts, 1);

    m_empty = new EmptyState(content);
    column = makeColumn(this, 0);
    column->addWidget(m_banner);
    column->addWidget(m_empty, 1);

    connect(m_card, &LayerCard::remedyChosen, this, &AccuracyPane::remedyChosen);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const QVariant index = item ? item->data(Name, layerRole) : QVariant();
        showLayer(index.isValid() ? std::optional<std::size_t>(index.toULongLong()) : std::nullopt);
        if (index.isValid()) {
            const TensorComparison layer = m_measurement->comparison.tensors[index.toULongLong()];
            emit layerSelected(layer.nodes.empty() ? std::string() : layer.nodes.front(), layer.name);
        }
    });
    connect(m_plot, &DepthPlot::layerChosen, this,
            [this](std::size_t index) { m_table->setCurrentItem(m_rows[index]); });
    setMeasurement(nullptr);
}

bool AccuracyPane::eventFilter(QObject*, QEvent* event)
{
    // In a narrow table the names matter more, and the plot has both figures.
    constexpr int lettersForAllColumns = 76;
    if (event->type() == QEvent::Resize)
        for (const int column : {Own, Total})
            m_table->setColumnHidden(column,
                                     m_table->width() < lettersForAllColumns * fontMetrics().horizontalAdvance('0'));
    return false;
}

QWidget* AccuracyPane::makeHeadline()
{
    auto* bar = new QWidget;
    bar->setMinimumWidth(1);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(spacing::wide, spacing::tight, spacing::tight, spacing::tight);
    row->setSpacing(spacing::section);
    row->addWidget(m_headline, 1);

    auto* tools = new QHBoxLayout;
    tools->setSpacing(0);
    const auto addTool = [&](Icon icon, const QString& name, auto* receiver, auto slot) {
        QToolButton* button = makeToolButton(icon, name);
        connect(button, &QToolButton::clicked, receiver, slot);
        tools->addWidget(button);
    };
    addTool(Icon::Refresh, tr("Compare again"), this, &AccuracyPane::compareRequested);
    addTool(Icon::File, tr("Compare with a quantized file…"), this, &AccuracyPane::compareFileRequested);
    addTool(Icon::Export, tr("Export the plot as a picture, or the layers as CSV"), m_plot, &Plot::askToExport);
    row->addLayout(tools);
    return bar;
}

void AccuracyPane::setMeasurement(MeasurementPtr measurement)
{
    const QSignalBlocker quiet(m_table);
    m_measurement = std::move(measurement);
    m_table->clear();
    m_rows.clear();
    m_plot->setLayers(m_measurement ? m_measurement->comparison.tensors : std::vector<TensorComparison>());
    showNotice();
    showLayer(std::nullopt);
    if (!m_measurement)
        return setRunning(false);
    m_headline->setMeasurement(*m_measurement);
    fillTable();
    m_empty->showContent();
}

void AccuracyPane::setRunning(bool running)
{
    if (m_measurement)
        return;
    if (running)
        return m_empty->showMessage({.icon = Icon::Diff, .title = tr("Comparing…")});
    m_empty->showMessage({.icon = Icon::Diff,
                          .title = tr("Not compared yet"),
                          .text = tr("Run the float and the quantized model on your samples, to see how much "
                                     "error there is and which layers cause it."),
                          .button = tr("Compare"),
                          .action = [this] { emit compareRequested(); }});
}

void AccuracyPane::fillTable()
{
    const Comparison& comparison = m_measurement->comparison;
    QList<QTreeWidgetItem*> rows;
    for (const TensorComparison& tensor : comparison.tensors) {
        auto* row = new Row;
        row->setCell(Name, layerName(tensor), double(rows.size()));
        row->setData(Name, layerRole, qulonglong(rows.size()));
        row->setToolTip(
            Name, plainToolTip(
                      tr("%1\nStored as %2 in “%3”").arg(layerName(tensor), wordFor(tensor.type), qstr(tensor.name))));
        row->setSqnr(Own, tensor.own);
        row->setCell(Blame, formatShare(tensor.blame), tensor.blame);
        row->setData(Blame, barRole, tensor.blame);
        row->setTotal(tensor.total);
        row->setCell(CauseColumn, tensor.cause ? titleOf(*tensor.cause) : QString(),
                     tensor.cause ? int(*tensor.cause) : INT_MAX);
        if (tensor.cause) {
            row->setIcon(CauseColumn, iconOf(Icon::Warning, Tint::Warning));
            row->setToolTip(CauseColumn, plainToolTip(tensor.explanation));
        }
        rows << row;
        m_rows.push_back(row);
    }
    for (const OutputComparison& output : comparison.outputs) {
        Row* row = outputRow(output.name, rows.size());
        row->setTotal(output.error);
        rows << row;
    }
    for (const std::string& output : comparison.unequalOutputs) {
        Row* row = outputRow(output, rows.size());
        row->setText(Total, tr("none"));
        row->setText(CauseColumn, tr("Lengths differ"));
        row->setToolTip(Total, plainToolTip(tr("Its length differs between the models, so it has no SQNR.")));
        rows << row;
    }
    m_table->addTopLevelItems(rows);
}

void AccuracyPane::setStale(bool isStale)
{
    m_isStale = isStale;
    showNotice();
}

void AccuracyPane::showNotice()
{
    if (m_measurement && m_isStale)
        m_banner->showMessage(Banner::Kind::Info, tr("These figures are from before your last change."),
                              tr("Compare Again"), [this] { emit compareRequested(); });
    else if (m_measurement && m_measurement->comparison.floatScoresNothing)
        m_banner->showMessage(
            Banner::Kind::Warning,
            tr("The float model scores next to nothing on these samples, so a small drop proves nothing."),
            tr("Check the Data…"), [this] { emit dataRequested(); });
    else
        m_banner->clear();
}

void AccuracyPane::setRemedies(Remedies remedies)
{
    m_remedies = std::move(remedies);
    showLayer(m_layer);
}

void AccuracyPane::showNode(const std::string& node)
{
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        if (std::ranges::contains(m_measurement->comparison.tensors[index].nodes, node) &&
            (!found || m_rows[index] == m_table->currentItem()))
            found = index;
    const QSignalBlocker quiet(m_table);
    m_table->setCurrentItem(found ? m_rows[*found] : nullptr);
    showLayer(found);
}

void AccuracyPane::showLayer(std::optional<std::size_t> index)
{
    m_layer = index;
    m_plot->setCurrent(index);
    const bool hasLayers = m_measurement && !m_measurement->comparison.tensors.empty();
    m_card->setVisible(hasLayers);
    if (!hasLayers)
        return;
    const auto& layers = m_measurement->comparison.tensors;
    const TensorComparison& layer =
        index ? layers[*index] : *std::ranges::max_element(layers, {}, &TensorComparison::blame);
    m_card->setLayer(layer, m_remedies ? m_remedies(layer) : std::vector<Remedy>());
}

} // namespace qs
