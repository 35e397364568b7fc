// The runtime fuses, renames and adds nodes, and reports only the names of its own. They are traced back in steps,
// from the surest to the least sure, and no step takes a node that an earlier one has claimed:
//
// 1. A partition has the nodes that the runtime says it assigned to it.
// 2. A kernel's name mostly starts with that of its main node, or of the tensor that it makes.
// 3. In the optimized graph, a kernel stands for the nodes between its input and output tensors.
// 4. A Q, a DQ or an activation that has no kernel was fused into its neighbour's.
#include "core/targets/profile/KernelMap.h"

#include "core/base/OneOf.h"
#include "core/graph/model/GraphIndex.h"

namespace qs {
namespace {

using Position = std::size_t;

KernelKind kindOf(const Kernel& kernel)
{
    // The partitioner calls a fused node "<provider>_<its own name for it>_<number>".
    if (kernel.name.starts_with(kernel.provider + '_'))
        return KernelKind::Partition;
    if (isOneOf(kernel.op, {"QuantizeLinear", "DequantizeLinear", "DynamicQuantizeLinear"}))
        return KernelKind::Qdq;
    if (isOneOf(kernel.op, {"Transpose", "ReorderInput", "ReorderOutput"}))
        return KernelKind::Layout;
    if (kernel.op == "Cast")
        return KernelKind::Convert;
    return kernel.op.starts_with("Memcpy") ? KernelKind::Copy : KernelKind::Compute;
}

/// The runtime adds these operators itself, so such a kernel stands only for a node of the same operator and name.
bool mayBeInserted(std::string_view op)
{
    return op.starts_with("Memcpy") || isOneOf(op, {"QuantizeLinear", "DequantizeLinear", "Transpose", "ReorderInput",
                                                    "ReorderOutput", "Cast", "Reshape", "Squeeze", "Unsqueeze"});
}

bool isNoOp(std::string_view op)
{
    return isOneOf(op, {"Identity", "Dropout", "Cast"});
}

bool fusesIntoProducer(std::string_view op)
{
    return isOneOf(op, {"QuantizeLinear", "Relu", "Clip", "LeakyRelu", "Sigmoid", "HardSigmoid", "HardSwish", "Tanh",
                        "BatchNormalization", "Add", "Sum", "Mul", "Div"});
}

bool fusesIntoConsumer(std::string_view op)
{
    return isOneOf(op, {"DequantizeLinear", "QuantizeLinear", "DynamicQuantizeLinear", "Pad", "Transpose"});
}

/// True when "QLinearConv" or "FusedConv" is the kernel of a "Conv".
bool isKernelOf(std::string_view kernelOp, std::string_view op)
{
    return kernelOp.contains(op) || (kernelOp == "Upsample" && op == "Resize");
}

std::int64_t trailingNumber(const std::string& name)
{
    return qstr(name).section('_', -1).toLongLong();
}

class Mapper {
public:
    Mapper(const Model& model, const Trace& trace) : m_graph(model.graph), m_trace(trace), m_kernels(trace.kernels)
    {
        forEachNode(model.graph, [this](const Node& node) {
            m_byName[node.name] = m_entries.size();
            m_entries.push_back({&node});
        });
        forEachGraph(model.graph, [this](const GraphIndex& index) { link(index); });
        for (Kernel& kernel : m_kernels)
            kernel.kind = kindOf(kernel);
    }

    void map(ProfileRun& run)
    {
        claimPartitions();
        for (std::size_t kernel = 0; kernel < m_kernels.size(); ++kernel)
            if (m_kernels[kernel].kind != KernelKind::Partition)
                if (const auto main = resolve(m_kernels[kernel].name, m_kernels[kernel].op))
                    claim(kernel, *main);
        const std::vector<const RuntimeNode*> graphNodes = findInGraph();
        claimBetweenTensors(graphNodes);
        claimFunctionBodies(graphNodes);
        claimOutputDequantizers();
        claimNeighbours();
        markConverts();

        for (const Entry& entry : m_entries)
            run.nodes.push_back(describe(entry));
        assignUndisclosed(run.nodes);
        run.kernels = std::move(m_kernels);
    }

private:
    struct Entry {
        const Node* node;
        std::vector<Position> parents;
        std::vector<Position> children;
        bool isConstant = false;
        std::vector<std::size_t> kernels;
    };

