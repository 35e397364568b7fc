#pragma once

#include "core/workspace/project/Analysis.h"

namespace qs {

/// One line of the table of all nodes.
struct NodeRow {
    enum class Column { Position, Name, Op, Status, Format, Activations, Weights, Macs, Bytes };

    /// In the graph, from 1.
    std::int64_t position = 0;
    std::string name;
    std::string op;
    Status status = Status::Float;
    /// What the plan really gave it; absent for the file as it is.
    std::optional<Format> format;
    /// Undefined where the node has none.
    DataType activations = DataType::Undefined;
    DataType weights = DataType::Undefined;
    std::int64_t macs = 0;
    std::int64_t weightBytes = 0;
    /// The recipe has choices for this very node.
    bool edited = false;
};

struct NodeQuery {
    /// Words that must each occur in the name, the operator, the status or a type, in any letter case.
    QString filter;
    bool withAbsorbed = false;
    NodeRow::Column sortBy = NodeRow::Column::Position;
    bool descending = false;
};

std::vector<NodeRow> nodeRows(const Analysis& analysis, const NodeQuery& query, const Task& task = {});

} // namespace qs
