#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/Proto.h"

#include <QFile>
#include <QTemporaryDir>

#include <google/protobuf/io/zero_copy_stream_impl.h>
#include <unistd.h>

#include <future>

namespace qs {
namespace {

/// A file in the staging folder, whose failures carry the name that the user gave.
class StagedFile {
public:
    StagedFile(const QTemporaryDir& folder, const Path& destination, const char* suffix = "")
        : m_file(folder.filePath(pathText(destination.filename()) + suffix)), m_destination(destination)
    {
        require(m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    }

    Path path() const { return m_file.filesystemFileName(); }
    std::int64_t size() const { return m_file.size(); }

    /// Starts on a page boundary, so that runtimes can map the data.
    DataLocation append(const Tensor& weight)
    {
        constexpr std::int64_t alignment = 4096;
        const Tensor data = weight.uncached();
        const std::int64_t offset = (m_file.pos() + alignment - 1) / alignment * alignment;
        require(m_file.seek(offset) && m_file.write(data.elements<char>().data(), data.byteSize()) == data.byteSize());
        return {m_destination.filename(), offset, data.byteSize()};
    }

    void write(const onnx::ModelProto& proto)
    {
        constexpr int blockBytes = 1 << 20;
        google::protobuf::io::FileOutputStream stream(m_file.handle(), blockBytes);
        require(proto.SerializeToZeroCopyStream(&stream) && stream.Flush());
    }

    void sync() { require(::fsync(m_file.handle()) == 0); }
    void commit() { commit(path()); }
    void commit(const Path& twin) { require(::rename(twin.c_str(), m_destination.c_str()) == 0); }

    /// A second name for the file; a copy where the file system has no links.
    Path twin() const
    {
        const Path twin = path().concat(".twin");
        require(::link(path().c_str(), twin.c_str()) == 0 || QFile::copy(path(), twin));
        return twin;
    }

private:
    void require(bool succeeded) const
    {
        if (!succeeded)
            throw Error(m_destination, Tr::tr("it cannot be written: %1.").arg(qt_error_string()));
    }

    QFile m_file;
    Path m_destination;
};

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
void replaceBoth(StagedFile& file, StagedFile& data, const onnx::ModelProto& proto, const Path& path,
                 QTemporaryDir& staging)
{
    StagedFile standIn(staging, path, ".stand-in");
    standIn.write(proto);
    standIn.sync();
    const Path twin = data.twin();
    standIn.commit();
    staging.setAutoRemove(false);
    data.commit(twin);
    file.commit();
    staging.setAutoRemove(true);
}

} // namespace

void requireDestination(const Model& model, const Path& path)
{
    if (std::ranges::any_of(model.sourceFiles, [&](const Path& source) { return isSameFile(source, path); }))
        throw Error(path, Tr::tr("this is the source model, which is never overwritten. Choose another name."));
    std::error_code missing;
    if (const auto status = std::filesystem::status(path, missing); exists(status))
        requireFile(path);
    if (!is_directory(absolute(path).parent_path(), missing))
        throw Error(path, Tr::tr("it cannot be written: its folder does not exist."));
}

std::int64_t saveModel(const Model& model, const Path& path, const SaveOptions& options, const Task& task)
{
    const std::int64_t weightBytes = weightBytesOf(model);
    const bool isExternal = weightBytes > options.externalDataAbove;
    const Path dataPath = path.native() + ".data";
    requireDestination(model, path);
    if (isExternal)
        requireDestination(model, dataPath);

    QTemporaryDir staging = stagingFolder(path);
    StagedFile file(staging, path);
    std::optional<StagedFile> data;
    if (isExternal)
        data.emplace(staging, dataPath);

    std::int64_t written = 0;
    std::vector<DataLocation> locations;
    file.write(toProto(model, [&](const Tensor& weight, const WeightPlace&) -> std::optional<DataLocation> {
        task.report(Tr::tr("Writing the model"), written, weightBytes);
        written += weight.byteSize();
        return data ? std::optional(locations.emplace_back(data->append(weight))) : std::nullopt;
    }));
    auto synced = std::async(std::launch::async, [&] {
        file.sync();
        if (data)
            data->sync();
    });
    if (options.accept)
        options.accept(file.path());
    task.throwIfStopped();

    const std::int64_t bytes = file.size() + (data ? data->size() : 0);
    synced.get();
    if (data && QFile::exists(dataPath)) {
        auto location = locations.begin();
        const auto inStaging = [&](const Tensor&, const WeightPlace&) {
            location->file = toPath(staging.path()).filename() / location->file;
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
