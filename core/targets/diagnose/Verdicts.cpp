// Turns judgements into a Diagnosis. One fault makes many nodes suffer: a float Tanh leaves a DQ before it and a Q
// behind it as steps of their own. So a judgement may blame another Op. Each chain of blame is followed to its first
// problem, and problems of one rule and topic are one finding. A finding collects the MACs of its nodes and the bytes
// that it makes the target convert or copy, and is ranked by them.
#include "core/targets/diagnose/Verdicts.h"

#include "core/graph/operators/Cost.h"
#include "core/targets/diagnose/Regions.h"

namespace qs::replay {
namespace {

std::string ruleName(const Judgement& judgement)
{
    return judgement.rule == RuleId::Limit ? judgement.limit : std::string(nameOf(judgement.rule));
}

bool isProblem(const Judgement& judgement)
{
    return judgement.rule > RuleId::Conversion;
}

/// The file's node that makes a value, past the Ops that a runtime adds.
std::string makerOf(const Value& value)
{
    const Op* op = value.producer;
    while (op && !op->node && op->input(0))
        op = op->input(0)->producer;
    return op && op->node ? op->node->name : std::string();
}

void addReaders(const Op& op, std::vector<std::string>& names)
{
    if (op.node)
        names.push_back(op.node->name);
    else
        for (const Edge& use : op.output()->uses)
            addReaders(*use.op, names);
}

void sortUnique(std::vector<std::string>& names)
{
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
}

/// Errors come first. The rest goes by the work that it slows down, where a byte that is converted or copied
/// weighs about as much as a few MACs.
auto costOf(const Finding& finding)
{
    constexpr double macsPerByte = 4;
    const int tier = finding.status == Status::Rejected ? 2 : finding.status == Status::Unsafe ? 1 : 0;
    const double slowdown = finding.status == Status::Fallback ? 4 : 1;
    return std::tuple(tier, slowdown * (double(finding.macs) + macsPerByte * double(finding.bytes)),
                      finding.nodes.size());
}

} // namespace

Verdicts::Verdicts(const Model& model, const TargetTable& table) : m_model(model), m_table(table)
{
    m_diagnosis.target = table.id;
    m_diagnosis.verdicts.reserve(model.graph.nodes.size());
    m_diagnosis.positions.reserve(model.graph.nodes.size());
    forEachNode(model.graph, [&](const Node& node) {
        m_diagnosis.positions.emplace(node.name, m_diagnosis.verdicts.size());
        m_diagnosis.verdicts.push_back({.node = node.name, .op = node.op});
    });
}

Verdict& Verdicts::verdictOf(const Node& node)
{
    return m_diagnosis.verdicts[m_diagnosis.positions.at(node.name)];
}

std::size_t Verdicts::openFinding(const Judgement& judgement)
{
    const auto [entry, isNew] =
        m_findingsByTopic.try_emplace({ruleName(judgement), judgement.topic}, m_diagnosis.findings.size());
    if (isNew) {
        const bool namesOperator = judgement.rule == RuleId::Limit || judgement.rule == RuleId::UnsupportedOperator ||
                                   judgement.rule == RuleId::NoQuantizedKernel || judgement.rule == RuleId::HostKernel;
        // A problem that leaves its nodes in integers, as saturation does, is a risk of wrong numbers.
        m_diagnosis.findings.push_back(
            {.rule = ruleName(judgement),
             .status = severityOf(judgement.status) < severityOf(Status::Float) ? Status::Unsafe : judgement.status,
             .title = namesOperator ? Tr::tr("%1: %2").arg(titleOf(judgement.rule), qstr(judgement.topic))
                                    : titleOf(judgement.rule),
             .remedy = remedyOf(judgement.rule)});
        m_leads.emplace_back();
    }
    return entry->second;
}

/// Follows the blame to the first cause.
std::optional<std::size_t> Verdicts::findingOf(const Op& op)
{
    std::vector<const Op*> chain;
    std::optional<std::size_t> finding;
    for (const Op* link = &op; link && link->judgement; link = link->judgement->blame) {
        const auto [entry, isNew] = m_findingsByOp.try_emplace(link);
        if (!isNew) {
            finding = entry->second;
            break;
        }
        chain.push_back(link);
    }
    for (const Op* link : chain | std::views::reverse) {
        const Judgement& judgement = *link->judgement;
        if (!finding && isProblem(judgement))
            finding = openFinding(judgement);
        m_findingsByOp[link] = finding;
    }
    return finding;
}

void Verdicts::addVerdicts(WorkGraph& graph)
{
    for (const Op& op : graph.ops()) {
        const Judgement& judgement = *op.judgement;
        const auto index = findingOf(op);
        if (!op.node)
            continue;
        Verdict& verdict = verdictOf(*op.node);
        // Of the copies of a DQ, the one that fares worst speaks for the node.
        if (!verdict.rule.empty() && severityOf(judgement.status) <= severityOf(verdict.status))
            continue;
        verdict.status = judgement.status;
        verdict.rule = ruleName(judgement);
        verdict.reason = judgement.reason;
        verdict.confidence = judgement.confidence.value_or(m_table.confidence);
        verdict.kernel = judgement.kernel;
        verdict.macs = judgement.rule == RuleId::Constant || judgement.rule == RuleId::Removed
                           ? 0
                           : macsOf(*op.node, graph.index());
        verdict.finding = index;
        if (!index)
            continue;
        Finding& finding = m_diagnosis.findings[*index];
        verdict.remedy = finding.remedy;
        if (finding.rule != verdict.rule)
            continue;
        finding.fix = finding.fix ? finding.fix : judgement.fix;
        Lead& lead = m_leads[*index];
        if (verdict.macs > lead.macs) {
            lead.node = op.node;
            lead.macs = verdict.macs;
            finding.cause = verdict.reason;
            finding.confidence = verdict.confidence;
        }
    }
}

void Verdicts::addConversion(const Op& op)
{
    const Judgement& judgement = *op.judgement;
    const bool isDynamic = op.type == "DynamicQuantizeLinear";
    if ((!op.isConversion() && !isDynamic) || judgement.status == Status::Absorbed || (op.unit && op.unit != &op) ||
        !op.output())
        return;
    const Value& result = *op.output();
    if (const auto finding = findingOf(op))
        m_diagnosis.findings[*finding].bytes += result.bytes();
    if (op.isConversion() && op.input(0)->isConstant)
        return;
    const Op* before = op.isQuantize ? op.input(0)->dequantizer() : nullptr;
    const Op* after = op.isDequantize ? op.soleConsumer() : nullptr;
    if (after && after->isQuantize && !after->unit)
        return;
    const bool converts = judgement.rule == RuleId::Convert || (before && before->soleConsumer());
    Boundary boundary{.kind = converts          ? Boundary::Kind::Convert
                              : op.isDequantize ? Boundary::Kind::Dequantize
                                                : Boundary::Kind::Quantize,
                      .tensor = std::string(result.name),
                      .from = makerOf(result),
                      .type = result.type,
                      .bytes = result.bytes()};
    for (const Edge& use : result.uses)
        addReaders(*use.op, boundary.to);
    sortUnique(boundary.to);
    m_diagnosis.boundaries.push_back(std::move(boundary));
}

void Verdicts::addTransfers(const Value& value)
{
    if (value.isConstant || value.isOverridable || (value.producer && value.producer->removed))
        return;
    const int source = value.producer ? value.producer->partition : -1;
    std::map<int, std::vector<const Op*>> readers;
    for (const Edge& use : value.uses)
        if (use.op->partition != source)
            readers[use.op->partition].push_back(use.op);
    // From one partition to another, it goes through the host.
    if (source >= 0 && (value.isOutput || !readers.empty()))
        readers.try_emplace(-1);

    for (const auto& [partition, ops] : readers) {
        Boundary boundary{.kind = partition < 0 ? Boundary::Kind::ToHost : Boundary::Kind::ToTarget,
                          .tensor = std::string(value.name),
                          .from = makerOf(value),
                          .type = value.type,
                          .bytes = value.bytes()};
        for (const Op* op : ops)
            addReaders(*op, boundary.to);
        sortUnique(boundary.to);
        const Op* onHost = source < 0 ? value.producer : partition < 0 && !ops.empty() ? ops.front() : nullptr;
        if (const auto finding = onHost ? findingOf(*onHost) : std::nullopt)
            m_diagnosis.findings[*finding].bytes += boundary.bytes;
        m_diagnosis.boundaries.push_back(std::move(boundary));
    }
}

void Verdicts::addPartitions(WorkGraph& graph)
{
    std::map<int, Region> partitions;
    for (const Op& op : graph.ops()) {
        if (op.removed || op.partition < 0)
            continue;
        Region& region = partitions.try_emplace(op.partition, Region{.kind = Region::Kind::Partition}).first->second;
        if (op.node && &graph.opOf(*op.node) == &op) {
            region.nodes.push_back(op.node->name);
            region.macs += verdictOf(*op.node).macs;
        }
    }
    for (auto& [number, region] : partitions)
        m_diagnosis.regions.push_back(std::move(region));
}

void Verdicts::add(WorkGraph& graph, bool isMain)
{
    m_findingsByOp.clear();
    m_findingsByOp.reserve(graph.ops().size());
    addVerdicts(graph);
    for (const Op* op : graph.liveOps())
        addConversion(*op);
    if (isMain) {
        for (const Value& value : graph.values())
            addTransfers(value);
        addPartitions(graph);
    }
    addRegions(m_diagnosis, graph.index());
}

void Verdicts::addStranded(const GraphIndex& body, const Node& owner)
{
    const Verdict outer = verdictOf(owner);
    const QString reason =
        Tr::tr("It is inside the %1 “%2”, which the target does not run.").arg(qstr(owner.op), qstr(owner.name));
    for (const Node& node : body.graph().nodes) {
        Verdict& verdict = verdictOf(node);
        verdict.confidence = outer.confidence;
        if (node.is("Constant")) {
            verdict.status = Status::Absorbed;
            verdict.rule = nameOf(RuleId::Constant);
            verdict.reason = Tr::tr("It is a constant.");
            continue;
        }
        verdict.status = outer.status;
        verdict.rule = nameOf(RuleId::ControlFlow);
        verdict.reason = reason;
        verdict.remedy = remedyOf(RuleId::ControlFlow);
        verdict.macs = macsOf(node, body);
        verdict.finding = outer.finding;
        for (const Graph* inner : node.subgraphs())
            addStranded(GraphIndex(*inner, &body), node);
    }
}

void Verdicts::rankFindings()
{
    std::vector<Finding>& findings = m_diagnosis.findings;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Lead& lead = m_leads[index];
        if (lead.node)
            findings[index].nodes.push_back(lead.node->name);
        const bool isOneThing = isOneOf(findings[index].rule, {nameOf(RuleId::DynamicShape),
                                                               nameOf(RuleId::VersionTooNew), nameOf(RuleId::Unasked)});
        if (findings[index].rule == nameOf(RuleId::NotQuantized))
            findings[index].cause =
                Tr::tr("These nodes run in float, because they have no Q and DQ nodes around them.");
        else if (lead.node && !isOneThing)
            findings[index].cause =
                Tr::tr("%1 “%2”: %3").arg(qstr(lead.node->op), qstr(lead.node->name), findings[index].cause);
    }
    for (const Verdict& verdict : m_diagnosis.verdicts) {
        if (!verdict.finding)
            continue;
        Finding& finding = findings[*verdict.finding];
        if (finding.nodes.empty() || finding.nodes.front() != verdict.node)
            finding.nodes.push_back(verdict.node);
        if (finding.cause.isEmpty())
            finding.cause = verdict.reason;
        finding.macs += verdict.macs;
        finding.status =
            std::max(finding.status, verdict.status, [](Status a, Status b) { return severityOf(a) < severityOf(b); });
    }

    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < findings.size(); ++index)
        if (!findings[index].nodes.empty())
            order.push_back(index);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return costOf(findings[index]); });
    std::vector<std::optional<std::size_t>> ranks(findings.size());
    std::vector<Finding> ranked;
    for (const std::size_t index : order) {
        ranks[index] = ranked.size();
        ranked.push_back(std::move(findings[index]));
    }
    findings = std::move(ranked);
    for (Verdict& verdict : m_diagnosis.verdicts)
        verdict.finding = verdict.finding ? ranks[*verdict.finding] : std::nullopt;
    for (Region& region : m_diagnosis.regions)
        region.finding = region.finding ? ranks[*region.finding] : std::nullopt;
}

Diagnosis Verdicts::finish() &&
{
    rankFindings();

    DiagnosisSummary& summary = m_diagnosis.summary;
    for (const Verdict& verdict : m_diagnosis.verdicts) {
        ++summary.nodes[verdict.status];
        summary.macs[verdict.status] += verdict.macs;
    }
    summary.partitions = int(std::ranges::count(m_diagnosis.regions, Region::Kind::Partition, &Region::kind));
    for (const Boundary& boundary : m_diagnosis.boundaries) {
        ++(boundary.isTransfer() ? summary.transfers : summary.conversions);
        (boundary.isTransfer() ? summary.transferBytes : summary.conversionBytes) += boundary.bytes;
    }
    summary.shapesAreFixed = std::ranges::all_of(m_model.graph.inputs, [&](const std::string& input) {
        const auto type = m_model.graph.types.find(input);
        return type != m_model.graph.types.end() && type->second.fixedShape();
    });
    return std::move(m_diagnosis);
}

} // namespace qs::replay
