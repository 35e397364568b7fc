#include "core/quantize/emit/Plan.h"

#include "core/graph/model/GraphEdit.h"
#include "core/quantize/emit/ActivationRanges.h"
#include "core/quantize/emit/Constants.h"
#include "core/quantize/place/Obstacles.h"

namespace qs {
namespace {

/// A clamp stays folded only if the Q that ends up after it clips at least as much.
bool unfoldInexactClamps(Placements& placements, const ActivationRanges& ranges)
{
    std::vector<const Node*> inexact;
    for (const NodePlacement& placement : placements.all())
        if (const Node* clamp = placement.foldedClamp)
            if (!ranges.encodingOf(clamp->output(), placement.activationCodes())
                     .clipsTo(*clampBounds(*clamp, placements.index())))
                inexact.push_back(clamp);
    for (const Node* clamp : inexact)
        placements.unfold(*clamp);
    return !inexact.empty();
}

class NodePlanner {
public:
    NodePlanner(const Placements& placements, const ActivationRanges& ranges, Planning& planning)
        : m_placements(placements), m_index(placements.index()), m_ranges(ranges), m_planning(planning)
    {
    }

    NodePlan make(const NodePlacement& placement)
    {
        NodePlan step{.node = *placement.node, .settings = placement.settings};
        if (placement.foldedClamp) {
            step.node.outputs = placement.foldedClamp->outputs;
            inheritOrigins(step.node, *placement.foldedClamp);
        }
        step.inputs.resize(step.node.inputs.size());
        step.outputs.resize(step.node.outputs.size());
        if (placement.isStatic())
            planActivations(step, placement);
        else if (!placement.isHalf())
            planGuards(step, placement);
        if (step.settings.format != Format::Float && !placement.isHalf() && !shareTable(step, placement))
            planConstants(step, m_index, m_planning);
        if (needsPacking(step))
            step.packed = packed(std::get<StoredPtr>(step.inputs[1]));
        if (step.node.is("Add") && step.settings.format == Format::Float && wouldBecomeGemm(step.node))
            step.node.op = "Sum";
        for (const std::string& origin : step.node.origins)
            m_planning.result.nodes.insert_or_assign(origin, step.settings);
        return step;
    }

private:
    std::shared_ptr<const PackedWeight> packed(const StoredPtr& matrix) const
    {
        return m_planning.memo.get(memoKey("packed", matrix.get()), [&] { return PackedWeight::of(matrix); });
    }

    /// Whether the runtime has its fast kernel for the step only if that is written out.
    bool needsPacking(const NodePlan& step) const
    {
        const Stored* weight = step.node.is("MatMul") ? step.stored(1) : nullptr;
        if (!weight || step.settings.format != Format::WeightOnly || !m_planning.scheme.packsWeights ||
            weight->codes.rank() != 2 || !canPack(weight->codes.type(), weight->granularity))
            return false;
        // Padding to a whole block would outweigh a few inputs.
        constexpr std::int64_t fewestInputs = 16;
        const auto size = unsigned(weight->granularity.blockSize);
        const Node* next = m_index.soleConsumer(step.node.output());
        const bool isFused = std::ranges::contains(m_planning.scheme.fusedWeightTypes, weight->codes.type()) &&
                             std::has_single_bit(size) && size <= 256 &&
                             m_index.graph().initializers.contains(weight->name) &&
                             !(next && next->isAnyOf({"Relu", "Clip"})) && !reachesQ(step.node.output());
        return (!isFused && weight->codes.shape()[0] >= fewestInputs) ||
               std::ranges::contains(m_planning.ties | std::views::values, weight->name);
    }

