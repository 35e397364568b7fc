#include "views/accuracy/AccuracyPane.h"

#include "core/run/evaluate/Texts.h"
#include "views/common/Banner.h"
#include "views/common/EmptyState.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/ValueTexts.h"
#include "views/common/Widgets.h"
#include "views/plots/DepthPlot.h"

#include <QHeaderView>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace qs {
namespace {

enum Column { Name, Own, Total, Cosine, Largest, CauseColumn };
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
        setCell(Cosine, cosineText(error), error.cosine());
        setCell(Largest, largestErrorText(error), error.largestError);
    }
};

QString changeText(double before, double after)
{
    return QStringLiteral("%1 → %2").arg(formatShare(before), formatShare(after));
}

} // namespace

Overlay errorOverlay(const Comparison& comparison)
{
    Overlay overlay{.title = Tr::tr("Own SQNR"), .unit = Tr::tr("dB"), .combine = Overlay::Combine::Least};
    // Layers that are as good as exact would take up most of the colour ramp.
    for (const TensorComparison& tensor : comparison.tensors)
        if (!tensor.nodes.empty() && tensor.own.sqnr() < negligibleError) {
            double& value = overlay.values.try_emplace(tensor.nodes.front(), negligibleError).first->second;
            value = std::min(value, tensor.own.sqnr());
        }
    return overlay;
}

AccuracyPane::AccuracyPane(QWidget* parent)
    : QWidget(parent), m_banner(new Banner), m_table(new QTreeWidget), m_explanation(makeParagraph({})),
      m_plot(new DepthPlot)
{
    m_table->setHeaderLabels({tr("Layer"), tr("Own dB"), tr("Total dB"), tr("Cosine"), tr("Max error"), tr("Cause")});
    m_table->headerItem()->setToolTip(Own, plainToolTip(tr("The SQNR of the error that this layer adds.")));
    m_table->headerItem()->setToolTip(Total,
                                      plainToolTip(tr("The SQNR against the float model, with all inherited error.")));
    styleTable(m_table, tr("Error by layer"), {Own, Total, Cosine, Largest});
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    for (const int column : {Own, Total, Cosine, Largest})
        fitColumn(m_table, column, column == Own || column == Total ? 9 : 11);
    m_table->header()->setSectionResizeMode(CauseColumn, QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_table->header()->setSectionsClickable(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(Own, Qt::AscendingOrder);
    m_banner->setDismissible(false);
    m_explanation->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight);

    auto* figures = new QWidget;
    QVBoxLayout* column = makeColumn(figures, 0);
    column->addWidget(makeHeadline());
    column->addWidget(m_table, 1);
    auto* picture = new QWidget;
    column = makeColumn(picture, 0);
    column->addWidget(m_plot, 1);
    column->addWidget(m_explanation);
    auto* halves = new QSplitter;
    halves->addWidget(figures);
    halves->addWidget(picture);
    halves->setSizes({6400, 3600});

    m_empty = new EmptyState(halves);
    column = makeColumn(this, 0);
    column->addWidget(m_banner);
    column->addWidget(m_empty, 1);

    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const QVariant index = item ? item->data(Name, layerRole) : QVariant();
        showLayer(index.isValid() ? std::optional<std::size_t>(index.toULongLong()) : std::nullopt);
        if (index.isValid()) {
            const TensorComparison layer = m_comparison->tensors[index.toULongLong()];
            emit layerSelected(layer.nodes.empty() ? std::string() : layer.nodes.front(), layer.name);
        }
    });
    connect(m_plot, &DepthPlot::layerChosen, this,
            [this](std::size_t index) { m_table->setCurrentItem(m_rows[index]); });
    setComparison(nullptr);
}