    void link(const GraphIndex& index)
    {
        for (const std::string& input : index.graph().inputs)
            m_tensors.insert(input);
        for (const Node& node : index.graph().nodes) {
            const Position position = m_byName.at(node.name);
            Entry& entry = m_entries[position];
            entry.isConstant = node.subgraphs().empty();
            for (const std::string& input : node.inputs) {
                if (const Node* producer = input.empty() ? nullptr : index.producer(input)) {
                    Entry& parent = m_entries[entry.parents.emplace_back(m_byName.at(producer->name))];
                    parent.children.push_back(position);
                    entry.isConstant &= parent.isConstant;
                } else {
                    entry.isConstant &= input.empty() || index.constant(input);
                }
            }
            for (const std::string& output : node.outputs) {
                m_producers.emplace(output, position);
                m_tensors.insert(output);
            }
        }
    }

    const std::string& opAt(Position position) const { return m_entries[position].node->op; }

    void claim(std::size_t kernel, Position position)
    {
        std::vector<std::size_t>& kernels = m_entries[position].kernels;
        if (std::ranges::contains(kernels, kernel))
            return;
        kernels.push_back(kernel);
        m_kernels[kernel].nodes.push_back(m_entries[position].node->name);
    }

    /// A blocked-layout kernel is named after its output, which is that of the last node fused into it.
    /// A BatchNormalization or a Mul by itself runs as a depthwise Conv.
    std::optional<Position> resolveBlocked(std::string_view name, std::string_view op) const
    {
        // The runtime computes float16 nodes in float32, on copies that it names so.
        if (constexpr std::string_view copyMark = "InsertedPrecisionFreeCast_"; name.starts_with(copyMark))
            name.remove_prefix(copyMark.size());
        auto producer = m_producers.find(name);
        if (producer == m_producers.end() && (name.ends_with("_bn") || name.ends_with("_mul")))
            producer = m_producers.find(name.substr(0, name.rfind('_')));
        if (producer == m_producers.end())
            return std::nullopt;
        for (Position at = producer->second;;) {
            if (isKernelOf(op, opAt(at)))
                return at;
            const auto& parents = m_entries[at].parents;
            const auto parent = std::ranges::find_if(parents, [&](Position p) { return !m_entries[p].isConstant; });
            if (parent == parents.end() || !m_entries[*parent].kernels.empty() ||
                !(fusesIntoProducer(opAt(at)) || isNoOp(opAt(at))))
                return isOneOf(opAt(producer->second), {"BatchNormalization", "Mul"}) ? std::optional(producer->second)
                                                                                      : std::nullopt;
            at = *parent;
        }
    }

    std::optional<Position> resolve(std::string_view name, std::string_view op) const
    {
        if (const std::size_t mark = name.rfind("_nchwc"); mark != std::string_view::npos && !m_byName.contains(name))
            return resolveBlocked(name.substr(0, mark), op);
        const auto position = resolveStem(name, op);
        return !position && name.starts_with("fused ") ? resolveStem(name.substr(name.find(' ') + 1), op) : position;
    }

    /// The node whose name is the longest start of `name`.
    std::optional<Position> resolveStem(std::string_view name, std::string_view op) const
    {
        for (std::size_t end = name.size(); end != 0 && end != std::string_view::npos;
             end = name.find_last_of("_/", end - 1)) {
            const std::string_view stem = name.substr(0, end);
            const auto found = m_byName.find(stem);
            if (found == m_byName.end())
                continue;
            const std::string_view rest = name.substr(end);
            // "Conv_7" is another node than "Conv", not something made from it.
            if (rest.size() > 1 && std::isdigit(static_cast<unsigned char>(rest[1])))
                return std::nullopt;
            const bool isMadeUp = stem == op && rest.starts_with("_token_");
            if (mayBeInserted(op) && (opAt(found->second) != op || isMadeUp))
                return std::nullopt;
            return found->second;
        }
        return std::nullopt;
    }

