#pragma once

#include "core/base/Json.h"
#include "core/graph/operators/Operators.h"
#include "core/targets/target/Diagnosis.h"
#include "core/targets/target/Rules.h"
#include "core/targets/target/Target.h"

#include <set>

namespace qs {

/// Names the Engine that reads the table.
enum class EngineKind { OrtCpu, OrtProvider, TensorRt, OpenCv, OpenVino, Rknn };
std::span<const Spelling<EngineKind>> spellings(EngineKind);

enum class Trait {
    /// What the target does not support runs on the host. Without it, the model is refused.
    HostFallback,
    /// An operator that is not listed runs in float.
    AllOperators,
    StaticShapes,
    /// Q on a graph input and DQ on a graph output stay on the host.
    HostIo,
    /// ONNX Runtime's x86 rewrite of int8 activations, and with it the lack of int8 Conv and MatMul.
    SignedToUnsigned,
    /// uint8 × int8 kernels add pairs of products in 16 bits.
    Saturates,
    /// ONNX Runtime's x64quantprecision: int8 weights that could saturate become uint8 as the model loads.
    UnsignedWeights,
    /// Zero points must be 0.
    Symmetric,
    /// Blocked scales are understood.
    Blocks,

    /// From ONNX Runtime 1.25: DQ → MatMul or Gemm is MatMulNBits for scales of any granularity.
    PacksAnyWeights,
    // Habits that a provider of ONNX Runtime may have. Qualcomm's has them all.

    /// The Erf form of a Gelu becomes one Gelu in any opset, but only in float.
    FusesFloatGelu,
    /// A Transpose of rank 6 between two Reshapes is done at rank 5.
    ShrinksShuffles,
    /// Convolutions and pools compute with channels last, so a Transpose to or from that layout falls away.
    ChannelsLast,
    /// DQ → Q is one integer Convert.
    Requantizes,
    /// A unit whose output is "optional" forms without its Q, but has no kernel then.
    RefusesFloatOutput,
    /// A Q or DQ outside a unit must have one scale.
    LonePerTensor,
    /// A partition of a single Q or DQ is left to the host.
    NoLonePartition,
    /// Verdicts on int16 units are only expected, whatever the table's confidence.
    Int16Unconfirmed,
};
std::span<const Spelling<Trait>> spellings(Trait);

/// How a node presents itself: in float, between Q and DQ nodes, or reading integers.
enum class Form { Float, Qdq, Integer };
std::span<const Spelling<Form>> spellings(Form);

/// The Q and DQ nodes that make an operator one quantized unit.
struct UnitShape {
    enum class Output { Required, Optional, None };

    /// The inputs that need a DQ of the output's type; empty for all but the weight and the bias.
    std::vector<std::size_t> data{0};
    std::optional<std::size_t> weight;
    std::optional<std::size_t> bias;
    /// Whether the remaining inputs may have a DQ too.
    bool othersMayBeQuantized = false;
    Output output = Output::Required;
    /// The output must have the input's scale and zero point.
    bool equalParameters = false;
    /// Of the equal parameters, only the scales are compared.
    bool ignoresZeroPoints = false;
    /// An int8 input needs an int8 weight.
    bool signedNeedsSigned = false;
    /// Empty for all.
    std::vector<int> schemaVersions;
};
std::span<const Spelling<UnitShape::Output>> spellings(UnitShape::Output);

struct OperatorSupport {
    std::set<Form> forms{Form::Float};
    UnitShape unit;
    /// Of quantized activations and weights.
    std::vector<DataType> types;
    std::vector<DataType> weightTypes;
    /// The quantized kernel's name.
    std::string kernel;
    /// The quantized kernel exists, but runs on the host.
    bool onHost = false;
    /// It reads integers, but the arithmetic is done in float.
    bool inFloat = false;
    /// Q and DQ move through it, so that it needs none of its own.
    bool commutes = false;
    std::optional<Confidence> confidence;
};

/// A test of one property of a node.
struct Condition {
    enum class Property {
        Attribute,
        MissingAttribute,
        Opset,
        Rank,
        InputCount,
        OutputCount,
        GivenInput,
        ComputedInput,
        ConstantInput,
        Type,
        WeightType,
        WeightGranularity,
        WeightZeroPoint,
        ZeroPointShift,
        ResizedAxis,
        InnerAxis,
        Domain,
        DequantizedInput,
        SecondInput,
    };
    enum class Test { In, NotIn, Above, Below };

