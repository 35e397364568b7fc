#pragma once

#include "core/base/Task.h"
#include "core/run/runtime/Session.h"
#include "core/targets/target/TargetTable.h"

namespace qs {

struct VerifyOptions {
    /// The plugin library of the target's ONNX Runtime provider. When empty, it is looked for in `installation`, and
    /// then QUANTSCOPE_PROVIDER_LIBRARY is read.
    Path providerLibrary;
    /// The user's own, as Installation.h describes it. May be empty.
    Path installation;
    /// The ONNX Runtime in it, for the target that is one.
    ExternalRuntimePtr runtime;
    /// A vendor's log of a build of this model, which is read instead of asking anything.
    Path buildLog;
};

/// What a real runtime did with a model whose nodes are named by tagNodes.
struct Observation {
    struct Kernel {
        Status status = Status::Float;
        QString text;
        /// False when only the processor is known, not whether it computes in integers.
        bool knowsType = true;
        /// The node is not the kernel's main one, but was fused into it.
        bool isMember = false;
    };

    QString runtime;
    /// The members of a fused kernel are listed too, not only its main node.
    bool listsFusedNodes = false;
    /// And Kernel::isMember tells them apart.
    bool marksMembers = false;
    /// False if it says only whether it takes the model.
    bool listsKernels = true;
    /// By the position of the node's verdict. A node that the runtime fused away or renamed has none.
    std::unordered_map<std::size_t, Kernel> kernels;
    /// Why it could not load or run the model.
    QString failure;
    /// Of its outputs against those without graph optimizations, in dB.
    std::optional<double> sqnr;

    /// Of several kernels for one node, the worst is kept.
    void record(const std::string& runtimeName, Kernel kernel);
    void record(std::size_t position, Kernel kernel);
};

/// Renames the nodes so that they can be found again in the names that a runtime derives from them.
Model tagNodes(Model model);
QString kernelText(const QString& kernel, bool isInteger);
std::optional<std::size_t> positionInName(const QString& text);

Observation observeCpu(const Model& tagged, const TargetTable& table, const ExternalRuntimePtr& runtime,
                       const Task& task);
Observation observeProvider(const Model& tagged, const TargetTable& table, const Path& library, const Task& task);

} // namespace qs