    /// A provider's partitions are numbered in the order in which they were assigned.
    void claimPartitions()
    {
        std::map<std::string, std::vector<std::size_t>> partitions;
        std::unordered_set<std::string_view> plainKernels;
        for (std::size_t kernel = 0; kernel < m_kernels.size(); ++kernel) {
            if (m_kernels[kernel].kind == KernelKind::Partition)
                partitions[m_kernels[kernel].provider].push_back(kernel);
            else
                plainKernels.insert(m_kernels[kernel].name);
        }
        for (auto& [provider, kernels] : partitions) {
            std::ranges::sort(kernels, {}, [&](std::size_t kernel) { return trailingNumber(m_kernels[kernel].name); });
            std::vector<const Assignment*> groups;
            for (const Assignment& group : m_trace.assignment)
                if (group.provider == provider &&
                    !(group.nodes.size() == 1 && plainKernels.contains(group.nodes[0].name)))
                    groups.push_back(&group);
            if (groups.size() != kernels.size()) {
                m_undisclosed.insert(m_undisclosed.end(), kernels.begin(), kernels.end());
                continue;
            }
            for (std::size_t index = 0; index < groups.size(); ++index) {
                std::set<Position> members;
                for (const RuntimeNode& node : groups[index]->nodes)
                    if (const auto member = resolve(node.name, node.op))
                        members.insert(*member);
                for (const Position member : members)
                    claim(kernels[index], member);
            }
        }
    }

    /// Each kernel's node in the optimized graph, or null. Unnamed nodes lie there in the order in which they run.
    std::vector<const RuntimeNode*> findInGraph() const
    {
        std::map<std::pair<std::string_view, std::string_view>, std::vector<const RuntimeNode*>> byNameAndOp;
        for (const RuntimeNode& node : m_trace.graph)
            byNameAndOp[{node.name, node.op}].push_back(&node);
        std::vector<const RuntimeNode*> nodes(m_kernels.size());
        std::map<std::string_view, std::vector<std::size_t>> unnamedByOp;
        for (std::size_t kernel = 0; kernel < m_kernels.size(); ++kernel) {
            const auto found = byNameAndOp.find({m_kernels[kernel].name, m_kernels[kernel].op});
            if (found != byNameAndOp.end())
                nodes[kernel] = found->second.front();
            else
                unnamedByOp[m_kernels[kernel].op].push_back(kernel);
        }
        for (const auto& [op, kernels] : unnamedByOp)
            if (const auto& unnamed = byNameAndOp[{{}, op}]; unnamed.size() == kernels.size())
                for (std::size_t index = 0; index < kernels.size(); ++index)
                    nodes[kernels[index]] = unnamed[index];
        return nodes;
    }

    /// An operator without a kernel, such as HardSwish, runs as its function body, whose inner tensors are marked.
    void claimFunctionBodies(const std::vector<const RuntimeNode*>& graphNodes)
    {
        std::unordered_map<std::string_view, Position> callers;
        for (std::size_t kernel = m_kernels.size(); kernel-- > 0;) {
            const RuntimeNode* node = graphNodes[kernel];
            if (!node)
                continue;
            const auto isInner = [](const std::string& tensor) { return tensor.starts_with("_inlfunc_"); };
            for (const std::string& output : node->outputs) {
                const auto& owners = isInner(output) ? callers : m_producers;
                const auto caller = owners.find(output);
                if (caller == owners.end() || !(isInner(output) || std::ranges::any_of(node->inputs, isInner)))
                    continue;
                const Position position = caller->second;
                if (m_kernels[kernel].nodes.empty())
                    claim(kernel, position);
                for (const std::string& input : node->inputs | std::views::filter(isInner))
                    callers.emplace(input, position);
            }
        }
    }

