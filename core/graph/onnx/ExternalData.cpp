#include "core/graph/onnx/ExternalData.h"

#include "core/base/Files.h"
#include "core/base/MappedFile.h"

namespace qs {
namespace {

bool isInside(const Path& file, const Path& folder)
{
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

} // namespace

std::shared_ptr<const MappedFile> ExternalData::open(const std::string& file)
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

    auto mapping = std::make_shared<const MappedFile>(path);
    m_files.push_back(path);
    return m_mappings[file] = std::move(mapping);
}

Tensor ExternalData::map(DataType type, const Shape& shape, const std::string& file, std::int64_t offset,
                         std::int64_t length)
{
    const auto mapping = open(file);
    if (length <= 0)
        length = byteSize(type, elementCount(shape));
    const std::int64_t available = std::ssize(mapping->bytes());
    if (offset > available || length > available - offset)
        throw Error(mapping->path(),
                    Tr::tr("the file is too short: it has %1 bytes, and %2 are needed from byte %3 on.")
                        .arg(available)
                        .arg(length)
                        .arg(offset));

    Tensor mapped = Tensor::view(type, shape, mapping->bytes().subspan(offset, length), mapping);
    if (offset % std::max(1, bitWidth(type) / 8) == 0)
        return mapped;
    // Elements are read in place, so misaligned ones are copied when they are needed.
    return Tensor::deferred(type, shape, [mapped] {
        return Tensor::adopt(mapped.type(), mapped.shape(), std::vector(std::from_range, mapped.bytes()));
    });
}

} // namespace qs
