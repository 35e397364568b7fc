#include "core/fix/Fix.h"

#include "core/diagnose/Diagnose.h"
#include "core/evaluate/Metrics.h"
#include "core/fix/Dimensions.h"
#include "core/fix/Fusions.h"
#include "core/fix/Rewrites.h"
#include "core/model/OnnxPasses.h"
#include "core/model/Signatures.h"
#include "core/runtime/SyntheticFeed.h"

namespace qs {
namespace {

using namespace fixing;

Scope scopeOf(const Diagnosis& diagnosis, FixKind kind)
{
    Scope scope;
    for (const Finding& finding : diagnosis.findings)
        if (finding.fix == kind)
            scope.nodes.insert(finding.nodes.begin(), finding.nodes.end());
    return scope;
}

int pinAll(Model& model, std::map<std::string, std::int64_t> sizes)
{
    QStringList missing;
    for (const OpenDimension& dimension : openDimensions(model)) {
        if (dimension.axis == 0)
            sizes.try_emplace(dimension.name, 1);
        else if (!sizes.contains(dimension.name))
            missing << qstr(dimension.name);
    }
    Model pinned = model;
    const int changes = pinDimensions(pinned, sizes);
    if (!missing.isEmpty())
        throw Error(model.path(), Tr::tr("these dimensions need a size: %1.").arg(missing.join(", ")));
    model = std::move(pinned);
    return changes;
}

int raiseOpsetAsNeeded(Model& model)
{
    std::int64_t needed = 13;
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const int bits = bitWidth(index.type(node.input(node.isQuantize() ? 2 : 0)).element);
            if ((node.is("QuantizeLinear") || node.is("DequantizeLinear")) &&
                (bits == 4 || bits == 16 || node.intOr("block_size", 0) > 0))
                needed = 21;
        }
    });
    if (model.opset() >= needed)
        return 0;
    raiseOpset(model, needed);
    return 1;
}

int convertToQOperator(Model& model, const Target& target)
{
    raiseOpset(model, 13);
    while (editGraphs(model, pairUpMovement) > 0) {
    }
    editGraphs(model, [](Editor& editor) { return repairBiases(editor, Scope()); });
    std::unordered_set<std::string> spared;
    const auto convert = [&](Editor& editor) { return toQOperator(editor, target.table(), spared); };
    // A trial shows which nodes the target would refuse or get wrong in that form.
    Model trial = model;
    editGraphs(trial, convert);
    if (std::ranges::contains(target.table().formats, Format::QOperator))
        for (const Verdict& verdict : diagnose(trial, target).verdicts)
            if (severityOf(verdict.status) > severityOf(Status::Fallback))
                spared.insert(verdict.node);
    return editGraphs(model, convert);
}

/// A new scale on an input outdates the scale of the bias behind it.
int rescale(Model& model, const std::function<int(Editor&)>& edit)
{
    const int changes = editGraphs(model, edit);
    if (changes > 0)
        editGraphs(model, [](Editor& editor) { return repairBiases(editor, std::nullopt); });
    return changes;
}

int rewriteClusters(Model& model, FixKind kind, const Target& target, const Scope& scope)
{
    inlineFunctions(model);
    removeClutter(model);
    switch (kind) {
    case FixKind::RepairAxis: return editGraphs(model, repairAxes);
    case FixKind::ReplaceOperators:
        return editGraphs(model, [&](Editor& editor) { return replaceOperators(editor, target.table()); });
    case FixKind::FuseGelu: return fuseGelu(model);
    case FixKind::FuseLayerNorm: return fuseLayerNorm(model);
    case FixKind::ToQdq: raiseOpset(model, 13); return editGraphs(model, toQdq);
    case FixKind::ScalarScales: {
        const int merged = rescale(model, mergeDoublePairs);
        return merged + editGraphs(model, scalarScales);
    }
    case FixKind::FoldActivation: return rescale(model, [&](Editor& editor) { return foldActivations(editor, scope); });
    case FixKind::AlignScales: return rescale(model, [&](Editor& editor) { return alignScales(editor, scope); });
    case FixKind::RepairBias: return editGraphs(model, [&](Editor& editor) { return repairBiases(editor, scope); });
    case FixKind::UnsignedActivations: return editGraphs(model, unsignedActivations);
    case FixKind::SignedActivations: return editGraphs(model, signedActivations);
    case FixKind::SymmetricActivations: return rescale(model, symmetricInt8);
    case FixKind::UnsignedWeights:
        // No kernel takes a uint8 weight with an int8 input.
        editGraphs(model, unsignedActivations);
        return editGraphs(model, [&](Editor& editor) { return unsignedWeights(editor, scope); });
    case FixKind::FloatBias: return editGraphs(model, floatBiases);
    case FixKind::ToQOperator: return convertToQOperator(model, target);
    default: return 0;
    }
}

