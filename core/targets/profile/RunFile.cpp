#include "core/targets/profile/RunFile.h"

namespace qs {
namespace {

const QString format = QStringLiteral("quantscope-profile");
constexpr int version = 1;

template <typename T>
QJsonValue orNull(const std::optional<T>& value)
{
    return value ? QJsonValue(double(*value)) : QJsonValue();
}

template <typename T, typename Convert>
QJsonArray arrayOf(const std::vector<T>& values, Convert convert)
{
    QJsonArray array;
    for (const T& value : values)
        array.append(convert(value));
    return array;
}

template <typename Read>
auto listOf(const JsonReader& json, Read read)
{
    std::vector<decltype(read(json))> values;
    for (const JsonReader& item : json.items())
        values.push_back(read(item));
    return values;
}

double readTime(const JsonReader& json)
{
    const double ms = json.toNumber();
    if (ms < 0 || ms > 1e12)
        json.fail(Tr::tr("this is not a time in milliseconds."));
    return ms;
}

std::optional<double> findTime(const JsonReader& json, std::string_view key)
{
    return json.find(key).transform(readTime);
}

std::size_t readIndex(const JsonReader& json, std::size_t count)
{
    const std::int64_t index = json.toInteger();
    if (index < 0 || std::size_t(index) >= count)
        json.fail(Tr::tr("%1 is out of range.").arg(index));
    return index;
}

QJsonObject agreementJson(const TensorAgreement& agreement)
{
    // JSON has no infinity.
    return {{"tensor", qstr(agreement.tensor)},
            {"node", qstr(agreement.node)},
            {"sqnr_db", agreement.sqnr},
            {"largest_error", std::isfinite(agreement.largestError) ? agreement.largestError : QJsonValue()}};
}

TensorAgreement readAgreement(const JsonReader& json)
{
    const auto largest = json.find("largest_error");
    return {json["tensor"].toString(), json["node"].toString(), json["sqnr_db"].toNumber(),
            largest ? largest->toNumber() : std::numeric_limits<double>::infinity()};
}

QJsonObject tokensJson(const TokenCounts& tokens)
{
    return {{"decoded", qint64(tokens.decoded)}, {"prompt", qint64(tokens.prompt)}, {"prompt_ms", tokens.promptMs}};
}

TokenCounts readTokens(const JsonReader& json)
{
    return {json["decoded"].toInteger(), json["prompt"].toInteger(), readTime(json["prompt_ms"])};
}

QJsonObject kernelJson(const Kernel& kernel)
{
    return {{"name", qstr(kernel.name)},    {"op", qstr(kernel.op)}, {"provider", qstr(kernel.provider)},
            {"kind", wordFor(kernel.kind)}, {"ms", kernel.ms},       {"nodes", toJsonArray(kernel.nodes)}};
}

Kernel readKernel(const JsonReader& json)
{
    return {json["name"].toString(),       json["op"].toString(), json["provider"].toString(),
            json["kind"].to<KernelKind>(), readTime(json["ms"]),  json["nodes"].toStrings()};
}

QJsonValue textOrNull(const std::string& text)
{
    return text.empty() ? QJsonValue() : qstr(text);
}

std::string findString(const JsonReader& json, std::string_view key)
{
    const auto member = json.find(key);
    return member ? member->toString() : std::string();
}

QJsonObject nodeJson(const ProfiledNode& node)
{
    return {{"name", qstr(node.name)},
            {"op", qstr(node.op)},
            {"origin", textOrNull(node.origin)},
            {"provider", textOrNull(node.provider)},
            {"predicted_provider", textOrNull(node.predictedProvider)},
            {"ms", orNull(node.ms)},
            {"kernel", orNull(node.kernel)}};
}

ProfiledNode readNode(const JsonReader& json, std::size_t kernels)
{
    return {json["name"].toString(),
            json["op"].toString(),
            findString(json, "origin"),
            findString(json, "provider"),
            findString(json, "predicted_provider"),
            findTime(json, "ms"),
            json.find("kernel").transform([&](const JsonReader& index) { return readIndex(index, kernels); })};
}

QJsonArray spanJson(const KernelSpan& span)
{
    return {qint64(span.kernel), span.startMs, span.ms, span.depth};
}

KernelSpan readSpan(const JsonReader& json, std::size_t kernels)
{
    const std::vector<JsonReader> fields = json.items();
    if (fields.size() != 4)
        json.fail(Tr::tr("four numbers are expected: kernel, start, length and depth."));
    return {readIndex(fields[0], kernels), readTime(fields[1]), readTime(fields[2]), int(readIndex(fields[3], 1000))};
}

} // namespace

QJsonObject toJson(const ProfileRun& run)
{
    QJsonObject options;
    for (const auto& [key, value] : run.options)
        options[qstr(key)] = qstr(value);
    QJsonObject shapes;
    for (const auto& [name, shape] : run.inputShapes)
        shapes[qstr(name)] = arrayOf(shape, [](std::int64_t size) { return qint64(size); });
    const auto roundJson = [](const std::vector<double>& round) { return arrayOf(round, std::identity()); };
    return {{"format", format},
            {"version", version},
            {"label", run.label},
            {"time", run.time.toUTC().toString(Qt::ISODateWithMs)},
            {"device", run.device},
            {"machine", run.machine},
            {"runtime_version", run.runtimeVersion},
            {"provider", textOrNull(run.provider)},
            {"options", options},
            {"threads", run.threads},
            {"input_shapes", shapes},
            {"pair_id", textOrNull(run.pairId.toStdString())},
            {"imported", run.imported},
            {"load_ms", orNull(run.loadMs)},
            {"first_run_ms", orNull(run.firstRunMs)},
            {"peak_memory_bytes", orNull(run.peakMemoryBytes)},
            {"rounds_ms", arrayOf(run.rounds, roundJson)},
            {"kernels", arrayOf(run.kernels, kernelJson)},
            {"nodes", arrayOf(run.nodes, nodeJson)},
            {"timeline", arrayOf(run.timeline, spanJson)},
            {"outputs", arrayOf(run.outputs, agreementJson)},
            {"divergence", run.divergence ? agreementJson(*run.divergence) : QJsonValue()},
            {"tokens", run.tokens ? tokensJson(*run.tokens) : QJsonValue()}};
}

ProfileRun readProfileRun(const JsonReader& json)
{
    json.requireFormat(format, version);
    ProfileRun run{.label = json["label"].toText(),
                   .time = QDateTime::fromString(json["time"].toText(), Qt::ISODateWithMs),
                   .device = json["device"].toText(),
                   .machine = json["machine"].toText(),
                   .runtimeVersion = json["runtime_version"].toText(),
                   .provider = findString(json, "provider"),
                   .threads = int(readIndex(json["threads"], 1 << 16)),
                   .pairId = qstr(findString(json, "pair_id")),
                   .imported = json["imported"].toBool(),
                   .loadMs = findTime(json, "load_ms"),
                   .firstRunMs = findTime(json, "first_run_ms"),
                   .peakMemoryBytes = json.find("peak_memory_bytes").transform(&JsonReader::toInteger),
                   .rounds = listOf(json["rounds_ms"], [](const JsonReader& round) { return listOf(round, readTime); }),
                   .kernels = listOf(json["kernels"], readKernel),
                   .outputs = listOf(json["outputs"], readAgreement),
                   .divergence = json.find("divergence").transform(readAgreement),
                   .tokens = json.find("tokens").transform(readTokens)};
    for (const auto& [key, value] : json["options"].members())
        run.options[key] = value.toString();
    if (const auto shapes = json.find("input_shapes"))
        for (const auto& [name, shape] : shapes->members())
            run.inputShapes[name] = listOf(shape, [](const JsonReader& size) { return size.toInteger(); });
    const std::size_t kernels = run.kernels.size();
    run.nodes = listOf(json["nodes"], [&](const JsonReader& node) { return readNode(node, kernels); });
    run.timeline = listOf(json["timeline"], [&](const JsonReader& span) { return readSpan(span, kernels); });
    return run;
}

void saveProfileRun(const ProfileRun& run, const Path& path)
{
    writeJsonFile(path, format, version, toJson(run));
}

ProfileRun loadProfileRun(const Path& path)
{
    return readProfileRun(JsonReader::open(path));
}

} // namespace qs
