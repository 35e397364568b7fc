#include "core/model/ModelFile.h"

#include "core/base/Files.h"
#include "core/model/ExternalData.h"
#include "core/model/GraphIndex.h"
#include "core/model/OnnxPasses.h"
#include "core/model/Proto.h"
#include "core/model/Structure.h"

#include <QFile>
#include <QTemporaryDir>

#include <onnx/checker.h>
#include <unistd.h>

namespace qs {
namespace {

constexpr std::int64_t maxMessageBytes = std::numeric_limits<std::int32_t>::max();
constexpr int maxNodes = 2'000'000;

/// Why a file that does not parse as a model is none, from its first bytes.
QString whyNotAModel(const QByteArray& head)
{
    if (head.startsWith("version https://git-lfs"))
        return Tr::tr("this is a Git LFS pointer, not the model. Fetch the model with “git lfs pull”.");
    if (head.startsWith("PK"))
        return Tr::tr("this is a ZIP archive or a PyTorch checkpoint, not an ONNX model.");
    if (head.mid(4, 4) == "TFL3" || head.mid(4, 4) == "ORTM")
        return Tr::tr("this is a TensorFlow Lite or ORT format model, not an ONNX model.");
    // A model starts with its IR version: field 1, a small number.
    if (head.size() >= 2 && head[0] == '\x08' && head[1] > 0 && head[1] < 32)
        return Tr::tr("the ONNX model is truncated or damaged.");
    return Tr::tr("this is not an ONNX model.");
}

/// False when the file does not hold such a message. `head` gets its first bytes.
bool parseFile(const Path& path, google::protobuf::MessageLite& message, QByteArray& head)
{
    requireFile(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(path, Tr::tr("it cannot be read: %1.").arg(file.errorString()));
    if (file.size() == 0)
        throw Error(path, Tr::tr("the file is empty."));
    if (file.size() > maxMessageBytes)
        throw Error(path, Tr::tr("it has %1, and an ONNX file cannot hold more than 2 GB. Larger models keep their "
                                 "weights in an external data file.")
                              .arg(formatBytes(file.size())));
    const bool parsed = message.ParseFromFileDescriptor(file.handle());
    head.resize(64);
    head.resize(std::max<qsizetype>(0, ::pread(file.handle(), head.data(), head.size(), 0)));
    return parsed;
}

WeightSource weightsFrom(ExternalData& data)
{
    return [&data](DataType type, const Shape& shape, const DataLocation& location) {
        return data.map(type, shape, location.file, location.offset, location.length);
    };
}

std::optional<QString> complaintOf(const std::function<void()>& check)
{
    try {
        check();
        return std::nullopt;
    } catch (const std::exception& failure) {
        return libraryMessage(failure);
    }
}

/// A file in the staging folder, whose failures carry the name that the user gave.
class StagedFile {
public:
    StagedFile(const QTemporaryDir& folder, const Path& destination)
        : m_file(folder.filePath(pathText(destination.filename()))), m_destination(destination)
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

    void write(const onnx::ModelProto& proto) { require(proto.SerializeToFileDescriptor(m_file.handle())); }

    void sync() { require(::fsync(m_file.handle()) == 0); }
    void commit() { require(::rename(path().c_str(), m_destination.c_str()) == 0); }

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

} // namespace

Model loadModel(const Path& path, const Task& task)
{
    task.report(Tr::tr("Reading the model"));
    onnx::ModelProto proto;
    if (QByteArray head; !parseFile(path, proto, head) || !proto.has_graph())
        throw Error(path, whyNotAModel(head));
    if (proto.opset_import().empty() && proto.ir_version() >= 3)
        throw Error(path, Tr::tr("the ONNX model names no operator set; it may be truncated."));
    if (proto.graph().node_size() > maxNodes)
        throw Error(path, Tr::tr("it has %1 nodes; the limit is %2.").arg(proto.graph().node_size()).arg(maxNodes));

    Model model;
    try {
        ExternalData data(path);
        model = fromProto(proto, weightsFrom(data));
        model.opsets.try_emplace("", 1);
        model.sourceFiles = {absolute(path)};
        model.sourceFiles.append_range(data.files());
        nameNodes(model);
        resetOrigins(model.graph);
        sortAndValidate(model.graph);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }

    task.report(Tr::tr("Checking the model"));
    if (const auto complaint = complaintOf([&] { onnx::checker::check_model(proto); }))
        task.warn(Tr::tr("%1: ONNX's checker objects, but a runtime may still take the file: %2")
                      .arg(pathText(path), *complaint));
    task.report(Tr::tr("Inferring shapes"));
    inferShapes(model);
    return model;
}

std::pair<std::string, Tensor> loadTensor(const Path& path)
{
    onnx::TensorProto proto;
    if (QByteArray head; !parseFile(path, proto, head) || !proto.has_data_type())
        throw Error(path, Tr::tr("this is not an ONNX tensor, or it is truncated."));
    try {
        ExternalData data(path);
        Tensor tensor = fromProto(proto, weightsFrom(data));
        return {proto.name(), std::move(tensor)};
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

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

    // Beside the destination, so that the last step is a rename within one file system.
    const QTemporaryDir staging(pathText(absolute(path).parent_path() / ".quantscope-XXXXXX"));
    if (!staging.isValid())
        throw Error(path, Tr::tr("it cannot be written: %1.").arg(staging.errorString()));
    StagedFile file(staging, path);
    std::optional<StagedFile> data;
    if (isExternal)
        data.emplace(staging, dataPath);

    std::int64_t written = 0;
    file.write(toProto(model, [&](const Tensor& weight, const WeightPlace&) -> std::optional<DataLocation> {
        task.report(Tr::tr("Writing the model"), written, weightBytes);
        written += weight.byteSize();
        return data ? std::optional(data->append(weight)) : std::nullopt;
    }));
    if (options.accept)
        options.accept(file.path());
    task.throwIfStopped();

    const std::int64_t bytes = file.size() + (data ? data->size() : 0);
    file.sync();
    if (data) {
        data->sync();
        data->commit();
    }
    file.commit();
    return bytes;
}

std::optional<QString> checkerComplaint(const Model& model)
{
    return complaintOf([&] { onnx::checker::check_model(LightProto(model).message(), true); });
}

std::optional<QString> checkerComplaint(const Path& file)
{
    return complaintOf([&] { onnx::checker::check_model(file.native(), true); });
}

} // namespace qs
