// Splits a graph between the accelerator and the host, in the way of ONNX Runtime's
// core/providers/partitioning_utils.cc. It walks the node units in topological order. A supported one joins the open
// partition; host work that this partition feeds is put off, and when nothing else is ready the partition closes. So a
// partition never waits for its own results, and regions that are not connected may share one.
#include "core/targets/replay/Units.h"

namespace qs::replay {
namespace {

struct Group {
    std::vector<Op*> members;
    std::vector<std::size_t> followers;
    int waitingFor = 0;
    bool onTarget = false;
    /// The last partition that feeds it.
    int fedBy = -1;
};

std::vector<Group> groupByUnit(WorkGraph& graph)
{
    std::vector<Group> groups;
    std::unordered_map<const Op*, std::size_t> positions;
    const auto positionOf = [&](const Op& op) {
        const auto [entry, isNew] = positions.try_emplace(op.unit ? op.unit : &op, groups.size());
        if (isNew)
            groups.emplace_back();
        return entry->second;
    };
    for (Op* op : graph.liveOps()) {
        const std::size_t own = positionOf(*op);
        const Status status = (op->unit ? op->unit : op)->judgement->status;
        groups[own].members.push_back(op);
        groups[own].onTarget = status != Status::Fallback && status != Status::HostIo && !op->staysOnHost;
        for (const Value* input : op->inputs) {
            if (!input || !input->producer || input->producer->removed)
                continue;
            if (const std::size_t before = positionOf(*input->producer); before != own) {
                groups[before].followers.push_back(own);
                ++groups[own].waitingFor;
            }
        }
    }
    return groups;
}

} // namespace

std::vector<int> assignPartitions(WorkGraph& graph)
{
    std::vector<Group> groups = groupByUnit(graph);
    std::deque<std::size_t> ready;
    std::deque<std::size_t> postponed;
    for (std::size_t position = 0; position < groups.size(); ++position)
        if (groups[position].waitingFor == 0)
            ready.push_back(position);

    // Host work that the open partition feeds waits until nothing more can join that partition.
    std::vector<int> sizes{0};
    while (!ready.empty() || !postponed.empty()) {
        if (ready.empty()) {
            sizes.push_back(0);
            std::swap(ready, postponed);
        }
        const int open = int(sizes.size()) - 1;
        const std::size_t position = ready.front();
        ready.pop_front();
        const Group& group = groups[position];
        if (!group.onTarget && group.fedBy == open) {
            postponed.push_back(position);
            continue;
        }
        for (Op* op : group.members)
            op->partition = group.onTarget ? open : -1;
        sizes.back() += group.onTarget ? int(group.members.size()) : 0;
        for (const std::size_t follower : group.followers) {
            if (group.onTarget)
                groups[follower].fedBy = open;
            if (--groups[follower].waitingFor == 0)
                ready.push_back(follower);
        }
    }
    return sizes;
}

} // namespace qs::replay
