#pragma once

#include "core/base/Task.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>

namespace qs {

/// One link of the Workspace's chain: a value that is computed once, by whichever thread asks first. Copies share it,
/// so an edit makes a link stale by assigning a new, empty Stage.
template <typename Value>
class Stage {
public:
    using Pointer = std::shared_ptr<const Value>;

    /// Waits while another thread computes it. If `compute` throws, the next caller tries again.
    template <typename Compute>
    Pointer get(const Task& task, Compute compute) const
    {
        using namespace std::chrono_literals;
        if (Pointer known = peek())
            return known;
        std::unique_lock lock(m_cell->computing, std::defer_lock);
        while (!lock.try_lock_for(20ms))
            task.throwIfStopped();
        if (!peek()) {
            m_cell->value = Pointer(new Value(compute())); // NOLINT(modernize-make-shared): a Value need not be movable
            m_cell->isReady = true;
        }
        return m_cell->value;
    }

    /// Null until it is computed. It never waits.
    Pointer peek() const { return m_cell->isReady ? m_cell->value : nullptr; }

    bool operator==(const Stage&) const = default;

private:
    struct Cell {
        std::timed_mutex computing;
        std::atomic<bool> isReady = false;
        Pointer value;
    };

    std::shared_ptr<Cell> m_cell = std::make_shared<Cell>();
};

} // namespace qs
