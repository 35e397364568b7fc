#include "core/targets/profile/RunnerClient.h"

#include "core/targets/profile/Provider.h"
#include "core/targets/profile/RunnerProtocol.h"

#include <QUuid>

namespace qs {
namespace {

constexpr std::int64_t maxReplyBytes = 2'000'000'000;

// The variables are exported in a subshell, so that they cannot change what is removed afterwards.
const QString serveScript =
    R"(arg s; arg r; arg l; mkdir "$s" || exit 1; )"
    R"((set -- "$r" "$s" "$l"; while arg qs_line && [ -n "$qs_line" ]; do export "$qs_line"; done; )"
    R"([ -z "$3" ] || export LD_LIBRARY_PATH="$3${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"; exec "$1" --serve "$2"); )"
    R"(c=$?; rm -rf "$s"; exit $c)";

QStringList serveArguments(const DeviceFolder& folder)
{
    const QString scratch = folder.path() + "/run-" + QUuid::createUuid().toString(QUuid::Id128);
    QStringList arguments{scratch, folder.runner(), folder.libraryPath()};
    // Where Qualcomm's DSP looks for its half of the backend. ONNX Runtime sets this itself only from 1.24 on.
    if (!folder.libraryPath().isEmpty())
        arguments << "ADSP_LIBRARY_PATH=" + folder.libraryPath().replace(':', ';') +
                         ";/vendor/lib/rfsa/adsp;/vendor/dsp/cdsp;/usr/lib/rfsa/adsp;/dsp";
    return arguments << folder.link().device().environment << QString();
}

std::vector<Assignment> readAssignment(const JsonReader& json)
{
    std::vector<Assignment> groups;
    for (const JsonReader& item : json.items()) {
        Assignment& group = groups.emplace_back(item["provider"].toString());
        for (const JsonReader& node : item["nodes"].items())
            group.nodes.push_back({node["name"].toString(), node["op"].toString()});
    }
    return groups;
}

} // namespace

QString DeviceFacts::machine() const
{
    // Not translated, because saved runs hold it.
    return system + QStringLiteral(", %1 ").arg(cores) + (cores == 1 ? "core" : "cores");
}

RunnerClient::RunnerClient(const DeviceFolder& folder)
    : m_link(folder.link()), m_script(m_link, serveScript, serveArguments(folder))
{
    m_script.keepAlive();
    for (const QString& library : folder.runtimes() << folder.plugin())
        if (!library.isValidUtf16())
            m_link.fail(Tr::tr("the path “%1” is not UTF-8, which that of a runtime or plugin must be.").arg(library));
    const JsonReader opened = ask("open", {{"protocol", protocol::version},
                                           {"libraries", QJsonArray::fromStringList(folder.runtimes())},
                                           {"plugin", folder.plugin()}})
                                  .fields;
    m_facts = {folder.system(), int(opened["cores"].toInteger()), opened["library"].toText(),
               opened["version"].toText(), opened["providers"].toStrings()};
}

void RunnerClient::requireProvider(const std::string& provider) const
{
    if (!std::ranges::contains(m_facts.providers, provider))
        fail("no-provider", qstr(provider));
}

double RunnerClient::load(const SessionRequest& request, const Feed& inputs)
{
    QJsonObject options;
    QJsonObject config;
    for (const auto& [key, value] : request.options)
        (isSessionOption(key) ? config : options)[qstr(key)] = qstr(value);
    // Older releases of QNN have no default, and would leave the whole model to the CPU.
    if (request.provider == qnnProvider && !options.contains("backend_path") && !options.contains("backend_type"))
        options["backend_path"] = "libQnnHtp.so";

    // That provider has a pool of its own, which would get one thread and then lose the cores to the session's.
    const bool hasOwnPool = request.provider == parseProvider("xnnpack") && !options.contains("intra_op_num_threads");
    if (hasOwnPool)
        options["intra_op_num_threads"] = QString::number(request.threads > 0 ? request.threads : m_facts.cores);
    if (hasOwnPool && !config.contains("session.intra_op.allow_spinning"))
        config["session.intra_op.allow_spinning"] = "0";
    // As the runtime's GraphOptimizationLevel counts.
    const int level = request.optimization == Optimization::None       ? 0
                      : request.optimization == Optimization::Extended ? 2
                                                                       : 99;
    const JsonReader loaded = ask("load", {{"model", request.model},
                                           {"provider", qstr(request.provider)},
                                           {"options", options},
                                           {"config", config},
                                           {"threads", request.threads},
                                           {"profile", request.profile},
                                           {"graph", request.graph},
                                           {"graph_path", request.graphPath},
                                           {"optimization", level}})
                                  .fields;
    m_outputNames = loaded["outputs"].toStrings();
    m_assignment = readAssignment(loaded["assignment"]);
    m_hasGraph = request.graph;
    feed(inputs);
    return loaded["ms"].toNumber();
}

void RunnerClient::feed(const Feed& inputs)
{

    for (const auto& [name, tensor] : inputs) {
        QJsonArray shape;
        for (const std::int64_t size : tensor.shape())
            shape.append(qint64(size));
        QJsonObject input{{"name", qstr(name)},
                          {"type", int(tensor.type())},
                          {"shape", shape},
                          {"first", name == inputs.begin()->first}};
        const bool isText = tensor.type() == DataType::String;
        if (isText)
            input["strings"] = toJsonArray(tensor.strings());
        ask("input", input, isText ? QByteArrayView() : QByteArrayView(tensor.bytes().data(), tensor.byteSize()));
    }
}

std::vector<double> RunnerClient::run(int count)
{
    std::vector<double> times;
    for (const JsonReader& time : ask("run", {{"count", count}}).fields["ms"].items())
        times.push_back(time.toNumber());
    if (std::ssize(times) != count)
        fail("protocol", {});
    return times;
}

Feed RunnerClient::outputs()
{
    Feed outputs;
    for (std::size_t index = 0; index < m_outputNames.size(); ++index) {
        const Reply reply = ask("output", {{"index", qint64(index)}});
        if (!reply.fields.find("type"))
            continue;
        Shape shape;
        for (const JsonReader& size : reply.fields["shape"].items())
            shape.push_back(size.toInteger());
        const auto type = DataType(reply.fields["type"].toInteger());
        if (byteSize(type, elementCount(shape)) != reply.payload.size())
            fail("protocol", {});
        outputs[m_outputNames[index]] =
            Tensor::adopt(type, shape, std::vector<char>(reply.payload.begin(), reply.payload.end()));
    }
    return outputs;
}

std::optional<std::int64_t> RunnerClient::peakMemory()
{
    return ask("memory").fields.find("peak").transform(&JsonReader::toInteger);
}

Trace RunnerClient::trace()
{
    const auto events = parseRuntimeProfile(ask("profile").payload, toPath(m_link.device().title()));
    if (!events)
        m_link.fail(Tr::tr("ONNX Runtime wrote a profile that is not valid JSON."));
    Trace trace = readTrace(*events);
    trace.assignment = m_assignment;
    if (m_hasGraph)
        trace.graph = readOptimizedGraph(ask("graph").payload);
    return trace;
}

RunnerClient::Reply RunnerClient::ask(const QString& what, QJsonObject request, QByteArrayView payload)
{
    request["do"] = what;
    request["bytes"] = qint64(payload.size());
    // One write, so that no heartbeat comes between the line and its payload.
    m_script.write(QJsonDocument(request).toJson(QJsonDocument::Compact).append('\n').append(payload));

    const QJsonObject fields = QJsonDocument::fromJson(m_script.readLine(protocol::replyMark)).object();
    const qint64 bytes = fields["bytes"].toInteger(-1);
    if (bytes < 0)
        fail("protocol", {});
    if (bytes > maxReplyBytes)
        m_link.fail(Tr::tr("a result has %1; the limit is %2.").arg(formatBytes(bytes), formatBytes(maxReplyBytes)));
    Reply reply{{fields, toPath(m_link.device().title())}, m_script.read(bytes)};
    if (fields.contains("error"))
        fail(fields["error"].toString(), fields["detail"].toString().trimmed());
    return reply;
}

void RunnerClient::fail(const QString& code, const QString& detail) const
{
    if (code == "no-runtime")
        m_link.fail(Tr::tr("ONNX Runtime could not be loaded. Give the path of libonnxruntime.so on the device, or a "
                           "library to copy there. %1")
                        .arg(detail));
    if (code == "old-runtime")
        m_link.fail(Tr::tr("its ONNX Runtime %1 is too old. Profiling needs 1.11, XNNPACK 1.12, OpenVINO 1.17, and a "
                           "plugin 1.23.")
                        .arg(detail));
    if (code == "no-plugin")
        m_link.fail(Tr::tr("the provider's plugin could not be loaded: %1").arg(detail));
    if (code == "no-provider")
        m_link.fail(
            Tr::tr("its ONNX Runtime %1 has no %2 provider, only %3. Choose a runtime that has it, or the "
                   "provider's plugin library.")
                .arg(m_facts.runtimeVersion, providerTitle(detail.toStdString()), providerTitles(m_facts.providers)));
    if (code == "provider-failed")
        m_link.fail(Tr::tr("the provider did not start: %1").arg(detail));
    if (code == "unknown-option")
        m_link.fail(Tr::tr("the provider does not take the option “%1”.").arg(detail));
    if (code == "load-failed")
        throw LoadFailure(toPath(m_link.device().title()), Tr::tr("the model does not load: %1").arg(detail));
    if (code == "run-failed")
        m_link.fail(Tr::tr("the model does not run: %1").arg(detail));
    if (code == "cannot-write")
        m_link.fail(
            Tr::tr("the profile could not be written to %1, most likely because the disk is full.").arg(detail));
    if (code == "protocol")
        m_link.fail(Tr::tr("the runner does not belong to this release of QuantScope. Build it again."));
    m_link.fail(Tr::tr("ONNX Runtime failed: %1").arg(detail));
}

} // namespace qs
