// Asks a plugin provider of ONNX Runtime: a session records which provider took each node. Nothing is run, so a
// provider that can compile without its hardware needs none.
#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/run/runtime/Session.h"
#include "core/targets/engines/Observation.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

namespace qs {
namespace {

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
    if (provider.dumpsQnnGraph) {
        settings["dump_json_qnn_graph"] = "1";
        settings["json_qnn_graph_dir"] = dumps;
    }

    Ort::SessionOptions options;
    options.SetLogSeverityLevel(ORT_LOGGING_LEVEL_FATAL);
    options.AddConfigEntry("session.record_ep_graph_assignment_info", "1");
    for (const auto& [key, value] : provider.sessionConfig)
        options.AddConfigEntry(key.c_str(), value.c_str());
    options.AppendExecutionProvider_V2(environment, devicesOf(), settings);
    return options;
}

} // namespace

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
                                QStringLiteral("%1, ONNX Runtime %2").arg(qstr(table.provider.name), runtimeVersion()),
                            .listsFusedNodes = true};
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
        if (table.provider.dumpsQnnGraph)
            readQnnGraphs(toPath(folder.path()), observation);
    } catch (const Ort::Exception& failure) {
        task.throwIfStopped();
        observation.failure = QString::fromUtf8(failure.what());
    }
    return observation;
}

} // namespace qs
