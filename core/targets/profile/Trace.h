#pragma once

#include "core/base/Json.h"
#include "core/graph/model/Tensor.h"
#include "core/targets/profile/ProfileRun.h"

namespace qs {

/// A node of the runtime's own graph, which may have been renamed, fused or added since the model was loaded.
struct RuntimeNode {
    std::string name;
    std::string op;
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
};

/// Nodes that a provider claimed together.
struct Assignment {
    std::string provider;
    std::vector<RuntimeNode> nodes;
};

/// All that ONNX Runtime tells of a profiled session, in its own names.
struct Trace {
    /// In the order in which they first ran, as yet without kinds and nodes.
    std::vector<Kernel> kernels;
    /// Of each kernel's first output.
    std::vector<Shape> outputShapes;
    std::vector<KernelSpan> timeline;
    /// Of each inference, the first included.
    std::vector<double> runMs;
    std::optional<double> loadMs;
    /// Empty before ONNX Runtime 1.24, and for an imported profile.
    std::vector<Assignment> assignment;
    /// Empty when a provider compiled part of it, and for an imported profile.
    std::vector<RuntimeNode> graph;
};

/// Parses a profile as ONNX Runtime writes it, which is JSON but for the names: those are not escaped.
/// Absent for any other text.
std::optional<JsonReader> parseRuntimeProfile(const QByteArray& text, const Path& source);

/// Reads the JSON of ONNX Runtime's profiler. Of several inferences, the first is left out of the kernels' times.
Trace readTrace(const JsonReader& json);

/// The nodes of a serialized ModelProto and of its subgraphs; none if it does not parse.
std::vector<RuntimeNode> readOptimizedGraph(const QByteArray& serialized);

} // namespace qs
