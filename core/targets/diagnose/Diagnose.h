#pragma once

#include "core/base/Task.h"
#include "core/targets/engines/Observation.h"
#include "core/targets/target/Diagnosis.h"
#include "core/targets/target/Target.h"

#include <QJsonObject>

namespace qs {

class Engine;

/// Predicts from the model alone. It runs nothing, and converts no deferred weight.
Diagnosis diagnose(const Model& model, const Target& target, const Task& task = {});

/// With another engine than the target's own.
Diagnosis diagnose(const Model& model, const Target& target, const Engine& engine, const Task& task);

/// The title with the value of every option, and this host's CPU by its name.
QString captionOf(const Target& target);

/// The diagnosis of `derived`, restated by projectOntoSource, in less time than the two steps take.
Diagnosis diagnoseOnSource(const Model& derived, const Model& source, const Target& target, const Task& task = {});

/// Why the target's real runtime cannot be asked on this machine; absent if it can.
std::optional<QString> whyNotVerifiable(const Target& target, const VerifyOptions& options = {});

/// The target, set to the release of that ONNX Runtime, or of the built-in one. Other runtimes' targets stay as they
/// are.
Target withReleaseOf(const Target& target, const ExternalRuntimePtr& runtime);

/// Loads the model into the real runtime and marks each verdict of its diagnosis. This reads all weights.
/// Throws an Error when whyNotVerifiable has a reason.
Diagnosis verify(const Model& model, const Target& target, Diagnosis diagnosis, const VerifyOptions& options = {},
                 const Task& task = {});

/// What `diagnose --json` prints.
QJsonObject toJson(const Diagnosis& diagnosis);
QJsonObject toJson(const DiagnosisSummary& summary);
QJsonObject toJson(const Finding& finding);

} // namespace qs
