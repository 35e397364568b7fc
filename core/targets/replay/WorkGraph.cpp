// Builds the WorkGraph in one walk over the nodes, and on the way does what a runtime does first as it loads a model.
// The files are those of ONNX Runtime 1.24, in onnxruntime/core/optimizer.
//
//     x → Identity → y             ⇒  x → y           identity_, cast_, expand_, dropout_ and noop_elimination.cc
//     constant → Op → y            ⇒  constant y      constant_folding.cc, which never folds a DQ
//     two equal scalars            ⇒  one             constant_sharing.cc
//     x → Op → a, x → same Op → b  ⇒  x → Op → a      common_subexpression_elimination.cc
//
// Folding only marks a value as constant. Its numbers are worked out just for the small tensors that become scales,
// zero points and shapes, so a diagnosis does no arithmetic on weights.
#include "core/targets/replay/WorkGraph.h"

#include "core/base/OneOf.h"
#include "core/graph/onnx/OnnxPasses.h"

#include <absl/container/flat_hash_map.h>
#include <absl/hash/hash.h>

namespace qs::replay {
namespace {

bool isDeterministic(const Node& node)
{
    return (node.domain.empty() || node.isQuantize()) && !node.op.starts_with("Random") &&
           !isOneOf(node.op, {"Multinomial", "Bernoulli", "Dropout", "If", "Loop", "Scan", "SequenceMap"});
}

/// The input that an Op hands on unchanged; null if it does work.
Value* passedThrough(const Op& op)
{
    Value* first = op.input(0);
    if (!first || !op.output() || !op.node->domain.empty())
        return nullptr;
    if (op.type == "Identity" || (op.type == "Cast" && op.intOr("to", 0) == std::int64_t(first->type)))
        return first;
    if (op.type == "Expand" && op.input(1) && op.input(1)->isConstant && first->isFixed() &&
        first->shape == op.output()->shape)
        return first;
    if (op.type == "Dropout")
        return op.input(2) && scalarOf(op.input(2)) != 0 ? nullptr : first;
    if (!isOneOf(op.type, {"Add", "Sub", "Mul", "Div"}) || op.inputs.size() != 2 || !op.input(1))
        return nullptr;

    const double neutral = op.type == "Add" || op.type == "Sub" ? 0 : 1;
    const bool commutes = op.type == "Add" || op.type == "Mul";
    for (const std::size_t slot : {1U, 0U}) {
        Value* other = op.input(1 - slot);
        if ((slot == 1 || commutes) && scalarOf(op.input(slot)) == neutral && !other->isConstant && other->shape &&
            std::ssize(*other->shape) >= op.input(slot)->data->rank() && !op.output()->isOutput)
            return other;
    }
    return nullptr;
}

/// Exporters compute scales and zero points with a few small operators; weights are never computed here.
std::optional<Tensor> foldedData(const Op& op)
{
    constexpr std::int64_t largest = 1 << 16;
    const Value& output = *op.output();
    const Value* first = op.input(0);
    if (op.type == "Shape" && first && first->isFixed() && op.node->attributes.empty())
        return Tensor::fromIntegers({std::ssize(*first->shape)}, *first->shape);
    if (!first || !first->data || !output.isFixed() || bitWidth(output.type) == 0 || bitWidth(first->type) == 0)
        return std::nullopt;
    const std::int64_t count = elementCount(*output.shape);
    if (isOneOf(op.type, {"Reshape", "Squeeze", "Unsqueeze", "Flatten"}) && count == first->data->size())
        return first->data->reshaped(*output.shape);
    if (count > largest)
        return std::nullopt;
    if (op.type == "Cast")
        return first->data->converted(output.type);
    if (op.type == "ConstantOfShape") {
        const Tensor* fill = op.node->attribute<Tensor>("value");
        const float value = fill && fill->size() == 1 ? float(fill->at(0)) : 0.0F;
        return Tensor::fromFloats(*output.shape, std::vector(std::size_t(count), value), output.type);
    }
    const Value* second = op.input(1);
    if (op.type != "Mul" || !second || !second->data || !isFloat(output.type) || output.shape->size() > 1)
        return std::nullopt;
    const auto fits = [count](const Value* operand) {
        return operand->data->size() == 1 || operand->data->size() == count;
    };
    if (!fits(first) || !fits(second))
        return std::nullopt;
    std::vector<float> product(static_cast<std::size_t>(count));
    for (std::int64_t i = 0; i < count; ++i)
        product[std::size_t(i)] =
            float(first->data->at(i % first->data->size()) * second->data->at(i % second->data->size()));
    return Tensor::fromFloats(*output.shape, std::move(product), output.type);
}

/// Equal for Ops that compute the same.
std::size_t hashOf(const Op& op)
{
    std::size_t hash = absl::HashOf(op.type, op.inputs);
    for (const auto& [name, attribute] : op.node->attributes)
        std::visit(
            [&]<typename T>(const T& value) {
                if constexpr (std::is_default_constructible_v<absl::Hash<T>>)
                    hash = absl::HashOf(hash, name, value);
            },
            attribute);
    return hash;
}

} // namespace

class WorkGraph::Builder {
public:
    Builder(WorkGraph& graph, Loader loader, bool isBody)
        : m_graph(graph), m_index(graph.index()), m_loader(loader), m_isBody(isBody)
    {
        if (loader == Loader::OnnxRuntime)
            m_overridable.insert(m_index.graph().overridable.begin(), m_index.graph().overridable.end());
        m_values.reserve(m_index.graph().nodes.size() + m_index.graph().initializers.size());
    }

