#pragma once

#include "core/run/runtime/Session.h"
#include "core/targets/profile/DeviceFolder.h"
#include "core/targets/profile/Trace.h"

namespace qs {

/// What a device has to run models with.
struct DeviceFacts {
    /// "Linux aarch64"
    QString system;
    int cores = 0;
    QString runtimeLibrary;
    QString runtimeVersion;
    std::vector<std::string> providers;

    /// "Linux aarch64, 8 cores"
    QString machine() const;
};

struct SessionRequest {
    /// On the device.
    QString model;
    std::string provider;
    RuntimeOptions options;
    int threads = 0;
    bool profile = false;
    /// Keeps the optimized graph, which the runtime cannot do for a provider that compiles.
    bool graph = false;
    Optimization optimization = Optimization::All;
    /// Where on the device to write the optimized model whole.
    QString graphPath;
};

/// The runner could not load a model, and is still there to be asked again.
class LoadFailure : public Error {
public:
    using Error::Error;
};

/// One quantscope-runner process on the device, which ends with this object.
class RunnerClient {
public:
    explicit RunnerClient(const DeviceFolder& folder);

    const DeviceFacts& facts() const { return m_facts; }
    /// Throws an Error that lists the providers there are.
    void requireProvider(const std::string& provider) const;

    /// Gives the milliseconds that it took.
    double load(const SessionRequest& request, const Feed& inputs);
    /// In the place of those that it had.
    void feed(const Feed& inputs);
    /// The milliseconds of each of `count` inferences.
    std::vector<double> run(int count);
    /// The numeric tensors among the outputs of the last inference.
    Feed outputs();
    std::optional<std::int64_t> peakMemory();
    /// Ends the profiling of a session that was loaded with it.
    Trace trace();

private:
    struct Reply {
        JsonReader fields;
        QByteArray payload;
    };

    Reply ask(const QString& what, QJsonObject request = {}, QByteArrayView payload = {});
    [[noreturn]] void fail(const QString& code, const QString& detail) const;

    Link& m_link;
    Script m_script;
    DeviceFacts m_facts;
    std::vector<std::string> m_outputNames;
    std::vector<Assignment> m_assignment;
    bool m_hasGraph = false;
};

} // namespace qs
