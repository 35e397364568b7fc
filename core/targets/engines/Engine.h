#pragma once

#include "core/targets/engines/Observation.h"
#include "core/targets/replay/WorkGraph.h"

namespace qs {

/// What a table cannot say about a runtime: how it rewrites a graph and picks its kernels, and how to ask it.
/// Targets that differ only in their operators, types and limits share an engine. Engines hold no state.
///
/// To add one: a file beside this one, a value of EngineKind with its spelling, and a line in engineOf().
class Engine {
public:
    virtual ~Engine() = default;

    /// How the WorkGraph that judge() gets is simplified.
    virtual replay::Loader loader() const { return replay::Loader::Generic; }
    /// Gives every Op a judgement, and those on an accelerator a partition.
    virtual void judge(replay::WorkGraph& graph, const TargetTable& table) const = 0;
    /// False if the subgraphs of a node with this status share its fate, and are not judged on their own.
    virtual bool entersBodies(Status owner) const { return owner != Status::Fallback; }
    /// True if a Q or DQ with this flaw, which is invalid ONNX, runs anyway because its fused kernel ignores it.
    virtual bool ignoresFlaw(const replay::Op& /*conversion*/, const replay::Judgement& /*flaw*/) const
    {
        return false;
    }

    /// The ONNX Runtime provider that runs the target; empty if there is none.
    virtual std::string provider(const TargetTable& table) const = 0;
    /// True if a Session in this process runs the target's own kernels.
    virtual bool runsInSession() const { return false; }

    /// Why the real runtime cannot be asked on this machine; absent if it may.
    virtual std::optional<QString> whyNotObservable(const TargetTable& table, const VerifyOptions& options) const;
    /// Loads a model from tagNodes() into the real runtime. Only for when whyNotObservable() has no reason.
    virtual Observation observe(const Model& tagged, const TargetTable& table, const VerifyOptions& options,
                                const Task& task) const;
    /// For a target that has no rules to predict by: an engine whose judgements are what was observed. Null otherwise.
    /// Both arguments must outlive it.
    virtual std::unique_ptr<Engine> following(const Observation& /*observation*/, const Diagnosis& /*unknown*/) const
    {
        return nullptr;
    }
    /// Reads a vendor's log of a build. Throws an Error if there is no such thing for this runtime, or for this model.
    virtual Observation readLog(const Model& model, const TargetTable& table, const Path& log) const;
};

const Engine& engineOf(const TargetTable& table);

const Engine& ortCpuEngine();
const Engine& ortProviderEngine();
const Engine& tensorRtEngine();
const Engine& openCvEngine();
const Engine& openVinoEngine();
const Engine& rknnEngine();

} // namespace qs