    void add(const Node& node)
    {
        Op& op = m_graph.m_ops.emplace_back(
            Op{.type = node.op, .node = &node, .opset = m_graph.opset(), .axis = node.intOr("axis", 1)});
        op.inputs.reserve(node.inputs.size());
        for (const std::string& input : node.inputs)
            op.inputs.push_back(input.empty() ? nullptr : &valueOf(input));
        for (const std::string& output : node.outputs) {
            op.outputs.push_back(output.empty() ? nullptr : &declare(output));
            if (op.outputs.back())
                op.outputs.back()->producer = &op;
        }
        if (op.input(0) && op.input(1) && op.output()) {
            op.isQuantize = node.isQuantize();
            op.statesType = op.isQuantize && node.intOr("output_dtype", 0) != 0;
            op.isDequantize = node.isDequantize();
            completeTypes(op);
        }
        completeShape(op);
        if (simplify(op))
            return;
        for (std::size_t slot = 0; slot < op.inputs.size(); ++slot)
            if (op.inputs[slot] && !op.inputs[slot]->isConstant)
                op.inputs[slot]->uses.push_back({&op, int(slot)});
        for (const std::string_view name : implicitInputs(node))
            if (Value& value = valueOf(name); !value.isConstant)
                value.uses.push_back({&op, Use::implicit});
    }

private:
    Value& declare(std::string_view name)
    {
        Value& value = m_graph.m_values.emplace_back(Value{.name = name, .isOutput = m_index.isOutput(name)});
        const ValueType type = m_index.type(std::string(name));
        value.type = type.element;
        if (type.dims)
            value.shape = type.shapeAssuming(-1);
        m_values[name] = &value;
        return value;
    }

    Value& valueOf(std::string_view name)
    {
        if (const auto found = m_values.find(name); found != m_values.end())
            return *found->second;
        const Tensor* constant = m_index.constant(name);
        if (constant && !m_overridable.contains(name))
            return constantNamed(name, *constant);
        Value& value = declare(name);
        value.isInput = m_index.isInput(name);
        value.isOverridable = constant != nullptr;
        return value;
    }

    /// ONNX Runtime merges the main graph's equal scalars of some types, which lets it merge the nodes that read them.
    Value& constantNamed(std::string_view name, const Tensor& data)
    {
        using enum DataType;
        Value** shared = nullptr;
        if (!m_isBody && data.size() == 1 &&
            std::ranges::contains(std::array{Float32, Float16, Int32, Int64}, data.type()) && !std::isnan(data.at(0)))
            shared = &m_scalars[{data.type(), data.rank(), data.at(0)}];
        Value* value = shared ? *shared : nullptr;
        if (!value) {
            value = &m_graph.addConstant(data);
            value->name = name;
        }
        if (shared)
            *shared = value;
        m_values[name] = value;
        return *value;
    }

