#include "core/workspace/project/Analysis.h"

#include "core/base/Parallel.h"
#include "core/graph/onnx/FileSize.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/diagnose/Projection.h"
#include "core/targets/diagnose/SplitAdvice.h"

namespace qs {

bool Analysis::offers(FixKind fix) const
{
    using enum FixKind;
    return !plan || fix == PinDimensions || fix == RaiseOpset || fix == ReplaceOperators || fix == FuseGelu ||
           fix == FuseLayerNorm;
}

Analysis analyzeFile(ModelLookupPtr source, const Target& target, const Task& task, const ModelPtr& sized)
{
    auto diagnosis = std::make_shared<const Diagnosis>(diagnose(sized ? *sized : *source->model(), target, task));
    const std::int64_t weightBytes = source->summary().weightBytes;
    const std::int64_t bytes = sourceSizeOf(*source->model());
    std::vector<std::string> split = suggestedSplit(*source->model(), *diagnosis);
    return {.source = std::move(source),
            .target = target,
            .diagnosis = diagnosis,
            .weightBytes = weightBytes,
            .fileBytes = bytes,
            .sourceBytes = bytes,
            .split = std::move(split)};
}

Analysis analyzePlan(ModelLookupPtr source, Quantized planned, const Recipe& recipe, const Target& target,
                     const Task& task)
{
    const auto plan = std::make_shared<const Quantized>(std::move(planned));
    Analysis analysis{.source = std::move(source), .target = target, .plan = plan, .recipe = recipe};
    const Model& opened = *analysis.source->model();
    parallelInvoke(
        [&] {
            analysis.diagnosis = std::make_shared<const Diagnosis>(diagnoseOnSource(plan->model, opened, target, task));
            analysis.split = suggestedSplit(opened, *analysis.diagnosis);
        },
        [&] {
            analysis.weightBytes = summarize(plan->model).weightBytes;
            analysis.fileBytes = fileSizeOf(plan->model);
            analysis.sourceBytes = sourceSizeOf(opened);
        });
    return analysis;
}

Analysis verified(Analysis analysis, const VerifyOptions& options, const Task& task)
{
    const Model& source = *analysis.source->model();
    const Model& subject = analysis.plan ? analysis.plan->model : source;
    Diagnosis diagnosis = verify(subject, analysis.target, diagnose(subject, analysis.target, task), options, task);
    if (analysis.plan)
        diagnosis = projectOntoSource(diagnosis, subject, source);
    analysis.split = suggestedSplit(source, diagnosis);
    analysis.diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosis));
    return analysis;
}

} // namespace qs
