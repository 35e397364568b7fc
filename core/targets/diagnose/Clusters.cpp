// Finds the QDQ clusters that the graph view draws as one node. A cluster is an operator with the DQ nodes that only it
// reads, and the Q behind it, past a Relu or Clip:
//
//     [DQ, DQ(weight) → Conv → Relu → Q] → [DQ → Sigmoid → Q]
//
// No target is asked, so the picture stays the same when the target changes.
#include "core/targets/diagnose/Clusters.h"

#include "core/graph/model/GraphIndex.h"

namespace qs {
namespace {

class ClusterFinder {
public:
    explicit ClusterFinder(const GraphIndex& index) : m_index(index), m_owners(index.graph().nodes.size()) {}

    void appendTo(std::vector<Cluster>& clusters)
    {
        const std::vector<Node>& nodes = m_index.graph().nodes;
        for (const Node& node : nodes)
            if (!ownerOf(node) && isOperator(node))
                gather(node);
        for (const Node& node : nodes)
            if (node.isDequantize() && !ownerOf(node))
                adoptSharedDequantize(node);

        std::unordered_map<const Node*, std::size_t> positions;
        for (const Node& node : nodes) {
            const Node* main = ownerOf(node);
            if (!main)
                continue;
            const auto [entry, isNew] = positions.try_emplace(main, clusters.size());
            if (isNew)
                clusters.push_back({.main = main->name});
            clusters[entry->second].nodes.push_back(node.name);
        }
    }

private:
    const Node*& ownerOf(const Node& node) { return m_owners[m_index.positionOf(node)]; }

    bool isOperator(const Node& node) const
    {
        return !node.isQuantize() && !node.isDequantize() && !node.is("Constant") && !isIdle(node, m_index);
    }

    /// The producer of a tensor that nothing else reads, past idle nodes, which go into `path`.
    const Node* before(const std::string& tensor, std::vector<const Node*>& path) const
    {
        const auto exclusive = [&](const std::string& name) {
            return m_index.soleConsumer(name) ? m_index.producer(name) : nullptr;
        };
        const Node* node = exclusive(tensor);
        for (; node && isIdle(*node, m_index); node = exclusive(node->input(0)))
            path.push_back(node);
        return node;
    }

    const Node* after(const std::string& tensor, std::vector<const Node*>& path) const
    {
        const Node* node = m_index.soleConsumer(tensor);
        for (; node && isIdle(*node, m_index); node = m_index.soleConsumer(node->output()))
            path.push_back(node);
        return node;
    }

    void gatherInput(const std::string& input, std::vector<const Node*>& members) const
    {
        std::vector<const Node*> path;
        const Node* dequantize = before(input, path);
        if (!dequantize || !dequantize->isDequantize())
            return;
        path.push_back(dequantize);
        const Node* quantize = before(dequantize->input(0), path);
        if (quantize && quantize->isQuantize() && m_index.constant(quantize->input(0)))
            path.push_back(quantize);
        members.insert(members.end(), path.begin(), path.end());
    }

    void gatherOutput(const std::string& output, bool mayTakeActivation, std::vector<const Node*>& members) const
    {
        std::vector<const Node*> path;
        const Node* next = after(output, path);
        if (next && mayTakeActivation && (next->is("Relu") || next->is("Clip")) &&
            next->input(0) == (path.empty() ? output : path.back()->output())) {
            path.push_back(next);
            next = after(next->output(), path);
        }
        if (!next || !next->isQuantize())
            return;
        path.push_back(next);
        members.insert(members.end(), path.begin(), path.end());
    }

    void gather(const Node& main)
    {
        std::vector<const Node*> members;
        bool readsDequantize = false;
        for (const std::string& input : main.inputs) {
            gatherInput(input, members);
            const Node* producer = m_index.producer(input);
            readsDequantize |= producer && producer->isDequantize();
        }
        readsDequantize |= !members.empty();
        for (const std::string& output : main.outputs)
            gatherOutput(output, readsDequantize, members);
        if (members.empty())
            return;
        members.push_back(&main);
        for (const Node* member : members)
            if (!ownerOf(*member))
                ownerOf(*member) = &main;
    }

    /// A DQ with several readers goes with the cluster that it comes from.
    void adoptSharedDequantize(const Node& dequantize)
    {
        std::vector<const Node*> path{&dequantize};
        const Node* quantize = before(dequantize.input(0), path);
        if (!quantize || !quantize->isQuantize() || !ownerOf(*quantize) || m_index.isOutput(dequantize.output()))
            return;
        for (const Node* member : path)
            ownerOf(*member) = ownerOf(*quantize);
    }

    const GraphIndex& m_index;
    std::vector<const Node*> m_owners;
};

} // namespace

std::vector<Cluster> findClusters(const Model& model)
{
    std::vector<Cluster> clusters;
    forEachGraph(model.graph, [&](const GraphIndex& index) { ClusterFinder(index).appendTo(clusters); });
    return clusters;
}

} // namespace qs
