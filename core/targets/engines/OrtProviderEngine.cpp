// A provider of ONNX Runtime that compiles parts of the graph for an accelerator. It sees the graph after the basic
// optimizations, and is asked about each node unit and each node outside one. What it takes is grouped into partitions;
// the rest falls back to the host. The table says what it takes.
//
// Whatever else a provider does is a Trait. Those here were read from Qualcomm's, and the files that are named below
// lie in onnxruntime/core/providers/qnn of onnxruntime/onnxruntime-qnn.
#include "core/base/Error.h"
#include "core/targets/engines/Engine.h"
#include "core/targets/engines/Installation.h"
#include "core/targets/replay/OrtRewrites.h"
#include "core/targets/replay/Units.h"

namespace qs::replay {
namespace {

class ProviderJudge {
public:
    ProviderJudge(WorkGraph& graph, const TargetTable& table) : m_graph(graph), m_table(table) {}

    void run()
    {
        applyBasicRewrites(m_graph, ortRelease(m_table));
        if (m_table.has(Trait::FusesFloatGelu))
            fuseGelus();
        const std::vector<Op*> ops = m_graph.liveOps();
        if (m_table.has(Trait::ShrinksShuffles))
            for (const Op* op : ops)
                shrinkShuffle(*op);
        if (m_table.has(Trait::StaticShapes))
            for (const Op& op : m_graph.ops())
                traceOpenShapes(op);
        for (Op* op : ops)
            if (!op->judgement && !op->isConversion())
                judge(*op);
        if (m_table.has(Trait::Requantizes))
            for (Op* op : ops)
                if (!op->judgement && op->isDequantize)
                    judgeConvert(*op);
        for (Op* op : ops)
            if (!op->judgement)
                op->judgement = judgeConversion(*op);
        const std::vector<int> sizes = assignPartitions(m_graph);
        if (m_table.has(Trait::NoLonePartition) && m_table.has(Trait::HostFallback))
            dropLoneConversions(ops, sizes);
        if (m_table.has(Trait::ChannelsLast))
            for (Op* op : ops)
                cancelLayoutChange(*op);
    }

private:
    /// builder/qnn_node_group/gelu_fusion.cc
    ///     Div → Erf → Add → Mul → Mul  ⇒  Gelu
    void fuseGelus()
    {
        if (!m_table.runs("Gelu", Form::Float))
            return;
        for (const Decomposition& gelu : findGelus(m_graph.index()))
            if (gelu.core->is("Erf") && gelu.conversions.empty() && !checkShapes(m_graph.opOf(*gelu.core)) &&
                fusePattern(m_graph, gelu, "Gelu"))
                m_floatFusions.insert(&m_graph.opOf(*gelu.core));
    }

    /// builder/qnn_node_group/reshape_transpose_rank5.cc. It drops an axis of size 1 that stays in its place.
    ///     Reshape → Transpose of rank 6 → Reshape  ⇒  Reshape → Transpose of rank 5 → Reshape
    static void shrinkShuffle(const Op& transpose)
    {
        Value* input = transpose.input(0);
        if (transpose.type != "Transpose" || !transpose.node || !input || !input->shape || input->shape->size() != 6)
            return;
        const auto order = transpose.node->intsOr("perm");
        std::size_t axis = 0;
        while (axis < std::min<std::size_t>(order.size(), 6) &&
               (order[axis] != std::int64_t(axis) || input->shape->at(axis) != 1))
            ++axis;
        std::vector<Value*> values{input};
        while (values.back()->producer && values.back()->producer->isConversion())
            values.push_back(values.back()->producer->input(0));
        const Op* before = values.back()->producer;
        const Op* after = &transpose;
        do {
            values.push_back(after->output());
            after = after->soleConsumer();
        } while (after && after->isConversion());
        if (axis >= order.size() || !before || before->type != "Reshape" || !after || after->type != "Reshape")
            return;
        for (Value* value : values)
            if (value->shape && axis < value->shape->size())
                value->shape->erase(value->shape->begin() + std::ptrdiff_t(axis));
    }

    /// Every tensor without a fixed shape leads back to a graph input, or to the node that first lost it.
    void traceOpenShapes(const Op& op)
    {
        const Value* root = nullptr;
        for (const Value* input : op.inputs) {
            if (!input || input->isConstant)
                continue;
            const auto known = m_roots.find(input);
            if (!root)
                root = known != m_roots.end() ? known->second : input->isFixed() ? nullptr : rootOf(*input);
        }
        for (const Value* output : op.outputs)
            if (output && !output->isConstant && (root || !output->isFixed()))
                m_roots.try_emplace(output, root ? root : output);
    }

