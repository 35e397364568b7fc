// Brings any exporter's graph into the one form that calibration and planning expect: no functions, float32, no Q/DQ
// pairs, constant weights that layers read directly, and a bias in place of what scales or shifts a layer's output.
// Statistics hold a hash of the result, so a change to what a model is prepared to must keep stored ones usable.

#include "core/quantize/prepare/Prepare.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/Signatures.h"
#include "core/graph/rewrite/OlderOpsets.h"
#include "core/graph/rewrite/Opsets.h"
#include "core/graph/rewrite/ToQdq.h"
#include "core/quantize/prepare/Passes.h"
#include "core/run/calibrate/Statistics.h"
#include "core/run/runtime/Session.h"

namespace qs {
namespace {

/// The first opset with per-channel Q/DQ.
constexpr std::int64_t lowestOpset = 13;

/// Each round of folding can fix shapes that let the next one fold more.
constexpr int mostFoldingRounds = 24;

Model prepareWith(void (*raise)(Model&, std::int64_t), const Model& source, const Task& task)
{
    task.report(Tr::tr("Preparing the model"));
    Model model = source;
    model.graph.overridable.clear();
    inlineFunctions(model);
    requireSignatures(model);
    makeTensorNamesUnique(model);
    removeTrivialNodes(model);
    if (model.opset() < lowestOpset) {
        raise(model, lowestOpset);
        makeTensorNamesUnique(model);
    }
    lowerOpset(model, newestRuntimeOpset);
    if (widenHalves(model))
        task.warn(Tr::tr("%1 computes in float16. What stays in float is written as float32; inputs and outputs keep "
                         "their types.")
                      .arg(pathText(source.path().filename())));
    removeTrivialNodes(model);
    convertToQdq(model);
    if (removeQdqPairs(model))
        task.warn(Tr::tr("%1 is quantized already. Quantizing it again replaces its Q/DQ nodes; the float model would "
                         "give a better result.")
                      .arg(pathText(source.path().filename())));
    FoldingBudget budget(model);
    const auto foldAll = [&] {
        for (int round = 0; round < mostFoldingRounds; ++round) {
            const bool isFolded = foldConstants(model, budget, task);
            if (!(model.solvesShapes && inlineTakenBranches(model)) && !isFolded)
                break;
            task.throwIfStopped();
            inferShapes(model);
        }
    };
    foldAll();
    if (model.solvesShapes && foldShapes(model))
        foldAll();
    removeTrivialNodes(model);
    foldIntoLayers(model);
    shareBranchWeights(model);
    removeUnused(model.graph);
    inferShapes(model);
    return model;
}

} // namespace

Model prepare(const Model& source, const Task& task)
{
    return prepareWith(raiseOpset, source, task);
}

std::optional<std::string> formerFingerprint(const Model& source, const Task& task)
{
    Model former = source;
    former.solvesShapes = false;
    try {
        forgetInferredTypes(former.graph);
        inferShapes(former);
        return fingerprintOf(prepareWith(raiseOpsetUncorrected, former, task.quiet()));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace qs
