#include "app/gui/HistogramController.h"

#include "app/gui/CalibrationController.h"
#include "core/graph/operators/Operands.h"
#include "core/workspace/project/TensorValues.h"
#include "views/common/EmptyState.h"
#include "views/common/PaneComboBox.h"
#include "views/inspector/TensorFacts.h"
#include "views/plots/TensorPane.h"

#include <QEvent>

namespace qs {
namespace {

/// The tensor that gets quantized for a node's output: the one after the nodes that are folded into it.
std::string outputAfterFolding(const Node& node, const GraphIndex& index, const Analysis* analysis)
{
    if (!analysis || !analysis->plan)
        return node.output();
    for (const Node* last = &node; last;) {
        if (analysis->plan->tensors.contains(last->output()))
            return last->output();
        last = index.soleConsumer(last->output());
        const Verdict* verdict = last ? analysis->diagnosis->verdictOf(last->name) : nullptr;
        if (!verdict || verdict->status != Status::Absorbed)
            break;
    }
    return node.output();
}

/// The axis of the scales that the weight has, or else would get: a MatMul's last, and most others' first.
int channelAxisOf(const std::string& weight, const GraphIndex& index)
{
    for (const Use& use : index.uses(weight)) {
        if (const Tensor* scale = index.constant(use.node->input(1));
            use.node->isDequantize() || use.node->isQuantize())
            return scale && scale->rank() == 1 && scale->size() > 1 ? int(use.node->intOr("axis", 1))
                                                                    : channelAxisOf(use.node->output(), index);
        if (isOneOf(floatOperatorOf(*use.node), {"MatMul", "Attention"}) ||
            (floatOperatorOf(*use.node) == "Gemm" && use.node->intOr("transB", 0) == 0))
            return -1;
        if (use.node->isAnyOf({"ConvTranspose", "LSTM"}))
            return 1;
    }
    return 0;
}

} // namespace

HistogramController::HistogramController(const Context& context, CalibrationController& calibration)
    : Controller(context), m_calibration(calibration), m_plot(new TensorPane), m_picker(new PaneComboBox(tr("Tensor"))),
      m_pane(new EmptyState(m_plot))
{
    m_picker->setMinimumContentsLength(30);
    m_plot->setTitleWidget(m_picker);
    m_pane->installEventFilter(this);

    connect(&document(), &Document::selectionChanged, this, &HistogramController::plot);
    connect(&document(), &Document::analysisChanged, this, &HistogramController::plot);
    connect(m_picker, &QComboBox::activated, this, &HistogramController::plot);
    connect(m_plot, &TensorPane::rangeChosen, this, [this](Range range) {
        editTensor(tr("Set Range"), [&](TensorChoices& choices) { choices.range = range; });
    });
    connect(m_plot, &TensorPane::methodChosen, this, [this](Method method) {
        editTensor(tr("Set Range Method"), [&](TensorChoices& choices) {
            choices.method = method;
            choices.range.reset();
        });
    });
    connect(m_plot, &TensorPane::resetRequested, this, [this] {
        editTensor(tr("Reset Range"), [](TensorChoices& choices) {
            choices.method.reset();
            choices.range.reset();
        });
    });
}

QWidget* HistogramController::pane() const
{
    return m_pane;
}

bool HistogramController::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show)
        plot();
    return false;
}

StatisticsPtr HistogramController::observed() const
{
    const StatisticsPtr statistics = document().statistics();
    return statistics && !statistics->samples.empty() ? statistics : nullptr;
}

std::string HistogramController::currentTensor() const
{
    return m_picker->currentData().toString().toStdString();
}

void HistogramController::editTensor(const QString& undoTitle, const std::function<void(TensorChoices&)>& edit)
{
    Recipe recipe = document().recipe();
    edit(recipe.tensors[currentTensor()]);
    std::erase_if(recipe.tensors, [](const auto& entry) { return entry.second.empty(); });
    document().setRecipe(recipe, undoTitle);
}

