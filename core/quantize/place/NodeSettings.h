#pragma once

#include "core/graph/operators/Operators.h"
#include "core/quantize/place/Planning.h"

namespace qs {

struct NodeSettings {
    Settings settings;
    /// A rule, or a choice for the node or one of its tensors, names its format or types. The planner then keeps its
    /// own preferences out.
    bool isChosen = false;
};

/// The target's defaults for the operator, or for all if it is empty, with `chosen` and what follows from it.
Settings settingsFor(const Choices& chosen, const Scheme& scheme, std::string_view op = {});

/// What the user would get for a node, before the planner weighs its neighbours.
Settings settingsFor(const Recipe& recipe, const Scheme& scheme, const std::string& nodeName, std::string_view op,
                     std::string_view scope = {});

/// What the recipe and the target give a node, made possible: a combination that no runtime takes is changed to the
/// nearest one that works, with a note. The node's neighbours and data play no part.
NodeSettings decideSettings(const Node& node, const GraphIndex& index, Planning& planning);

} // namespace qs
