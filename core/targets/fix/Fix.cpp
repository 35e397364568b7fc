// Each finding names the fix that would mend it. fixAll tries them in a fixed order, and keeps one only if the
// diagnosis improves and the check by running passes. It goes round again, since one fix can uncover the need for
// another.

#include "core/targets/fix/Fix.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/Signatures.h"
#include "core/graph/rewrite/Clutter.h"
#include "core/graph/rewrite/Dimensions.h"
#include "core/graph/rewrite/Fusions.h"
#include "core/graph/rewrite/OlderOpsets.h"
#include "core/graph/rewrite/Opsets.h"
#include "core/graph/rewrite/ToQdq.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/fix/Check.h"
#include "core/targets/fix/Rewrites.h"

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
        if (dimension.isDerived)
            continue;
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

int lowerVersions(Model& model, const LoaderLimits& loads)
{
    const std::int64_t opset = model.opset();
    if (loads.newestOpset > 0)
        lowerOpset(model, loads.newestOpset);
    const std::int64_t before = std::exchange(model.irVersion, std::min(model.irVersion, lowestIrVersion(model)));
    return int(model.opset() < opset) + int(model.irVersion < before);
}

int addKnownRanges(Model& model, const Target& target, const std::map<std::string, Range>& ranges)
{
    const auto rangeOf = [&](const std::string& tensor, Grid) {
        return ranges.contains(tensor) ? std::optional(ranges.at(tensor)) : std::nullopt;
    };
    return int(addPairs(model, target, rangeOf).size());
}

/// With what the fix has to measure first.
FixOptions completed(FixOptions options, Model model, FixKind kind, const Target& target, const Task& task)
{
    if (kind != FixKind::AddRanges)
        return options;
    if (options.data.empty())
        throw Error(Tr::tr("The file does not say what these ranges are, so it needs data."), ErrorCode::NeedsData);
    constexpr std::size_t mostSamples = 200;
    inlineFunctions(model);
    removeClutter(model);
    const Statistics statistics = calibrate(model, options.data.limited(mostSamples), {.warnIfUnsettled = false}, task);
    options.ranges = addPairs(model, target, [&](const std::string& tensor, Grid grid) {
        const TensorStatistics* seen = statistics.find(tensor);
        return seen && !hasMask(seen->histogram) ? std::optional(chooseRange(seen->histogram, Method::Auto, grid))
                                                 : std::nullopt;
    });
    return options;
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

int rewriteClusters(Model& model, FixKind kind, const Target& target, const FixOptions& options)
{
    // First, because the findings must name the nodes inside the calls.
    inlineFunctions(model);
    const bool isScoped = kind == FixKind::FoldActivation || kind == FixKind::AlignScales ||
                          kind == FixKind::RepairBias || kind == FixKind::UnsignedWeights;
    const Scope scope = isScoped ? scopeOf(diagnose(model, target), kind) : Scope();
    removeClutter(model);
    switch (kind) {
    case FixKind::RepairAxis: return editGraphs(model, repairAxes);
    case FixKind::ReplaceOperators:
        return editGraphs(model, [&](Editor& editor) { return replaceOperators(editor, target.table()); });
    case FixKind::WriteZeroPoints: return editGraphs(model, writeZeroPoints);
    case FixKind::AddRanges: return addKnownRanges(model, target, options.ranges);
    case FixKind::FuseGelu: return fuseGelu(model);
    case FixKind::FuseLayerNorm: return fuseLayerNorm(model);
    case FixKind::ScalarScales: {
        const int merged = rescale(model, mergeDoublePairs);
        return merged + editGraphs(model, scalarScales);
    }
    case FixKind::FoldActivation: return rescale(model, [&](Editor& editor) { return foldActivations(editor, scope); });
    case FixKind::AlignScales: return rescale(model, [&](Editor& editor) { return alignScales(editor, scope); });
    case FixKind::RepairBias: return editGraphs(model, [&](Editor& editor) { return repairBiases(editor, scope); });
    case FixKind::IntegerChains: return closeIntegerChains(model, target.table());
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
        if (!m_options.dims.empty()) {
            m_result = applyFix(m_result.model, FixKind::PinDimensions, m_target, m_options, m_task);
            m_diagnosis = diagnose(m_result.model, m_target, m_task);
        }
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
            const FixOptions options = completed(m_options, model, kind, m_target, m_task);
            const int changes = rewrite(model, kind, m_target, options);
            if (changes == 0)
                return skip(kind, Tr::tr("The nodes in question cannot be rewritten safely."));
            Diagnosis after = diagnose(model, m_target, m_task);
            if (faults(m_diagnosis) == 0 && faults(after) > 0)
                return skip(kind, Tr::tr("It would make things worse. %1").arg(after.findings.front().cause));
            const Scope left = scopeOf(after, kind);
            if (std::ranges::all_of(scopeOf(m_diagnosis, kind).nodes,
                                    [&](const std::string& name) { return left.nodes.contains(name); }))
                return skip(kind, Tr::tr("It would not help."));
            m_result.applied.push_back(check(m_result.model, model,
                                             {.kind = kind, .changes = changes, .ranges = options.ranges}, m_target,
                                             m_options, m_task));
            m_result.model = std::move(model);
            m_diagnosis = std::move(after);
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
    return std::ranges::contains(std::array{FuseGelu, FuseLayerNorm, ScalarScales, AddRanges, FoldActivation,
                                            AlignScales, IntegerChains, SymmetricActivations},
                                 kind);
}

int rewrite(Model& model, FixKind kind, const Target& target, const FixOptions& options)
{
    requireSignatures(model);
    switch (kind) {
    case FixKind::PinDimensions: return pinAll(model, options.dims);
    case FixKind::FreezeInitializers: return int(std::exchange(model.graph.overridable, {}).size());
    case FixKind::RaiseOpset: return raiseOpsetAsNeeded(model);
    case FixKind::LowerVersions: return lowerVersions(model, target.table().loads);
    case FixKind::ToQdq: return convertToQdq(model);
    case FixKind::TidyAttributes: return editGraphs(model, tidyAttributes);
    default: break;
    }
    Model edited = model;
    const int changes = rewriteClusters(edited, kind, target, options);
    if (changes > 0)
        model = std::move(edited);
    return changes;
}

FixOptions optionsForFixing(Model model, const std::map<std::string, std::int64_t>& dims,
                            const std::function<Dataset(const Model&)>& open, std::size_t most)
{
    if (!dims.empty())
        rewrite(model, FixKind::PinDimensions, Target(), {.dims = dims});
    FixOptions options{.dims = dims, .data = open(model)};
    const Dataset few = options.data.limited(most);
    for (std::size_t index = 0; index < few.size(); ++index)
        options.samples.push_back(few.sample(index));
    return options;
}

Fixed applyFix(const Model& model, FixKind kind, const Target& target, const FixOptions& options, const Task& task)
{
    task.report(titleOf(kind));
    Fixed fixed{.model = model};
    const FixOptions whole = completed(options, model, kind, target, task);
    if (const int changes = rewrite(fixed.model, kind, target, whole); changes > 0)
        fixed.applied.push_back(check(model, fixed.model, {.kind = kind, .changes = changes, .ranges = whole.ranges},
                                      target, options, task));
    return fixed;
}

Fixed fixAll(const Model& model, const Target& target, const FixOptions& options, const Task& task)
{
    return Mender(model, target, options, task).run();
}

} // namespace qs
