#pragma once

#include "core/base/Task.h"

#include <QByteArray>

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

class QProcess;

namespace qs {

/// A graph whose edges all join neighbouring layers. It is all numbers, so no name from a model reaches Graphviz.
struct DotGraph {
    struct Edge {
        int from = 0;
        int to = 0;
        /// A heavier edge is kept straighter.
        int weight = 1;
    };

    std::vector<int> widths;
    std::vector<Edge> edges;
    /// The vertices whose edges must lead from left to right in the order in which they are listed.
    std::vector<int> ordered;
    int gap = 0;
};

/// Graphviz's answers so far, so that a repeated block, or a group that is opened again, costs nothing. Thread-safe.
class LayoutCache {
public:
    std::optional<std::vector<int>> find(const QByteArray& request) const;
    void insert(const QByteArray& request, const std::vector<int>& positions);
    std::size_t size() const;

private:
    mutable std::mutex m_mutex;
    std::map<QByteArray, std::vector<int>> m_positions;
};

/// Asks the quantscope-layout program, which it starts when first needed and kills when the task is stopped.
/// For use by one thread.
class Dot {
public:
    Dot(LayoutCache& cache, Task task);
    ~Dot();

    /// The x of each vertex's centre. Throws an Error if the program is missing or fails.
    std::vector<int> positions(const DotGraph& graph);

private:
    QByteArray ask(const QByteArray& request);

    LayoutCache& m_cache;
    Task m_task;
    std::unique_ptr<QProcess> m_process;
};

} // namespace qs
