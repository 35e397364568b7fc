#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// The QOperator twin of a float operator, and back; empty when there is none.
std::string_view quantizedTwinOf(std::string_view op);
std::string_view floatTwinOf(std::string_view op);

/// Where a QOperator node has the codes, scale and zero point of each tensor.
struct QOperatorLayout {
    /// The float operator's inputs. Each has its scale and zero point in the next two slots.
    std::vector<std::size_t> inputs;
    std::size_t outputScale = 0;
    std::optional<std::size_t> bias;
};

/// `dataInputs` matters only for Concat.
QOperatorLayout layoutOf(std::string_view floatOp, std::size_t dataInputs);

/// OpenCV's importer lacks ONNX's defaults, and one kernel refuses an attribute that changes nothing.
/// `weight` is the shape of a QLinearConv's. True if the node has changed.
bool spellOutAttributes(Node& node, const std::optional<Shape>& weight);

} // namespace qs
