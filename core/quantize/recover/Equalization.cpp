// One scale serves all channels of an activation, so a channel a tenth as wide as the widest gets a tenth of the steps.
// With a factor f for each channel, the layer before writes f · x and the layers after divide their weights by f:
//
//   before   Conv(W₁, b₁) ─ x ─ Relu ─ y ─ Conv(W₂)
//   after    Conv(f·W₁, f·b₁) ─ f·x ─ Relu ─ f·y ─ Conv(W₂ / f)
//
// A gated activation, y = x · gate(x), does not commute with f, but its product does. So only the gate gets x back,
// from a depthwise Conv with one tap:
//
//   after    Conv(f·W₁, f·b₁) ─ f·x ─┬────────────────────── Mul ─ f·y ─ Conv(W₂ / f)
//                                    └─ Conv(1 / f) ─ gate ───┘
//
// Next to a float operator, a float Mul applies f or takes it back. Regions.cpp finds the tensors that share factors,
// Factors.cpp chooses them, and this file rewrites the graph.

#include "core/quantize/recover/Equalization.h"

#include "core/graph/operators/Channels.h"
#include "core/graph/operators/Cost.h"
#include "core/graph/rewrite/IntegerForms.h"
#include "core/quantize/place/Inferred.h"
#include "core/quantize/recover/Factors.h"

namespace qs {
namespace {

using Vector = std::vector<float>;

Vector factorsOf(const ScalingRegion::Member& member, const Vector& regionFactors)
{
    Vector factors;
    for (const int factor : member.factors)
        factors.push_back(regionFactors[factor]);
    return factors;
}

Vector inverted(Vector factors)
{
    for (float& factor : factors)
        factor = 1 / factor;
    return factors;
}

void record(const ScalingRegion& region, const Vector& factors, FactorsByLayer& decided)
{
    for (const ScalingRegion::Member& member : region.members) {
        const Vector own = factors.empty() ? Vector() : factorsOf(member, factors);
        if (member.writer)
            decided[member.writer].outputs = own;
        for (const Node* reader : member.absorbers)
            decided[reader].inputs = own;
    }
}

TensorStatistics rescaledStatistics(const TensorStatistics& original, const std::vector<Range>& ranges,
                                    const Vector& factors)
{
    if (original.channels.size() != factors.size())
        return {.histogram = original.histogram.scaled(std::ranges::max(factors)),
                .observations = original.observations};
    ChannelStatistics channels = original.channels;
    for (std::size_t i = 0; i < factors.size(); ++i) {
        channels.ranges[i] = {ranges[i].min * factors[i], ranges[i].max * factors[i]};
        channels.sums[i] = ExactSum::of(original.channels.sums[i].value() * factors[i]);
    }
    return statisticsOf(std::move(channels), original.observations);
}

/// Each gate that is fed apart costs one more pass over its tensor. That must remove a share of the model's noise that
/// is in proportion to the tensor's share of all values.
void dropIdleGates(const std::vector<ScalingRegion>& regions, std::vector<ChosenFactors>& chosen,
                   const GraphIndex& index)
{
    if (std::ranges::none_of(regions, &ScalingRegion::hasGates))
        return;
    double noise = 0;
    for (std::size_t i = 0; i < regions.size(); ++i)
        noise += regions[i].axis == 1 ? chosen[i].noiseAfter : 0;
    double allBytes = 1;
    for (const Node& node : index.graph().nodes)
        allBytes += node.is("Conv") ? double(bytesOf(index.type(node.output()))) : 0;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        double bytes = 0;
        for (const ScalingRegion::Member& member : regions[i].members)
            bytes += double(member.gates.size()) * double(bytesOf(index.type(member.tensor)));
        if (bytes > 0 && chosen[i].noiseBefore - chosen[i].noiseAfter < noise * bytes / allBytes)
            chosen[i].factors.clear();
    }
}

class Rewriter {
public:
    Rewriter(const GraphIndex& index, Planning& planning)
        : m_index(index), m_planning(planning), m_names(index.graph()),
          m_editor(index, [this]() -> NamePool& { return m_names; })
    {
    }

    void rescale(const ScalingRegion& region, const Vector& factors)
    {
        for (const ScalingRegion::Member& member : region.members)
            rescale(member, factorsOf(member, factors), region.axis);
        for (const ScalingRegion::Member& member : region.members)
            for (const Node* gate : member.gates)
                feedGateScaled(m_editor, *gate, m_editor.edit(*gate).input(0), factorsOf(member, factors),
                               m_editor.edit(*gate).output());
    }

    void absorb(const Node& node, const LayerFactors& factors)
    {
        if (const auto filters = Filters::of(node, m_index)) {
            const std::string key =
                memoKey("equalized", filters->weight.identity(), filters->outputAxis, factors.inputs, factors.outputs);
            replace(node, 1, *m_planning.memo.get(key, [&] {
                return Tensor::deferred(DataType::Float32, filters->weight.shape(), [layer = *filters, factors] {
                    return layer.scaled(factors.outputs, inverted(factors.inputs));
                });
            }));
        } else {
            Vector gains = factors.outputs.empty() ? Vector(factors.inputs.size(), 1) : factors.outputs;
            for (std::size_t i = 0; i < factors.inputs.size(); ++i)
                gains[i] *= 1 / factors.inputs[i];
            multiply(node, 1, gains);
            multiply(node, 3, factors.inputs);
        }
        multiply(node, 2, factors.outputs);
    }

