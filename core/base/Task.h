#pragma once

#include "core/base/Error.h"

#include <cstdint>
#include <functional>
#include <stop_token>

namespace qs {

struct Progress {
    QString stage;
    std::int64_t done = 0;
    /// Zero when the amount of work is unknown.
    std::int64_t total = 0;
};

/// The last argument of all long work: where progress and warnings go, and how it is stopped.
/// The callbacks may be called from any thread.
struct Task {
    std::stop_token stop;
    std::function<void(const Progress&)> onProgress;
    std::function<void(const QString&)> onWarning;

    void throwIfStopped() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    /// Also throws Cancelled once the task is stopped.
    void report(const QString& stage, std::int64_t done = 0, std::int64_t total = 0) const
    {
        throwIfStopped();
        if (onProgress)
            onProgress({stage, done, total});
    }

    void warn(const QString& message) const
    {
        if (onWarning)
            onWarning(message);
    }

    /// For inner steps whose progress and warnings would only be noise.
    Task quiet() const { return {.stop = stop}; }
};

} // namespace qs
