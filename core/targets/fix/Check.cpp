// Runs the model before and after a fix, without the runtime's optimizations, so that what is compared is what the two
// files mean. A fix that should keep the numbers and does not is refused.

#include "core/targets/fix/Check.h"

#include "core/graph/rewrite/Dimensions.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "core/targets/engines/Engine.h"
#include "core/targets/fix/Rewrites.h"

#include <set>

namespace qs::fixing {
namespace {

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
    /// The samples on which an output has another shape, as a detector's list of boxes may.
    std::set<std::size_t> reshaped;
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
            else
                difference.reshaped.insert(sample);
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
    if (!difference->reshaped.empty())
        return Tr::tr("An output has another shape on %n input(s), so its values could not all be compared.", nullptr,
                      int(difference->reshaped.size()));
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

bool hasOpenOutput(const Model& model)
{
    const GraphIndex index(model.graph);
    return std::ranges::any_of(model.graph.outputs,
                               [&](const std::string& name) { return !index.type(name).fixedShape(); });
}

QString headlineOf(const AppliedFix& fix)
{
    if (fix.dims.empty())
        return Tr::tr("%1: %n change(s).", nullptr, fix.changes).arg(titleOf(fix.kind));
    return Tr::tr("%1: %2.").arg(titleOf(fix.kind), sizesText(fix.dims));
}

} // namespace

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
    if (difference && (difference->sqnr < gross || (!difference->reshaped.empty() && !hasOpenOutput(before))) &&
        !requantizes(fix.kind))
        throw Error(Tr::tr("It should keep the numbers, and does not. %1").arg(describe(difference, hasSamples)));
    fix.sqnr = difference ? std::optional(difference->sqnr) : std::nullopt;
    fix.maxDifference = difference ? difference->largest : 0;
    if (fix.kind == FixKind::PinDimensions)
        fix.dims = pinnedBetween(before, after);
    fix.text = headlineOf(fix) + ' ' + describe(difference, hasSamples);

    // Quantizing a float model to 8 bits usually leaves more than this.
    constexpr double poor = 20;
    if (difference && difference->sqnr < poor && requantizes(fix.kind))
        task.warn(
            Tr::tr(
                "The fix “%1” loses much: the outputs have an SQNR of %2 dB against those before. It has only the old "
                "scales to go by. Quantizing the float model for %3, with calibration data, loses less.")
                .arg(titleOf(fix.kind), QLocale().toString(difference->sqnr, 'f', 1), target.title()));
    if (difference && difference->largest == 0 && difference->reshaped.empty() && requantizes(fix.kind))
        fix.text += ' ' + Tr::tr("On other inputs they may differ by a step.");

    if (!engineOf(target.table()).runsInSession() ||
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

} // namespace qs::fixing