    Graph take() { return *std::move(m_editor).finish(); }

private:
    void rescale(const ScalingRegion::Member& member, const Vector& factors, int axis)
    {
        const std::string& tensor = member.tensor;
        const std::string scaled = m_names.claim(tensor + "_equalized");
        m_editor.setType(scaled, m_index.type(tensor));
        if (const TensorStatistics* observed = m_planning.observed(tensor)) {
            const auto ranges = usefulRanges(observed->channels.ranges, tensor, m_index);
            m_planning.rescaled[scaled] = {tensor, factors, rescaledStatistics(*observed, ranges, factors), axis};
        }
        for (const Use& use : m_index.uses(tensor))
            if (!std::ranges::contains(member.outsiders, use.node))
                m_editor.edit(*use.node).inputs[use.input] = scaled;

        const std::size_t rank = m_index.type(tensor).dims->size();
        if (member.needsMul) {
            addMul(tensor, scaled, factors, axis < 0 ? 1 : rank - 1);
            return;
        }
        m_editor.edit(*m_index.producer(tensor)).outputs[0] = scaled;
        if (!member.outsiders.empty())
            addMul(scaled, tensor, inverted(factors), axis < 0 ? 1 : rank - 1);
    }

    void addMul(const std::string& from, const std::string& to, const Vector& factors, std::size_t factorsRank)
    {
        Shape shape(factorsRank, 1);
        shape[0] = std::ssize(factors);
        const std::string constant = m_editor.addConstant(Tensor::fromFloats(shape, factors), to + "_factors");
        const std::string name = m_names.claim(to + "_Mul");
        m_editor.insert({.name = name, .op = "Mul", .inputs = {from, constant}, .outputs = {to}},
                        m_index.graph().nodes.size());
        m_planning.floatNodes.insert(name);
    }

    /// The constant keeps its name unless something else reads it.
    void replace(const Node& node, int input, const Tensor& value)
    {
        std::string& name = m_editor.edit(node).inputs[input];
        if (!m_index.soleConsumer(name))
            name = m_names.claim(name + "_equalized");
        m_editor.setConstant(name, value);
    }

    void multiply(const Node& node, int input, const Vector& factors)
    {
        if (factors.empty() || node.input(input).empty())
            return;
        Vector values = m_index.constant(node.input(input))->toFloats();
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] *= factors.at(i);
        replace(node, input, Tensor::fromFloats({std::ssize(values)}, values));
    }

    const GraphIndex& m_index;
    Planning& m_planning;
    NamePool m_names;
    Editor m_editor;
};

} // namespace

std::optional<Graph> equalize(const Graph& graph, Planning& planning)
{
    if (!planning.statistics || (!planning.uses(Recovery::Equalization) && !planning.uses(Recovery::SmoothQuant)))
        return std::nullopt;
    const GraphIndex index(graph);
    Planning scratch = planning.scratch();
    const Placements placements(index, scratch);
    const std::vector<ScalingRegion> regions = findRegions(placements, planning);

    // With one scale for a whole weight, the regions on its two sides bear on each other, so they get a second say.
    const bool areCoupled = std::ranges::any_of(placements.all(), [](const NodePlacement& placement) {
        return placement.node->is("Conv") && placement.settings.granularity.kind == Granularity::Kind::Tensor;
    });
    FactorsByLayer decided;
    std::vector<ChosenFactors> chosen(regions.size());
    for (int round = 0; round < (areCoupled ? 2 : 1); ++round) {
        for (std::size_t i = 0; i < regions.size(); ++i) {
            planning.task.throwIfStopped();
            chosen[i] = chooseFactors(regions[i], placements, decided, planning);
            record(regions[i], chosen[i].factors, decided);
        }
    }
    dropIdleGates(regions, chosen, index);
    std::vector<Vector> factors;
    factors.reserve(regions.size());
    for (std::size_t i = 0; i < regions.size(); ++i)
        record(regions[i], factors.emplace_back(std::move(chosen[i].factors)), decided);
    if (std::ranges::all_of(factors, &Vector::empty))
        return std::nullopt;

    Rewriter rewriter(index, planning);
    for (std::size_t i = 0; i < regions.size(); ++i)
        if (!factors[i].empty())
            rewriter.rescale(regions[i], factors[i]);
    for (const Node& node : graph.nodes)
        if (const auto own = decided.find(&node);
            own != decided.end() && !(own->second.inputs.empty() && own->second.outputs.empty()))
            rewriter.absorb(node, own->second);
    Graph equalized = rewriter.take();
    if (std::ranges::any_of(regions, &ScalingRegion::hasGates))
        inferStatistics(graph, equalized, planning);
    return equalized;
}

} // namespace qs