    /// Values that rewrites add come out of order, so they are looked up through their producers.
    const Value* rootOf(const Value& value) const
    {
        const Value* current = &value;
        while (!m_roots.contains(current) && current->producer && current->producer->input(0))
            current = current->producer->input(0);
        return m_roots.contains(current) ? m_roots.at(current) : current;
    }

    std::optional<Judgement> checkShapes(const Op& op) const
    {
        if (!m_table.has(Trait::StaticShapes))
            return std::nullopt;
        const Value* open = nullptr;
        for (const auto* values : {&op.outputs, &op.inputs})
            for (const Value* value : *values)
                if (value && !value->isConstant && !value->isFixed())
                    open = value;
        if (!open)
            return std::nullopt;
        const Value& root = *rootOf(*open);
        Judgement judgement{.status = m_table.unsupportedStatus(), .rule = RuleId::DynamicShape};
        if (root.isInput) {
            judgement.reason =
                Tr::tr("The input “%1” is %2, and %3 needs every size to be fixed.")
                    .arg(qstr(root.name), m_graph.index().type(std::string(root.name)).text(), m_table.title);
            judgement.fix = FixKind::PinDimensions;
        } else {
            judgement.reason =
                Tr::tr("The shape of “%1” is not known before the model runs, and %2 needs every size to be fixed.")
                    .arg(qstr(root.name), m_table.title);
            judgement.topic = root.name;
        }
        return judgement;
    }

    bool refusesFloatOutput(const OperatorSupport& support) const
    {
        return support.unit.output == UnitShape::Output::Optional && m_table.has(Trait::RefusesFloatOutput);
    }

    std::optional<Judgement> checkUnit(const NodeUnit& unit, const OperatorSupport& support) const
    {
        Op& op = *unit.main;
        op.unit = &op;
        std::optional<Judgement> refusal = checkShapes(op);
        if (!refusal)
            refusal = checkLimits(op, Form::Qdq, m_table);
        // It takes the unit, has the runtime move its channels last, and then refuses it.
        if (const Parameters input(*unit.dequantizers.front());
            !refusal && op.type.starts_with("Conv") && !input.isPerTensor() && m_table.has(Trait::ChannelsLast))
            refusal = {
                .status = Status::Rejected,
                .rule = RuleId::PerChannelActivation,
                .reason =
                    Tr::tr("The activation “%1” has a scale for each channel, which %2 allows only for constants.")
                        .arg(qstr(input.codes->name), m_table.title)};
        if (refusal)
            return refusal;
        refusal = checkUnitTypes(unit, support);
        const Op* weight = support.unit.weight ? op.dequantizer(*support.unit.weight) : nullptr;
        if (!refusal && weight && (op.type == "Conv" || op.type == "ConvTranspose"))
            refusal = checkChannelAxis(op, *weight, Status::Fallback);
        if (!refusal && unit.quantizers.empty() && refusesFloatOutput(support))
            refusal = {.rule = RuleId::OutputNotQuantized,
                       .reason = Tr::tr("Its inputs are quantized and its output is not, and %1 has no such %2.")
                                     .arg(m_table.title, qstr(op.type)),
                       .topic = "refused"};
        if (refusal)
            refusal->status = m_table.unsupportedStatus();
        // The provider hands such a bias on as it is. What the accelerator makes of it cannot be seen without one.
        if (refusal || !op.type.starts_with("Conv"))
            return refusal;
        refusal = checkBiasScale(op);
        if (refusal)
            refusal->confidence = Confidence::Expected;
        return refusal;
    }

    /// builder/qnn_node_group/lpbqmatmul_fusion.cc. The DQ that makes a weight's scales is part of its encoding.
    NodeUnit withBlockScales(NodeUnit unit) const
    {
        const Op* weight = m_table.scheme.twoLevelBlocks ? unit.main->dequantizer(1) : nullptr;
        if (Op* scales = weight && Parameters(*weight).blockSize > 0 ? weight->dequantizer(1) : nullptr)
            unit.dequantizers.push_back(scales);
        return unit;
    }

