#pragma once

#include "core/graph/model/Model.h"
#include "core/targets/target/FixKind.h"

namespace qs {

enum class Status { Integer, Float, Fallback, Rejected, Unsafe, HostIo, Absorbed, Unknown };
std::span<const Spelling<Status>> spellings(Status);
/// The translated word, and one line for a legend.
QString titleOf(Status status);
QString meaningOf(Status status);
/// Higher is worse: absorbed, host-io, integer, float, unknown, fallback, unsafe, rejected.
int severityOf(Status status);

/// How a rule is known: seen in the real runtime, read from its source, or expected of a closed one.
enum class Confidence { Confirmed, Source, Expected };
std::span<const Spelling<Confidence>> spellings(Confidence);
QString titleOf(Confidence confidence);

/// What the real runtime said of one verdict on this very model.
enum class Verification { Unchecked, Confirmed, Contradicted };
std::span<const Spelling<Verification>> spellings(Verification);
QString titleOf(Verification verification);

struct Verdict {
    std::string node;
    std::string op;
    Status status = Status::Float;
    /// The id of the rule that decided, such as "int8-fan-out".
    std::string rule;
    QString reason;
    /// Empty when nothing is wrong.
    QString remedy;
    Confidence confidence = Confidence::Expected;
    /// What the target runs for it, such as "QLinearConv"; empty when it has no kernel of its own.
    std::string kernel;
    std::int64_t macs = 0;
    /// Its root cause, as an index into Diagnosis::findings.
    std::optional<std::size_t> finding;
    Verification verification = Verification::Unchecked;
    /// What the real runtime did, once verified.
    QString observed;
};

/// An operator with the Q, DQ and activation nodes around it. Whether it fuses is the verdict of `main`.
struct Cluster {
    std::string main;
    /// In graph order, `main` among them.
    std::vector<std::string> nodes;
};

struct Region {
    /// A Partition is one graph handed to the accelerator; Float regions lie inside it. A CPU has no partitions.
    enum class Kind { Partition, Float, Fallback };

    Kind kind = Kind::Float;
    std::vector<std::string> nodes;
    std::int64_t macs = 0;
    std::optional<std::size_t> finding;
};
std::span<const Spelling<Region::Kind>> spellings(Region::Kind);

/// A place where an activation changes its form or its processor.
struct Boundary {
    enum class Kind { Quantize, Dequantize, Convert, ToTarget, ToHost };

    Kind kind = Kind::Quantize;
    /// The tensor that crosses, or that the conversion makes.
    std::string tensor;
    /// The node that makes the tensor; empty for a graph input.
    std::string from;
    /// The nodes that read it on the other side; empty for a graph output.
    std::vector<std::string> to;
    DataType type = DataType::Undefined;
    /// For each run. A dimension that is not fixed counts as 1.
    std::int64_t bytes = 0;

    bool isTransfer() const { return kind == Kind::ToTarget || kind == Kind::ToHost; }
};
std::span<const Spelling<Boundary::Kind>> spellings(Boundary::Kind);
QString titleOf(Boundary::Kind kind);

/// One root cause, with all the nodes that suffer from it.
struct Finding {
    std::string rule;
    /// The worst that it does to a node.
    Status status = Status::Float;
    /// A few words for a list.
    QString title;
    /// A sentence with the actual values.
    QString cause;
    QString remedy;
    Confidence confidence = Confidence::Expected;
    /// The first is the one to jump to.
    std::vector<std::string> nodes;
    std::int64_t macs = 0;
    /// Converted or copied on each run because of it.
    std::int64_t bytes = 0;
    std::optional<FixKind> fix;
};

struct DiagnosisSummary {
    std::map<Status, std::int64_t> nodes;
    std::map<Status, std::int64_t> macs;
    int partitions = 0;
    /// Quantize, Dequantize and Convert boundaries.
    int conversions = 0;
    std::int64_t conversionBytes = 0;
    /// Boundaries between the host and the accelerator.
    int transfers = 0;
    std::int64_t transferBytes = 0;
    /// False when MACs and bytes rest on a dimension that is not fixed.
    bool shapesAreFixed = true;

    std::int64_t count(Status status) const;
    /// From 0 to 1. In a model without MACs, the share of the nodes that do work.
    double macShare(Status status) const;
};

/// What a target would do with a model. All nodes go by name.
struct Diagnosis {
    std::string target;
    /// One for each node, those of subgraphs too, in the order of forEachNode.
    std::vector<Verdict> verdicts;
    /// The same for every target. A node is in at most one.
    std::vector<Cluster> clusters;
    std::vector<Region> regions;
    std::vector<Boundary> boundaries;
    /// The costliest first.
    std::vector<Finding> findings;
    DiagnosisSummary summary;
    /// The runtime that checked the verdicts, such as "ONNX Runtime 1.24.2"; empty until verified.
    QString verifiedBy;
    /// Once verified: whether that runtime took the model.
    bool loads = false;
    /// What limits the worth of all verdicts.
    QStringList caveats;
    /// Node name to index into `verdicts`.
    std::unordered_map<std::string, std::size_t> positions;

    /// Null for an unknown name.
    const Verdict* verdictOf(const std::string& node) const;
    std::int64_t count(Verification verification) const;
};

using DiagnosisPtr = std::shared_ptr<const Diagnosis>;

} // namespace qs
