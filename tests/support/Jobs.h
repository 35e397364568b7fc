#pragma once

#include "views/common/Job.h"

#include <QCoreApplication>

namespace qs::test {

/// Waits for the work of every Job, and delivers the results.
inline void finishAllWork()
{
    // A result may start the next job.
    for (int round = 0; round < 4; ++round) {
        Job::waitForAll();
        QCoreApplication::processEvents();
    }
}

} // namespace qs::test
