#pragma once

#include "core/quantize/emit/Quantizer.h"
#include "core/targets/engines/Observation.h"
#include "core/targets/target/Diagnosis.h"
#include "core/targets/target/Target.h"
#include "core/workspace/project/ModelLookup.h"

namespace qs {

/// What a target would do with an opened model: with the result that a recipe plans, or with the file as it is.
struct Analysis {
    ModelLookupPtr source;
    Target target;
    /// Null for the file as it is.
    std::shared_ptr<const Quantized> plan;
    /// What the plan was made from.
    Recipe recipe;
    /// By the names in `source`.
    DiagnosisPtr diagnosis;
    /// Of the planned result, or else of the file.
    std::int64_t weightBytes = 0;
    std::int64_t fileBytes = 0;
    /// Of the opened file, with its external data.
    std::int64_t sourceBytes = 0;
    /// suggestedSplit()
    std::vector<std::string> split;

    /// Whether the fix can do anything for the opened file. Most rewrite Q and DQ nodes, which a plan makes anew.
    bool offers(FixKind fix) const;
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

/// `sized`, unless null, is the same model with other typical sizes.
Analysis analyzeFile(ModelLookupPtr source, const Target& target, const Task& task = {}, const ModelPtr& sized = {});
Analysis analyzePlan(ModelLookupPtr source, Quantized planned, const Recipe& recipe, const Target& target,
                     const Task& task = {});

/// Asks the target's real runtime, and marks each verdict. Throws an Error when that runtime is not here.
Analysis verified(Analysis analysis, const VerifyOptions& options = {}, const Task& task = {});

} // namespace qs