    /// Settles the Op if a unit forms around it; else says why none does.
    std::optional<Judgement> judgeAsUnit(Op& op, const OperatorSupport& support)
    {
        const auto unit = matchUnit(m_graph, op, support);
        if (unit) {
            Judgement judgement = support.forms.empty()
                                      ? unsupportedOperator(op, m_table)
                                      : checkUnit(*unit, support).value_or(quantizedKernel(support.kernel));
            const bool isUnconfirmed = unit->type == DataType::Int16 && m_table.has(Trait::Int16Unconfirmed);
            if (!judgement.confidence)
                judgement.confidence = isUnconfirmed ? Confidence::Expected : support.confidence;
            settleUnit(withBlockScales(*unit), std::move(judgement));
            return std::nullopt;
        }
        // A float bias does not keep the provider from looking at a Conv as a unit, and refusing it as one.
        OperatorSupport unbiased = support;
        unbiased.unit.bias.reset();
        if (const auto rest = unit.error().rule == RuleId::BiasForm && op.type.starts_with("Conv")
                                  ? matchUnit(m_graph, op, unbiased)
                                  : unit) {
            if (auto refusal = checkUnit(*rest, unbiased))
                settleUnit(*rest, std::move(*refusal));
            else
                op.unit = nullptr;
        }
        // Where the output's Q is optional, the unit forms without it, and is then refused.
        OperatorSupport open = support;
        open.unit.output = UnitShape::Output::None;
        const bool endsInActivation = op.soleConsumer() && activationBounds(*op.soleConsumer());
        if (const auto rest = refusesFloatOutput(support) && endsInActivation ? matchUnit(m_graph, op, open) : unit) {
            Judgement refusal = unit.error();
            refusal.status = m_table.unsupportedStatus();
            settleUnit(*rest, std::move(refusal));
        }
        return unit.error();
    }

    Judgement judgeTaken(const Op& op, const OperatorSupport* support, const std::optional<Judgement>& miss) const
    {
        if (support && support->inFloat)
            return {.rule = RuleId::WeightOnly,
                    .reason = Tr::tr("%1 takes it, and does the arithmetic in float.").arg(m_table.title)};
        if (readsCodes(op))
            return quantizedKernel(support ? support->kernel : std::string(op.type));
        if (m_floatFusions.contains(&op) && touchesConversion(op))
            return {.rule = RuleId::DecomposedGelu,
                    .reason = Tr::tr("The provider makes one Gelu of it and its neighbours, but only in float."),
                    .fix = FixKind::FuseGelu};
        return miss ? *miss : withoutUnit(op, m_table);
    }

    void judge(Op& op)
    {
        const OperatorSupport* support = m_table.support(op.type);
        const Form form = readsCodes(op) ? Form::Integer : Form::Float;
        const bool hasUnit = support && (support->forms.contains(Form::Qdq) || support->forms.empty());
        const auto miss =
            form == Form::Float && hasUnit && !m_floatFusions.contains(&op) ? judgeAsUnit(op, *support) : std::nullopt;
        if (op.judgement)
            return;
        // Shape arithmetic is folded away once the shapes are fixed, so that is the first cause.
        op.judgement = checkShapes(op);
        if (!m_table.runs(op.type, form) && (!op.judgement || (op.type != "Shape" && op.type != "Size")))
            op.judgement = unsupportedOperator(op, m_table);
        if (!op.judgement)
            op.judgement = checkLimits(op, form, m_table);
        if (!op.judgement)
            op.judgement = judgeTaken(op, support, miss);
    }

    /// builder/qnn_node_group/dq_q_fusion.cc
    ///     DQ → Q  ⇒  Convert
    void judgeConvert(Op& dequantize)
    {
        Op* quantize = dequantize.soleConsumer();
        if (!quantize || !quantize->isQuantize || quantize->judgement || checkShapes(dequantize))
            return;
        const Parameters before(dequantize);
        const Parameters after(*quantize);
        if (!before.zero || !after.zero || !before.areKnownScalars() || !after.areKnownScalars() ||
            before.scale->type != after.scale->type)
            return;
        settleUnit({.main = quantize, .dequantizers = {&dequantize}},
                   {.status = Status::Integer,
                    .rule = RuleId::Convert,
                    .reason = Tr::tr("With “%1” it is one Convert, from %2 with %3 to %4 with %5.")
                                  .arg(dequantize.name(), wordFor(before.type()), before.text(), wordFor(after.type()),
                                       after.text()),
                    .kernel = "Convert"});
    }

    /// A Q or DQ in no unit: builder/opbuilder/simple_op_builder.cc.
    Judgement judgeConversion(const Op& op) const
    {
        const Parameters parameters(op);
        Judgement lone = loneConversion(op);
        if (m_table.has(Trait::HostIo) && (op.isQuantize ? op.input(0)->isInput : op.output()->isOutput))
            return hostConversion(op);
        if (auto judgement = checkShapes(op))
            return *judgement;
        Judgement refusal{.status = m_table.unsupportedStatus(), .blame = lone.blame};
        if (!parameters.isPerTensor() && m_table.has(Trait::LonePerTensor)) {
            refusal.rule = RuleId::LonePerChannel;
            refusal.reason = Tr::tr("It is in no quantized unit, and %1 takes a lone Q or DQ only with one scale.")
                                 .arg(m_table.title);
        } else if (!parameters.areConstant()) {
            refusal.rule = RuleId::ComputedParameters;
            refusal.reason = Tr::tr("Its scale or zero point is not a constant.");
            refusal.fix = parameters.scale->isOverridable ? std::optional(FixKind::FreezeInitializers) : std::nullopt;
        } else if (!std::ranges::contains(m_table.types, parameters.type()) && !parameters.codes->isConstant) {
            refusal.rule = RuleId::UnsupportedType;
            refusal.reason =
                Tr::tr("%1 cannot convert between float and %2.").arg(m_table.title, wordFor(parameters.type()));
        } else if (auto breach = checkLimits(op, Form::Float, m_table)) {
            refusal = *breach;
            refusal.blame = lone.blame;
        } else {
            return lone;
        }
        return refusal;
    }

