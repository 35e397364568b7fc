#pragma once

#include "core/graph/onnx/Proto.h"

namespace qs {

/// Leaves the large initializers of an .onnx file on disk until they are read.
/// Reading one throws an Error once the file has changed.
class LazyWeights {
public:
    explicit LazyWeights(const Path& model);

    /// Those initializers get a location in place of their data. False when the file holds no such message.
    bool parse(onnx::ModelProto& proto);
    /// Knows the locations that parse() gave out, and asks `otherwise` for the rest.
    WeightSource source(WeightSource otherwise) const;

private:
    struct File;
    class Parser;

    std::shared_ptr<File> m_file;
};

} // namespace qs
