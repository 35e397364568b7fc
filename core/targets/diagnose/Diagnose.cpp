// Predicts what a target does with each node, without running it. For the graph, and then for each subgraph:
//
// 1. A WorkGraph copies it, and simplifies it as the runtime's loader would.
// 2. The target's Engine replays the runtime's rewrites, and judges every Op.
// 3. What holds for every runtime is added: invalid Q and DQ nodes, operators that could be written in others, and
//    spelled-out operators whose parts fail for one reason.
// 4. Verdicts turns the judgements into the verdicts and findings of the file's nodes.
#include "core/targets/diagnose/Diagnose.h"

#include "core/base/Parallel.h"
#include "core/graph/model/Structure.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/operators/Operands.h"
#include "core/graph/operators/Operators.h"
#include "core/graph/rewrite/Patterns.h"
#include "core/targets/diagnose/Clusters.h"
#include "core/targets/diagnose/Loading.h"
#include "core/targets/diagnose/Projection.h"
#include "core/targets/diagnose/Verdicts.h"
#include "core/targets/engines/Engine.h"
#include "core/targets/replay/Equivalents.h"
#include "core/targets/replay/Units.h"

namespace qs {
namespace {

using replay::Judgement;
using replay::Op;
using replay::WorkGraph;

void offerEquivalent(Op& op, const TargetTable& table)
{
    if (op.judgement->rule != RuleId::UnsupportedOperator || !op.node || !op.input(0))
        return;
    QStringList operators;
    for (const EquivalentStep& step : equivalentOf(*op.node, op.input(0)->type, table))
        operators << qstr(step.op);
    if (operators.isEmpty())
        return;
    operators.removeDuplicates();
    op.judgement->reason += ' ' + Tr::tr("The same can be computed with: %1.").arg(operators.join(", "));
    op.judgement->fix = FixKind::ReplaceOperators;
}

void offerIntegerForm(Op& op, const GraphIndex& index, const TargetTable& table)
{
    if (op.judgement->rule == RuleId::NoQuantizedKernel && op.node && canJoinIntegerChain(*op.node, index, table))
        op.judgement->fix = FixKind::IntegerChains;
}

/// A layer that has all but the Q behind it. No scale in the file says what that should be.
void offerRanges(Op& op)
{
    if (op.judgement->rule == RuleId::OutputNotQuantized && op.node && ruleFor(*op.node).family == OpFamily::Layer &&
        op.dequantizer(0) && op.dequantizer(1) && op.input(1)->isWeight())
        op.judgement->fix = FixKind::AddRanges;
}

void judge(WorkGraph& graph, const TargetTable& table, const Engine& engine)
{
    std::vector<std::pair<Op*, Judgement>> invalid;
    for (Op& op : graph.ops())
        if (auto judgement = op.isConversion() ? checkConversion(graph, op) : std::nullopt)
            invalid.emplace_back(&op, std::move(*judgement));

    engine.judge(graph, table);
    for (Op& op : graph.ops()) {
        offerEquivalent(op, table);
        offerIntegerForm(op, graph.index(), table);
        offerRanges(op);
    }

    for (auto& [op, judgement] : invalid) {
        if (engine.ignoresFlaw(*op, judgement)) {
            op->unit->judgement = replay::quantizedKernel(op->unit->judgement->kernel);
            judgement.status = Status::Absorbed;
            judgement.reason +=
                ' ' +
                Tr::tr("It runs here only because the fused kernel ignores the axis; without optimizations it fails.");
        }
        // Whatever is wrong with the operator behind such a DQ follows from it.
        for (const replay::Edge& use : op->output()->uses)
            if (use.op->judgement->rule == RuleId::ChannelAxis)
                use.op->judgement->blame = op;
        op->judgement = std::move(judgement);
    }
}

/// The parts of a spelled-out operator that do not run quantized have one cause and one cure.
void blameDecomposition(WorkGraph& graph, const Decomposition& pattern, RuleId rule, FixKind fix,
                        const TargetTable& table)
{
    const std::string_view fused = fix == FixKind::FuseGelu ? "Gelu" : "LayerNormalization";
    if (!table.runs(fused, Form::Float))
        return;
    for (const Node* node : pattern.nodes) {
        Op& op = graph.opOf(*node);
        const RuleId own = op.judgement->rule;
        const bool isCured =
            own == RuleId::UnsupportedOperator || own == RuleId::NoQuantizedKernel || own == RuleId::InputNotQuantized;
        const bool gains = !pattern.conversions.empty() || table.runs(fused, Form::Qdq);
        if (op.removed || op.type != node->op || !isCured || !gains)
            continue;
        op.judgement->reason = Tr::tr("It is one of %1 operators that spell out a %2. %3")
                                   .arg(QString::number(pattern.nodes.size()), qstr(fused), op.judgement->reason);
        op.judgement->rule = rule;
        op.judgement->fix = fix;
        op.judgement->topic.clear();
        op.judgement->blame = nullptr;
    }
}

/// In a file with only its weights quantized, float activations are the point. A weight that is left in float is not.
void excuseFloats(WorkGraph& graph)
{
    for (Op& op : graph.ops()) {
        const RuleId rule = op.judgement->rule;
        const bool lacksPairs = rule == RuleId::NotQuantized || rule == RuleId::NoQuantizedKernel ||
                                rule == RuleId::InputNotQuantized || rule == RuleId::OutputNotQuantized;
        if (!lacksPairs || op.judgement->status != Status::Float)
            continue;
        const bool hasWeight =
            op.node && ruleFor(*op.node).family == OpFamily::Layer && op.input(1) && op.input(1)->isConstant;
        op.judgement =
            hasWeight
                ? Judgement{.rule = RuleId::FloatWeight, .reason = Tr::tr("Its weight is in float.")}
                : Judgement{.rule = RuleId::WeightOnly,
                            .reason = Tr::tr("It runs in float, since this file has only its weights quantized.")};
    }
}

class Diagnoser {
public:
    Diagnoser(const Model& model, const TargetTable& table, const Engine& engine, const Task& task)
        : m_model(model), m_table(table), m_engine(engine), m_task(task), m_verdicts(model, table),
          m_isWeightOnly(hasOnlyWeightsQuantized(model.graph))
    {
    }