/// Kernels that the file itself names cannot be run in float, so their weights become uint8, which is exact.
int avoidSaturation(Editor& editor)
{
    Scope scope;
    for (const Node& node : editor.nodes())
        if (!node.isDequantize() && editor.index().type(node.input(0)).element == DataType::UInt8)
            scope.nodes.insert(node.name);
    return scope.nodes.empty() ? 0 : unsignedWeights(editor, scope);
}

enum class Run {
    /// What the file means, without the runtime's fusions and this host's saturation.
    Reference,
    AsDeployed,
};

std::vector<Feed> runAll(Model model, Run run, const std::vector<Feed>& samples, const Task& task)
{
    if (run == Run::Reference)
        editGraphs(model, avoidSaturation);
    const Session session(model, {.optimization = run == Run::Reference ? Optimization::None : Optimization::All});
    std::vector<Feed> outputs;
    outputs.reserve(samples.size());
    for (const Feed& sample : samples)
        outputs.push_back(session.run(sample, task));
    return outputs;
}

struct Difference {
    double sqnr = INFINITY;
    double largest = 0;
};

/// Absent when the model did not run before. Throws an Error when it does not run after.
std::optional<Difference> compareRuns(const Model& before, const Model& after, Run run,
                                      const std::vector<Feed>& samples, const Task& task)
{
    const std::vector<Feed> actual = runAll(after, run, samples, task);
    std::vector<Feed> expected;
    try {
        expected = runAll(before, run, samples, task);
    } catch (const Error&) {
        return std::nullopt;
    }
    Difference difference;
    for (const auto& [name, first] : expected.front()) {
        if (first.type() == DataType::String)
            continue;
        ErrorSums sums;
        for (std::size_t sample = 0; sample < samples.size(); ++sample)
            if (expected[sample].at(name).shape() == actual[sample].at(name).shape())
                sums.add(expected[sample].at(name), actual[sample].at(name));
        // Indices and counts jump when a score moves by a step, so only real values make the SQNR.
        if (sums.noise != 0 && (isFloat(first.type()) || expected.front().size() == 1))
            difference.sqnr = std::min(difference.sqnr, sums.sqnr());
        difference.largest = std::max(difference.largest, sums.largestError);
    }
    return difference;
}

QString describe(const std::optional<Difference>& difference, bool hasSamples)
{
    if (!difference)
        return Tr::tr("The model did not run before, and runs now.");
    if (difference->largest == 0)
        return hasSamples ? Tr::tr("The outputs are the same on the samples.")
                          : Tr::tr("The outputs are the same on made-up inputs.");
    return (hasSamples ? Tr::tr("The outputs change by up to %1 on the samples (SQNR %2 dB).")
                       : Tr::tr("The outputs change by up to %1 on made-up inputs (SQNR %2 dB)."))
        .arg(QLocale().toString(difference->largest, 'g', 3), QLocale().toString(difference->sqnr, 'f', 1));
}

