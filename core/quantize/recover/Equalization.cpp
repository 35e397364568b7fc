#include "core/quantize/recover/Equalization.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/operators/Channels.h"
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

TensorStatistics rescaledStatistics(const TensorStatistics& original, const Vector& factors)
{
    if (original.channels.size() != factors.size())
        return {.histogram = original.histogram.scaled(std::ranges::max(factors)),
                .observations = original.observations};
    TensorStatistics scaled{.channels = original.channels, .observations = original.observations};
    scaled.channels.runnersUp.clear();
    Vector ends;
    for (std::size_t i = 0; i < factors.size(); ++i) {
        Range& range = scaled.channels.ranges[i];
        range = {range.min * factors[i], range.max * factors[i]};
        scaled.channels.sums[i] = ExactSum::of(original.channels.sums[i].value() * factors[i]);
        ends.append_range(std::array{range.min, range.max});
    }
    scaled.histogram = Histogram::of(ends);
    return scaled;
}

class Rewriter {
public:
    Rewriter(const GraphIndex& index, Planning& planning)
        : m_index(index), m_planning(planning), m_graph(index.graph()), m_names(m_graph)
    {
    }

    void rescale(const ScalingRegion::Member& member, const Vector& factors, int axis)
    {
        const std::string& tensor = member.tensor;
        const std::string scaled = m_names.claim(tensor + "_equalized");
        m_graph.types[scaled] = m_index.type(tensor);
        if (const TensorStatistics* observed = m_planning.observed(tensor))
            m_planning.rescaled[scaled] = {tensor, factors, rescaledStatistics(*observed, factors), axis};
        for (const Use& use : m_index.uses(tensor))
            if (!std::ranges::contains(member.outsiders, use.node))
                editable(*use.node).inputs[use.input] = scaled;

        if (member.needsMul) {
            addMul(tensor, scaled, factors, axis);
            return;
        }
        editable(*m_index.producer(tensor)).outputs[0] = scaled;
        if (!member.outsiders.empty())
            addMul(scaled, tensor, inverted(factors), axis);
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
            multiply(node, 1, factors.outputs);
            multiply(node, 1, inverted(factors.inputs));
            multiply(node, 3, factors.inputs);
        }
        multiply(node, 2, factors.outputs);
    }

    Graph take()
    {
        m_graph.nodes.append_range(m_muls);
        sortNodes(m_graph);
        return std::move(m_graph);
    }

private:
    Node& editable(const Node& node) { return m_graph.nodes[m_index.positionOf(node)]; }

    void addMul(const std::string& from, const std::string& to, const Vector& factors, int axis)
    {
        Shape shape(axis < 0 ? 1 : m_graph.types[to].dims->size() - 1, 1);
        shape[0] = std::ssize(factors);
        const std::string constant = m_names.claim(to + "_factors");
        m_graph.initializers[constant] = Tensor::fromFloats(shape, factors);
        m_muls.push_back(
            {.name = m_names.claim(to + "_Mul"), .op = "Mul", .inputs = {from, constant}, .outputs = {to}});
        m_planning.floatNodes.insert(m_muls.back().name);
    }

    /// The constant keeps its name unless something else reads it.
    void replace(const Node& node, int input, const Tensor& value)
    {
        std::string& name = editable(node).inputs[input];
        if (name == node.input(input) && !m_index.soleConsumer(name))
            name = m_names.claim(name + "_equalized");
        m_graph.initializers[name] = value;
    }

    void multiply(const Node& node, int input, const Vector& factors)
    {
        if (factors.empty() || node.input(input).empty())
            return;
        Vector values = m_graph.initializers.at(editable(node).inputs[input]).toFloats();
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] *= factors.at(i);
        replace(node, input, Tensor::fromFloats({std::ssize(values)}, values));
    }

    const GraphIndex& m_index;
    Planning& m_planning;
    Graph m_graph;
    NamePool m_names;
    std::vector<Node> m_muls;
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
    std::vector<Vector> factors(regions.size());
    for (int round = 0; round < (areCoupled ? 2 : 1); ++round) {
        for (std::size_t i = 0; i < regions.size(); ++i) {
            planning.task.throwIfStopped();
            factors[i] = chooseFactors(regions[i], placements, decided, planning);
            record(regions[i], factors[i], decided);
        }
    }
    if (std::ranges::all_of(factors, &Vector::empty))
        return std::nullopt;

    Rewriter rewriter(index, planning);
    for (std::size_t i = 0; i < regions.size(); ++i)
        for (const ScalingRegion::Member& member : regions[i].members)
            if (!factors[i].empty())
                rewriter.rescale(member, factorsOf(member, factors[i]), regions[i].axis);
    for (const Node& node : graph.nodes)
        if (const auto own = decided.find(&node);
            own != decided.end() && !(own->second.inputs.empty() && own->second.outputs.empty()))
            rewriter.absorb(node, own->second);
    return rewriter.take();
}

} // namespace qs
