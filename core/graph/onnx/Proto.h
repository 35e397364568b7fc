#pragma once

#include "core/graph/model/Model.h"

#include <onnx/onnx_pb.h>

/// Between Model and ONNX's messages. Only the few files that talk to ONNX or its runtime include this.
namespace qs {

/// Where an external tensor's data lies.
struct DataLocation {
    std::string file;
    std::int64_t offset = 0;
    /// Negative when it is not given.
    std::int64_t length = -1;
};

struct WeightPlace {
    const std::string& name;
    bool isMainGraphInitializer = false;
};

/// Takes a weight out of the message and says where it went, or leaves it inside.
using WeightSink = std::function<std::optional<DataLocation>(const Tensor&, const WeightPlace&)>;
using WeightSource = std::function<Tensor(DataType, const Shape&, const DataLocation&)>;

/// False for the small tensors whose values shape inference may read.
bool isWeight(const Tensor& tensor);

/// Without a sink, all weights are copied into the message.
onnx::ModelProto toProto(const Model& model, const WeightSink& sink = {});
void setLocation(onnx::TensorProto& proto, const DataLocation& location);

/// Moves the weights out of `proto`, which stays good for the checker. Nodes get no names or origins here.
Model fromProto(onnx::ModelProto& proto, const WeightSource& source);
Tensor fromProto(onnx::TensorProto& proto, const WeightSource& source);
ValueType fromProto(const onnx::TypeProto& proto);

/// A message without its weights, for ONNX's passes, and the way back.
class LightProto {
public:
    explicit LightProto(const Model& model);

    onnx::ModelProto& message() { return m_message; }
    /// Reads `message`, which a pass made from this one, with the weights back in place.
    Model restore(onnx::ModelProto& message) const;

private:
    std::vector<Tensor> m_weights;
    onnx::ModelProto m_message;
};

/// The entry of a node's metadata that holds Node::scope.
inline constexpr const char* scopeKey = "quantscope.scope";

/// A location that ONNX's checker does not look for on disk.
inline constexpr const char* inMemory = "#memory";

/// The first line or two of a library's message, without its source positions.
QString libraryMessage(const std::exception& failure);

} // namespace qs
