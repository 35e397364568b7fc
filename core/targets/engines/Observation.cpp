#include "core/targets/engines/Observation.h"

#include "core/base/Files.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/operators/Operators.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/run/runtime/SyntheticFeed.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

namespace qs {
namespace {

void tagGraph(Graph& graph, const std::unordered_map<std::string, std::size_t>& positions)
{
    for (Node& node : graph.nodes) {
        node.name = "qsnode" + std::to_string(positions.at(node.name)) + "x";
        editSubgraphs(node, [&](Graph& body) { tagGraph(body, positions); });
    }
}

bool computesOnIntegers(const Node& node, const GraphIndex& index)
{
    const DataType type = index.type(node.input(node.op == "Where" ? 1 : 0)).element;
    return isQOperator(node.op) || node.op.starts_with("DynamicQuantize") || node.op == "MatMulNBits" ||
           (isInteger(type) && bitWidth(type) <= 16 && node.op != "Cast" && node.op != "Shape");
}

std::optional<Feed> runPlainly(const Model& model, const Feed& inputs, const Task& task)
{
    try {
        return Session(model, {.optimization = Optimization::None}).run(inputs, task);
    } catch (const Error&) {
        return std::nullopt;
    }
}

double worstSqnr(const Feed& reference, const Feed& actual)
{
    double worst = ErrorSums::exactSqnr;
    for (const auto& [name, expected] : reference) {
        if (!isFloat(expected.type()) || expected.shape() != actual.at(name).shape())
            continue;
        ErrorSums sums;
        sums.add(expected, actual.at(name));
        worst = std::min(worst, sums.sqnr());
    }
    return worst;
}

/// Qualcomm's provider writes its graphs as JSON, in which the high byte of a type code is 2 for floats.
void readQnnGraphs(const Path& folder, Observation& observation)
{
    std::unordered_map<std::size_t, bool> usesFloat;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() != ".json")
            continue;
        const QJsonValue graph = QJsonDocument::fromJson(readFile(entry.path(), 2'000'000'000)).object()["graph"];
        const QJsonObject tensors = graph["tensors"].toObject();
        const QJsonObject nodes = graph["nodes"].toObject();
        for (auto node = nodes.begin(); node != nodes.end(); ++node) {
            const auto position = positionInName(node.key());
            for (const auto& input : node.value().toObject()["input_names"].toArray())
                if (position)
                    usesFloat[*position] |= tensors[input.toString()]["data_type"].toInt() >> 8 == 2;
        }
    }
    for (auto& [position, kernel] : observation.kernels) {
        const auto found = usesFloat.find(position);
        if (kernel.status == Status::Fallback || found == usesFloat.end())
            continue;
        kernel = {.status = found->second ? Status::Float : Status::Integer,
                  .text = found->second ? Tr::tr("On the accelerator, in float")
                                        : Tr::tr("On the accelerator, in integers")};
    }
}

Ort::SessionOptions providerOptions(const ProviderSetup& provider, const Path& library, const Path& dumps,
                                    Ort::Env& environment)
{
    const auto devicesOf = [&] {
        std::vector<Ort::ConstEpDevice> devices = environment.GetEpDevices();
        std::erase_if(devices, [&](const Ort::ConstEpDevice& device) { return device.EpName() != provider.name; });
        return devices;
    };
    if (devicesOf().empty())
        environment.RegisterExecutionProviderLibrary(provider.name.c_str(), library.native());
    std::unordered_map<std::string, std::string> settings(provider.options.begin(), provider.options.end());
    if (!provider.backend.empty())
        settings["backend_path"] = library.parent_path() / provider.backend;
    settings["dump_json_qnn_graph"] = "1";
    settings["json_qnn_graph_dir"] = dumps;

    Ort::SessionOptions options;
    options.SetLogSeverityLevel(ORT_LOGGING_LEVEL_FATAL);
    options.AddConfigEntry("session.record_ep_graph_assignment_info", "1");
    for (const auto& [key, value] : provider.sessionConfig)
        options.AddConfigEntry(key.c_str(), value.c_str());
    options.AppendExecutionProvider_V2(environment, devicesOf(), settings);
    return options;
}

} // namespace

void Observation::record(const std::string& runtimeName, Kernel kernel)
{
    const auto position = positionInName(qstr(runtimeName));
    if (!position)
        return;
    const auto [entry, isNew] = kernels.try_emplace(*position, kernel);
    if (!isNew && severityOf(kernel.status) > severityOf(entry->second.status))
        entry->second = std::move(kernel);
}

Model tagNodes(Model model)
{
    std::unordered_map<std::string, std::size_t> positions;
    forEachNode(model.graph, [&](const Node& node) { positions.emplace(node.name, positions.size()); });
    tagGraph(model.graph, positions);
    return model;
}

std::optional<std::size_t> positionInName(const QString& text)
{
    // Helper nodes that the runtime makes for a node have a word of their own behind the tag.
    static const QRegularExpression tag(R"(qsnode(\d+)x(?!_weight|_bias|_scale|_dummy))");
    const QRegularExpressionMatch match = tag.match(text);
    return match.hasMatch() ? std::optional<std::size_t>(match.captured(1).toULongLong()) : std::nullopt;
}

Observation observeCpu(const Model& tagged, const TargetTable& table, const Task& task)
{
    const QTemporaryDir folder;
    SessionSettings settings{.optimization = Optimization::Extended,
                             .config = table.provider.sessionConfig,
                             .optimizedModelPath = toPath(folder.filePath("optimized.onnx"))};
    settings.config["session.qdqisint8allowed"] = table.has(Trait::SignedToUnsigned) ? "0" : "1";
    settings.config["session.optimized_model_external_initializers_file_name"] = "optimized.data";

    Observation observation{.runtime = "ONNX Runtime " + runtimeVersion()};
    std::optional<Session> session;
    try {
        session.emplace(tagged, settings);
    } catch (const Error& error) {
        observation.failure = error.message();
        return observation;
    }
    const Model optimized = loadModel(settings.optimizedModelPath, task.quiet());
    forEachGraph(optimized.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const bool isInteger = computesOnIntegers(node, index) && !node.isDequantize();
            observation.record(node.name, {.status = isInteger ? Status::Integer : Status::Float,
                                           .text = isInteger ? Tr::tr("%1, in integers").arg(qstr(node.op))
                                                             : Tr::tr("%1, in float").arg(qstr(node.op))});
        }
    });

    // Made-up inputs may not suit the model, so a failure counts only if they run without the optimizations.
    task.report(Tr::tr("Running the model"));
    const Feed inputs = syntheticFeed(tagged);
    const auto reference = runPlainly(tagged, inputs, task);
    try {
        const Feed outputs = session->run(inputs, task);
        observation.sqnr = reference ? worstSqnr(*reference, outputs) : ErrorSums::exactSqnr;
    } catch (const Error& error) {
        if (reference || error.message().contains(QRegularExpression("QLinear|uantizeLinear|QGemm")))
            observation.failure = error.message();
    }
    return observation;
}

