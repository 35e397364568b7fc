#include "core/graph/onnx/FileSize.h"

#include "core/graph/onnx/Proto.h"

#include <google/protobuf/io/coded_stream.h>

namespace qs {
namespace {

/// A field of bytes or an inner message: its tag, its length, and itself.
std::int64_t fieldSize(std::int64_t length)
{
    return 1 + std::int64_t(google::protobuf::io::CodedOutputStream::VarintSize64(length)) + length;
}

} // namespace

std::int64_t fileSizeOf(const Model& model)
{
    Model hollow = model;
    std::int64_t added = 0;
    onnx::TensorProto header;
    for (const auto& [name, value] : model.graph.initializers) {
        const bool isDescribed =
            std::ranges::contains(model.graph.overridable, name) || std::ranges::contains(model.graph.outputs, name);
        if (value.type() == DataType::String)
            continue;
        if (isDescribed)
            hollow.graph.types.try_emplace(name, ValueType::of(value.type(), value.shape()));
        hollow.graph.initializers.erase(name);
        header.set_name(name);
        header.set_data_type(std::to_underlying(value.type()));
        header.mutable_dims()->Assign(value.shape().begin(), value.shape().end());
        added += fieldSize(std::int64_t(header.ByteSizeLong()) + fieldSize(value.byteSize()));
    }
    const onnx::ModelProto proto = toProto(hollow, [&](const Tensor& weight, const WeightPlace&) {
        added += weight.byteSize();
        return DataLocation();
    });
    const auto graph = std::int64_t(proto.graph().ByteSizeLong());
    return std::int64_t(proto.ByteSizeLong()) - fieldSize(graph) + fieldSize(graph + added);
}

std::int64_t sourceSizeOf(const Model& model)
{
    std::int64_t bytes = 0;
    std::error_code gone;
    for (auto file = model.sourceFiles.begin(); file != model.sourceFiles.end() && !gone; ++file)
        bytes += std::int64_t(file_size(*file, gone));
    return gone || model.sourceFiles.empty() ? fileSizeOf(model) : bytes;
}

} // namespace qs
