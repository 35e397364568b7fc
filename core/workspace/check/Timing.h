#pragma once

#include "core/run/runtime/Session.h"
#include "core/targets/target/Target.h"

#include <chrono>

namespace qs {

/// The target is ONNX Runtime on this computer's own kind of CPU, so that times taken here are its times.
bool runsHere(const Target& target);

/// A model that is loaded for timing: on one thread, with the target's session settings.
Session sessionForTiming(const Model& model, const Target& target, const ExternalRuntimePtr& runtime = {});

/// The milliseconds that each session takes for `inputs`. They take turns, so that whatever else the computer does
/// falls on all alike, until `patience` has passed and each has had a few.
std::vector<double> timeInTurns(const std::vector<Session>& sessions, const Feed& inputs,
                                std::chrono::milliseconds patience, const Task& task = {});

/// Of one inference on one thread of this computer.
struct Speed {
    double sourceMs = 0;
    double resultMs = 0;

    double speedup() const { return sourceMs / resultMs; }
};

std::vector<Session> sessionsForTiming(const Model& source, const Model& result, const Target& target,
                                       const ExternalRuntimePtr& runtime = {});
/// A short timing of the two, in turns.
Speed speedOf(const std::vector<Session>& sourceAndResult, const Feed& inputs, const Task& task);

} // namespace qs
