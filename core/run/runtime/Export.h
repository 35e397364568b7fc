#pragma once

#include "core/run/runtime/Session.h"

namespace qs {

struct ExportResult {
    std::int64_t bytes = 0;
    /// What the written file computed for the sample.
    Feed outputs;
};

/// Saves atomically, and only once the written file has passed ONNX's checker and run `sample` in ONNX Runtime.
/// Without a sample it runs synthetic inputs. Warns when the runtime's optimizations change the answer.
/// It only warns if the checker refuses the model's source too, or if no synthetic inputs suit the source either.
ExportResult exportModel(const Model& model, const Path& path, const std::optional<Feed>& sample = {},
                         const Task& task = {}, const ExternalRuntimePtr& runtime = {});

} // namespace qs