    /// When a layout change is pushed past the DQ of a graph output, the DQ that runs is a copy with another name.
    void claimOutputDequantizers()
    {
        for (std::size_t kernel = 0; kernel < m_trace.outputShapes.size(); ++kernel) {
            if (m_kernels[kernel].op != "DequantizeLinear" || !m_kernels[kernel].nodes.empty())
                continue;
            for (const std::string& output : m_graph.outputs) {
                const auto producer = m_producers.find(output);
                const auto type = m_graph.types.find(output);
                if (producer == m_producers.end() || type == m_graph.types.end())
                    continue;
                const Entry& entry = m_entries[producer->second];
                const bool ranAlone = std::ranges::any_of(
                    entry.kernels, [&](std::size_t other) { return m_kernels[other].op == entry.node->op; });
                if (entry.node->isDequantize() && !ranAlone &&
                    type->second.shapeAssuming(1) == m_trace.outputShapes[kernel]) {
                    claim(kernel, producer->second);
                    break;
                }
            }
        }
    }

    void claimBetweenTensors(const std::vector<const RuntimeNode*>& graphNodes)
    {
        std::unordered_set<std::string_view> surviving;
        for (const RuntimeNode& node : m_trace.graph)
            surviving.insert(node.outputs.begin(), node.outputs.end());
        for (std::size_t kernel = 0; kernel < m_kernels.size(); ++kernel) {
            if (!graphNodes[kernel] || mayBeInserted(graphNodes[kernel]->op))
                continue;
            const RuntimeNode& node = *graphNodes[kernel];
            // Past a renamed input, the walk would not know where the kernel before this one ends.
            const bool isBounded = !node.inputs.empty() && m_tensors.contains(node.inputs[0]);
            std::vector<Position> members = unclaimedAbove(node, kernel, isBounded ? &surviving : nullptr);
            std::ranges::stable_sort(members, std::greater(), [&](Position member) {
                return std::pair(isOneOf(opAt(member), {"Conv", "Gemm", "MatMul", "MatMulInteger"}),
                                 isKernelOf(node.op, opAt(member)));
            });
            for (const Position member : members)
                claim(kernel, member);
        }
    }

    /// The nodes that lead to the kernel's outputs from the `surviving` tensors; without those, just the last ones.
    std::vector<Position> unclaimedAbove(const RuntimeNode& node, std::size_t kernel,
                                         const std::unordered_set<std::string_view>* surviving) const
    {
        std::vector<Position> queue;
        for (const std::string& output : node.outputs)
            if (const auto producer = m_producers.find(output); !output.empty() && producer != m_producers.end())
                queue.push_back(producer->second);
        std::unordered_set<Position> seen;
        std::vector<Position> members;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Entry& entry = m_entries[queue[next]];
            const bool isOthers = !entry.kernels.empty() && entry.kernels.front() != kernel;
            if (isOthers || entry.isConstant || entry.node->is("Shape") || !seen.insert(queue[next]).second)
                continue;
            members.push_back(queue[next]);
            for (const Position parent : entry.parents)
                if (surviving && !surviving->contains(m_entries[parent].node->output()))
                    queue.push_back(parent);
        }
        return members;
    }

    /// Beside a partition of unknown members, only a kernel that is visibly a fusion may take its neighbours.
    bool canAbsorb(std::size_t kernel, Position neighbour) const
    {
        const Kernel& host = m_kernels[kernel];
        if (!m_undisclosed.empty())
            return host.op != opAt(m_byName.at(host.nodes.front()));
        return isNoOp(opAt(neighbour)) || host.kind == KernelKind::Compute || host.kind == KernelKind::Partition ||
               (host.kind == KernelKind::Layout && opAt(neighbour).ends_with("uantizeLinear"));
    }

