// The check of an export. It asks four things of a result: whether it still does the source's job, whether the target
// takes it, whether it is faster, and whether it is smaller. Each "no" becomes a finding with the nodes behind it.
#include "core/workspace/check/Checker.h"

#include "core/graph/onnx/FileSize.h"
#include "core/graph/operators/Operands.h"
#include "core/graph/operators/Operators.h"
#include "core/run/evaluate/Texts.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/profile/Analysis.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Profiler.h"
#include "core/workspace/check/Timing.h"

#include <future>

namespace qs {
namespace {

/// Below this speedup a file is slower beyond the noise of a short timing.
constexpr double leastSpeedup = 0.97;
/// Less than this is the cost of calling the runtime.
constexpr double leastDelayMs = 0.1;
/// Of the source's size. 8 bits give a quarter of float32, and half of float16.
constexpr double largestShare = 0.8;
/// A saving on a smaller source would not matter, and its graph outweighs its weights.
constexpr std::int64_t smallestWorthShrinking = 64'000;
/// Without data, a larger source is not loaded only to be timed.
constexpr std::int64_t largestTimedWithoutData = 1'500'000'000;
constexpr std::int64_t largestLoadedEarly = 200'000'000;
constexpr std::size_t blameSamples = 4;
constexpr std::size_t nodesNamed = 5;

using Weighted = std::vector<std::pair<double, std::string>>;

std::vector<std::string> heaviest(Weighted nodes)
{
    std::ranges::stable_sort(nodes, std::greater(), &Weighted::value_type::first);
    return nodes | std::views::take_while([](const auto& node) { return node.first > 0; }) |
           std::views::take(nodesNamed) | std::views::values | std::ranges::to<std::vector>();
}

class Checker {
    using enum CheckFinding::Kind;

public:
    Checker(const CheckSubject& subject, const Task& task) : m_subject(subject), m_task(task) {}

    Check run(CheckDepth depth) &&
    {
        m_check.bytes = fileSizeOf(*m_subject.result);
        m_check.sourceBytes = sourceSizeOf(*m_subject.source);
        // Loading takes one core, as loading the sessions that judge the accuracy does.
        const auto policy = m_check.sourceBytes < largestLoadedEarly ? std::launch::async : std::launch::deferred;
        if (depth == CheckDepth::AccuracyAndSpeed && runsHere(m_subject.target))
            m_timed = std::async(policy, [this] {
                return sessionsForTiming(*m_subject.source, *m_subject.result, m_subject.target, m_subject.runtime);
            });
        if (depth == CheckDepth::NoRuns)
            noteUnmeasured(Tr::tr("The check is turned off."), Tr::tr("Turn it on to learn what the file is worth."));
        else
            judgeAccuracy();
        noteTargetFaults();
        if (depth == CheckDepth::AccuracyAndSpeed)
            judgeSpeed();
        judgeSize();
        std::ranges::stable_partition(m_check.findings, [this](const CheckFinding& finding) {
            return finding.kind == Rejected || (finding.kind == Accuracy && m_check.verdict == Quality::Broken);
        });
        return std::move(m_check);
    }

private:
    CompareSettings compareSettings() const
    {
        return {.exactIntegers = !m_subject.target.scheme().saturates,
                .tensorSamples = blameSamples,
                .original = m_subject.source,
                .layered = m_subject.layered,
                .runtime = m_subject.runtime};
    }

    void noteUnmeasured(const QString& cause, const QString& remedy)
    {
        m_check.verdict = Quality::Unmeasured;
        m_check.findings.push_back({Unmeasured, Tr::tr("Accuracy was not measured"), cause, remedy});
    }

