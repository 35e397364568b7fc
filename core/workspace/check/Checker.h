#pragma once

#include "core/targets/target/Diagnosis.h"
#include "core/targets/target/Target.h"
#include "core/workspace/check/Check.h"

namespace qs {

struct CheckSubject {
    ModelPtr source;
    ModelPtr result;
    /// The float model whose layers the result has. Null unless QuantScope quantized it: a fixed file need not be
    /// smaller.
    ModelPtr prepared;
    /// Quantized::wide.
    ModelPtr layered;
    Target target;
    /// Null for the built-in one.
    ExternalRuntimePtr runtime;
    /// Of the result, by the names in the opened file.
    Diagnosis diagnosis;
    /// Empty without any.
    Dataset samples;
    bool isHeldOut = false;
    /// The ranges came from one input, however often it was repeated, and only that input would judge them.
    bool isSelfJudged = false;
    /// Absent without samples, and if the source does not run.
    std::optional<Scoring> scoring;
};

/// Runs the result against its source, and times the two where the target is this computer. Only where something is
/// wrong does it spend more time, on finding the cause.
Check runCheck(const CheckSubject& subject, CheckDepth depth, const Task& task = {});

} // namespace qs
