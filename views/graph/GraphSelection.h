#pragma once

#include "core/base/Text.h"

#include <string>
#include <vector>

namespace qs {

/// Nodes, or a tensor, by their names in the opened file.
struct GraphSelection {
    /// The first is the current one. A card stands for its main node; a closed group for the main nodes of its cards.
    std::vector<std::string> nodes;
    /// Set by an edge, a graph input or a graph output.
    std::string tensor;

    bool empty() const { return nodes.empty() && tensor.empty(); }
    /// The names, one on each line.
    QString text() const
    {
        QStringList names;
        for (const std::string& node : nodes)
            names << qstr(node);
        return names.isEmpty() ? qstr(tensor) : names.join('\n');
    }
    bool operator==(const GraphSelection&) const = default;
};

} // namespace qs
