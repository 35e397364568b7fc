// Replays the basic (level 1) optimizations of ONNX Runtime 1.24, which run before any provider sees the graph. They
// decide which Q and DQ nodes end up beside an operator, and so whether it fuses. Only their conditions and their
// effect on the edges are replayed; no weight is computed.
//
// Each rewrite names its upstream file, relative to onnxruntime/core/optimizer. graph_transformer_utils.cc lists the
// passes and their order: for a new release, compare that file first.
#include "core/targets/replay/OrtRewrites.h"

#include <QVersionNumber>

namespace qs::replay {
namespace {

QString fusedInto(const Op& op)
{
    return Tr::tr("It is folded into “%1” as the model loads.").arg(op.name());
}

bool hasRank(const Value* value, std::size_t rank)
{
    return value && value->shape && value->shape->size() == rank;
}

/// True for a constant that a Conv can take into its weight or bias.
bool isPerChannelConstant(const Value* operand, const Value& weight, bool allowScalar)
{
    if (!operand || !operand->isConstant || !operand->shape || !weight.shape || weight.shape->size() < 3)
        return false;
    Shape expected(weight.shape->size() - 1, 1);
    expected.front() = weight.shape->front();
    if (operand->shape->size() == weight.shape->size())
        expected.insert(expected.begin(), 1);
    return *operand->shape == expected || (allowScalar && operand->shape->empty());
}

/// conv_bn_fusion.cc, conv_add_fusion.cc, conv_mul_fusion.cc. Only for float weights, which can take the constant in.
///     Conv → BatchNormalization | Add | Mul  ⇒  Conv
bool foldIntoConv(WorkGraph& graph, Op& conv)
{
    Op* next = conv.soleConsumer();
    const Value* weight = conv.input(1);
    if (conv.type != "Conv" || !next || !weight || !weight->isConstant || next->input(0) != conv.output() ||
        next->outputs.size() != 1 || (conv.input(2) && !conv.input(2)->isConstant))
        return false;
    const bool folds = next->type == "BatchNormalization"
                           ? std::ranges::all_of(next->inputs | std::views::drop(1),
                                                 [](const Value* in) { return in && in->isConstant; })
                           : (next->type == "Add" || next->type == "Mul") &&
                                 isPerChannelConstant(next->input(1), *weight, next->type == "Mul");
    if (folds)
        graph.bypass(*next, *conv.output(), fusedInto(conv), RuleId::Fused);
    return folds;
}

/// relu_clip_fusion.cc
///     Relu → Clip(min, max)  ⇒  Clip(max(min, 0), max)
bool foldReluIntoClip(WorkGraph& graph, Op& relu)
{
    Op* clip = relu.soleConsumer();
    const auto bounds = relu.type == "Relu" && clip && clip->type == "Clip" ? activationBounds(*clip) : std::nullopt;
    if (!bounds || !relu.input(0))
        return false;
    graph.setInput(*clip, 1, &graph.addConstant(Tensor::fromFloats({}, {std::max(bounds->min, 0.0F)})));
    graph.bypass(relu, *relu.input(0), fusedInto(*clip), RuleId::Fused);
    return true;
}

/// pad_fusion.cc. Only zeros, and only on the spatial axes.
///     Pad → Conv | MaxPool  ⇒  Conv | MaxPool
bool foldPad(WorkGraph& graph, Op& pad)
{
    const Op* next = pad.soleConsumer();
    if (pad.type != "Pad" || !next || (next->type != "Conv" && next->type != "MaxPool") || !pad.input(0) ||
        next->input(0) != pad.output() || pad.input(3) || pad.node->stringOr("mode", "constant") != "constant" ||
        next->node->stringOr("auto_pad", "NOTSET") != "NOTSET")
        return false;
    if ((pad.input(1) && !pad.input(1)->data) ||
        (pad.input(2) && (!pad.input(2)->data || pad.input(2)->data->bounds() != Range{})))
        return false;
    const auto pads = pad.input(1) ? pad.input(1)->data->toIntegers() : pad.node->intsOr("pads");
    const std::size_t rank = pads.size() / 2;
    if (rank < 3 || std::ranges::min(pads) < 0 || pads[0] + pads[1] + pads[rank] + pads[rank + 1] != 0)
        return false;
    graph.bypass(pad, *pad.input(0), fusedInto(*next), RuleId::Fused);
    return true;
}

/// double_qdq_pairs_remover.cc. The pair that is left gets the range that both have in common.
///     Q1 → DQ1 → Q2 → DQ2  ⇒  Q1 → DQ2
bool removeDoublePair(WorkGraph& graph, Op& first)
{
    Op* between = first.isQuantize ? first.soleConsumer() : nullptr;
    Op* second = between && between->isDequantize ? between->soleConsumer() : nullptr;
    if (!second || !second->isQuantize || second->output()->isOutput || second->output()->uses.empty())
        return false;
    const Parameters outer(first);
    const Parameters inner(*second);
    const auto undoes = [&](const Edge& use) { return use.op->isDequantize && inner.equals(Parameters(*use.op)); };
    if (!outer.equals(Parameters(*between)) || outer.type() != inner.type() || !isInteger(outer.type()) ||
        bitWidth(outer.type()) < 8 || bitWidth(outer.type()) > 16 ||
        !std::ranges::all_of(second->output()->uses, undoes))
        return false;

    if (!outer.equals(inner)) {
        if (outer.scale->type != DataType::Float32)
            return false;
        const IntegerLimits limits = limitsOf(outer.type());
        const auto real = [](const Parameters& of, std::int64_t code) {
            return float(code - of.zeroValue()) * of.scaleValue();
        };
        const float low = std::max(real(outer, limits.min), real(inner, limits.min));
        const float high = std::min(real(outer, limits.max), real(inner, limits.max));
        const float step = (high - low) / float(limits.max - limits.min);
        // The runtime stores these with rank 1, which later keeps a Relu or Clip from counting as redundant.
        Value& scale = graph.addConstant(Tensor::fromFloats({1}, {step}));
        Value& zero =
            graph.addConstant(Tensor::fromFloats({1}, {std::round(float(limits.min) - low / step)}, outer.type()));
        first.inputs = {first.input(0), &scale, &zero};
        for (const Edge& use : second->output()->uses)
            use.op->inputs = {use.op->input(0), &scale, &zero};
    }
    const QString reason = Tr::tr("Two Q/DQ pairs in a row are merged into one as the model loads.");
    graph.bypass(*second, *first.output(), reason);
    graph.remove(*between, reason);
    return true;
}

/// The layer normalization that feeds three MatMuls and an Add is left for the attention fusion.
bool feedsAttention(const Value& input)
{
    if (!input.producer || input.producer->type != "LayerNormalization")
        return false;
    const auto readers = [&](std::string_view type) {
        return std::ranges::count_if(input.uses, [&](const Edge& use) { return use.op->type == type; });
    };
    return readers("Add") == 1 && readers("MatMul") == 3 && readers("Shape") == std::ssize(input.uses) - 4;
}

/// matmul_add_fusion.cc. The Reshapes appear when the left operand is not a matrix.
///     MatMul → Add  ⇒  Reshape → Gemm → Reshape
bool fuseMatMulAdd(WorkGraph& graph, Op& matMul)
{
    Op* add = matMul.type == "MatMul" ? matMul.soleConsumer() : nullptr;
    if (!add || add->type != "Add" || !add->output() || !matMul.input(0) || !hasRank(matMul.input(1), 2))
        return false;
    Value& left = *matMul.input(0);
    Value* addend = add->input(add->input(0) == matMul.output() ? 1 : 0);
    const bool isFlat = hasRank(&left, 2);
    if (!isFloat(left.type) || !addend || !addend->shape ||
        (!isFlat && (!left.isFixed() || !matMul.input(1)->isFixed() || feedsAttention(left))))
        return false;
    const Shape& shape = *addend->shape;
    const std::int64_t columns = matMul.input(1)->shape->back();
    if (shape != Shape{columns} && (!isFlat || (shape != Shape{1, columns} && shape != Shape{left.shape->front(), 1} &&
                                                shape != Shape{left.shape->front(), columns})))
        return false;

    graph.remove(*add, fusedInto(matMul), RuleId::Fused);
    matMul.type = "Gemm";
    graph.setInput(matMul, 2, addend);
    if (isFlat) {
        matMul.outputs = {add->output()};
        add->output()->producer = &matMul;
        return true;
    }
    Value& flat = graph.addValue(left);
    graph.addOp("Reshape", {&left}, flat);
    graph.setInput(matMul, 0, &flat);
    graph.addOp("Reshape", {matMul.output()}, *add->output());
    return true;
}

bool letsParametersThrough(WorkGraph& graph, const Op* op, int release)
{
    if (!op || op->removed || !op->input(0) || !op->output())
        return false;
    if (op->type == "MaxPool")
        return graph.versionOf(*op) == 12 || (release >= 25 && graph.versionOf(*op) > 12);
    if (op->type == "Slice")
        return graph.versionOf(*op) <= 13;
    return (op->type == "Reshape" || op->type == "Transpose" || op->type == "Squeeze" || op->type == "Unsqueeze") &&
           (release >= 25 || graph.versionOf(*op) <= 21);
}

/// Returns the output of a new Q → DQ on `source`, with the parameters of `like`.
Value& addPair(WorkGraph& graph, Value& source, const Op& like, bool statesType = false)
{
    Value& codes = graph.addValue(source);
    codes.type = Parameters(like).type();
    Value& restored = graph.addValue(source);
    graph.addOp("QuantizeLinear", {&source, like.input(1), like.input(2)}, codes).statesType = statesType;
    graph.addOp("DequantizeLinear", {&codes, like.input(1), like.input(2)}, restored);
    return restored;
}

/// qdq_transformer/qdq_propagation.cc. The new pair has the parameters of the Q.
///     x → Reshape → Q  ⇒  x → Q → DQ → Reshape → Q
bool propagateBackward(WorkGraph& graph, Op& quantize, int release)
{
    if (!quantize.isQuantize || !Parameters(quantize).areKnownScalars())
        return false;
    bool changed = false;
    const Value* link = quantize.input(0);
    while (link->soleConsumer() && letsParametersThrough(graph, link->producer, release)) {
        Op& mover = *link->producer;
        Value& source = *mover.input(0);
        if (source.dequantizer() || (source.producer && !source.soleConsumer()))
            break;
        graph.setInput(mover, 0, &addPair(graph, source, quantize));
        link = &source;
        changed = true;
    }
    return changed;
}

/// qdq_transformer/qdq_propagation.cc. The new pair has the parameters of the DQ.
///     DQ → Reshape → y  ⇒  DQ → Reshape → Q → DQ → y
bool propagateForward(WorkGraph& graph, Op& dequantize, int release)
{
    if (!dequantize.isDequantize || !dequantize.soleConsumer() || !Parameters(dequantize).areKnownScalars() ||
        (release >= 27 && dequantize.input(0)->isConstant))
        return false;
    bool changed = false;
    std::vector<Op*> pending{dequantize.soleConsumer()};
    while (!pending.empty()) {
        Op* mover = pending.back();
        pending.pop_back();
        if (!letsParametersThrough(graph, mover, release))
            continue;
        Value& moved = *mover->output();
        if (std::ranges::any_of(moved.uses, [](const Edge& use) { return use.op->isQuantize; }))
            continue;
        for (const Edge& use : moved.uses)
            pending.push_back(use.op);
        Value& readers = graph.addValue(moved);
        graph.redirect(moved, readers);
        graph.redirect(readers, addPair(graph, moved, dequantize, release >= 27 && graph.opset() >= 21));
        changed = true;
    }
    return changed;
}

bool leadsToQuantize(const Op& op)
{
    const Op* next = &op;
    do {
        if (next->outputs.size() != 1 || !next->output() || next->output()->uses.size() != 1)
            return false;
        next = next->output()->uses.front().op;
    } while (next->type == "Relu" || next->type == "Clip");
    return next->isQuantize;
}

/// Puts a constant behind a DQ, as codes of `type` whose values are not worked out.
Op& wrapInDequantize(WorkGraph& graph, Op& op, std::size_t slot, DataType type)
{
    Value& codes = graph.addValue(*op.input(slot));
    codes.type = type;
    codes.isConstant = true;
    Value& scale = graph.addValue(Value{.type = DataType::Float32, .shape = Shape()});
    scale.isConstant = true;
    Value& restored = graph.addValue(*op.input(slot));
    graph.setInput(op, slot, &restored);
    return graph.addOp("DequantizeLinear", {&codes, &scale}, restored);
}

/// qdq_transformer/weight_bias_quantization.cc. The weight becomes int8 with one scale, and the bias int32.
///     DQ → Conv(weight, bias) → Q  ⇒  DQ → Conv(DQ(weight), DQ(bias)) → Q
bool quantizeWeightAndBias(WorkGraph& graph, Op& op)
{
    if ((op.type != "Conv" && op.type != "ConvTranspose" && op.type != "Gemm") || !op.dequantizer(0) || !op.input(1) ||
        !Parameters(*op.dequantizer(0)).isPerTensor() || !leadsToQuantize(op))
        return false;
    const Op* weight = op.dequantizer(1);
    const Value* bias = op.input(2);
    const auto isInitializer = [](const Value* value) { return value->isConstant || value->isOverridable; };
    if (weight ? !bias : !isInitializer(op.input(1)) || op.input(1)->type != DataType::Float32)
        return false;
    if (bias && (!isInitializer(bias) || !hasRank(bias, 1)))
        return false;
    if (weight) {
        const Parameters parameters(*weight);
        const std::int64_t channelAxis = op.type == "Conv" || op.intOr("transB", 0) != 0 ? 0 : 1;
        if (!parameters.isPerTensor() &&
            (parameters.scale->shape != bias->shape || parameters.blockSize != 0 || parameters.axis != channelAxis))
            return false;
    } else {
        wrapInDequantize(graph, op, 1, DataType::Int8).input(0)->data =
            Tensor::fromIntegers({2}, {-128, 127}, DataType::Int8);
    }
    if (bias)
        wrapInDequantize(graph, op, 2, DataType::Int32);
    return true;
}

/// qdq_transformer/where_dummy_dq.cc
///     Where(c, DQ(x), scalar)  ⇒  Where(c, DQ(x), DQ(scalar))
bool quantizeWhereScalar(WorkGraph& graph, Op& where)
{
    if (where.type != "Where")
        return false;
    for (const std::size_t slot : {1U, 2U}) {
        const Value* scalar = where.input(slot);
        const Op* other = where.dequantizer(3 - slot);
        if (other && hasRank(scalar, 0) && scalar->isConstant && scalar->type == DataType::Float32) {
            wrapInDequantize(graph, where, slot, Parameters(*other).type());
            return true;
        }
    }
    return false;
}

/// transpose_optimization/onnx_transpose_optimization.cc. The axis of the scales moves along.
///     weight → DQ → Transpose  ⇒  transposed weight → DQ
bool foldWeightTranspose(WorkGraph& graph, Op& transpose)
{
    Op* dequantize = transpose.type == "Transpose" ? transpose.dequantizer(0) : nullptr;
    if (!dequantize || !dequantize->input(0)->isConstant || !dequantize->soleConsumer() || !transpose.output() ||
        transpose.output()->isOutput || !transpose.output()->shape)
        return false;
    const Parameters parameters(*dequantize);
    if (!parameters.areConstant() || parameters.blockSize != 0)
        return false;
    const auto order = transpose.node->intsOr("perm");
    dequantize->axis = order.empty() ? std::ssize(*transpose.output()->shape) - 1 - parameters.axis
                                     : std::ranges::find(order, parameters.axis) - order.begin();
    Value& codes = graph.addValue(*dequantize->input(0));
    codes.shape = dequantize->output()->shape = transpose.output()->shape;
    codes.isConstant = true;
    codes.data = dequantize->input(0)->data;
    codes.producer = dequantize->input(0)->producer;
    dequantize->inputs[0] = &codes;
    graph.bypass(transpose, *dequantize->output(), Tr::tr("It is computed once, as the model loads."),
                 RuleId::Constant);
    return true;
}

/// reshape_fusion.cc
///     Reshape → Reshape | Squeeze | Unsqueeze  ⇒  Reshape
bool mergeReshapes(WorkGraph& graph, Op& reshape)
{
    bool changed = false;
    for (Op* next = reshape.soleConsumer(); reshape.type == "Reshape" && reshape.node && next;
         next = reshape.soleConsumer()) {
        if ((next->type != "Reshape" && next->type != "Squeeze" && next->type != "Unsqueeze") ||
            next->input(0) != reshape.output() || !next->node || !next->output() || !next->output()->isFixed())
            break;
        graph.remove(*next, fusedInto(reshape), RuleId::Fused);
        reshape.outputs = {next->output()};
        next->output()->producer = &reshape;
        changed = true;
    }
    return changed;
}

bool letsTransposeThrough(const Op& op)
{
    static constexpr std::string_view types[]{"Softmax", "LogSoftmax",  "QLinearSoftmax",
                                              "Relu",    "LeakyRelu",   "Clip",
                                              "Sigmoid", "Tanh",        "Gelu",
                                              "Erf",     "Exp",         "Log",
                                              "Sqrt",    "Abs",         "Neg",
                                              "Cast",    "HardSigmoid", "Softplus",
                                              "Add",     "Sub",         "Mul",
                                              "Div",     "Pow"};
    return (op.isConversion() || std::ranges::contains(types, op.type)) &&
           std::ranges::count_if(op.inputs, [](const Value* input) { return input && !input->isWeight(); }) == 1;
}

/// transpose_optimization/onnx_transpose_optimization.cc. The second Transpose goes too if it undoes the first.
///     Transpose → element-wise operators → Transpose  ⇒  element-wise operators → Transpose
bool mergeTransposes(WorkGraph& graph, Op& first)
{
    if (first.type != "Transpose" || !first.input(0))
        return false;
    Op* second = first.soleConsumer();
    while (second && letsTransposeThrough(*second))
        second = second->soleConsumer();
    if (!second || second->type != "Transpose" || !second->output())
        return false;
    const auto outer = first.node->intsOr("perm");
    const auto inner = second->node->intsOr("perm");
    bool cancels = outer.size() == inner.size();
    for (std::size_t axis = 0; cancels && axis < inner.size(); ++axis)
        cancels = std::size_t(inner[axis]) < outer.size() && outer[std::size_t(inner[axis])] == std::int64_t(axis);
    const QString reason = Tr::tr("The runtime merges the Transposes “%1” and “%2”.").arg(first.name(), second->name());
    graph.bypass(first, *first.input(0), reason);
    if (cancels)
        graph.bypass(*second, *second->input(0), reason);
    return true;
}

bool applyEverywhere(WorkGraph& graph, const std::function<bool(WorkGraph&, Op&)>& rewrite)
{
    bool changed = false;
    for (Op* op : graph.liveOps())
        if (!op->removed)
            changed |= rewrite(graph, *op);
    return changed;
}

/// gelu_fusion.cc, layer_norm_fusion.cc
///     Div → Erf → Add → Mul → Mul  ⇒  Gelu
///     ReduceMean → Sub → Pow → ReduceMean → Add → Sqrt → Div → Mul → Add  ⇒  LayerNormalization
void fuseFloatPatterns(WorkGraph& graph)
{
    // These passes need the fused operator in the model's opset. They also look for two readers of one tensor, which
    // they do not find behind a DQ, since each reader has its own copy of it by then.
    const auto isPlain = [&](const Decomposition& pattern) {
        const Node* producer = graph.index().producer(pattern.inputs.front());
        return pattern.conversions.empty() && (!producer || !producer->isDequantize());
    };
    if (graph.opset() >= 20)
        for (const Decomposition& gelu : findGelus(graph.index()))
            if (isPlain(gelu) && gelu.core->is("Erf"))
                fusePattern(graph, gelu, "Gelu");
    if (graph.opset() >= 17)
        for (const Decomposition& norm : findLayerNorms(graph.index()))
            if (isPlain(norm) && !norm.inputs[2].empty())
                fusePattern(graph, norm, "LayerNormalization");
}

} // namespace

/// qdq_transformer/ensure_unique_dq_for_node_unit.cc
///     DQ → {a, b}  ⇒  DQ → a, DQ → b
bool duplicateDequantizers(WorkGraph& graph)
{
    return applyEverywhere(graph, [](WorkGraph& work, Op& op) {
        if (!op.isDequantize || op.output()->uses.size() + std::size_t(op.output()->isOutput) < 2)
            return false;
        Value& shared = *op.output();
        const bool isReadElsewhere = shared.isOutput || std::ranges::contains(shared.uses, Use::implicit, &Edge::slot);
        bool changed = false;
        for (const Edge& use : std::exchange(shared.uses, {})) {
            if (use.slot == Use::implicit || (!isReadElsewhere && shared.uses.empty())) {
                shared.uses.push_back(use);
                continue;
            }
            Value& own = work.addValue(shared);
            Op& copy = work.addOp(op.type, op.inputs, own);
            copy.node = op.node;
            copy.axis = op.axis;
            use.op->inputs[std::size_t(use.slot)] = &own;
            own.uses = {use};
            changed = true;
        }
        return changed;
    });
}

bool fusePattern(WorkGraph& graph, const Decomposition& pattern, std::string_view type)
{
    std::vector<Value*> inputs;
    for (const std::string& name : pattern.inputs) {
        inputs.push_back(nullptr);
        for (const Node* node : pattern.nodes)
            for (std::size_t slot = 0; slot < node->inputs.size(); ++slot)
                if (!name.empty() && node->inputs[slot] == name)
                    inputs.back() = graph.opOf(*node).input(slot);
    }
    Op& core = graph.opOf(*pattern.core);
    Value* result = graph.opOf(*pattern.nodes.back()).output();
    if (std::ranges::any_of(pattern.nodes, [&](const Node* node) { return graph.opOf(*node).removed; }))
        return false;

    std::vector<Op*> members;
    members.reserve(pattern.nodes.size());
    for (const Node* node : pattern.nodes)
        members.push_back(&graph.opOf(*node));
    for (std::size_t slot = 0; slot < inputs.size(); ++slot)
        graph.setInput(core, slot, inputs[slot]);
    std::erase(members, &core);
    // From the end, so that the conversions that only fed a member are unread when they are looked at.
    const QString reason = Tr::tr("It is part of one %1, which “%2” stands for.").arg(qstr(type), core.name());
    while (!members.empty()) {
        Op* member = members.back();
        members.pop_back();
        graph.remove(*member, reason, RuleId::Fused);
        for (const Value* input : member->inputs)
            if (input && input->producer && input->producer->isConversion() && !input->producer->removed &&
                input->uses.empty() && !input->isOutput)
                members.push_back(input->producer);
    }
    core.type = type;
    core.axis = pattern.axis;
    core.outputs = {result};
    result->producer = &core;
    return true;
}

int ortRelease(const TargetTable& table)
{
    constexpr int builtIn = 24;
    const auto version = table.values.find("version");
    if (table.engine != EngineKind::OrtCpu || version == table.values.end())
        return builtIn;
    return std::max(builtIn, QVersionNumber::fromString(qstr(version->second)).minorVersion());
}

void blameLostSigns(WorkGraph& graph)
{
    for (const Op* op : graph.liveOps()) {
        Op* mover = op->isQuantize && !op->node && !op->input(2) && !op->statesType ? op->input(0)->producer : nullptr;
        if (mover && mover->node && op->output()->type != DataType::UInt8 &&
            severityOf(mover->judgement->status) < severityOf(Status::Unsafe))
            mover->judgement = {.status = Status::Unsafe,
                                .rule = RuleId::MissingZeroPoint,
                                .reason = Tr::tr("Its input is %1 without a zero point. The runtime repeats that pair "
                                                 "behind it as uint8, which cuts off all negative values.")
                                              .arg(wordFor(op->output()->type)),
                                .fix = FixKind::WriteZeroPoints,
                                .topic = "sign"};
    }
}

void applyBasicRewrites(WorkGraph& graph, int release)
{
    fuseFloatPatterns(graph);
    duplicateDequantizers(graph);
    // The runtime repeats its passes until nothing changes, ten times at most.
    bool changed = true;
    for (int round = 0; changed && round < 10; ++round) {
        changed = false;
        for (const auto rewrite :
             {foldReluIntoClip, foldIntoConv, foldPad, removeDoublePair, fuseMatMulAdd, mergeReshapes})
            changed |= applyEverywhere(graph, rewrite);
        for (const auto propagate : {propagateBackward, propagateForward})
            changed |= applyEverywhere(graph, std::bind_back(propagate, release));
        changed |= applyEverywhere(graph, quantizeWeightAndBias);
        changed |= duplicateDequantizers(graph);
        changed |= applyEverywhere(graph, quantizeWhereScalar);
        if (round == 0) {
            changed |= applyEverywhere(graph, foldWeightTranspose);
            changed |= applyEverywhere(graph, mergeTransposes);
        }
    }
}

} // namespace qs::replay