    /// Makes a lookup read the weight that its table is tied to, unless the recipe sets it apart.
    bool shareTable(NodePlan& step, const NodePlacement& placement)
    {
        const auto tie = step.node.is("Gather") ? m_planning.ties.find(step.node.input(0)) : m_planning.ties.end();
        if (tie == m_planning.ties.end() || placement.isStatic() || step.node.intOr("axis", 0) != 0)
            return false;
        const auto head = std::ranges::find_if(m_placements.all(), [&](const NodePlacement& other) {
            return other.node->is("MatMul") && other.node->input(1) == tie->second;
        });
        const Choices own = choicesFor(m_planning.recipe, recipeName(step.node), "Gather", step.node.scope);
        if (head == m_placements.all().end() ||
            (head->settings != step.settings &&
             (own != m_planning.recipe.defaults || !m_planning.choicesOf(tie->first).empty())))
            return false;
        const NodePlan scoring = make(*head);
        if (!scoring.packed || !scoring.packed->servesAsTable())
            return false;
        step.packed = scoring.packed;
        step.settings = scoring.settings;
        TensorSummary summary = m_planning.result.tensors.at(tie->second);
        summary.transposed = true;
        m_planning.result.tensors.try_emplace(tie->first, std::move(summary));
        return true;
    }

    void planActivations(NodePlan& step, const NodePlacement& placement)
    {
        const Node& node = step.node;
        const std::size_t floatOutputs = node.is("Split") ? node.outputs.size() : 1;
        for (std::size_t i = 0; placement.quantizesOutput && i < floatOutputs; ++i)
            step.outputs[i] = summarized(node.outputs[i], placement);
        for (int i = 0; i < std::ssize(node.inputs); ++i)
            if (placement.quantizesInput(i) && !node.inputs[i].empty() && !m_index.constant(node.inputs[i]))
                step.inputs[i] = summarized(node.inputs[i], placement);
    }

    Encoding summarized(const std::string& tensor, const NodePlacement& placement)
    {
        const Encoding encoding = m_ranges.encodingOf(tensor, placement.activationCodes());
        auto& summaries = m_planning.result.tensors;
        if (summaries.contains(tensor))
            return encoding;
        TensorSummary summary{.type = encoding.type,
                              .granularity = {Granularity::Kind::Tensor},
                              .range = encoding.range(),
                              .scale = encoding.scale,
                              .zeroPoint = encoding.zeroPoint,
                              .rangeFrom = m_ranges.leaderOf(tensor),
                              .scales = encoding.scaleTensor(),
                              .zeroPoints = encoding.zeroPointTensor()};
        summaries[tensor] = summary;
        if (const auto rescaled = m_planning.rescaled.find(tensor); rescaled != m_planning.rescaled.end()) {
            const std::string& original = rescaled->second.original;
            summary.range = m_planning.observed(original)->histogram.bounds().united({});
            summary.rangeFrom = original;
            summary.rescaled = true;
            summary.scales = summary.zeroPoints = {};
            summaries.try_emplace(original, std::move(summary));
        }
        return encoding;
    }

    /// ONNX Runtime turns MatMul + Add into Gemm, which has no kernel for 4-bit weights or a float bias. It leaves Sum
    /// alone.
    bool wouldBecomeGemm(const Node& add) const
    {
        return m_planning.scheme.quantizeOutputs && std::ranges::any_of(add.inputs, [&](const std::string& input) {
                   const NodePlacement* producer = m_placements.producerOf(input);
                   if (!producer || !producer->node->is("MatMul") || producer->quantizesOutput ||
                       !m_index.soleConsumer(input))
                       return false;
                   const Settings& settings = producer->settings;
                   const ValueType left = m_index.type(producer->node->input(0));
                   const bool hasKernel =
                       producer->isStatic() ||
                       (settings.format == Format::WeightOnly &&
                        (bitWidth(settings.weights) == 4 ||
                         std::ranges::contains(m_planning.scheme.fusedWeightTypes, settings.weights)));
                   return hasKernel && (!left.dims || left.dims->size() == 2 || left.fixedShape());
               });
    }

