#pragma once

#include "core/run/calibrate/Statistics.h"
#include "core/run/runtime/Session.h"

namespace qs {

/// Runs a model with a custom operator on each float activation, which takes its statistics while it is still in the
/// cache. No tensor is kept alive for it, and it works inside If and Loop bodies.
class Observer {
public:
    /// NaNs, and infinities that are no mask.
    struct Fault {
        std::string tensor;
        /// The first by name of the samples that have any, and how many that one has.
        std::string sample;
        std::uint64_t count = 0;
    };

    explicit Observer(const Model& model);
    ~Observer();

    /// Runs on the calling thread alone, so that the values do not depend on the number of cores.
    /// Several threads may call it at once.
    Feed run(const Feed& sample, const std::string& sampleName, const Task& task);

    decltype(Statistics::tensors) statistics() const;
    /// In the order of the graph.
    std::vector<Fault> faults() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace qs
