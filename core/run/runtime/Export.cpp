#include "core/run/runtime/Export.h"

#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/run/runtime/SyntheticFeed.h"

#include <cmath>
#include <future>

namespace qs {
namespace {

/// Above this, a second session for the comparison costs more time and memory than the export itself.
constexpr std::uintmax_t largestFileToCrossCheck = 50'000'000;

/// Up to this size, the checker reads the file while the runtime does.
constexpr std::uintmax_t largestFileToHoldTwice = 200'000'000;

/// A model that came with a data file keeps one while it is large: weights inside a file cannot be mapped.
constexpr std::int64_t largestInlineIfSourceIsExternal = 256'000'000;

/// Rounding alone moves a deep quantized network by several percent, and a broken fusion by far more.
constexpr double largestHealthyGap = 0.25;

/// The difference as a share of the reference, by root mean square.
double gapBetween(const Tensor& reference, const Tensor& other)
{
    if (reference.shape() != other.shape())
        return INFINITY;
    ErrorSums sums;
    sums.add(reference, other);
    return sums.noise == 0 ? 0 : std::sqrt(sums.noise / sums.signal);
}

void warnIfOptimizerChangesAnswer(const Model& model, const Path& staged, const Feed& inputs, const Feed& optimized,
                                  const Task& task)
{
    const Feed plain = Session(staged, {.optimization = Optimization::None}).run(inputs, task);
    std::optional<Feed> unsaturated;
    for (const auto& [name, value] : plain) {
        if (!isFloat(value.type()) || gapBetween(value, optimized.at(name)) <= largestHealthyGap)
            continue;
        // Saturation is this host's fault and not the file's; the diagnosis for ort-cpu reports it.
        if (!unsaturated)
            unsaturated = Session(model, {.exactIntegers = true}).run(inputs, task);
        if (const double gap = gapBetween(value, unsaturated->at(name)); !(gap <= largestHealthyGap))
            task.warn(Tr::tr("Output “%1” differs by %2 between ONNX Runtime's optimized and plain runs of the file. "
                             "Diagnose it for ort-cpu to find the cluster.")
                          .arg(qstr(name), formatShare(gap)));
    }
}

bool hasExternalData(const Path& staged)
{
    return exists(Path(staged.native() + ".data"));
}

Session load(const Path& staged, const ExternalRuntimePtr& runtime, const Task& task)
{
    // Packing weights for speed is a second copy of them, which one run of a large model does not repay. An arena would
    // hold on to the copies that loading drops, and spinning threads would take the checker's core.
    const Session session(staged, {.toleratesFloat8 = true,
                                   .config = {{"session.disable_prepacking", hasExternalData(staged) ? "1" : "0"},
                                              {"session.use_device_allocator_for_initializers", "1"},
                                              {"session.intra_op.allow_spinning", "0"}},
                                   .runtime = runtime});
    if (session.isUnfused())
        task.warn(
            Tr::tr("ONNX Runtime's CPU provider fuses float8 clusters that it cannot run. It loads this file only "
                   "with session.disable_quant_qdq=1, which is how the file was checked."));
    return session;
}

/// The file that the model was made from. What is wrong with that one too is no fault of ours, and no reason to refuse.
class Source {
public:
    Source(const Model& model, const Task& task) : m_path(model.path()), m_task(task.quiet()) {}

    bool failsChecker() const { return isThere() && checkerComplaint(m_path); }

    /// Absent if there is no such file to try.
    std::optional<bool> runs(const std::optional<Feed>& sample) const
    {
        if (!isThere())
            return std::nullopt;
        try {
            const Model model = loadModel(m_path, m_task, WeightReading::WhenUsed);
            const Session session(model, {.toleratesFloat8 = true});
            sample ? void(session.run(*sample, m_task)) : void(runOnSyntheticFeed(session, model, m_task));
            return true;
        } catch (const Error&) {
            return false;
        }
    }

private:
    bool isThere() const
    {
        std::error_code ignored;
        return is_regular_file(m_path, ignored);
    }