std::map<std::string, std::int64_t> pinnedBetween(const Model& before, const Model& after)
{
    std::map<std::string, std::int64_t> sizes;
    for (const OpenDimension& dimension : openDimensions(before))
        if (const Dim& dim = after.graph.types.at(dimension.input).dims->at(std::size_t(dimension.axis)); dim.isFixed())
            sizes[dimension.name] = dim.size;
    return sizes;
}

QString headlineOf(const AppliedFix& fix)
{
    if (fix.dims.empty())
        return Tr::tr("%1: %n change(s).", nullptr, fix.changes).arg(titleOf(fix.kind));
    return Tr::tr("%1: %2.").arg(titleOf(fix.kind), sizesText(fix.dims));
}

AppliedFix check(const Model& before, const Model& after, AppliedFix fix, const Target& target,
                 const FixOptions& options, const Task& task)
{
    const bool hasSamples = !options.samples.empty();
    const std::vector<Feed> samples =
        hasSamples ? options.samples
                   : std::vector{syntheticFeed(after, 0), syntheticFeed(after, 1), syntheticFeed(after, 2)};
    std::optional<Difference> difference;
    try {
        difference = compareRuns(before, after, Run::Reference, samples, task);
    } catch (const Error& error) {
        throw Error(
            hasSamples
                ? Tr::tr("The result does not run. %1").arg(error.message())
                : Tr::tr("The result does not run on made-up inputs; real samples may help. %1").arg(error.message()));
    }
    // One code that rounds the other way spreads through a deep network, so only a gross change tells of a fault.
    constexpr double gross = 6;
    if (difference && difference->sqnr < gross && !requantizes(fix.kind))
        throw Error(Tr::tr("It should keep the numbers, and does not. %1").arg(describe(difference, hasSamples)));
    fix.sqnr = difference ? std::optional(difference->sqnr) : std::nullopt;
    fix.maxDifference = difference ? difference->largest : 0;
    if (fix.kind == FixKind::PinDimensions)
        fix.dims = pinnedBetween(before, after);
    fix.text = headlineOf(fix) + ' ' + describe(difference, hasSamples);

    if (difference && difference->largest == 0 && requantizes(fix.kind))
        fix.text += ' ' + Tr::tr("On other inputs they may differ by a step.");

    if (target.table().engine != Engine::OrtCpu ||
        (fix.kind != FixKind::RepairBias && fix.kind != FixKind::UnsignedWeights))
        return fix;
    try {
        if (const auto fused = compareRuns(before, after, Run::AsDeployed, samples, task);
            fused && fused->largest > fix.maxDifference)
            fix.text +=
                ' ' + Tr::tr("What this computer's fused kernels compute moves by up to %1 (SQNR %2 dB), since they "
                             "were wrong before.")
                          .arg(QLocale().toString(fused->largest, 'g', 3), QLocale().toString(fused->sqnr, 'f', 1));
    } catch (const Error&) {
        // Another finding may still keep the fused model from running.
        return fix;
    }
    return fix;
}

/// Fixes that undo each other: once one is applied, the other is not.
std::optional<FixKind> oppositeOf(FixKind kind)
{
    using enum FixKind;
    for (const auto& [one, other] :
         {std::pair{ToQdq, ToQOperator}, {UnsignedActivations, SignedActivations}, {RepairBias, FloatBias}})
        if (kind == one || kind == other)
            return kind == one ? other : one;
    return std::nullopt;
}

std::int64_t faults(const Diagnosis& diagnosis)
{
    return diagnosis.summary.count(Status::Rejected) + diagnosis.summary.count(Status::Unsafe);
}

class Mender {
public:
    Mender(const Model& model, const Target& target, const FixOptions& options, const Task& task)
        : m_target(target), m_options(options), m_task(task), m_result{.model = model},
          m_diagnosis(diagnose(model, target, task))
    {
    }

