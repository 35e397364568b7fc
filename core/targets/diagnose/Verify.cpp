// Holds a diagnosis against what the real runtime did, which the Engine observes. A runtime lists only the kernels that
// it kept, so a verdict is confirmed or contradicted where a kernel can be traced to its node, and else stays
// unchecked. If the runtime fails, that confirms the nodes that were predicted to be rejected; a failure that no rule
// predicted contradicts the node that it names.
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/engines/Engine.h"

namespace qs {
namespace {

Path libraryOf(const VerifyOptions& options)
{
    return options.providerLibrary.empty() ? toPath(qEnvironmentVariable("QUANTSCOPE_PROVIDER_LIBRARY"))
                                           : options.providerLibrary;
}

Verification agreement(bool agrees)
{
    return agrees ? Verification::Confirmed : Verification::Contradicted;
}

/// Whether a node that the runtime kept runs as was said.
bool agrees(const Verdict& verdict, const Observation::Kernel& kernel, bool listsFusedNodes)
{
    const bool isOnHost = verdict.status == Status::Fallback || verdict.status == Status::HostIo;
    if (verdict.status == Status::Rejected || isOnHost != (kernel.status == Status::Fallback))
        return false;
    if (verdict.status == Status::Absorbed)
        return listsFusedNodes || verdict.op == "Identity";
    const bool isConversion = verdict.op == "QuantizeLinear" || verdict.op == "DequantizeLinear";
    if (isOnHost || isConversion || !kernel.knowsType || verdict.rule == nameOf(RuleId::NotNumeric))
        return true;
    return (verdict.status == Status::Float) == (kernel.status == Status::Float);
}

/// A node that the runtime does not list was fused or removed, which confirms only the verdict "absorbed".
void mark(Verdict& verdict, const Observation::Kernel* kernel, const Observation& observation, const TargetTable& table)
{
    if (!kernel) {
        verdict.observed = Tr::tr("No kernel of its own");
        verdict.verification = verdict.status == Status::Absorbed   ? Verification::Confirmed
                               : verdict.status == Status::Rejected ? Verification::Contradicted
                                                                    : Verification::Unchecked;
        return;
    }
    verdict.observed = kernel->text;
    verdict.verification = agreement(agrees(verdict, *kernel, observation.listsFusedNodes));
    // The change to channels-last moves a DQ past the Transposes that it adds, and gives its name to another.
    if (table.has(Trait::ChannelsLast) && verdict.op == "DequantizeLinear" &&
        verdict.verification == Verification::Contradicted && verdict.status == Status::HostIo)
        verdict.verification = Verification::Unchecked;
    if (!observation.sqnr || (verdict.status != Status::Unsafe && verdict.rule != nameOf(RuleId::Saturation)))
        return;
    verdict.observed = Tr::tr("%1. On made-up inputs the model's SQNR against a run without optimizations is %2 dB.")
                           .arg(kernel->text)
                           .arg(*observation.sqnr, 0, 'f', 1);
    // Healthy kernels differ from the plain run by a step here and there. Above that, the fault did not show.
    constexpr double healthy = 30;
    if (verdict.status == Status::Unsafe && verdict.verification == Verification::Confirmed &&
        *observation.sqnr > healthy)
        verdict.verification = Verification::Unchecked;
}

/// When equal nodes are merged, the diagnosis keeps the first. The runtime may keep any, so its kernel is moved there.
void creditFirstDuplicates(Observation& observation, const Model& model, const Diagnosis& diagnosis,
                           replay::Loader loader)
{
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        replay::WorkGraph graph(index, model.opset(), loader, &index.graph() != &model.graph);
        for (const replay::Op& op : graph.ops()) {
            if (!op.duplicateOf || observation.kernels.contains(diagnosis.positions.at(op.duplicateOf->node->name)))
                continue;
            if (auto kernel = observation.kernels.extract(diagnosis.positions.at(op.node->name)))
                observation.kernels.emplace(diagnosis.positions.at(op.duplicateOf->node->name),
                                            std::move(kernel.mapped()));
        }
    });
}

void markFailure(Diagnosis& diagnosis, const Observation& observation, const Model& model)
{
    QString failure = observation.failure;
    const auto named = positionInName(failure);
    if (named && *named < diagnosis.verdicts.size())
        failure.replace(QStringLiteral("qsnode%1x").arg(*named), qstr(diagnosis.verdicts[*named].node));
    const bool wasPredicted = diagnosis.summary.count(Status::Rejected) > 0;
    if (!wasPredicted && (!named || *named >= diagnosis.verdicts.size()))
        throw Error(Tr::tr("%1 fails on “%2” for a reason that no rule knows: %3")
                        .arg(observation.runtime, pathText(model.path().filename()), failure));
    for (std::size_t position = 0; position < diagnosis.verdicts.size(); ++position) {
        Verdict& verdict = diagnosis.verdicts[position];
        if (wasPredicted ? verdict.status == Status::Rejected : position == named) {
            verdict.verification = agreement(wasPredicted);
            verdict.observed = failure;
        }
    }
}

} // namespace

std::optional<QString> whyNotVerifiable(const Target& target, const VerifyOptions& options)
{
    return engineOf(target.table()).whyNotObservable(target.table(), libraryOf(options));
}

Diagnosis verify(const Model& model, const Target& target, Diagnosis diagnosis, const VerifyOptions& options,
                 const Task& task)
{
    if (const auto reason = whyNotVerifiable(target, options))
        throw Error(*reason);
    task.report(Tr::tr("Loading the model into the runtime"));
    const TargetTable& table = target.table();
    const Engine& engine = engineOf(table);
    Observation observation = engine.observe(tagNodes(model), table, libraryOf(options), task);
    creditFirstDuplicates(observation, model, diagnosis, engine.loader());

    diagnosis.verifiedBy = observation.runtime;
    for (std::size_t position = 0; position < diagnosis.verdicts.size(); ++position) {
        Verdict& verdict = diagnosis.verdicts[position];
        const auto kernel = observation.kernels.find(position);
        verdict.verification = Verification::Unchecked;
        if (observation.failure.isEmpty() || !observation.kernels.empty())
            mark(verdict, kernel == observation.kernels.end() ? nullptr : &kernel->second, observation, table);
    }
    if (!observation.failure.isEmpty())
        markFailure(diagnosis, observation, model);
    return diagnosis;
}

} // namespace qs
