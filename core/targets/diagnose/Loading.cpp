#include "core/targets/diagnose/Loading.h"

#include "core/base/Text.h"
#include "core/graph/onnx/OnnxPasses.h"

#include <format>

namespace qs::replay {
namespace {

std::optional<QString> whyMissing(const Op& op, WorkGraph& graph, const TargetTable& table)
{
    const Node& node = *op.node;
    const LoaderLimits& loads = table.loads;
    if (!node.domain.empty()) {
        const auto listed = loads.domains.find(node.domain);
        if (loads.domains.empty() ||
            (listed != loads.domains.end() && (listed->second.contains("*") || listed->second.contains(node.op))))
            return std::nullopt;
        return Tr::tr("%1 has no %2 of the domain “%3”, unless a library of custom operators brings it.")
            .arg(table.title, qstr(node.op), qstr(node.domain));
    }
    if (loads.lacks.empty() || op.type != node.op || loads.extras.contains(node.op))
        return std::nullopt;
    const int version = graph.versionOf(op);
    if (loads.lacks.contains(node.op) || (version == 0 && graph.opset() <= newestKnownOpset()))
        return Tr::tr("%1 has no %2.").arg(table.title, qstr(node.op));
    if (version > 20 && loads.lacks.contains(std::format("{}-{}", node.op, version)))
        return Tr::tr("%1 has no %2 of opset %3.").arg(table.title, qstr(node.op), QString::number(version));
    return std::nullopt;
}

std::optional<QString> whyTooNew(const Model& model, const TargetTable& table)
{
    const LoaderLimits& loads = table.loads;
    if (loads.newestOpset > 0 && model.opset() > loads.newestOpset)
        return Tr::tr("The model has opset %1, and this release of %2 takes at most %3.")
            .arg(QString::number(model.opset()), table.title, QString::number(loads.newestOpset));
    if (loads.newestIrVersion > 0 && model.irVersion > loads.newestIrVersion)
        return Tr::tr("The file has IR version %1, and this release of %2 takes at most %3.")
            .arg(QString::number(model.irVersion), table.title, QString::number(loads.newestIrVersion));
    return std::nullopt;
}

} // namespace

void checkLoading(WorkGraph& graph, const Model& model, const TargetTable& table)
{
    for (const Node& node : graph.index().graph().nodes) {
        Op& op = graph.opOf(node);
        // A provider may have what the CPU lacks.
        if (const auto reason = table.support(node.op) && node.domain.empty() && table.has(Trait::HostFallback)
                                    ? std::nullopt
                                    : whyMissing(op, graph, table))
            op.judgement = {
                .status = Status::Rejected, .rule = RuleId::UnsupportedOperator, .reason = *reason, .topic = node.op};
    }
    const auto reason = &graph.index().graph() == &model.graph ? whyTooNew(model, table) : std::nullopt;
    if (!reason || graph.ops().empty())
        return;
    const auto first =
        std::ranges::find_if(graph.ops(), [](const Op& op) { return op.node && !op.removed && !op.isConversion(); });
    (first == graph.ops().end() ? graph.ops().front() : *first).judgement = {
        .status = Status::Rejected, .rule = RuleId::VersionTooNew, .reason = *reason, .fix = FixKind::LowerVersions};
}

} // namespace qs::replay
