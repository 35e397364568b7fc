#pragma once

#include "core/graph/model/Model.h"

/// ONNX's own passes over a Model. None of them reads large weights.
namespace qs {

/// Fills Graph::types as far as it can, through ONNX Runtime's quantized contrib operators too.
/// Types that are already there are kept, so drop the ones that a rewrite outdates.
void inferShapes(Model& model);

/// Drops the types of inner tensors, so that inferShapes starts from the inputs.
void forgetInferredTypes(Graph& graph);

/// ONNX's version converter, for a model without functions. It leaves alone the operators that ONNX does not know, and
/// the nodes that `isConverted` declines. Throws an Error when it fails. It has faults: call raiseOpset.
void convertVersion(Model& model, std::int64_t opset, const std::function<bool(const Node&)>& isConverted);

/// Replaces calls of model-local functions by their bodies.
void inlineFunctions(Model& model);

/// What a saved file gets. Exporters stamp the newest version that they know, and a runtime refuses one that it does
/// not, whatever the content.
std::int64_t lowestIrVersion(const Model& model);

/// Of the ONNX library that this program was built with.
std::int64_t newestKnownOpset();

/// The opset that last changed the operator at or before `opset`; zero if ONNX does not know it.
int schemaVersion(const std::string& op, std::int64_t opset);

} // namespace qs