    void judgeAccuracy()
    {
        if (m_subject.samples.empty())
            return noteUnmeasured(Tr::tr("There are no samples to run the result on."),
                                  Tr::tr("Give it some real inputs as data."));
        if (!m_subject.scoring)
            return noteUnmeasured(Tr::tr("The source does not run, so there is nothing to compare with."),
                                  Tr::tr("Compare the result with the float model."));
        std::optional<Reference> reference;
        try {
            reference.emplace(*m_subject.source, m_subject.samples, *m_subject.scoring, m_task);
            m_check.comparison = reference->compare(*m_subject.result, compareSettings(), m_task);
        } catch (const Error& error) {
            // A damaged sample is the user's to mend, as it would be in calibration.
            if (error.code() != ErrorCode::Runtime && !reference)
                throw;
            return noteUnmeasured(error.message(),
                                  Tr::tr("Do not deploy the file before you have tried it on the target."));
        }
        m_check.isHeldOut = m_subject.isHeldOut;
        m_check.verdict = qualityOf(*m_check.comparison, m_subject.isHeldOut);
        m_check.isOfFixes = !m_subject.prepared && isQuantized(m_subject.source->graph);
        if (m_check.verdict == Quality::Good && m_subject.isSelfJudged && !isExact(*m_check.comparison))
            noteUnmeasured(Tr::tr("One input set the ranges, and no other was there to judge them."),
                           Tr::tr("Give it a few dozen typical inputs."));
        else if (m_check.verdict == Quality::Unmeasured && m_check.comparison->floatScoresNothing)
            noteUnmeasured(
                Tr::tr("The source itself scores next to nothing on these samples, so agreeing with it shows nothing."),
                Tr::tr("Check the preprocessing and the labels. The ranges came from the same inputs."));
        else if (m_check.verdict == Quality::Unmeasured)
            noteUnmeasured(Tr::tr("The two models' outputs never have the same length."),
                           Tr::tr("Name the task, or give a metric of your own."));
        else if (m_check.verdict != Quality::Good)
            m_check.findings.push_back(explainLoss());
    }

    std::vector<TensorComparison> layersByBlame() const
    {
        if (!m_subject.prepared)
            return {};
        CompareSettings settings = compareSettings();
        settings.runsCommand = false;
        try {
            auto layers = compareModels(*m_subject.prepared, *m_subject.result, m_subject.samples.limited(blameSamples),
                                        *m_subject.scoring, settings, m_task.quiet())
                              .tensors;
            std::ranges::stable_sort(layers, std::greater(), &TensorComparison::blame);
            return layers;
        } catch (const Error&) {
            // The verdict stands without its cause.
            return {};
        }
    }

    CheckFinding explainLoss() const
    {
        CheckFinding finding{
            .kind = Accuracy,
            .title = m_check.verdict == Quality::Broken ? Tr::tr("The result no longer does the source's job")
                                                        : Tr::tr("The result has lost accuracy"),
            .cause =
                Tr::tr(
                    "From how far its outputs are from the source's, it is predicted to lose about %1% of its score.")
                    .arg(qRound(100 * predictedLoss(*m_check.comparison, m_check.isHeldOut))),
            .remedy = m_subject.prepared
                          ? Tr::tr("Tune it: that finds the layers to blame and gives them a wider type.")
                          : Tr::tr("Quantize the float model for this target instead.")};
        if (m_subject.prepared && hasOnlyWeightsQuantized(m_subject.result->graph)) {
            // Thousands of roundings share the blame, and finding it would take longer than all else.
            finding.remedy = Tr::tr("Allow it a larger size: the weights that matter most then get 8 bits.");
            if (m_check.comparison->task == TaskKind::Language)
                return finding;
        }
        const std::vector<TensorComparison> layers = layersByBlame();
        if (layers.empty() || layers.front().blame <= 0)
            return finding;
        const TensorComparison& worst = layers.front();
        finding.cause +=
            ' ' + Tr::tr("“%1” is most to blame, for %2 of the error.").arg(layerName(worst), formatShare(worst.blame));
        if (worst.cause)
            finding.cause += ' ' + worst.explanation;
        if (worst.cause == Cause::Clipping)
            finding.remedy = Tr::tr("Take back a range or a method that you chose for it. Otherwise, tune the model.");
        for (const TensorComparison& layer : layers | std::views::take(nodesNamed))
            if (!layer.nodes.empty() && layer.blame > worst.blame / 10)
                finding.nodes.push_back(layer.nodes.front());
        return finding;
    }

    void noteTargetFaults()
    {
        const QString target = m_subject.target.title();
        for (const Status status : {Status::Rejected, Status::Unsafe}) {
            const auto& findings = m_subject.diagnosis.findings;
            const auto first = std::ranges::find(findings, status, &Finding::status);
            if (first == findings.end())
                continue;
            // Saturation marks no node, only its finding.
            const int count = std::max(int(m_subject.diagnosis.summary.count(status)), int(first->nodes.size()));
            const bool isRejected = status == Status::Rejected;
            const QString title = isRejected ? Tr::tr("%1 is predicted to reject %n node(s)", nullptr, count)
                                             : Tr::tr("%1 is predicted to get %n node(s) wrong", nullptr, count);
            m_check.findings.push_back(
                {isRejected ? Rejected : Unsafe, title.arg(target), first->cause, first->remedy, first->nodes});
        }
    }