    /// qnn_execution_provider.cc asks for channels last. The runtime then puts Transposes around each convolution and
    /// pool, and one of the model that undoes such a Transpose falls away with it.
    ///     Conv → Transpose(0, 2, 3, 1)  ⇒  Conv with channels last
    static void cancelLayoutChange(Op& transpose)
    {
        const auto order =
            transpose.type == "Transpose" && transpose.partition >= 0 ? transpose.node->intsOr("perm") : Shape();
        const bool follows = order == Shape{0, 2, 3, 1} || order == Shape{0, 2, 1};
        const bool precedes = order == Shape{0, 3, 1, 2} || order == Shape{0, 2, 1};
        const Op* before = follows && transpose.input(0) ? transpose.input(0)->producer : nullptr;
        while (before && (before->isConversion() || before->type == "Relu"))
            before = before->input(0) ? before->input(0)->producer : nullptr;
        const Op* after = precedes ? transpose.soleConsumer() : nullptr;
        while (after && after->isConversion())
            after = after->soleConsumer();
        for (const Op* neighbour : {before, after})
            if (neighbour && neighbour->partition >= 0 &&
                (neighbour->type.starts_with("Conv") || neighbour->type.ends_with("Pool")) &&
                transpose.judgement->status != Status::Unsafe)
                transpose.judgement = {
                    .status = Status::Absorbed,
                    .rule = RuleId::Removed,
                    .reason = Tr::tr("The provider runs “%1” with channels last, so this Transpose falls away.")
                                  .arg(neighbour->name())};
    }

    /// qnn_execution_provider.cc filters out the partitions that are a single Q or DQ.
    static void dropLoneConversions(const std::vector<Op*>& ops, const std::vector<int>& sizes)
    {
        for (Op* op : ops) {
            if (op->partition < 0 || sizes[std::size_t(op->partition)] > 1 || !op->isConversion())
                continue;
            op->partition = -1;
            op->judgement = {
                .status = Status::Fallback,
                .rule = RuleId::LoneConversion,
                .reason = Tr::tr("It would be a partition all by itself, which the provider leaves to the host."),
                .blame = op->judgement->blame};
        }
    }

    WorkGraph& m_graph;
    const TargetTable& m_table;
    std::unordered_map<const Value*, const Value*> m_roots;
    std::unordered_set<const Op*> m_floatFusions;
};

Path libraryOf(const VerifyOptions& options)
{
    if (!options.providerLibrary.empty())
        return options.providerLibrary;
    if (options.installation.empty())
        return toPath(qEnvironmentVariable("QUANTSCOPE_PROVIDER_LIBRARY"));
    const Path library = findInInstallation(options.installation, "onnxruntime_qnn", "libonnxruntime_providers_qnn.so");
    if (library.empty())
        throw Error(options.installation, Tr::tr("there is no provider's library in it. Name that file itself."));
    return library;
}

class OrtProviderEngine final : public Engine {
public:
    Loader loader() const override { return Loader::OnnxRuntime; }
    void judge(WorkGraph& graph, const TargetTable& table) const override { ProviderJudge(graph, table).run(); }
    std::string provider(const TargetTable& table) const override { return table.provider.name; }

    std::optional<QString> whyNotObservable(const TargetTable& table, const VerifyOptions& options) const override
    {
        if (table.provider.name.empty())
            return Engine::whyNotObservable(table, options);
        if (options.installation.empty() && libraryOf(options).empty())
            return Tr::tr("Verifying for %1 needs the plugin library of %2. Name it as your runtime, or set "
                          "QUANTSCOPE_PROVIDER_LIBRARY to its path.")
                .arg(table.title, qstr(table.provider.name));
        return std::nullopt;
    }

    Observation observe(const Model& tagged, const TargetTable& table, const VerifyOptions& options,
                        const Task& task) const override
    {
        return observeProvider(tagged, table, libraryOf(options), task);
    }
};

} // namespace
} // namespace qs::replay

const qs::Engine& qs::ortProviderEngine()
{
    static const replay::OrtProviderEngine engine;
    return engine;
}
