#pragma once

#include "core/graph/model/GraphIndex.h"
#include "core/targets/target/Diagnosis.h"
#include "core/targets/target/Rules.h"

#include <deque>

/// The diagnoser's own copy of a graph, on which it replays what a runtime does.
namespace qs::replay {

struct Op;

/// What becomes of an Op, and why.
struct Judgement {
    Status status = Status::Float;
    RuleId rule = RuleId::NotQuantized;
    QString reason;
    std::optional<FixKind> fix;
    /// Judgements of one rule and one topic are one finding.
    std::string topic;
    std::optional<Confidence> confidence;
    /// The Op that causes this. If that one has a finding, this one joins it.
    const Op* blame = nullptr;
    std::string kernel;
    /// For RuleId::Limit.
    std::string limit;
};

struct Edge {
    Op* op = nullptr;
    /// Use::implicit for a read inside a subgraph.
    int slot = 0;
};

struct Value {
    /// In the file. A value that a rewrite adds has the name of the one that it stands beside.
    std::string_view name;
    DataType type = DataType::Undefined;
    /// Negative sizes are not fixed; absent when the rank is unknown.
    std::optional<Shape> shape;
    /// For a folded constant, the Op that was folded.
    Op* producer = nullptr;
    /// Not kept for constants, which thousands of nodes may share.
    std::vector<Edge> uses;
    bool isConstant = false;
    /// Known for initializers, and for what is cheap to fold.
    std::optional<Tensor> data;
    bool isInput = false;
    bool isOutput = false;
    bool isOverridable = false;

    bool isFixed() const;
    std::int64_t bytes() const;
    /// The producer, if it is a DequantizeLinear.
    Op* dequantizer() const;
    /// Null unless there is exactly one use, and the value is no graph output.
    Op* soleConsumer() const;
    /// A constant, or a DequantizeLinear of one.
    bool isWeight() const;
};

struct Op {
    std::string_view type;
    /// Null for an Op that the runtime adds. Copies of a DQ share one.
    const Node* node = nullptr;
    /// Null entries are optional inputs and outputs that are left out.
    std::vector<Value*> inputs;
    std::vector<Value*> outputs;
    bool isQuantize = false;
    bool isDequantize = false;
    std::int64_t opset = 0;
    /// Of a Q or DQ.
    std::int64_t axis = 1;
    /// Of a Q: it has the attribute output_dtype.
    bool statesType = false;
    bool removed = false;
    std::optional<Judgement> judgement;
    /// The main Op of the unit that this one is a member of.
    Op* unit = nullptr;
    /// The equal Op that this one was merged with.
    const Op* duplicateOf = nullptr;
    /// Keeps it out of the partitions where its status, such as unsafe, does not say where it runs.
    bool staysOnHost = false;
    /// Negative on the host.
    int partition = -1;

    bool isConversion() const { return isQuantize || isDequantize; }
    Value* input(std::size_t slot) const { return slot < inputs.size() ? inputs[slot] : nullptr; }
    Value* output() const { return outputs.empty() ? nullptr : outputs.front(); }
    /// The DequantizeLinear that makes an input.
    Op* dequantizer(std::size_t slot) const { return input(slot) ? input(slot)->dequantizer() : nullptr; }
    /// The only reader of the only output.
    Op* soleConsumer() const { return outputs.size() == 1 && output() ? output()->soleConsumer() : nullptr; }
    std::int64_t intOr(std::string_view key, std::int64_t fallback) const;
    float floatOr(std::string_view key, float fallback) const;
    QString name() const { return qstr(node ? std::string_view(node->name) : type); }
};

/// The parameters of a Q or DQ.
struct Parameters {
    explicit Parameters(const Op& conversion);

    /// The integer side.
    const Value* codes;
    const Value* scale;
    /// Null when it is left out.
    const Value* zero;
    /// Never negative where the rank is known.
    std::int64_t axis;
    std::int64_t blockSize;

    DataType type() const { return codes->type; }
    bool areConstant() const { return scale->isConstant && (!zero || zero->isConstant); }
    bool isPerTensor() const;
    /// One known scale and zero point.
    bool areKnownScalars() const;
    /// For areKnownScalars().
    float scaleValue() const { return float(scale->data->at(0)); }
    std::int64_t zeroValue() const { return zero ? std::int64_t(zero->data->at(0)) : 0; }
    /// As ONNX Runtime sees it: both have one known scale and an explicit zero point, and these are the same.
    bool equals(const Parameters& other) const;
    QString text() const;
};

/// Every runtime folds constants and drops the nodes that do nothing, as it loads a model.
/// ONNX Runtime also merges equal nodes, and takes no overridable initializer for a constant.
enum class Loader { Generic, OnnxRuntime };

class WorkGraph {
public:
    WorkGraph(const GraphIndex& index, std::int64_t opset, Loader loader, bool isBody = false);
    WorkGraph(const WorkGraph&) = delete;
    WorkGraph& operator=(const WorkGraph&) = delete;

    const GraphIndex& index() const { return *m_index; }
    std::int64_t opset() const { return m_opset; }
    /// The file's nodes in their order, removed ones too; then what rewrites added.
    std::deque<Op>& ops() { return m_ops; }
    const std::deque<Value>& values() const { return m_values; }
    Op& opOf(const Node& node) { return m_ops[m_index->positionOf(node)]; }
    /// Those that are not removed. Rewrites may add and remove Ops while they walk it.
    std::vector<Op*> liveOps();
    /// schemaVersion(), remembered.
    int versionOf(const Op& op);

    Value& addValue(const Value& like);
    Value& addConstant(Tensor data);
    Op& addOp(std::string_view type, const std::vector<Value*>& inputs, Value& output);
    void setInput(Op& op, std::size_t slot, Value* value);
    /// Makes everything that reads `from` read `to`.
    void redirect(Value& from, Value& to);
    void remove(Op& op, const QString& reason, RuleId rule = RuleId::Removed);
    /// Removes the Op, whose readers then read `source`.
    void bypass(Op& op, Value& source, const QString& reason, RuleId rule = RuleId::Removed);

private:
    class Builder;

    const GraphIndex* m_index;
    std::int64_t m_opset;
    std::deque<Op> m_ops;
    std::deque<Value> m_values;
    std::unordered_map<std::string_view, int> m_versions;
};

/// Absent unless the value is there, and is one known number.
std::optional<double> scalarOf(const Value* value);

/// The bounds of a Relu or Clip; absent when they are not known.
std::optional<Range> activationBounds(const Op& op);

/// The least and greatest codes of a constant, also of one that is quantized as the model loads.
std::optional<Range> codeBounds(const Value& constant);

} // namespace qs::replay
