// Writes a plan's scales in AIMET's formats, for compilers that quantize a float model themselves. An encoding there
// has an offset, which is the zero point negated, counted from the least code.

#include "core/quantize/exchange/Encodings.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/quantize/place/Weights.h"
#include "core/run/runtime/Export.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace qs {
namespace {

using Kind = Granularity::Kind;

/// In the two older versions real = scale × (unsigned code + offset).
std::vector<std::int64_t> offsetsOf(const TensorSummary& tensor)
{
    std::vector<std::int64_t> offsets = tensor.zeroPoints.toIntegers();
    for (std::int64_t& offset : offsets)
        offset = limitsOf(tensor.type).min - offset;
    return offsets;
}

bool isSymmetric(const TensorSummary& tensor)
{
    const std::int64_t middle = -(std::int64_t(1) << (bitWidth(tensor.type) - 1));
    return std::ranges::all_of(offsetsOf(tensor), [middle](std::int64_t offset) { return offset == middle; });
}

/// Nested lists, or a number for a scalar.
QJsonValue nested(const Tensor& tensor, std::size_t axis = 0, std::int64_t first = 0)
{
    if (axis == tensor.shape().size())
        return tensor.at(first);
    QJsonArray items;
    for (std::int64_t i = 0; i < tensor.shape()[axis]; ++i)
        items.append(nested(tensor, axis + 1, (first * tensor.shape()[axis]) + i));
    return items;
}

QJsonArray versionZero(const TensorSummary& tensor)
{
    const double steps = double(limitsOf(tensor.type).max - limitsOf(tensor.type).min);
    const QString symmetry = isSymmetric(tensor) ? "True" : "False";
    QJsonArray channels;
    for (const std::int64_t offset : offsetsOf(tensor)) {
        const double scale = tensor.scales.at(channels.size());
        channels.append(QJsonObject{{"dtype", "int"},
                                    {"bitwidth", bitWidth(tensor.type)},
                                    {"is_symmetric", symmetry},
                                    {"scale", scale},
                                    {"offset", qint64(offset)},
                                    {"min", scale * double(offset)},
                                    {"max", scale * (double(offset) + steps)}});
    }
    return channels;
}

QJsonObject versionOne(const std::string& name, const TensorSummary& tensor)
{
    const Shape flat{tensor.scales.size()};
    return {{"name", qstr(name)},
            {"enc_type", tensor.granularity.kind == Kind::Tensor ? "PER_TENSOR" : "PER_CHANNEL"},
            {"dtype", "INT"},
            {"bw", bitWidth(tensor.type)},
            {"is_sym", isSymmetric(tensor)},
            {"scale", nested(tensor.scales.reshaped(flat))},
            {"offset", nested(Tensor::fromIntegers(flat, offsetsOf(tensor)))}};
}

QJsonObject versionTwo(const std::string& name, const TensorSummary& tensor)
{
    QJsonObject json{{"name", qstr(name)},
                     {"output_dtype", wordFor(tensor.type)},
                     {"y_scale", nested(tensor.scales)},
                     {"y_zero_point", nested(tensor.zeroPoints)}};
    if (tensor.granularity.kind != Kind::Tensor)
        json["axis"] = tensor.axis;
    if (tensor.granularity.kind == Kind::Block)
        json["block_size"] = tensor.granularity.blockSize;
    return json;
}

/// Encodings describe the float weight, and a Gemm's may be stored as that of a MatMul.
TensorSummary inOwnLayout(TensorSummary tensor, const Tensor& weight)
{
    if (!tensor.transposed || weight.rank() != 2)
        return tensor;
    if (tensor.scales.rank() == 2)
        for (Tensor* grid : {&tensor.scales, &tensor.zeroPoints})
            *grid = transposed(grid->converted(DataType::Float32)).converted(grid->type());
    tensor.axis = 1 - tensor.axis;
    tensor.transposed = false;
    return tensor;
}

/// Some blocked weights are stored flattened or transposed, which an encoding of the float weight cannot say.
bool fitsWeight(const TensorSummary& tensor, const Tensor& weight)
{
    if (tensor.granularity.kind == Kind::Tensor)
        return true;
    Shape shape = weight.shape();
    if (tensor.granularity.kind == Kind::Channel)
        return tensor.scales.shape() == Shape{shape.at(tensor.axis)};
    shape.at(tensor.axis) = (shape.at(tensor.axis) + tensor.granularity.blockSize - 1) / tensor.granularity.blockSize;
    return tensor.scales.shape() == shape && !tensor.transposed;
}

QJsonObject toJson(const Quantized& quantized, EncodingsVersion version)
{
    const GraphIndex index(quantized.unquantized.graph);
    std::array<QJsonObject, 2> byName;
    std::array<QJsonArray, 2> listed;
    for (const auto& [name, planned] : quantized.tensors) {
        const Tensor* weight = index.constant(name);
        const TensorSummary tensor = weight ? inOwnLayout(planned, *weight) : planned;
        if (tensor.scales.type() == DataType::Undefined)
            continue;
        if (version != EncodingsVersion::V2 && (tensor.granularity.kind == Kind::Block || !isInteger(tensor.type)))
            throw Error(
                Tr::tr("“%1” has blocks or float8 values, which need encodings of version 2.0.0.").arg(qstr(name)));
        if (weight && !fitsWeight(tensor, *weight))
            throw Error(Tr::tr("“%1” is stored in another shape than its own, which encodings cannot express.")
                            .arg(qstr(name)));
        if (version == EncodingsVersion::V0)
            byName[weight ? 1 : 0][qstr(name)] = versionZero(tensor);
        else if (version == EncodingsVersion::V1)
            listed[weight ? 1 : 0].append(versionOne(name, tensor));
        else
            listed[0].append(versionTwo(name, tensor));
    }
    const QString number = wordFor(version);
    if (version == EncodingsVersion::V0)
        return {{"version", number}, {"activation_encodings", byName[0]}, {"param_encodings", byName[1]}};
    if (version == EncodingsVersion::V1)
        return {{"version", number},
                {"activation_encodings", listed[0]},
                {"param_encodings", listed[1]},
                {"excluded_layers", QJsonArray()}};
    return {{"version", number}, {"encodings", listed[0]}};
}

/// The user names only the encodings, so the float model says that it is ours to replace. The mark holds the file's
/// name, because models that are made from this one inherit it.
constexpr const char* markKey = "quantscope.encodings_model";

std::pair<std::string, std::string> markOf(const Path& floatModel)
{
    return {markKey, pathText(floatModel.filename()).toStdString()};
}

bool isMarked(const Path& floatModel)
{
    try {
        return std::ranges::contains(loadModel(floatModel, {}, WeightReading::WhenUsed).metadata, markOf(floatModel));
    } catch (const Error&) {
        return false;
    }
}

/// The first release set no mark. It wrote the encodings right after their model.
bool isUnmarkedExport(const Path& floatModel, const Path& encodings)
{
    try {
        const QJsonValue json = JsonReader::open(encodings).value();
        const auto gap = last_write_time(encodings) - last_write_time(floatModel);
        return !(json[u"param_encodings"].isUndefined() && json[u"encodings"].isUndefined()) &&
               gap >= std::chrono::seconds(0) && gap < std::chrono::minutes(1);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::span<const Spelling<EncodingsVersion>> spellings(EncodingsVersion)
{
    using enum EncodingsVersion;
    static constexpr Spelling<EncodingsVersion> words[] = {{V0, "0.6.1"}, {V1, "1.0.0"}, {V2, "2.0.0"}};
    return words;
}

Path floatModelBeside(const Path& encodings)
{
    return Path(encodings).replace_extension(".float.onnx");
}

void requireEncodingsDestination(const Path& path)
{
    requireWritable(path);
    const Path floatModel = floatModelBeside(path);
    requireWritable(floatModel);
    if (exists(floatModel) && !isMarked(floatModel) && !isUnmarkedExport(floatModel, path))
        throw Error(floatModel,
                    Tr::tr("the float model of the encodings would replace this file, which is not from an earlier "
                           "export. Move it away, or choose another name for the encodings."),
                    ErrorCode::CannotWrite);
}

Path exportEncodings(const Quantized& quantized, const Path& path, EncodingsVersion version, const Task& task)
{
    if (!quantized.calibrated)
        throw Error(path, Tr::tr("encodings need calibration first."), ErrorCode::NeedsData);
    requireDestination(quantized.unquantized, path);
    requireEncodingsDestination(path);
    const QByteArray json = QJsonDocument(toJson(quantized, version)).toJson();
    Path floatModel = floatModelBeside(path);
    Model marked = quantized.unquantized;
    std::erase_if(marked.metadata, [](const auto& entry) { return entry.first == markKey; });
    marked.metadata.push_back(markOf(floatModel));
    exportModel(marked, floatModel, {}, task);
    writeAtomically(path, json);
    return floatModel;
}

} // namespace qs
