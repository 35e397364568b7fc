// Joins neighbouring nodes of one status, float or fallback, into regions, by union-find over the edges.
#include "core/targets/diagnose/Regions.h"

#include "core/targets/target/Rules.h"

namespace qs::replay {

void addRegions(Diagnosis& diagnosis, const GraphIndex& index)
{
    const std::vector<Node>& nodes = index.graph().nodes;
    std::vector<const Verdict*> verdicts;
    verdicts.reserve(nodes.size());
    for (const Node& node : nodes)
        verdicts.push_back(diagnosis.verdictOf(node.name));
    // A node that was removed joins what is on its two sides, and is drawn with them.
    const auto isPassive = [&](std::size_t position) {
        const Verdict& verdict = *verdicts[position];
        return verdict.status == Status::Absorbed &&
               (verdict.rule == nameOf(RuleId::Removed) ||
                (verdict.rule == nameOf(RuleId::Fused) && !nodes[position].isQuantize() &&
                 !nodes[position].isDequantize()));
    };

    std::vector<std::size_t> parents(nodes.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](std::size_t position) {
        while (parents[position] != position)
            position = parents[position] = parents[parents[position]];
        return position;
    };
    std::vector<Status> statuses(nodes.size());
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        statuses[position] = verdicts[position]->status;
        for (const std::string& input : nodes[position].inputs) {
            const Node* producer = index.producer(input);
            if (!producer)
                continue;
            const std::size_t before = index.positionOf(*producer);
            if (statuses[position] == Status::Absorbed && isPassive(position) &&
                (statuses[before] == Status::Float || statuses[before] == Status::Fallback) && !producer->isQuantize())
                statuses[position] = statuses[before];
            if (statuses[before] == statuses[position])
                parents[rootOf(position)] = rootOf(before);
        }
    }

    std::unordered_map<std::size_t, std::size_t> regionByRoot;
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        if (statuses[position] != Status::Float && statuses[position] != Status::Fallback)
            continue;
        const auto [entry, isNew] = regionByRoot.try_emplace(rootOf(position), diagnosis.regions.size());
        if (isNew)
            diagnosis.regions.push_back(
                {.kind = statuses[position] == Status::Float ? Region::Kind::Float : Region::Kind::Fallback});
        Region& region = diagnosis.regions[entry->second];
        region.nodes.push_back(nodes[position].name);
        region.macs += verdicts[position]->macs;
        region.finding = region.finding ? region.finding : verdicts[position]->finding;
    }
}

} // namespace qs::replay
