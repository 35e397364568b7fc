#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Model.h"

namespace qs {

/// For weights inside the .onnx file. WhenUsed is faster and needs less memory, but fails if the file changes
/// meanwhile.
enum class WeightReading { AtOnce, WhenUsed };

/// Reads, names, sorts and infers shapes. External weights are mapped, not read.
/// What ONNX's checker dislikes is a warning; what no runtime could take is an Error.
Model loadModel(const Path& path, const Task& task = {}, WeightReading reading = WeightReading::AtOnce);

/// Reads a serialized TensorProto, as in ONNX's test_data_set folders. The first member is its name.
std::pair<std::string, Tensor> loadTensor(const Path& path);

/// Throws the Error that saving to `path` would end in, before any work is spent on the model.
void requireDestination(const Model& model, const Path& path);

struct SaveOptions {
    /// Weights go to "<file>.data" when together they are larger than this.
    std::int64_t externalDataAbove = 1'500'000'000;
    /// Sees the finished file before it takes the place of the destination, and refuses it by throwing.
    std::function<void(const Path& staged)> accept;
};

/// Writes atomically, and never over one of the model's source files. Returns the bytes written.
/// For a file that the user keeps, call exportModel, which also checks and runs it.
std::int64_t saveModel(const Model& model, const Path& path, const SaveOptions& options = {}, const Task& task = {});

/// What ONNX's checker, with strict shape inference, has against the model or the file.
std::optional<QString> checkerComplaint(const Model& model);
std::optional<QString> checkerComplaint(const Path& file);

} // namespace qs
