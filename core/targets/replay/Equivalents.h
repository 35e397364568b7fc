#pragma once

#include "core/graph/model/GraphIndex.h"
#include "core/targets/target/TargetTable.h"

#include <variant>

namespace qs {

/// One operator of those that together compute what a node does. The last one gives the node's output.
struct EquivalentStep {
    /// The output of an earlier step.
    struct Result {
        std::size_t step = 0;
    };
    /// A tensor of the graph, a scalar constant, or a result.
    using Operand = std::variant<std::string, float, Result>;

    std::string op;
    std::vector<Operand> operands;
    decltype(Node::attributes) attributes;
};

/// The same function in operators that the target has, up to rounding. Empty if the target has the node's own, and
/// if no such form is known. `type` is that of the node's first input.
std::vector<EquivalentStep> equivalentOf(const Node& node, DataType type, const TargetTable& table);

/// True for a node between a DQ and a Q of one 8-bit type, whose integer form (IntegerForms.h) the target has kernels
/// for.
bool canJoinIntegerChain(const Node& node, const GraphIndex& index, const TargetTable& table);

} // namespace qs