QWidget* AccuracyPane::makeHeadline()
{
    auto* bar = new QWidget;
    bar->setMinimumWidth(1);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(spacing::wide, spacing::tight, spacing::tight, spacing::tight);
    row->setSpacing(spacing::section);
    row->addWidget(m_sqnr = new Metric({}));
    row->addWidget(m_agreement = new Metric(tr("Same class")));
    row->addWidget(m_top1 = new Metric(tr("Top-1")));
    row->addWidget(m_top5 = new Metric(tr("Top-5")));
    row->addStretch();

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

void AccuracyPane::setComparison(std::shared_ptr<const Comparison> comparison)
{
    const QSignalBlocker quiet(m_table);
    m_comparison = std::move(comparison);
    m_table->clear();
    m_rows.clear();
    m_banner->clear();
    m_plot->setLayers(m_comparison ? m_comparison->tensors : std::vector<TensorComparison>());
    showLayer(std::nullopt);
    if (!m_comparison) {
        setRunning(false);
        return;
    }
    fillHeadline();
    fillTable();
    m_empty->showContent();
}

void AccuracyPane::setRunning(bool running)
{
    if (m_comparison)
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

void AccuracyPane::fillHeadline()
{
    m_sqnr->setValue(formatDecibels(m_comparison->sqnr()));
    m_sqnr->setCaption(m_comparison->outputs.size() > 1
                           ? tr("Worst output, %n sample(s)", nullptr, int(m_comparison->samples))
                           : tr("SQNR, %n sample(s)", nullptr, int(m_comparison->samples)));
    const Classification result = m_comparison->classification.value_or(Classification());
    m_agreement->setVisible(m_comparison->classification.has_value());
    m_agreement->setValue(formatShare(result.agreement));
    m_top1->setVisible(result.labelled > 0);
    m_top1->setValue(changeText(result.reference.top1, result.candidate.top1));
    m_top5->setVisible(result.labelled > 0);
    m_top5->setValue(changeText(result.reference.top5, result.candidate.top5));
}

void AccuracyPane::fillTable()
{
    const auto& tensors = m_comparison->tensors;
    double worst = ErrorSums::exactSqnr;
    for (const TensorComparison& tensor : tensors)
        worst = std::min(worst, tensor.own.sqnr());

    QList<QTreeWidgetItem*> rows;
    for (const TensorComparison& tensor : tensors) {
        auto* row = new Row;
        row->setCell(Name, layerName(tensor), double(rows.size()));
        row->setData(Name, layerRole, qulonglong(rows.size()));
        row->setToolTip(
            Name, plainToolTip(
                      tr("%1\nStored as %2 in “%3”").arg(layerName(tensor), wordFor(tensor.type), qstr(tensor.name))));
        row->setSqnr(Own, tensor.own);
        row->setData(Own, barRole, std::pow(10, (worst - tensor.own.sqnr()) / 20));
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
    for (const OutputComparison& output : m_comparison->outputs) {
        auto* row = new Row;
        row->setCell(Name, tr("Output “%1”").arg(qstr(output.name)), double(rows.size()));
        row->setCell(Own, {}, INT_MAX);
        row->setTotal(output.error);
        row->setCell(CauseColumn, {}, INT_MAX);
        rows << row;
    }
    m_table->addTopLevelItems(rows);
}

void AccuracyPane::markOutOfDate()
{
    if (m_comparison)
        m_banner->showMessage(Banner::Kind::Info, tr("These figures are from before your last change."),
                              tr("Compare Again"), [this] { emit compareRequested(); });
}

void AccuracyPane::showNode(const std::string& node)
{
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        if (std::ranges::contains(m_comparison->tensors[index].nodes, node) &&
            (!found || m_rows[index] == m_table->currentItem()))
            found = index;
    const QSignalBlocker quiet(m_table);
    m_table->setCurrentItem(found ? m_rows[*found] : nullptr);
    showLayer(found);
}

void AccuracyPane::showLayer(std::optional<std::size_t> index)
{
    m_plot->setCurrent(index);
    m_explanation->setText(index ? m_comparison->tensors[*index].explanation : QString());
    m_explanation->setVisible(!m_explanation->text().isEmpty());
}

} // namespace qs
