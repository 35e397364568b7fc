#include "core/graph/onnx/ModelFile.h"

#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/graph/model/Limits.h"
#include "core/graph/model/Structure.h"
#include "core/graph/onnx/ExternalData.h"
#include "core/graph/onnx/LazyWeights.h"
#include "core/graph/onnx/MessageLimits.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/Proto.h"

#include <QFile>

#include <onnx/checker.h>

#include <future>

namespace qs {
namespace {

constexpr std::int64_t maxMessageBytes = std::numeric_limits<std::int32_t>::max();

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
        return Tr::tr("the ONNX model is truncated or damaged, or its subgraphs are nested more than 30 levels deep.");
    return Tr::tr("this is not an ONNX model.");
}

/// False when the file holds no message of that type.
bool openMessage(QFile& file, const Path& path, const google::protobuf::Descriptor& type)
{
    openToRead(file, path);
    if (file.size() == 0)
        throw Error(path, Tr::tr("the file is empty."));
    if (file.size() > maxMessageBytes)
        throw Error(path, Tr::tr("it has %1, and an ONNX file cannot hold more than 2 GB. Larger models keep their "
                                 "weights in an external data file.")
                              .arg(formatBytes(file.size())));
    return withFileName(path, [&] { return isMessageWithinLimits(file.handle(), type); });
}

QByteArray headOf(const QFile& file)
{
    QByteArray head(64, '\0');
    return head.first(std::max<qsizetype>(0, os::readAt(file, std::as_writable_bytes(std::span(head)), 0)));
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
        throwIfOutOfMemory(failure);
        return libraryMessage(failure);
    }
}

Model readModel(const Path& path, const Task& task, WeightReading reading)
{
    task.report(Tr::tr("Reading the model"));
    QFile file;
    if (!openMessage(file, path, *onnx::ModelProto::descriptor()))
        throw Error(path, whyNotAModel(headOf(file)));
    onnx::ModelProto proto;
    auto lazy = reading == WeightReading::WhenUsed ? std::optional(LazyWeights(path)) : std::nullopt;
    if (!(lazy ? lazy->parse(proto) : proto.ParseFromFileDescriptor(file.handle())) || !proto.has_graph())
        throw Error(path, whyNotAModel(headOf(file)));
    if (proto.opset_import().empty() && proto.ir_version() >= 3)
        throw Error(path, Tr::tr("the ONNX model names no operator set; it may be truncated."));

    Model model;
    withFileName(path, [&] {
        ExternalData data(path);
        model = fromProto(proto, lazy ? lazy->source(weightsFrom(data)) : weightsFrom(data));
        requireWithinLimits(model);
        model.opsets.try_emplace("", 1);
        model.sourceFiles = {absolute(path)};
        model.sourceFiles.append_range(data.files());
        nameNodes(model);
        resetOrigins(model.graph);
        sortAndValidate(model.graph);
        for (Function& function : model.functions)
            sortAndValidate(function.body);
    });

    task.report(Tr::tr("Checking the model"));
    // On a large graph, checking the message and freeing it take about as long as inference does.
    auto checking = std::async(std::launch::async, [&proto] {
        const onnx::ModelProto checked = std::move(proto);
        return complaintOf([&] { onnx::checker::check_model(checked); });
    });
    inferShapes(model);
    if (const auto complaint = checking.get())
        task.warn(Tr::tr("%1: ONNX's checker objects, but a runtime may still take the file: %2")
                      .arg(pathText(path), *complaint));
    return model;
}

} // namespace

Model loadModel(const Path& path, const Task& task, WeightReading reading)
{
    return withErrorCode(ErrorCode::BadModel, [&] { return readModel(path, task, reading); });
}

std::pair<std::string, Tensor> loadTensor(const Path& path)
{
    QFile file;
    onnx::TensorProto proto;
    if (!openMessage(file, path, *onnx::TensorProto::descriptor()) || !proto.ParseFromFileDescriptor(file.handle()) ||
        !proto.has_data_type())
        throw Error(path, Tr::tr("this is not an ONNX tensor, or it is truncated."));
    ExternalData data(path);
    return {proto.name(), withFileName(path, [&] { return fromProto(proto, weightsFrom(data)); })};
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
