#pragma once

#include "core/targets/replay/WorkGraph.h"
#include "core/targets/target/TargetTable.h"

namespace qs::replay {

/// Turns the judgements of judged graphs into a Diagnosis of the file's nodes.
class Verdicts {
public:
    Verdicts(const Model& model, const TargetTable& table);

    void add(WorkGraph& graph, bool isMain);
    /// For the body of a node that the target does not run.
    void addStranded(const GraphIndex& body, const Node& owner);
    Diagnosis finish() &&;

private:
    Verdict& verdictOf(const Node& node);
    std::optional<std::size_t> findingOf(const Op& op);
    std::size_t openFinding(const Judgement& judgement);
    void addVerdicts(WorkGraph& graph);
    void addConversion(const Op& op);
    void addTransfers(const Value& value);
    void addPartitions(WorkGraph& graph);
    void rankFindings();

    const Model& m_model;
    const TargetTable& m_table;
    Diagnosis m_diagnosis;
    std::map<std::pair<std::string, std::string>, std::size_t> m_findingsByTopic;
    /// By finding: the node whose reason is the cause, and how many nodes have that rule themselves.
    struct Lead {
        const Node* node = nullptr;
        std::int64_t macs = -1;
    };
    std::vector<Lead> m_leads;
    std::unordered_map<const Op*, std::optional<std::size_t>> m_findingsByOp;
};

} // namespace qs::replay