    /// Shape inference stops at an operator that it does not know, but the zero point still tells the type.
    static void completeTypes(const Op& op)
    {
        Value* codes = op.isQuantize ? op.output() : op.isDequantize ? op.input(0) : nullptr;
        if (!codes || codes->type != DataType::Undefined)
            return;
        const std::int64_t stated = op.isQuantize ? op.intOr("output_dtype", 0) : 0;
        codes->type = op.input(2) ? op.input(2)->type : stated != 0 ? DataType(stated) : DataType::UInt8;
    }

    /// A runtime infers shapes again once it has folded the Shape node that a Reshape reads.
    static void completeShape(const Op& op)
    {
        if (!op.output() || op.output()->isFixed() || !op.input(0))
            return;
        const Value* sizes = op.type == "Reshape" ? op.input(1) : nullptr;
        if (op.isConversion() && op.input(0)->isFixed())
            op.output()->shape = op.input(0)->shape;
        else if (sizes && sizes->data && sizes->type == DataType::Int64 && sizes->data->bounds().min > 0)
            op.output()->shape = sizes->data->toIntegers();
    }

    bool drop(Op& op, RuleId rule, const QString& reason)
    {
        op.removed = true;
        op.judgement = {.status = Status::Absorbed, .rule = rule, .reason = reason};
        return true;
    }

    void alias(const Value& name, Value& value)
    {
        value.isOutput |= name.isOutput;
        m_values[name.name] = &value;
    }

    bool simplify(Op& op)
    {
        if (!op.output())
            return false;
        if (op.node->is("Constant")) {
            op.output()->isConstant = true;
            if (const Tensor* value = m_index.constant(op.output()->name))
                constantNamed(op.output()->name, *value);
            return drop(op, RuleId::Constant, m_constantReason);
        }
        if (Value* source = passedThrough(op);
            source && std::ranges::all_of(op.outputs | std::views::drop(1), isUnread())) {
            alias(*op.output(), *source);
            return drop(op, RuleId::Removed, m_idleReason);
        }
        if (op.isDequantize || !isDeterministic(*op.node))
            return false;
        const bool readsFixedShape = (op.type == "Shape" || op.type == "Size") && op.input(0) && op.input(0)->isFixed();
        if (readsFixedShape || std::ranges::all_of(op.inputs, [](const Value* in) { return !in || in->isConstant; })) {
            for (Value* output : op.outputs)
                if (output)
                    output->isConstant = true;
            op.output()->data = foldedData(op);
            return drop(op, RuleId::Constant, m_foldedReason);
        }
        return m_loader == Loader::OnnxRuntime && mergeDuplicate(op);
    }

    std::function<bool(const Value*)> isUnread() const
    {
        return [this](const Value* value) { return !value || (!value->isOutput && m_index.uses(value->name).empty()); };
    }

    bool mergeDuplicate(Op& op)
    {
        // Each reader has its own copy of a DQ by then, so two readers of one never look alike.
        if (op.outputs.size() != 1 ||
            std::ranges::any_of(op.inputs, [](const Value* input) { return input && input->dequantizer(); }))
            return false;
        const std::size_t hash = hashOf(op);
        const auto [first, last] = m_seen.equal_range(hash);
        const auto original = std::find_if(first, last, [&](const auto& entry) {
            const Op& other = *entry.second;
            return other.type == op.type && other.inputs == op.inputs && other.node->attributes == op.node->attributes;
        });
        if (original == last) {
            m_seen.emplace(hash, &op);
            return false;
        }
        if (op.output()->isOutput)
            return false;
        op.duplicateOf = original->second;
        alias(*op.output(), *original->second->output());
        return drop(op, RuleId::Removed,
                    Tr::tr("It computes the same as “%1”, and is merged with it.").arg(original->second->name()));
    }

