// Holds a diagnosis against what the real runtime did, which the Engine observes. A runtime lists only the kernels that
// it kept, so a verdict is confirmed or contradicted where a kernel can be traced to its node, and else stays
// unchecked. If the runtime fails, that confirms the nodes that were predicted to be rejected; a failure that no rule
// predicted contradicts the node that it names.
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/engines/Engine.h"

namespace qs {
namespace {

Verification agreement(bool agrees)
{
    return agrees ? Verification::Confirmed : Verification::Contradicted;
}

/// Whether a node that the runtime kept runs as was said.
bool agrees(const Verdict& verdict, const Observation::Kernel& kernel, const Observation& observation)
{
    const bool isOnHost = verdict.status == Status::Fallback || verdict.status == Status::HostIo;
    if (verdict.status == Status::Rejected || isOnHost != (kernel.status == Status::Fallback))
        return false;
    const bool isConversion = verdict.op == "QuantizeLinear" || verdict.op == "DequantizeLinear";
    if (verdict.status == Status::Absorbed && observation.marksMembers && verdict.rule == nameOf(RuleId::Fused) &&
        !isConversion)
        return kernel.isMember || !verdict.kernel.empty();
    if (verdict.status == Status::Absorbed)
        return observation.listsFusedNodes || verdict.op == "Identity";
    // The pair that loses the sign stands behind the node, whatever its kernel.
    const bool losesSign = verdict.status == Status::Unsafe && verdict.rule == nameOf(RuleId::MissingZeroPoint);
    if (isOnHost || isConversion || losesSign || !kernel.knowsType || verdict.rule == nameOf(RuleId::NotNumeric))
        return true;
    return (verdict.status == Status::Float) == (kernel.status == Status::Float);
}

/// A node that the runtime does not list was fused or removed, which confirms only the verdict "absorbed".
void mark(Verdict& verdict, const Observation::Kernel* kernel, const Observation& observation, const TargetTable& table)
{
    // The file that a runtime is given has the lowest IR version that will do, so loading it disproves nothing.
    if (verdict.rule == nameOf(RuleId::VersionTooNew))
        return;
    // A parser speaks only of what it would refuse itself.
    if (!kernel && !observation.listsKernels &&
        (verdict.status != Status::Rejected || verdict.confidence == Confidence::Expected))
        return;
    if (!kernel) {
        verdict.observed = Tr::tr("No kernel of its own");
        verdict.verification = verdict.status == Status::Absorbed   ? Verification::Confirmed
                               : verdict.status == Status::Rejected ? Verification::Contradicted
                                                                    : Verification::Unchecked;
        return;
    }
    verdict.observed = kernel->text;
    verdict.verification = agreement(agrees(verdict, *kernel, observation));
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

void markAll(Diagnosis& diagnosis, Observation observation, const Model& model, const TargetTable& table)
{
    creditFirstDuplicates(observation, model, diagnosis, engineOf(table).loader());
    for (std::size_t position = 0; position < diagnosis.verdicts.size(); ++position) {
        Verdict& verdict = diagnosis.verdicts[position];
        const auto kernel = observation.kernels.find(position);
        verdict.verification = Verification::Unchecked;
        if (observation.failure.isEmpty() || !observation.kernels.empty())
            mark(verdict, kernel == observation.kernels.end() ? nullptr : &kernel->second, observation, table);
    }
    if (!observation.failure.isEmpty())
        markFailure(diagnosis, observation, model);
}

/// One release cannot speak for another. It is held against its own rules, and counts where both say the same.
void markByOtherRelease(Diagnosis& diagnosis, const Observation& observation, const Model& model, const Target& other,
                        const Task& task)
{
    Diagnosis own = diagnose(model, other, task);
    markAll(own, observation, model, other.table());
    for (auto&& [verdict, asked] : std::views::zip(diagnosis.verdicts, own.verdicts)) {
        verdict.verification = verdict.status == asked.status ? asked.verification : Verification::Unchecked;
        verdict.observed = asked.observed;
    }
}

void doubtWhatWasContradicted(Diagnosis& diagnosis)
{
    for (Verdict& verdict : diagnosis.verdicts) {
        if (verdict.verification != Verification::Contradicted)
            continue;
        verdict.confidence = Confidence::Expected;
        if (verdict.finding)
            diagnosis.findings[*verdict.finding].confidence = Confidence::Expected;
    }
}

} // namespace

std::optional<QString> whyNotVerifiable(const Target& target, const VerifyOptions& options)
{
    return options.buildLog.empty() ? engineOf(target.table()).whyNotObservable(target.table(), options) : std::nullopt;
}

Target withReleaseOf(const Target& target, const ExternalRuntimePtr& runtime)
{
    const QString release = runtimeVersion(runtime).section('.', 0, 1);
    const QString chosen = qstr(target.option("version")).section('.', 0, 1);
    const bool isOther = engineOf(target.table()).runsInSession() && !chosen.isEmpty() && chosen != release;
    return isOther ? target.with("version", release.toStdString()) : target;
}

Diagnosis verify(const Model& model, const Target& target, Diagnosis diagnosis, const VerifyOptions& options,
                 const Task& task)
{
    if (const auto reason = whyNotVerifiable(target, options))
        throw Error(*reason);
    task.report(Tr::tr("Loading the model into the runtime"));
    const TargetTable& table = target.table();
    const Engine& engine = engineOf(table);
    const Observation observation = options.buildLog.empty() ? engine.observe(tagNodes(model), table, options, task)
                                                             : engine.readLog(model, table, options.buildLog);
    if (const auto follower = observation.failure.isEmpty() ? engine.following(observation, diagnosis) : nullptr)
        diagnosis = diagnose(model, target, *follower, task);
    if (const Target asked = withReleaseOf(target, options.runtime); asked == target) {
        markAll(diagnosis, observation, model, table);
    } else {
        markByOtherRelease(diagnosis, observation, model, asked, task);
        diagnosis.caveats
            << Tr::tr("The target is release %1, and %2 was asked. Name your own runtime to verify all verdicts.")
                   .arg(qstr(target.option("version")), observation.runtime);
    }
    diagnosis.verifiedBy = observation.runtime;
    diagnosis.loads = observation.failure.isEmpty();
    doubtWhatWasContradicted(diagnosis);
    return diagnosis;
}

} // namespace qs