    void claimNeighbours()
    {
        for (Position at = 0; at < m_entries.size(); ++at) {
            const Entry& entry = m_entries[at];
            if (!entry.kernels.empty() || entry.isConstant || !(fusesIntoProducer(opAt(at)) || isNoOp(opAt(at))))
                continue;
            // Of two producers, only the one that runs later has both operands.
            std::optional<std::size_t> latest;
            for (const Position parent : entry.parents)
                if (!m_entries[parent].isConstant && !m_entries[parent].kernels.empty())
                    latest = std::max(latest.value_or(0), m_entries[parent].kernels.front());
            if (latest && canAbsorb(*latest, at))
                claim(*latest, at);
        }
        for (Position at = m_entries.size(); at-- > 0;) {
            const Entry& entry = m_entries[at];
            if (!entry.kernels.empty() || !fusesIntoConsumer(opAt(at)) ||
                (entry.isConstant && !entry.node->isDequantize()))
                continue;
            for (const Position child : entry.children)
                if (!m_entries[child].kernels.empty() && canAbsorb(m_entries[child].kernels.front(), at))
                    claim(m_entries[child].kernels.front(), at);
        }
    }

    /// A DQ that runs only to feed a Q changes one quantized form into another.
    void markConverts()
    {
        const auto ownKernel = [&](const Entry& entry) -> Kernel* {
            Kernel* kernel = entry.kernels.empty() ? nullptr : &m_kernels[entry.kernels.front()];
            return kernel && kernel->op == entry.node->op ? kernel : nullptr;
        };
        for (const Entry& entry : m_entries) {
            if (!entry.node->isDequantize() || entry.children.size() != 1 || !ownKernel(entry))
                continue;
            if (const Entry& next = m_entries[entry.children.front()]; next.node->isQuantize() && ownKernel(next))
                ownKernel(entry)->kind = ownKernel(next)->kind = KernelKind::Convert;
        }
    }

    ProfiledNode describe(const Entry& entry) const
    {
        const Node& node = *entry.node;
        ProfiledNode result{.name = node.name, .op = node.op, .ms = 0.0};
        if (!node.origins.empty())
            result.origin = node.origins.front();
        for (const std::size_t index : entry.kernels) {
            const Kernel& kernel = m_kernels[index];
            if (kernel.kind != KernelKind::Partition && kernel.nodes.front() == node.name) {
                *result.ms += kernel.ms;
                result.kernel = result.kernel.value_or(index);
            }
        }
        if (!result.kernel && !entry.kernels.empty()) {
            result.kernel = entry.kernels.front();
            if (m_kernels[*result.kernel].kind == KernelKind::Partition)
                result.ms.reset();
        }
        if (result.kernel)
            result.provider = m_kernels[*result.kernel].provider;
        return result;
    }

    /// When the runtime does not list a partition's members, what ran nowhere else must have run there.
    void assignUndisclosed(std::vector<ProfiledNode>& nodes)
    {
        if (m_undisclosed.empty())
            return;
        const std::string provider = m_kernels[m_undisclosed.front()].provider;
        const bool isOneProvider = std::ranges::all_of(
            m_undisclosed, [&](std::size_t kernel) { return m_kernels[kernel].provider == provider; });
        for (Position at = 0; at < m_entries.size(); ++at) {
            const Entry& entry = m_entries[at];
            if (!entry.kernels.empty() || (entry.isConstant && !entry.node->isDequantize()))
                continue;
            nodes[at].ms.reset();
            if (isOneProvider)
                nodes[at].provider = provider;
            if (m_undisclosed.size() == 1) {
                nodes[at].kernel = m_undisclosed.front();
                claim(m_undisclosed.front(), at);
            }
        }
    }

    const Graph& m_graph;
    const Trace& m_trace;
    std::vector<Kernel> m_kernels;
    /// In topological order within each graph.
    std::vector<Entry> m_entries;
    std::unordered_map<std::string_view, Position> m_byName;
    std::unordered_map<std::string_view, Position> m_producers;
    std::unordered_set<std::string_view> m_tensors;
    /// Partitions whose members the runtime did not tell.
    std::vector<std::size_t> m_undisclosed;
};

} // namespace

void mapKernels(const Model& model, const Trace& trace, ProfileRun& run)
{
    Mapper(model, trace).map(run);
    run.timeline = trace.timeline;
}

} // namespace qs
