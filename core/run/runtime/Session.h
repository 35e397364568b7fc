#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Model.h"

namespace Ort {
struct SessionOptions;
}

namespace qs {

/// Tensors by input or output name.
using Feed = std::map<std::string, Tensor>;

/// Of the built-in runtime. A Session lowers a newer Model, where that is exact.
inline constexpr std::int64_t newestRuntimeOpset = 25;

enum class Optimization { None, Extended, All };

struct SessionSettings;

/// Another installation of ONNX Runtime than the one in this process. Any thread may use it.
class ExternalRuntime {
public:
    struct Result {
        Feed outputs;
        /// Without the time that the values travel.
        double milliseconds = 0;
    };
    using Run = std::function<Result(const Feed& inputs, const Task& task)>;

    virtual ~ExternalRuntime() = default;
    virtual QString version() const = 0;
    /// It and the Run throw an Error with the runtime's reason.
    virtual Run load(const Path& file, const SessionSettings& settings) const = 0;
};
using ExternalRuntimePtr = std::shared_ptr<const ExternalRuntime>;

struct SessionSettings {
    Optimization optimization = Optimization::All;
    /// Zero uses all cores.
    int threads = 0;
    /// Avoids the uint8 × int8 saturation of x86 without VNNI, for accuracy on any other target.
    bool exactIntegers = false;
    /// The runtime fuses float8 clusters and then has no kernel for them. With this, such a model runs unfused.
    bool toleratesFloat8 = exactIntegers;
    /// ONNX Runtime's "session.*" entries.
    std::map<std::string, std::string> config;
    /// Where to write the graph that the runtime made of the model.
    Path optimizedModelPath;
    /// For custom operators and whatever else needs the runtime's own API.
    std::function<void(Ort::SessionOptions&)> customize;
    /// Null for the built-in one, which alone can be customized.
    ExternalRuntimePtr runtime;
};

/// A model loaded into ONNX Runtime's CPU provider. Failures are Errors that carry the runtime's reason.
class Session {
public:
    explicit Session(const Model& model, const SessionSettings& settings = {});
    explicit Session(const Path& file, const SessionSettings& settings = {});

    /// True if the model needed SessionSettings::toleratesFloat8.
    bool isUnfused() const;

    /// Returns every tensor output. Several threads may call it at once; stopping the task interrupts it.
    Feed run(const Feed& inputs, const Task& task = {}) const;
    /// The milliseconds of one run.
    double time(const Feed& inputs, const Task& task = {}) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

QString runtimeVersion(const ExternalRuntimePtr& runtime = {});

} // namespace qs
