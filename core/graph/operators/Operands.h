#pragma once

#include "core/graph/model/GraphIndex.h"

/// What a node's inputs are, whichever quantized format the file has.
namespace qs {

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
/// A Q or DQ, or an operator that reads codes.
bool isQuantizedOperator(const Node& node);
/// It has such a node, if only in a body.
bool isQuantized(const Graph& graph);
/// True for a file in the weight-only format.
bool hasOnlyWeightsQuantized(const Graph& graph);

} // namespace qs