    /// Runtimes move a DQ down, and a Q up, through data movement before they look for clusters.
    bool comesFromDq(std::string tensor) const
    {
        while (!m_placements.isMadeQuantized(tensor)) {
            const NodePlacement* producer = m_placements.producerOf(tensor);
            if (!producer || producer->rule->family != OpFamily::Movement)
                return false;
            tensor = producer->node->input(0);
        }
        return true;
    }

    bool reachesQ(std::string tensor) const
    {
        while (!m_placements.isReadQuantized(tensor)) {
            const Node* reader = m_index.soleConsumer(tensor);
            if (!reader ||
                (ruleFor(*reader).family != OpFamily::Movement && ruleFor(*reader).family != OpFamily::Clamp))
                return false;
            tensor = reader->output();
        }
        return true;
    }

    void planGuards(NodePlan& step, const NodePlacement& placement) const
    {
        const Node& node = step.node;
        const OpFamily family = placement.rule->family;
        // The runtime would move the Q before such a MaxPool, whose integer kernel is very slow in the float layout.
        const Node* before =
            node.is("MaxPool") && m_placements.hasFloatEdges() ? m_index.producer(node.input(0)) : nullptr;
        const bool followsFloats = before && !comesFromDq(node.input(0));
        const bool isDeliberate =
            placement.isChosen || family == OpFamily::Layer || family == OpFamily::Concat || followsFloats;
        if (family == OpFamily::Other || family == OpFamily::Block || step.settings.format == Format::Dynamic)
            return;
        // ONNX Runtime fuses a DepthToSpace of any type, and has a kernel only for uint8.
        const bool mustNotFuse = obstacleTo(Format::Qdq, node, m_index) ||
                                 (node.is("DepthToSpace") && step.settings.activations != DataType::UInt8);
        if (!mustNotFuse && !(isDeliberate && m_planning.scheme.fusesQdq))
            return;
        step.pinsLayout = mustNotFuse && node.is("Resize") && step.settings.format == Format::Float &&
                          isAheadOfTime(settingsFor(m_planning.recipe, m_planning.scheme, {}, "Conv").format) &&
                          m_planning.scheme.quantizeOutputs &&
                          m_index.elementType(node.input(0)) == DataType::Float32 &&
                          m_index.type(node.input(0)).shapeAssuming(1).size() > 2;
        if (family == OpFamily::Clamp || family == OpFamily::Movement)
            step.guardsOutput = m_planning.scheme.quantizeOutputs &&
                                m_index.type(node.output()).element == DataType::Float32 && reachesQ(node.output());
        bool isSurrounded =
            node.is("MatMul") || node.is("Gemm") || family == OpFamily::Movement || reachesQ(node.output());
        for (int i = 0; i < std::ssize(node.inputs); ++i) {
            const bool isWeight = i == placement.rule->weight && m_index.constant(node.inputs[i]);
            if (placement.rule->isData(i) && !isWeight)
                isSurrounded = isSurrounded && comesFromDq(node.inputs[i]);
        }
        step.guardsInput = isSurrounded && family != OpFamily::Clamp;
    }

    const Placements& m_placements;
    const GraphIndex& m_index;
    const ActivationRanges& m_ranges;
    Planning& m_planning;
};

} // namespace

Plan makePlan(const GraphIndex& index, Planning& planning)
{
    Placements placements(index, planning);
    std::optional<ActivationRanges> ranges;
    do
        ranges.emplace(placements, planning);
    while (unfoldInexactClamps(placements, *ranges));

    Plan plan;
    plan.reserve(placements.all().size());
    NodePlanner maker(placements, *ranges, planning);
    for (const NodePlacement& placement : placements.all()) {
        if (placement.rule->family == OpFamily::Layer)
            planning.task.report(Tr::tr("Choosing scales"), std::ssize(plan), std::ssize(placements.all()));
        if (!placement.isFolded)
            plan.push_back(maker.make(placement));
    }
    return plan;
}

} // namespace qs
