#pragma once

#include "core/graph/model/GraphIndex.h"
#include "core/run/runtime/Session.h"

namespace qs {

/// Runs a graph a part at a time on all samples. It holds only that part's weights, and the tensors that the rest
/// reads.
class Stepper {
public:
    /// The model must outlive it.
    Stepper(const Model& model, std::vector<Feed> samples, const Task& task);

    /// Computes the node's output, and whatever it needs that is not computed yet.
    void runTo(const Node& last);
    std::size_t size() const { return m_values.size(); }
    Tensor& value(std::size_t sample, const std::string& tensor) { return m_values[sample].at(tensor); }

private:
    bool isAwaited(const std::string& tensor) const;
    /// In the graph's order.
    std::vector<std::size_t> claimAncestors(const Node& last);
    void addSource(Graph& part, const std::string& tensor) const;

    const Model& m_model;
    const GraphIndex m_index;
    const Task& m_task;
    std::vector<Feed> m_values;
    std::vector<bool> m_isDone;
};

} // namespace qs
