#pragma once

#include "app/runner/Channel.h"
#include "app/runner/Runtime.h"

namespace qs::runner {

/// One model in one session, with its inputs. Each method answers the request of its name.
class Trial {
public:
    /// Files are written below `scratch` only.
    Trial(const Runtime& runtime, const Json& request, const std::string& scratch);

    /// The load time, the names of the outputs and, where the runtime tells, the nodes that each provider took.
    Message load() const;
    Message input(const Message& request);
    Message run(const Json& request);
    /// One output of the last run.
    Message output(const Json& request) const;
    /// Ends profiling, and gives ONNX Runtime's file.
    Message profile() const;
    /// The graph as the runtime optimized it, without its weights.
    Message graph() const;

private:
    Owned<OrtSessionOptions> sessionOptions(const Json& request) const;
    Json assignment() const;

    const Runtime& m_runtime;
    const OrtApi& m_api;
    std::string m_scratch;
    Owned<OrtSession> m_session;
    double m_loadMs = 0;
    bool m_recordsAssignment = false;
    std::vector<std::string> m_inputNames;
    std::vector<Owned<OrtValue>> m_inputs;
    std::vector<std::string> m_outputNames;
    std::vector<Owned<OrtValue>> m_outputs;
};

} // namespace qs::runner
