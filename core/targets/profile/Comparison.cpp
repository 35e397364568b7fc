#include "core/targets/profile/Comparison.h"

#include "core/run/runtime/ErrorSums.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Provider.h"

namespace qs {
namespace {

const QString dash = QStringLiteral("–");

QString timeText(std::optional<double> ms)
{
    return ms ? Tr::tr("%1 ms").arg(formatMs(*ms)) : dash;
}

template <double Latency::* Field>
QString latencyText(const ProfileRun& run)
{
    return run.rounds.empty() ? dash : timeText(latencyOf(run).*Field);
}

QString agreementText(const ProfileRun& run)
{
    if (run.outputs.empty())
        return dash;
    const double worst = std::ranges::min(run.outputs, {}, &TensorAgreement::sqnr).sqnr;
    return worst >= ErrorSums::exactSqnr ? Tr::tr("identical") : formatDecibels(worst);
}

} // namespace

std::vector<Figure> figures()
{
    using Run = const ProfileRun&;
    return {{Tr::tr("Median"), latencyText<&Latency::median>, true},
            {Tr::tr("Decode (tokens/s)"), [](Run run) { return decodeRate(run).transform(formatValue).value_or(dash); },
             true, true},
            {Tr::tr("Prefill (tokens/s)"),
             [](Run run) { return prefillRate(run).transform(formatValue).value_or(dash); }, true, true},
            {Tr::tr("90th percentile"), latencyText<&Latency::p90>, true},
            {Tr::tr("Spread (IQR)"), latencyText<&Latency::spread>, true},
            {Tr::tr("Timed runs"), [](Run run) { return QLocale().toString(latencyOf(run).runs); }},
            {Tr::tr("First run"), [](Run run) { return timeText(run.firstRunMs); }, true},
            {Tr::tr("Load"), [](Run run) { return timeText(run.loadMs); }, true},
            {Tr::tr("Peak memory"), [](Run run) { return run.peakMemoryBytes.transform(formatBytes).value_or(dash); },
             true},
            {Tr::tr("Kernel time, profiler on"), [](Run run) { return timeText(kernelMs(run)); }},
            {Tr::tr("Q/DQ, conversions and layout"), [](Run run) { return timeText(overheadMs(run)); }},
            {Tr::tr("Time on the model's nodes"), [](Run run) { return formatShare(mappedShare(run)); }},
            {Tr::tr("Outputs against the host's"), agreementText}};
}

QString settingText(const ProfileRun& run)
{
    if (run.imported)
        return Tr::tr("Imported from ONNX Runtime's profiler");
    QStringList parts{Tr::tr("%1 on %2 (%3)").arg(providerTitle(run.provider), run.device, run.machine),
                      "ONNX Runtime " + run.runtimeVersion};
    if (run.threads > 0)
        parts << Tr::tr("%n thread(s)", nullptr, run.threads);
    if (!run.options.empty())
        parts << optionsText(run.options);
    constexpr int shownInputs = 4;
    for (const auto& [name, shape] : run.inputShapes | std::views::take(shownInputs))
        parts << qstr(name) + ' ' + shapeText(shape);
    return parts.join(", ");
}

std::vector<GroupComparison> compareGroups(Grouping grouping, const std::vector<ProfileRunPtr>& runs)
{
    std::vector<GroupComparison> rows;
    for (std::size_t side = 0; side < runs.size(); ++side) {
        for (const TimeShare& share : timeBy(grouping, *runs[side])) {
            auto row = std::ranges::find(rows, share.title, &GroupComparison::title);
            if (row == rows.end())
                row = rows.insert(row, {share.title, std::vector<std::optional<double>>(runs.size())});
            row->ms[side] = share.ms;
        }
    }
    std::ranges::stable_sort(rows, std::greater(), [](const GroupComparison& row) { return std::ranges::max(row.ms); });
    return rows;
}

std::vector<NodeComparison> compareNodes(const ProfileRun& first, const ProfileRun& second)
{
    std::map<std::string, NodeComparison> byNode;
    for (const auto& [run, side] :
         {std::pair(&first, &NodeComparison::firstMs), std::pair(&second, &NodeComparison::secondMs)}) {
        for (const ProfiledNode& node : run->nodes) {
            const std::string& origin = node.origin.empty() ? node.name : node.origin;
            NodeComparison& row = byNode.try_emplace(origin, origin, node.op).first->second;
            if (node.name == origin)
                row.op = node.op;
            if (node.ms)
                row.*side = (row.*side).value_or(0) + *node.ms;
        }
    }
    std::vector<NodeComparison> rows;
    for (const auto& [name, row] : byNode)
        if (row.firstMs.value_or(0) > 0 || row.secondMs.value_or(0) > 0)
            rows.push_back(row);
    std::ranges::stable_sort(rows, std::greater(), [](const NodeComparison& row) {
        return std::abs(row.firstMs.value_or(0) - row.secondMs.value_or(0));
    });
    return rows;
}

} // namespace qs
