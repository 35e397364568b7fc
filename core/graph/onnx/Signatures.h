#pragma once

#include "core/graph/model/Model.h"

/// A malformed node can be shown, but rewrites and runtimes rely on what its operator promises.
namespace qs {

/// Throws an Error for a node of ONNX's own operators with an input or output too few or too many.
void requireSignatures(const Model& model);

/// Whether the node's operator is in that opset, with all of the node's attributes and room for its inputs.
bool fitsOpset(const Node& node, std::int64_t opset);

/// What ONNX's specification says of an operator, in English.
struct OperatorManual {
    /// One for each of the node's, such as "X", "W" and "B".
    QStringList inputs;
    QStringList outputs;
    /// Markdown.
    QString text;
};
/// Empty for an operator of another domain.
OperatorManual manualOf(const Node& node, std::int64_t opset);

/// False when ONNX's shape inference finds a node whose inputs and attributes do not go together.
bool passesStrictInference(const Model& model);

} // namespace qs
