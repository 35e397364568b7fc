#include "core/base/Files.h"
#include "core/base/MappedFile.h"
#include "core/base/Staging.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/Proto.h"

#include <google/protobuf/io/zero_copy_stream_impl.h>

#include <future>

namespace qs {
namespace {

/// Starts on a page boundary, so that runtimes can map the data.
DataLocation append(StagedFile& file, const Tensor& weight, const Model& model)
{
    constexpr std::int64_t alignment = 4096;
    const Tensor data = weight.uncached();
    const std::int64_t offset = (file.pos() + alignment - 1) / alignment * alignment;
    const bool isWritten =
        file.seek(offset) && file.write(data.elements<char>().data(), data.byteSize()) == data.byteSize();
    // Writing from a truncated mapping fails as if the destination were at fault.
    if (!isWritten)
        MappedFile::requireWhole(model.sourceFiles);
    file.require(isWritten);
    return {file.path().filename(), offset, data.byteSize()};
}

void write(StagedFile& file, const onnx::ModelProto& proto)
{
    constexpr int blockBytes = 1 << 20;
    google::protobuf::io::FileOutputStream stream(file.handle(), blockBytes);
    file.require(proto.SerializeToZeroCopyStream(&stream) && stream.Flush());
}

std::int64_t weightBytesOf(const Model& model)
{
    std::int64_t bytes = 0;
    toProto(model, [&](const Tensor& weight, const WeightPlace&) {
        bytes += weight.byteSize();
        return DataLocation();
    });
    return bytes;
}

/// Two files cannot be replaced in one step, and the old model would take the new data for its own. So a model that
/// reads its data in the staging folder stands in until both are in place. `proto` is that of the stand-in.
void replaceBoth(const StagedFile& file, const StagedFile& data, const onnx::ModelProto& proto, const Path& path,
                 StagingFolder& staging)
{
    StagedFile standIn(staging, path, ".stand-in");
    write(standIn, proto);
    standIn.sync();
    staging.pin();
    standIn.commit();
    data.commitCopy();
    file.commit();
    staging.unpin();
}

} // namespace

void requireDestination(const Model& model, const Path& path)
{
    if (std::ranges::any_of(model.sourceFiles, [&](const Path& source) { return isSameFile(source, path); }))
        throw Error(path, Tr::tr("this is the source model, which is never overwritten. Choose another name."),
                    ErrorCode::CannotWrite);
    requireWritable(path);
}

std::int64_t saveModel(const Model& model, const Path& path, const SaveOptions& options, const Task& task)
{
    const std::int64_t weightBytes = weightBytesOf(model);
    const bool isExternal = weightBytes > options.externalDataAbove;
    const Path dataPath = path.native() + ".data";
    requireDestination(model, path);
    if (isExternal)
        requireDestination(model, dataPath);

    StagingFolder staging(path);
    StagedFile file(staging, path);
    std::optional<StagedFile> data;
    if (isExternal)
        data.emplace(staging, dataPath);

    std::int64_t written = 0;
    std::vector<DataLocation> locations;
    write(file, toProto(model, [&](const Tensor& weight, const WeightPlace&) -> std::optional<DataLocation> {
              task.report(Tr::tr("Writing the model"), written, weightBytes);
              written += weight.byteSize();
              return data ? std::optional(locations.emplace_back(append(*data, weight, model))) : std::nullopt;
          }));
    auto synced = std::async(std::launch::async, [&] {
        file.sync();
        if (data)
            data->sync();
    });
    if (options.accept)
        options.accept(file.path());
    task.throwIfStopped();
    MappedFile::requireWhole(model.sourceFiles);

    const std::int64_t bytes = file.size() + (data ? data->size() : 0);
    synced.get();
    if (data && exists(dataPath)) {
        auto location = locations.begin();
        const auto inStaging = [&](const Tensor&, const WeightPlace&) {
            location->file = staging.path().filename() / location->file;
            return *location++;
        };
        replaceBoth(file, *data, toProto(model, inStaging), path, staging);
        return bytes;
    }
    if (data)
        data->commit();
    file.commit();
    return bytes;
}

} // namespace qs
