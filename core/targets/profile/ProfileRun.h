#pragma once

#include "core/base/Spelling.h"

#include <QDateTime>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace qs {

/// Provider options, and ONNX Runtime's own "session.*", "ep.*", "mlas.*" and "optimization.*" entries.
using RuntimeOptions = std::map<std::string, std::string>;

/// A Partition is a piece of the graph that a provider compiled. A Convert changes one type or scale into another.
enum class KernelKind { Compute, Partition, Qdq, Convert, Layout, Copy };
std::span<const Spelling<KernelKind>> spellings(KernelKind);
QString titleOf(KernelKind kind);

/// What the runtime really executed.
struct Kernel {
    std::string name;
    std::string op;
    /// ONNX Runtime's name for it, such as "CPUExecutionProvider".
    std::string provider;
    KernelKind kind = KernelKind::Compute;
    /// For one inference: the median over the profiled runs, without the kernels of its subgraphs.
    double ms = 0;
    /// The model's nodes that it does the work of, the main one first. Empty when the runtime added it.
    std::vector<std::string> nodes;

    bool operator==(const Kernel&) const = default;
};

struct ProfiledNode {
    std::string name;
    std::string op;
    /// The node of the opened file that it stands for; empty when it stands for none.
    std::string origin;
    /// Empty when the node did not run: a constant, or a branch that was not taken.
    std::string provider;
    /// Empty when nothing was predicted for it.
    std::string predictedProvider;
    /// Zero when it is fused into another node's kernel. Absent inside a partition, which is timed only as a whole.
    std::optional<double> ms;
    /// An index into ProfileRun::kernels.
    std::optional<std::size_t> kernel;

    bool operator==(const ProfiledNode&) const = default;
};

/// One execution of a kernel, timed from the start of the inference.
struct KernelSpan {
    std::size_t kernel = 0;
    double startMs = 0;
    double ms = 0;
    /// How many If, Loop or Scan kernels it lies within.
    int depth = 0;

    bool operator==(const KernelSpan&) const = default;
};

/// How closely a tensor on the device matches the same tensor on the host's CPU.
struct TensorAgreement {
    std::string tensor;
    /// The node that computes it.
    std::string node;
    double sqnr = 0;
    double largestError = 0;

    bool operator==(const TensorAgreement&) const = default;
};

/// A decoder's two phases.
struct TokenCounts {
    /// Of the timed inference, which follows the prompt.
    std::int64_t decoded = 0;
    /// Zero if no prompt was timed.
    std::int64_t prompt = 0;
    double promptMs = 0;

    bool operator==(const TokenCounts&) const = default;
};

/// One model measured on one device. It describes the device in words only, so opening one contacts nothing.
struct ProfileRun {
    QString label;
    QDateTime time;
    QString device;
    /// "Linux aarch64, 8 cores"
    QString machine;
    QString runtimeVersion;
    /// The one that was asked for; empty for an imported profile.
    std::string provider;
    RuntimeOptions options;
    /// Zero leaves the count to the runtime.
    int threads = 0;
    /// Empty for an imported profile.
    std::map<std::string, std::vector<std::int64_t>> inputShapes;
    /// Shared by the runs that took turns on the device; else empty.
    QString pairId;
    /// True for a profile made elsewhere, whose latencies include the profiler's own cost.
    bool imported = false;

    std::optional<double> loadMs;
    std::optional<double> firstRunMs;
    std::optional<std::int64_t> peakMemoryBytes;
    /// Milliseconds of each inference after the warm-up, in the rounds in which they were taken.
    std::vector<std::vector<double>> rounds;

    std::vector<Kernel> kernels;
    /// Every node of the model, those of subgraphs too.
    std::vector<ProfiledNode> nodes;
    /// The profiled inference of median length.
    std::vector<KernelSpan> timeline;

    /// Empty when the outputs were not compared.
    std::vector<TensorAgreement> outputs;
    /// Where device and host part, if that was asked for and they do.
    std::optional<TensorAgreement> divergence;
    std::optional<TokenCounts> tokens;

    bool operator==(const ProfileRun&) const = default;
};

using ProfileRunPtr = std::shared_ptr<const ProfileRun>;

} // namespace qs
