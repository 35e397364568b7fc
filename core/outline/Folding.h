#pragma once

#include "core/model/GraphIndex.h"

namespace qs {

/// Why a node needs no card of its own.
enum class Role : std::uint8_t {
    Compute,
    /// Its result is known before the model runs.
    Constant,
    /// Arithmetic on the dimensions of tensors.
    ShapeArithmetic,
    /// Q, DQ, Identity, or a Cast that changes nothing.
    Conversion,
    /// The normalization or clamp that runtimes merge into the operator before it.
    Follower,
};

/// Both by position in the graph.
struct Folding {
    std::vector<Role> roles;
    /// The main node of each node's card; a main node is its own.
    std::vector<std::size_t> mains;
};

/// Nodes for which `standsAlone` holds neither join a card nor take others in.
Folding fold(const GraphIndex& index, const std::function<bool(const Node&)>& standsAlone);

/// The constant as the file stores it, behind any Q, DQ, Cast or change of shape; null if the tensor is computed.
const Tensor* storedConstant(const GraphIndex& index, std::string_view tensor);

/// The node's largest stored constant, other than scales and zero points; null if it has none.
const Tensor* weightOf(const GraphIndex& index, const Node& node);

/// The type in which the node gets that constant: for a float weight behind Q and DQ, the quantized one.
DataType weightTypeOf(const GraphIndex& index, const Node& node);

/// True for the inputs of quantized operators that hold a scale or a zero point.
bool isQuantizationParameter(const Node& node, std::size_t input);

/// "Conv" for QLinearConv and ConvInteger; any other operator stays as it is.
std::string_view floatOperatorOf(const Node& node);

} // namespace qs