void HistogramController::listTensors()
{
    const GraphSelection& selection = document().selection();
    const int previous = std::exchange(m_listed, selection) == selection ? m_picker->currentIndex() : -1;
    m_picker->clear();
    const auto add = [this](const QString& pattern, const std::string& tensor) {
        m_picker->addItem(pattern.arg(qstr(tensor)), qstr(tensor));
    };
    if (!selection.tensor.empty())
        return add("%1", selection.tensor);
    const Node* node = selection.nodes.empty() ? nullptr : document().model()->node(selection.nodes.front());
    if (!node)
        return;

    const GraphIndex& index = document().model()->indexOf(*node);
    add(tr("Output: %1"), outputAfterFolding(*node, index, document().analysis().get()));
    int firstWeight = -1;
    for (const std::string& input : node->inputs) {
        const TensorFacts facts = factsOf(input, index, nullptr);
        if (facts.values && facts.values->size() > 1 && isNumeric(*facts.values)) {
            firstWeight = firstWeight < 0 ? m_picker->count() : firstWeight;
            add(tr("Weight: %1"), input);
        } else if (!facts.values && !input.empty()) {
            add(tr("Input: %1"), input);
        }
    }
    // Without statistics only a weight has anything to show.
    const int first = observed() ? 0 : std::max(firstWeight, 0);
    m_picker->setCurrentIndex(previous >= 0 && previous < m_picker->count() ? previous : first);
}

void HistogramController::plot()
{
    job().cancel();
    if (!document().isOpen() || !m_pane->isVisible())
        return;
    listTensors();
    if (m_picker->count() == 0)
        return m_pane->showMessage({Icon::Histogram, tr("Nothing is selected"),
                                    tr("Select a node or an edge to see its values and its range.")});

    const std::string tensor = currentTensor();
    const GraphIndex& index = document().model()->indexOfTensor(tensor);
    const TensorFacts facts = factsOf(tensor, index, document().analysis().get());
    const Tensor* weight = facts.values ? &*facts.values : nullptr;
    // Folding and equalizing change a weight, and the plan's range is for the result.
    if (weight && facts.planned) {
        const auto& changed = document().analysis()->plan->unquantized.graph.initializers;
        if (const auto found = changed.find(tensor); found != changed.end())
            weight = &found->second;
    }

    const StatisticsPtr statistics = observed();
    if (weight ? isNumeric(*weight) : statistics && statistics->find(tensor))
        return plotTensor(facts, weight);
    if (statistics || weight)
        return m_pane->showMessage({Icon::Histogram, tr("No values were recorded for this tensor"),
                                    tr("It is not a float tensor, it was folded away, or no sample reached it.")});
    m_pane->showMessage({Icon::Histogram, tr("Not calibrated yet"),
                         tr("An activation's values come from running your samples."), tr("Calibrate"),
                         [this] { m_calibration.calibrate(); }});
}

void HistogramController::plotTensor(const TensorFacts& facts, const Tensor* weight)
{
    PlottedTensor plotted{.name = facts.name};
    if (const auto& planned = facts.planned;
        planned && isInteger(planned->type) && (weight || document().analysis()->plan->calibrated)) {
        const IntegerLimits limits = limitsOf(planned->type);
        const bool centred = planned->zeroPoint == (limits.min + limits.max + 1) / 2;
        plotted.range = planned->range;
        plotted.grid = {.bits = bitWidth(planned->type), .symmetric = centred};
        plotted.sharedWith = planned->rangeFrom == facts.name ? std::string() : planned->rangeFrom;
        plotted.editable = planned->granularity.kind == Granularity::Kind::Tensor;
    } else if (facts.stored && weight && isInteger(weight->type()) && bitWidth(weight->type()) <= 16) {
        // The values on show are the stored integers, so their grid is that of the type.
        const IntegerLimits limits = limitsOf(weight->type());
        plotted.range = {float(limits.min), float(limits.max)};
        plotted.grid.bits = bitWidth(weight->type());
    } else if (facts.stored) {
        plotted.range = facts.stored->range();
        plotted.grid.bits = bitWidth(facts.stored->type());
    }
    const Recipe& recipe = document().recipe();
    if (const auto found = recipe.tensors.find(facts.name); found != recipe.tensors.end())
        plotted.overridden = found->second.range || found->second.method;
    plotted.percentile = recipe.defaults.percentile.value_or(plotted.percentile);

    const auto show = [this](PlottedTensor tensor) {
        m_plot->setTensor(std::move(tensor));
        m_pane->showContent();
    };
    if (!weight) {
        const TensorStatistics& seen = *document().statistics()->find(facts.name);
        plotted.histogram = seen.histogram;
        plotted.channels = seen.channels;
        return show(std::move(plotted));
    }
    job().start(
        {},
        [plotted, values = *weight,
         axis = channelAxisOf(facts.name, document().model()->indexOfTensor(facts.name))](const Task&) mutable {
            const Tensor floats = values.converted(DataType::Float32);
            plotted.histogram = Histogram::of(floats);
            if (floats.rank() > 1)
                plotted.channels = ChannelStatistics::of(floats, axis);
            return plotted;
        },
        show);
}

} // namespace qs
