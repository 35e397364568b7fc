#pragma once

#include "core/targets/profile/Provider.h"
#include "core/targets/profile/RunnerClient.h"

namespace qs {

/// One side of a comparison.
struct ProfileCase {
    QString label;
    ModelPtr model;
    /// Synthetic when empty.
    Feed inputs;
    RuntimeOptions options;
    /// For a decoder, whose `inputs` are then a later token's: the first step, which is timed too.
    Feed prompt;
};

struct ProfileSettings {
    Device device;
    std::string provider = cpuProvider;
    /// Zero leaves the count to the runtime.
    int threads = 0;
    /// Zero takes as many as fit in about three seconds, from 10 to 1000.
    int runs = 0;
    /// Untimed inferences after the first.
    int warmup = 5;
    /// For any one step, such as loading the model.
    std::chrono::seconds timeout{600};
    /// Predicts where each node runs if it describes the provider; else the built-in target that does.
    Target target;
    bool compareOutputs = true;
    bool findDivergence = false;
};

/// Seeded noise, with a warning for each input whose shape had to be guessed.
Feed madeUpInputs(const Model& model, const std::map<std::string, std::int64_t>& dims, const Task& task = {});

/// For a decoder: its first step, with an empty cache. Empty if it takes more than tokens.
Feed madeUpPrompt(const Model& model);

/// Deploys the runner and asks it what the device has.
DeviceFacts testDevice(const Device& device, const Task& task = {});
/// Removes all that QuantScope keeps on the device.
void cleanDevice(const Device& device, const Task& task = {});

/// One run for each case. Latency is taken with the profiler off, each case in a process of its own and all taking
/// turns; the kernels' times come from another session afterwards.
std::vector<ProfileRun> profile(const std::vector<ProfileCase>& cases, const ProfileSettings& settings,
                                const Task& task = {});

/// `base` twice, for "KEY" with the option at 0 and at 1, for "KEY=A,B" at A and at B.
std::vector<ProfileCase> optionPair(const ProfileCase& base, const QString& toggle);

/// Reads a saved run, or a profile that ONNX Runtime wrote for `model`.
ProfileRun importProfile(const Path& file, const Model& model, const Target& target = {}, const Task& task = {});

} // namespace qs