    Path m_path;
    Task m_task;
};

/// The runtime's message, with whose fault it is and what to do.
QString explained(const Error& failure, const Model& model, std::optional<bool> sourceRuns, bool hasSample)
{
    if (sourceRuns == false)
        return Tr::tr("%1 The source model fails too, so the cause is in that model, or in the sample.")
            .arg(failure.message());
    if (!sourceRuns)
        return hasSample ? failure.message()
                         : Tr::tr("%1 The inputs were made up; give a real sample as data to check the file with.")
                               .arg(failure.message());
    const Node* named = nullptr;
    const std::string message = failure.message().toStdString();
    forEachNode(model.graph, [&](const Node& node) {
        if (!node.origins.empty() &&
            (message.contains('\'' + node.name + '\'') || message.contains('(' + node.name + ')')))
            named = &node;
    });
    return named ? Tr::tr("%1 The source model runs, so this form of “%2” is the cause. Keep that node in float.")
                       .arg(failure.message(), qstr(named->origins.front()))
                 : Tr::tr("%1 The source model runs, so the new form is the cause. Diagnose it for ort-cpu to find the "
                          "node, or choose other types or another format.")
                       .arg(failure.message());
}

Feed run(const Model& model, const Path& staged, const std::optional<Feed>& sample, const ExternalRuntimePtr& runtime,
         const Task& task)
{
    std::optional<Session> session;
    Feed inputs;
    Feed outputs;
    try {
        session = load(staged, runtime, task);
        std::tie(inputs, outputs) =
            sample ? std::pair(*sample, session->run(*sample, task)) : runOnSyntheticFeed(*session, model, task);
        session.reset();
    } catch (const Error& failure) {
        const bool loads = std::exchange(session, std::nullopt).has_value();
        const std::optional<bool> sourceRuns = Source(model, task).runs(sample);
        if (!loads || sample || sourceRuns != false)
            throw Error(explained(failure, model, sourceRuns, sample || !loads), failure.code());
        task.warn(Tr::tr("The file loads, but was not run: made-up inputs do not suit the source model either. Give a "
                         "real sample as data to check it with. %1")
                      .arg(failure.message()));
        return {};
    }
    for (const auto& [name, value] : outputs)
        if (sample && isFloat(value.type()) &&
            !std::ranges::all_of(value.toFloats(), [](float each) { return std::isfinite(each); }))
            task.warn(Tr::tr("Output “%1” has infinite or NaN values for the first sample.").arg(qstr(name)));
    if (!runtime && !hasExternalData(staged) && file_size(staged) <= largestFileToCrossCheck)
        warnIfOptimizerChangesAnswer(model, staged, inputs, outputs, task);
    return outputs;
}

Feed checkAndRun(const Model& model, const Path& staged, const std::optional<Feed>& sample,
                 const ExternalRuntimePtr& runtime, const Task& task)
{
    task.report(Tr::tr("Checking the file"));
    const auto policy = file_size(staged) <= largestFileToHoldTwice ? std::launch::async : std::launch::deferred;
    auto checked = std::async(policy, [&] { return checkerComplaint(staged); });
    const auto requireValid = [&] {
        const auto complaint = checked.get();
        if (complaint && !Source(model, task).failsChecker())
            throw Error(Tr::tr("ONNX's checker refuses the model: %1").arg(*complaint));
        if (complaint)
            task.warn(Tr::tr("ONNX's checker objects to the new file, as it does to the source: %1").arg(*complaint));
    };
    Feed outputs;
    try {
        outputs = run(model, staged, sample, runtime, task);
    } catch (const Error&) {
        // The checker names a fault more clearly than the runtime.
        requireValid();
        throw;
    }
    requireValid();
    return outputs;
}

} // namespace

ExportResult exportModel(const Model& model, const Path& path, const std::optional<Feed>& sample, const Task& task,
                         const ExternalRuntimePtr& runtime)
{
    ExportResult result;
    const auto accept = [&](const Path& staged) {
        try {
            result.outputs = checkAndRun(model, staged, sample, runtime, task);
        } catch (const Error& error) {
            throw Error(path, Tr::tr("nothing was written. %1").arg(error.message()), error.code());
        }
    };
    SaveOptions options{.accept = accept};
    if (model.sourceFiles.size() > 1)
        options.externalDataAbove = largestInlineIfSourceIsExternal;
    result.bytes = saveModel(model, path, options, task);
    return result;
}

} // namespace qs
