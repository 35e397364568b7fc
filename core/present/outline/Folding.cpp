#include "core/present/outline/Folding.h"

#include "core/base/OneOf.h"
#include "core/graph/operators/Operands.h"
#include "core/present/outline/Motifs.h"

#include <algorithm>
#include <numeric>

namespace qs {

namespace {

bool multiplies(const Node& node)
{
    return isOneOf(floatOperatorOf(node), {"Conv", "ConvTranspose", "Gemm", "MatMul"});
}

class Folder {
public:
    Folder(const GraphIndex& index, FoldDepth depth, const std::function<bool(const Node&)>& standsAlone)
        : m_index(index), m_depth(depth), m_nodes(index.graph().nodes), m_roles(m_nodes.size(), Role::Compute),
          m_mains(m_nodes.size()), m_motifs(m_nodes.size()), m_joinsReader(m_nodes.size()), m_alone(m_nodes.size())
    {
        std::ranges::iota(m_mains, std::size_t(0));
        for (std::size_t at = 0; at < m_nodes.size(); ++at)
            m_alone[at] = standsAlone(m_nodes[at]);
    }

    Folding run() &&
    {
        for (std::size_t at = 0; at < m_nodes.size(); ++at)
            if (!m_alone[at])
                classify(at);
        if (m_depth == FoldDepth::Layers)
            foldMotifs();
        for (std::size_t at = m_nodes.size(); at-- > 0;)
            if (m_joinsReader[at])
                joinFirstReader(at);
        return {std::move(m_roles), std::move(m_mains), std::move(m_motifs)};
    }

private:
    Role sourceOf(const std::string& tensor) const
    {
        if (const Node* producer = m_index.producer(tensor))
            return m_roles[m_index.positionOf(*producer)];
        return tensor.empty() || m_index.constant(tensor) ? Role::Constant : Role::Compute;
    }

    bool follows(const Node& node, const Node& producer) const
    {
        if (m_index.soleConsumer(node.input(0)) != &node)
            return false;
        const std::size_t at = m_index.positionOf(producer);
        if (node.is("BatchNormalization"))
            return multiplies(producer);
        if (!node.is("Relu") && !node.is("Clip"))
            return false;
        const Node* reader = m_index.soleConsumer(node.output());
        return m_roles[at] == Role::Compute
                   ? multiplies(producer) || producer.is("Add") || (reader && reader->isQuantize())
                   : m_roles[at] == Role::Follower;
    }

    void classify(std::size_t at)
    {
        const Node& node = m_nodes[at];
        bool readsShapes = false;
        std::size_t computedInputs = 0;
        for (const std::string& input : node.inputs) {
            const Role source = sourceOf(input);
            readsShapes |= source == Role::ShapeArithmetic;
            computedInputs += source != Role::Constant && source != Role::ShapeArithmetic;
        }

        const bool measures = node.is("Shape") || node.is("Size");
        const bool showsWork = multiplies(node) && (m_depth == FoldDepth::Kernels || m_index.graph().inputs.empty());
        if (measures || (computedInputs == 0 && !showsWork && !node.op.starts_with("Random"))) {
            m_roles[at] = readsShapes || computedInputs > 0 ? Role::ShapeArithmetic : Role::Constant;
            m_joinsReader[at] = true;
        } else if (computedInputs == 1 && !readsShapes && sourceOf(node.input(0)) != Role::Constant) {
            classifyUnary(at);
        }
    }