Observation observeProvider(const Model& tagged, const TargetTable& table, const Path& library, const Task& task)
{
    requireFile(library);
    const QTemporaryDir folder;
    const Path file = toPath(folder.filePath("model.onnx"));
    saveModel(tagged, file, {}, task.quiet());

    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    // Never destroyed, so that the provider stays registered.
    static auto* const environment = new Ort::Env(ORT_LOGGING_LEVEL_FATAL, "quantscope");
    Ort::SessionOptions options{nullptr};
    try {
        options =
            providerOptions(table.provider, std::filesystem::absolute(library), toPath(folder.path()), *environment);
    } catch (const Ort::Exception& failure) {
        throw Error(
            library,
            Tr::tr("It cannot be used as %1: %2").arg(qstr(table.provider.name), QString::fromUtf8(failure.what())));
    }

    Observation observation{.runtime =
                                QStringLiteral("%1, ONNX Runtime %2").arg(qstr(table.provider.name), runtimeVersion())};
    try {
        const std::stop_callback interrupt(task.stop, [&] { options.SetLoadCancellationFlag(true); });
        const Ort::Session session(*environment, file.c_str(), options);
        for (const auto& part : session.GetEpGraphAssignmentInfo()) {
            const bool isOnTarget = part.GetEpName() == table.provider.name;
            for (const auto& node : part.GetNodes())
                observation.record(node.GetName(),
                                   {.status = isOnTarget ? Status::Float : Status::Fallback,
                                    .text = isOnTarget ? Tr::tr("On the accelerator") : Tr::tr("On the host"),
                                    .knowsType = false});
        }
        readQnnGraphs(toPath(folder.path()), observation);
    } catch (const Ort::Exception& failure) {
        task.throwIfStopped();
        observation.failure = QString::fromUtf8(failure.what());
    }
    return observation;
}

} // namespace qs
