#pragma once

#include "core/base/Task.h"
#include "core/targets/target/TargetTable.h"

namespace qs {

/// What a real runtime did with a model whose nodes are named by tagNodes.
struct Observation {
    struct Kernel {
        Status status = Status::Float;
        QString text;
        /// False when only the processor is known, not whether it computes in integers.
        bool knowsType = true;
    };

    QString runtime;
    /// The members of a fused kernel are listed too, not only its main node.
    bool listsFusedNodes = false;
    /// By the position of the node's verdict. A node that the runtime fused away or renamed has none.
    std::unordered_map<std::size_t, Kernel> kernels;
    /// Why it could not load or run the model.
    QString failure;
    /// Of its outputs against those without graph optimizations, in dB.
    std::optional<double> sqnr;

    /// Of several kernels for one node, the worst is kept.
    void record(const std::string& runtimeName, Kernel kernel);
};

/// Renames the nodes so that they can be found again in the names that a runtime derives from them.
Model tagNodes(Model model);
std::optional<std::size_t> positionInName(const QString& text);

Observation observeCpu(const Model& tagged, const TargetTable& table, const Task& task);
Observation observeProvider(const Model& tagged, const TargetTable& table, const Path& library, const Task& task);

} // namespace qs