    void classifyUnary(std::size_t at)
    {
        const Node& node = m_nodes[at];
        const Node* producer = m_index.producer(node.input(0));
        const std::size_t before = producer ? m_index.positionOf(*producer) : at;
        const bool canJoinProducer = producer && !m_alone[before] && !m_joinsReader[before];
        const bool hasOneReader = m_index.soleConsumer(node.output()) != nullptr;

        bool joinsProducer = false;
        if (node.isDequantize()) {
            m_roles[at] = Role::Conversion;
            m_joinsReader[at] = hasOneReader;
            joinsProducer = !hasOneReader && !m_index.isOutput(node.output());
        } else if (node.isQuantize()) {
            m_roles[at] = Role::Conversion;
            // After a DQ it changes the scale, which is work of its own.
            joinsProducer = producer && !producer->isDequantize();
        } else if (isIdle(node, m_index)) {
            m_roles[at] = Role::Conversion;
            // On one of several branches, it would give its producer a second output.
            m_joinsReader[at] = hasOneReader && (!canJoinProducer || !m_index.soleConsumer(node.input(0)));
            joinsProducer = !m_joinsReader[at];
        } else if (canJoinProducer && follows(node, *producer)) {
            m_roles[at] = Role::Follower;
            joinsProducer = true;
        }
        if (joinsProducer && canJoinProducer)
            m_mains[at] = m_mains[before];
    }

    void foldMotifs()
    {
        const std::function isFixed = [this](const std::string& tensor) { return sourceOf(tensor) == Role::Constant; };
        for (std::size_t at = 0; at < m_nodes.size(); ++at) {
            // What joined a node that has joined another since goes along.
            m_mains[at] = m_mains[m_mains[at]];
            const bool isWork = m_roles[at] == Role::Compute || m_roles[at] == Role::Follower;
            if (!isWork || m_nodes[at].output().empty() || !isFloat(m_index.elementType(m_nodes[at].output())))
                continue;
            if (const auto motif = motifAt(m_nodes[at].output(), m_index, isFixed))
                foldMotif(*motif, at);
        }
    }

    void foldMotif(const Motif& motif, std::size_t before)
    {
        const auto isTaken = [this](const Node* node) {
            const std::size_t at = m_index.positionOf(*node);
            return m_motifs[at].has_value() || m_alone[at];
        };
        const std::string& tensor = m_nodes[before].output();
        const Node& card = m_nodes[m_mains[before]];
        const bool isPlain = motif.nodes.size() == 1 || motif.name == "BN";
        const bool joins = !m_alone[before] && !m_index.isOutput(tensor) && (!isPlain || multiplies(card)) &&
                           std::ranges::all_of(m_index.uses(tensor), [&](const Use& use) {
                               return std::ranges::contains(motif.nodes, use.node);
                           });
        if ((isPlain && !joins) || std::ranges::any_of(motif.nodes, isTaken))
            return;
        const std::size_t first = m_index.positionOf(*motif.nodes.front());
        for (const Node* node : motif.nodes) {
            const std::size_t at = m_index.positionOf(*node);
            m_mains[at] = joins ? m_mains[before] : first;
            m_roles[at] = m_mains[at] == at ? Role::Compute : Role::Follower;
            m_joinsReader[at] = false;
            m_motifs[at] = at == first ? motif.name : std::string_view();
        }
    }

    void joinFirstReader(std::size_t at)
    {
        std::size_t first = m_nodes.size();
        for (const std::string& output : m_nodes[at].outputs) {
            if (m_index.isOutput(output))
                return;
            for (const Use& use : m_index.uses(output))
                if (const std::size_t reader = m_index.positionOf(*use.node); !m_alone[reader])
                    first = std::min(first, reader);
        }
        if (first < m_nodes.size())
            m_mains[at] = m_mains[first];
        else if (m_roles[at] == Role::Constant)
            m_mains[at] = *(m_constants = m_constants.value_or(at));
    }

    const GraphIndex& m_index;
    FoldDepth m_depth;
    const std::vector<Node>& m_nodes;
    std::vector<Role> m_roles;
    std::vector<std::size_t> m_mains;
    std::vector<std::optional<std::string_view>> m_motifs;
    std::vector<bool> m_joinsReader;
    std::vector<bool> m_alone;
    /// The one card of the constants that only bodies read.
    std::optional<std::size_t> m_constants;
};

} // namespace

Folding fold(const GraphIndex& index, FoldDepth depth, const std::function<bool(const Node&)>& standsAlone)
{
    return Folder(index, depth, standsAlone).run();
}

} // namespace qs
