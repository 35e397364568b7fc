#pragma once

#include "core/graph/model/Tensor.h"

#include <map>

namespace qs {

class MappedFile;

/// Maps the data files of one model. They must lie in the model's folder.
class ExternalData {
public:
    explicit ExternalData(Path model) : m_model(std::move(model)) {}

    /// A negative `length` is taken from the shape.
    Tensor map(DataType type, const Shape& shape, const std::string& file, std::int64_t offset, std::int64_t length);
    const std::vector<Path>& files() const { return m_files; }

private:
    std::shared_ptr<const MappedFile> open(const std::string& file);

    Path m_model;
    std::vector<Path> m_files;
    std::map<std::string, std::shared_ptr<const MappedFile>> m_mappings;
};

} // namespace qs
