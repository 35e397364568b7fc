#pragma once

#include "core/graph/operators/Cost.h"

#include <deque>

namespace qs {

/// Finds any node or tensor of a model by name, in subgraphs and functions too. Any thread may read it.
class ModelLookup {
public:
    explicit ModelLookup(ModelPtr model);
    ModelLookup(const ModelLookup&) = delete;
    ModelLookup& operator=(const ModelLookup&) = delete;

    const ModelPtr& model() const { return m_model; }
    const ModelSummary& summary() const { return m_summary; }
    /// It holds Q, DQ or quantized operators already.
    bool isQuantized() const { return m_quantized; }

    /// Null for an unknown name.
    const Node* node(std::string_view name) const;
    /// The index of the graph that holds one of the model's nodes.
    const GraphIndex& indexOf(const Node& node) const;
    /// The index of the graph that defines the tensor; the main graph's for an unknown name.
    const GraphIndex& indexOfTensor(std::string_view tensor) const;
    /// Of the constants that the node reads, directly or through Q and DQ nodes.
    std::int64_t weightBytesOf(const Node& node) const;

private:
    void add(const Graph& graph, const GraphIndex* outer);

    ModelPtr m_model;
    ModelSummary m_summary;
    bool m_quantized = false;
    std::deque<GraphIndex> m_indexes;
    std::unordered_map<std::string_view, const GraphIndex*> m_indexByNode;
};

using ModelLookupPtr = std::shared_ptr<const ModelLookup>;

} // namespace qs