    WorkGraph& m_graph;
    const GraphIndex& m_index;
    Loader m_loader;
    bool m_isBody;
    std::unordered_set<std::string_view> m_overridable;
    absl::flat_hash_map<std::string_view, Value*> m_values;
    absl::flat_hash_map<std::tuple<DataType, std::int64_t, double>, Value*> m_scalars;
    std::unordered_multimap<std::size_t, Op*> m_seen;
    QString m_constantReason = Tr::tr("It is a constant.");
    QString m_foldedReason = Tr::tr("It is computed once, as the model loads.");
    QString m_idleReason = Tr::tr("It changes nothing, and is removed as the model loads.");
};

bool Value::isFixed() const
{
    return shape && std::ranges::all_of(*shape, [](std::int64_t size) { return size >= 0; });
}

std::int64_t Value::bytes() const
{
    // In floating point, because a file may declare any size.
    constexpr double most = 1e15;
    double count = 1;
    for (const std::int64_t size : shape.value_or(Shape()))
        count *= size < 0 ? 1 : double(size);
    return std::int64_t(std::min(std::ceil(count * bitWidth(type) / 8), most));
}

Op* Value::dequantizer() const
{
    return producer && producer->isDequantize ? producer : nullptr;
}

Op* Value::soleConsumer() const
{
    return uses.size() == 1 && !isOutput ? uses.front().op : nullptr;
}

bool Value::isWeight() const
{
    return isConstant || isOverridable ||
           (dequantizer() && (producer->input(0)->isConstant || producer->input(0)->isOverridable));
}

std::int64_t Op::intOr(std::string_view key, std::int64_t fallback) const
{
    return node ? node->intOr(key, fallback) : fallback;
}

float Op::floatOr(std::string_view key, float fallback) const
{
    return node ? node->floatOr(key, fallback) : fallback;
}

Parameters::Parameters(const Op& conversion)
    : codes(conversion.isQuantize ? conversion.output() : conversion.input(0)), scale(conversion.input(1)),
      zero(conversion.input(2)), axis(conversion.axis), blockSize(conversion.intOr("block_size", 0))
{
    if (axis < 0 && codes->shape)
        axis += std::ssize(*codes->shape);
}

bool Parameters::isPerTensor() const
{
    return !scale->shape || scale->shape->empty() || *scale->shape == Shape{1};
}

bool Parameters::areKnownScalars() const
{
    return isPerTensor() && scalarOf(scale) && (!zero || scalarOf(zero));
}

bool Parameters::equals(const Parameters& other) const
{
    return zero && other.zero && areKnownScalars() && other.areKnownScalars() && type() == other.type() &&
           scaleValue() == other.scaleValue() && zeroValue() == other.zeroValue();
}

QString Parameters::text() const
{
    if (!areKnownScalars())
        return Tr::tr("no single constant scale");
    return zero ? Tr::tr("scale %1 and zero point %2").arg(double(scaleValue()), 0, 'g', 7).arg(zeroValue())
                : Tr::tr("scale %1 and no explicit zero point").arg(double(scaleValue()), 0, 'g', 7);
}

WorkGraph::WorkGraph(const GraphIndex& index, std::int64_t opset, Loader loader, bool isBody)
    : m_index(&index), m_opset(opset)
{
    Builder builder(*this, loader, isBody);
    for (const Node& node : index.graph().nodes)
        builder.add(node);
}

std::vector<Op*> WorkGraph::liveOps()
{
    std::vector<Op*> live;
    for (Op& op : m_ops)
        if (!op.removed)
            live.push_back(&op);
    return live;
}

int WorkGraph::versionOf(const Op& op)
{
    const auto [entry, isNew] = m_versions.try_emplace(op.type, 0);
    if (isNew)
        entry->second = schemaVersion(std::string(op.type), m_opset);
    return entry->second;
}

Value& WorkGraph::addValue(const Value& like)
{
    return m_values.emplace_back(Value{.name = like.name, .type = like.type, .shape = like.shape});
}

Value& WorkGraph::addConstant(Tensor data)
{
    Value& value = m_values.emplace_back(Value{.type = data.type(), .shape = data.shape(), .isConstant = true});
    value.data = std::move(data);
    return value;
}

Op& WorkGraph::addOp(std::string_view type, const std::vector<Value*>& inputs, Value& output)
{
    Op& op = m_ops.emplace_back(Op{.type = type,
                                   .outputs = {&output},
                                   .isQuantize = type == "QuantizeLinear",
                                   .isDequantize = type == "DequantizeLinear"});
    output.producer = &op;
    for (std::size_t slot = 0; slot < inputs.size(); ++slot)
        setInput(op, slot, inputs[slot]);
    return op;
}

void WorkGraph::setInput(Op& op, std::size_t slot, Value* value)
{
    op.inputs.resize(std::max(op.inputs.size(), slot + 1));
    if (Value* before = op.inputs[slot])
        std::erase_if(before->uses, [&](const Edge& use) { return use.op == &op && use.slot == int(slot); });
    op.inputs[slot] = value;
    if (value && !value->isConstant)
        value->uses.push_back({&op, int(slot)});
}

void WorkGraph::redirect(Value& from, Value& to)
{
    for (const Edge& use : std::exchange(from.uses, {})) {
        if (use.slot != Use::implicit)
            use.op->inputs[std::size_t(use.slot)] = &to;
        if (!to.isConstant)
            to.uses.push_back(use);
    }
    to.isOutput |= std::exchange(from.isOutput, false);
}

void WorkGraph::remove(Op& op, const QString& reason, RuleId rule)
{
    for (Value* input : op.inputs)
        if (input)
            std::erase_if(input->uses, [&](const Edge& use) { return use.op == &op; });
    op.removed = true;
    op.judgement = {.status = Status::Absorbed, .rule = rule, .reason = reason};
}

void WorkGraph::bypass(Op& op, Value& source, const QString& reason, RuleId rule)
{
    remove(op, reason, rule);
    redirect(*op.output(), source);
}

std::optional<double> scalarOf(const Value* value)
{
    const bool isKnown = value && value->data && value->data->size() == 1 && bitWidth(value->type) > 0;
    return isKnown ? std::optional(value->data->at(0)) : std::nullopt;
}

std::optional<Range> activationBounds(const Op& op)
{
    constexpr float most = std::numeric_limits<float>::max();
    if (op.type == "Relu")
        return Range{0, most};
    if (op.type != "Clip")
        return std::nullopt;
    Range bounds{op.floatOr("min", -most), op.floatOr("max", most)};
    for (const auto& [slot, bound] : {std::pair{1U, &bounds.min}, {2U, &bounds.max}}) {
        const Value* given = op.input(slot);
        if (const auto value = scalarOf(given))
            *bound = float(*value);
        else if (given)
            return std::nullopt;
    }
    return bounds;
}

std::optional<Range> codeBounds(const Value& constant)
{
    if (constant.data)
        return constant.data->bounds();
    const Op* folded = constant.isConstant ? constant.producer : nullptr;
    if (!folded || !folded->input(0) || !(folded->isQuantize || folded->type == "Transpose"))
        return std::nullopt;
    const auto bounds = codeBounds(*folded->input(0));
    if (!bounds || !folded->isQuantize)
        return bounds;
    const Parameters parameters(*folded);
    if (!parameters.scale->data || !isInteger(constant.type))
        return std::nullopt;
    // The largest value belongs to the channel with the largest scale.
    const float scale = parameters.scale->data->bounds().max;
    const float zero = parameters.zero && parameters.zero->data ? parameters.zero->data->bounds().max : 0;
    const IntegerLimits limits = limitsOf(constant.type);
    const auto code = [&](float real) {
        return std::clamp(std::nearbyint(real / scale) + zero, float(limits.min), float(limits.max));
    };
    return Range{code(bounds->min), code(bounds->max)};
}

} // namespace qs::replay