    Fixed run() &&
    {
        if (!m_options.dims.empty())
            accept(applyFix(m_result.model, FixKind::PinDimensions, m_target, m_options, m_task));
        // A fix can bring to light what another one, earlier in the order, mends.
        constexpr int mostRounds = 4;
        bool helped = true;
        for (int round = 0; helped && round < mostRounds; ++round) {
            helped = false;
            m_skipped.clear();
            for (const auto& [kind, name] : spellings(FixKind{}))
                helped |= attempt(kind);
        }
        m_result.skipped = m_skipped;
        return std::move(m_result);
    }

private:
    void accept(Fixed fixed)
    {
        m_result.model = std::move(fixed.model);
        m_result.applied.insert(m_result.applied.end(), fixed.applied.begin(), fixed.applied.end());
        m_diagnosis = diagnose(m_result.model, m_target, m_task);
    }

    bool skip(FixKind kind, const QString& reason)
    {
        m_skipped << Tr::tr("%1: %2").arg(titleOf(kind), reason);
        return false;
    }

    bool attempt(FixKind kind)
    {
        const std::size_t affected = scopeOf(m_diagnosis, kind).nodes.size();
        if (affected == 0)
            return false;
        if (const auto opposite = oppositeOf(kind);
            opposite && std::ranges::contains(m_result.applied, *opposite, &AppliedFix::kind))
            return skip(kind, Tr::tr("It would undo another fix."));
        m_task.report(titleOf(kind));
        try {
            Model model = m_result.model;
            const int changes = rewrite(model, kind, m_target, m_options);
            if (changes == 0)
                return skip(kind, Tr::tr("The nodes in question cannot be rewritten safely."));
            const Diagnosis after = diagnose(model, m_target, m_task);
            if (faults(m_diagnosis) == 0 && faults(after) > 0)
                return skip(kind, Tr::tr("It would make things worse. %1").arg(after.findings.front().cause));
            const Scope left = scopeOf(after, kind);
            if (std::ranges::all_of(scopeOf(m_diagnosis, kind).nodes,
                                    [&](const std::string& name) { return left.nodes.contains(name); }))
                return skip(kind, Tr::tr("It would not help."));
            AppliedFix applied =
                check(m_result.model, model, {.kind = kind, .changes = changes}, m_target, m_options, m_task);
            accept({.model = std::move(model), .applied = {std::move(applied)}});
            return true;
        } catch (const Error& error) {
            return skip(kind, error.message());
        }
    }

    const Target& m_target;
    const FixOptions& m_options;
    const Task& m_task;
    Fixed m_result;
    Diagnosis m_diagnosis;
    QStringList m_skipped;
};

} // namespace

bool requantizes(FixKind kind)
{
    using enum FixKind;
    return std::ranges::contains(
        std::array{FuseGelu, FuseLayerNorm, ScalarScales, FoldActivation, AlignScales, SymmetricActivations}, kind);
}

int rewrite(Model& model, FixKind kind, const Target& target, const FixOptions& options)
{
    requireSignatures(model);
    switch (kind) {
    case FixKind::PinDimensions: return pinAll(model, options.dims);
    case FixKind::FreezeInitializers: return int(std::exchange(model.graph.overridable, {}).size());
    case FixKind::RaiseOpset: return raiseOpsetAsNeeded(model);
    case FixKind::TidyAttributes: return editGraphs(model, tidyAttributes);
    default: break;
    }
    Model edited = model;
    const int changes = rewriteClusters(edited, kind, target, scopeOf(diagnose(model, target), kind));
    if (changes > 0)
        model = std::move(edited);
    return changes;
}

Fixed applyFix(const Model& model, FixKind kind, const Target& target, const FixOptions& options, const Task& task)
{
    task.report(titleOf(kind));
    Fixed fixed{.model = model};
    if (const int changes = rewrite(fixed.model, kind, target, options); changes > 0)
        fixed.applied.push_back(check(model, fixed.model, {.kind = kind, .changes = changes}, target, options, task));
    return fixed;
}

Fixed fixAll(const Model& model, const Target& target, const FixOptions& options, const Task& task)
{
    return Mender(model, target, options, task).run();
}

} // namespace qs
