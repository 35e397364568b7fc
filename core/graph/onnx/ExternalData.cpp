#include "core/graph/onnx/ExternalData.h"

#include "core/base/Files.h"

#include <QFile>

namespace qs {
namespace {

bool isInside(const Path& file, const Path& folder)
{
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

} // namespace

struct ExternalData::Mapping {
    Path path;
    QFile file;
    std::span<const std::byte> bytes;
};

std::shared_ptr<const ExternalData::Mapping> ExternalData::open(const std::string& file)
{
    if (const auto found = m_mappings.find(file); found != m_mappings.end())
        return found->second;

    const Path folder = canonical(absolute(m_model).parent_path());
    const Path path = (folder / file).lexically_normal();
    const auto outside = [&] {
        return Error(Tr::tr("Its data file “%1” lies outside the model's folder.").arg(qstr(file)));
    };
    if (!isInside(path, folder))
        throw outside();
    requireFile(path);
    // Download caches link the model and its data into place from one store.
    const Path target = canonical(path);
    if (!isInside(target, folder) && target.parent_path() != canonical(m_model).parent_path())
        throw outside();

    auto mapping = std::make_shared<Mapping>();
    mapping->path = path;
    openToRead(mapping->file, path);
    const qint64 size = mapping->file.size();
    const uchar* data = size > 0 ? mapping->file.map(0, size) : nullptr;
    if (size > 0 && !data)
        throw cannotRead(path, mapping->file.errorString());
    // The mapping outlives the descriptor, and a model may have thousands of data files.
    mapping->file.close();
    mapping->bytes = std::as_bytes(std::span(data, size));
    m_files.push_back(path);
    return m_mappings[file] = std::move(mapping);
}

Tensor ExternalData::map(DataType type, const Shape& shape, const std::string& file, std::int64_t offset,
                         std::int64_t length)
{
    const auto mapping = open(file);
    if (length <= 0)
        length = byteSize(type, elementCount(shape));
    const std::int64_t available = std::ssize(mapping->bytes);
    if (offset > available || length > available - offset)
        throw Error(mapping->path, Tr::tr("the file is too short: it has %1 bytes, and %2 are needed from byte %3 on.")
                                       .arg(available)
                                       .arg(length)
                                       .arg(offset));

    Tensor mapped = Tensor::view(type, shape, mapping->bytes.subspan(offset, length), mapping);
    if (offset % std::max(1, bitWidth(type) / 8) == 0)
        return mapped;
    // Elements are read in place, so misaligned ones are copied when they are needed.
    return Tensor::deferred(type, shape, [mapped] {
        return Tensor::adopt(mapped.type(), mapped.shape(), std::vector(std::from_range, mapped.bytes()));
    });
}

} // namespace qs