    void judgeSpeed()
    {
        const Target& target = m_subject.target;
        if (!runsHere(target)) {
            m_check.whyNoSpeed = Tr::tr("The target is not this computer: profile the file on the device.");
            return;
        }
        if (const Target here = withReleaseOf(target, m_subject.runtime);
            here != target && diagnose(*m_subject.result, here, m_task).summary.nodes !=
                                  diagnose(*m_subject.result, target, m_task).summary.nodes) {
            m_check.whyNoSpeed =
                Tr::tr("Release %1 runs this file with other kernels than %2, which is at hand. Name your own runtime.")
                    .arg(qstr(target.option("version")), runtimeVersion(m_subject.runtime));
            return;
        }
        if (m_subject.samples.empty() && m_check.sourceBytes > largestTimedWithoutData) {
            m_check.whyNoSpeed =
                Tr::tr("A source of more than %1 is timed only with data.").arg(formatBytes(largestTimedWithoutData));
            return;
        }
        m_task.report(Tr::tr("Timing the result"));
        Feed inputs;
        try {
            inputs = m_subject.samples.empty() ? madeUpInputs(*m_subject.result, {}, m_task.quiet())
                                               : typicalInputs(*m_subject.source, m_subject.samples.read(0), m_task);
            m_check.speed = speedOf(m_timed.get(), inputs, m_task);
        } catch (const Error& error) {
            m_check.whyNoSpeed = error.message();
            return;
        }
        if (m_check.speed->speedup() < leastSpeedup && m_check.speed->resultMs > m_check.speed->sourceMs + leastDelayMs)
            m_check.findings.push_back(explainTime(inputs));
    }

    CheckFinding explainTime(const Feed& inputs) const
    {
        CheckFinding finding{.kind = Slower,
                             .title = Tr::tr("The result is slower than its source"),
                             .cause = Tr::tr("It takes %1 ms, and the source %2 ms.")
                                          .arg(formatMs(m_check.speed->resultMs), formatMs(m_check.speed->sourceMs)),
                             .remedy = Tr::tr("Tune it for latency: that puts back in float what is faster there.")};
        try {
            const ProfileSettings brief{
                .threads = 1, .runs = 3, .warmup = 1, .target = m_subject.target, .compareOutputs = false};
            const auto runs = profile({{"source", m_subject.source, inputs}, {"result", m_subject.result, inputs}},
                                      brief, m_task.quiet());
            auto before = timeByOrigin(runs.front());
            Weighted added;
            for (const auto& [node, ms] : timeByOrigin(runs.back()))
                added.emplace_back(ms - before[node], node);
            finding.nodes = heaviest(std::move(added));
            if (const double all = kernelMs(runs.back()); all > 0)
                finding.cause += ' ' + Tr::tr("%1 of its time goes into conversions and copies.")
                                           .arg(formatShare(overheadMs(runs.back()) / all));
        } catch (const Error&) {
            // A program that links the library has no runner beside it. The timing stands without its nodes.
            return finding;
        }
        return finding;
    }

    void judgeSize()
    {
        if (!m_subject.prepared || m_check.sourceBytes < smallestWorthShrinking ||
            double(m_check.bytes) < largestShare * double(m_check.sourceBytes))
            return;
        Weighted floats;
        forEachGraph(m_subject.result->graph, [&](const GraphIndex& index) {
            for (const Node& node : index.graph().nodes)
                if (const Tensor* weight = weightOf(index, node); weight && isFloat(weight->type()) &&
                                                                  !node.origins.empty() && !node.isQuantize() &&
                                                                  !node.isDequantize())
                    floats.emplace_back(double(weight->byteSize()), node.origins.front());
        });
        const bool isByDesign = m_subject.target.scheme().floatWeights;
        m_check.findings.push_back(
            {HardlySmaller, Tr::tr("The result is hardly smaller than its source"),
             Tr::tr("Its size is %1, and that of the source %2.")
                 .arg(formatBytes(m_check.bytes), formatBytes(m_check.sourceBytes)),
             isByDesign
                 ? Tr::tr("This target takes its weights in float, and shrinks them when it builds its engine.")
                 : Tr::tr("If size matters, choose narrower weights for the nodes that still hold most in float."),
             heaviest(std::move(floats))});
    }

    const CheckSubject& m_subject;
    const Task& m_task;
    Check m_check;
    std::future<std::vector<Session>> m_timed;
};

} // namespace

Check runCheck(const CheckSubject& subject, CheckDepth depth, const Task& task)
{
    return Checker(subject, task).run(depth);
}

} // namespace qs