    Diagnosis run() &&
    {
        visit(m_model.graph, nullptr);
        Diagnosis diagnosis = std::move(m_verdicts).finish();
        if (m_table.outdatedAfter.isEmpty())
            return diagnosis;
        diagnosis.caveats << Tr::tr(
                                 "The rules of %1 end at release %2, so %3 may do otherwise. Verify with that release.")
                                 .arg(m_table.title, m_table.outdatedAfter, qstr(m_table.values.at("version")));
        for (Verdict& verdict : diagnosis.verdicts)
            verdict.confidence = Confidence::Expected;
        for (Finding& finding : diagnosis.findings)
            finding.confidence = Confidence::Expected;
        return diagnosis;
    }

private:
    void visit(const Graph& graph, const GraphIndex* outer)
    {
        m_task.throwIfStopped();
        const GraphIndex index(graph, outer);
        WorkGraph work(index, m_model.opset(), m_engine.loader(), outer != nullptr);
        judge(work, m_table, m_engine);
        if (m_isWeightOnly)
            excuseFloats(work);
        for (const Decomposition& gelu : findGelus(index))
            blameDecomposition(work, gelu, RuleId::DecomposedGelu, FixKind::FuseGelu, m_table);
        for (const Decomposition& norm : findLayerNorms(index))
            blameDecomposition(work, norm, RuleId::DecomposedLayerNorm, FixKind::FuseLayerNorm, m_table);
        checkLoading(work, m_model, m_table);
        m_verdicts.add(work, outer == nullptr);

        for (const Node& node : graph.nodes) {
            const Status status = work.opOf(node).judgement->status;
            for (const Graph* body : node.subgraphs()) {
                if (m_engine.entersBodies(status))
                    visit(*body, &index);
                else
                    m_verdicts.addStranded(GraphIndex(*body, &index), node);
            }
        }
    }

    const Model& m_model;
    const TargetTable& m_table;
    const Engine& m_engine;
    const Task& m_task;
    replay::Verdicts m_verdicts;
    bool m_isWeightOnly;
};

} // namespace

Diagnosis diagnose(const Model& model, const Target& target, const Task& task)
{
    return diagnose(model, target, engineOf(target.table()), task);
}

Diagnosis diagnose(const Model& model, const Target& target, const Engine& engine, const Task& task)
{
    if (model.functions.empty()) {
        Diagnosis diagnosis = Diagnoser(model, target.table(), engine, task).run();
        diagnosis.clusters = findClusters(model);
        return diagnosis;
    }
    // Runtimes inline local functions, so a call is as good as the worst of its body.
    Model inlined = model;
    resetOrigins(inlined.graph);
    inlineFunctions(inlined);
    inferShapes(inlined);
    return projectOntoSource(Diagnoser(inlined, target.table(), engine, task).run(), inlined, model);
}

Diagnosis diagnoseOnSource(const Model& derived, const Model& source, const Target& target, const Task& task)
{
    Diagnosis diagnosis;
    Projector project;
    parallelInvoke(
        [&] {
            diagnosis = derived.functions.empty()
                            ? Diagnoser(derived, target.table(), engineOf(target.table()), task).run()
                            : diagnose(derived, target, task);
        },
        [&] { project = projectorOnto(source, derived); });
    return project(diagnosis);
}

QString captionOf(const Target& target)
{
    QStringList options;
    for (const auto& [key, value] : target.table().values)
        options << qstr(key + '=' + (key == "cpu" && value == "host" ? hostCpu() : value));
    return options.isEmpty() ? target.title() : QStringLiteral("%1 (%2)").arg(target.title(), options.join(", "));
}

} // namespace qs
