#include "core/targets/profile/RunExport.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/targets/profile/Analysis.h"
#include "core/targets/profile/RunFile.h"

namespace qs {
namespace {

QJsonObject timesJson(Grouping grouping, const ProfileRun& run)
{
    QJsonObject times;
    for (const TimeShare& share : timeBy(grouping, run))
        times[qstr(share.key)] = share.ms;
    return times;
}

} // namespace

QJsonObject reportJson(const ProfileRun& run)
{
    QJsonObject json = toJson(run);
    for (const char* key : {"format", "version", "timeline", "rounds_ms", "pair_id"})
        json.remove(QLatin1StringView(key));
    const Latency latency = latencyOf(run);
    json["latency_ms"] = QJsonObject{{"runs", qint64(latency.runs)}, {"median", latency.median}, {"p90", latency.p90},
                                     {"min", latency.min},           {"max", latency.max},       {"mean", latency.mean},
                                     {"spread", latency.spread}};
    if (const auto decode = decodeRate(run))
        json["tokens_per_second"] =
            QJsonObject{{"decode", *decode}, {"prefill", prefillRate(run) ? *prefillRate(run) : QJsonValue()}};
    json["kernel_ms"] = kernelMs(run);
    json["mapped_share"] = mappedShare(run);
    json["ms_by_op"] = timesJson(Grouping::Operator, run);
    json["ms_by_provider"] = timesJson(Grouping::Provider, run);
    json["ms_by_kind"] = timesJson(Grouping::Kind, run);
    QJsonArray findings;
    for (const Notice& notice : noticesOf(run))
        findings.append(QJsonObject{
            {"id", qstr(notice.id)}, {"severity", wordFor(notice.severity)}, {"nodes", toJsonArray(notice.nodes)}});
    json["findings"] = findings;
    return json;
}

QJsonObject toJson(const LatencyChange& change)
{
    return {{"ratio", change.ratio},
            {"interval", change.interval ? QJsonArray{change.interval->first, change.interval->second} : QJsonValue()},
            {"interleaved", change.interleaved},
            {"verdict", wordFor(change.verdict)}};
}

void exportCsv(const std::vector<ProfileRunPtr>& runs, const Path& path)
{
    // Without the byte order mark, Excel misreads names outside ASCII.
    QString text = QChar(QChar::ByteOrderMark) +
                   QStringLiteral("run,node,op,provider,predicted_provider,kernel,kernel_op,kind,ms\r\n");
    for (const ProfileRunPtr& run : runs) {
        const auto addRow = [&](const ProfiledNode& node, const Kernel* kernel) {
            QStringList cells{csvText(run->label)};
            for (const std::string& cell :
                 {node.name, node.op, node.provider, node.predictedProvider, kernel ? kernel->name : "",
                  kernel ? kernel->op : "", std::string(kernel ? nameOf(kernel->kind) : "")})
                cells << csvText(qstr(cell));
            cells << (node.ms ? QString::number(*node.ms, 'f', 4) : QString());
            text += cells.join(',') + "\r\n";
        };
        for (const ProfiledNode& node : run->nodes)
            addRow(node, node.kernel ? &run->kernels[*node.kernel] : nullptr);
        for (const Kernel& kernel : run->kernels)
            if (kernel.kind == KernelKind::Partition || kernel.nodes.empty())
                addRow({.provider = kernel.provider, .ms = kernel.ms}, &kernel);
    }
    writeAtomically(path, text.toUtf8());
}

void exportTrace(const std::vector<ProfileRunPtr>& runs, const Path& path)
{
    QJsonArray events;
    int process = 0;
    for (const ProfileRunPtr& run : runs) {
        ++process;
        const auto name = [&](const char* what, int thread, const QString& text) {
            events.append(QJsonObject{
                {"ph", "M"}, {"name", what}, {"pid", process}, {"tid", thread}, {"args", QJsonObject{{"name", text}}}});
        };
        name("process_name", 0, run->label);
        std::map<std::string, int> threads;
        for (const KernelSpan& span : run->timeline) {
            const Kernel& kernel = run->kernels[span.kernel];
            const auto [thread, isNew] = threads.emplace(kernel.provider, 100 * process + int(threads.size()));
            if (isNew)
                name("thread_name", thread->second, qstr(kernel.provider));
            const bool hasNode = kernel.kind != KernelKind::Partition && !kernel.nodes.empty();
            events.append(
                QJsonObject{{"ph", "X"},
                            {"name", qstr(hasNode ? kernel.nodes.front() : kernel.name)},
                            {"cat", wordFor(kernel.kind)},
                            {"pid", process},
                            {"tid", thread->second},
                            {"ts", std::round(span.startMs * 1000)},
                            {"dur", std::round(span.ms * 1000)},
                            {"args", QJsonObject{{"op", qstr(kernel.op)}, {"nodes", toJsonArray(kernel.nodes)}}}});
        }
    }
    const QJsonObject trace{{"displayTimeUnit", "ms"}, {"traceEvents", events}};
    writeAtomically(path, QJsonDocument(trace).toJson(QJsonDocument::Compact));
}

} // namespace qs