    Property property = Property::Attribute;
    /// For Property::Attribute: its name, and its value when absent.
    std::string attribute;
    std::optional<QString> fallback;
    Test test = Test::In;
    /// Numbers are held as text too.
    QStringList values;

    bool holdsFor(const QString& value) const;
};
std::span<const Spelling<Condition::Property>> spellings(Condition::Property);

/// What happens to a node that meets all the conditions.
struct Limit {
    std::string rule;
    /// Empty for every operator and form.
    std::set<std::string, std::less<>> ops;
    std::set<Form> forms;
    std::vector<Condition> conditions;
    /// Absent for what the target does with anything that it does not support.
    std::optional<Status> status;
    std::optional<Confidence> confidence;
    std::optional<FixKind> fix;

    bool covers(std::string_view op, Form form) const;
};

struct WeightOnlySupport {
    std::set<std::string, std::less<>> ops;
    std::vector<DataType> types;
    std::vector<std::int64_t> blockSizes;
    /// For `ort-cpu`: what becomes of a larger power of two.
    Status otherBlocks = Status::Unsafe;
};

/// What the runtime loads at all.
struct LoaderLimits {
    /// Zero for any.
    std::int64_t newestOpset = 0;
    std::int64_t newestIrVersion = 0;
    /// The operators of each domain but ONNX's own, where "*" stands for all. Empty if domains are ignored.
    std::map<std::string, std::set<std::string, std::less<>>, std::less<>> domains;
    /// ONNX's operators that it lacks, such as "Det", or "RoiAlign-22" for that version alone.
    std::set<std::string, std::less<>> lacks;
    /// Operators that it has in ONNX's domain though ONNX does not.
    std::set<std::string, std::less<>> extras;
};

/// How to register the target with ONNX Runtime, for verification.
struct ProviderSetup {
    std::string name;
    /// The backend's file, which lies beside the provider's library.
    std::string backend;
    std::map<std::string, std::string> options;
    std::map<std::string, std::string> sessionConfig;
    /// It takes QNN's options to write its compiled graphs as JSON, which show the type that each node computes in.
    bool dumpsQnnGraph = false;
};

/// A target file with its options applied.
struct TargetTable {
    std::string id;
    QString title;
    QString description;
    EngineKind engine = EngineKind::OrtCpu;
    std::vector<TargetOption> options;
    /// The value of every option.
    TargetSettings values;
    /// Of whatever states no other.
    Confidence confidence = Confidence::Expected;
    std::set<Trait> traits;
    std::vector<Format> formats;
    std::vector<DataType> types;
    std::vector<DataType> weightTypes;
    std::map<std::string, OperatorSupport, std::less<>> operators;
    std::vector<Limit> limits;
    WeightOnlySupport weightOnly;
    LoaderLimits loads;
    /// Faults of the engine's runtime that this release no longer has.
    std::set<RuleId> mended;
    /// The newest release that the rules know, if the chosen one is newer.
    QString outdatedAfter;
    Scheme scheme;
    ProviderSetup provider;

    bool has(Trait trait) const { return traits.contains(trait); }
    /// Null for an operator that is not listed.
    const OperatorSupport* support(std::string_view op) const;
    bool runs(std::string_view op, Form form) const;
    Status unsupportedStatus() const { return has(Trait::HostFallback) ? Status::Fallback : Status::Rejected; }
};

/// Validates the whole file, the parts that the settings leave out too.
TargetTable readTargetTable(const JsonReader& file, const TargetSettings& settings);
JsonReader builtInTargetFile(const std::string& id);

/// This machine as a value of the option "cpu": "x86", "x86-vnni" or "arm".
std::string hostCpu();

} // namespace qs
