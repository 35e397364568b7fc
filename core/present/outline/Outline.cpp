#include "core/present/outline/Outline.h"

#include "core/graph/model/FunctionIndex.h"
#include "core/graph/model/Ports.h"
#include "core/graph/operators/Cost.h"
#include "core/present/outline/Grouping.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace qs {

namespace {

/// Functions that call each other can stand for any number of nodes; calls past these limits stay plain cards.
constexpr int deepestCall = 16;
constexpr std::size_t mostFunctionNodes = 200'000;

bool isSideRole(Role role)
{
    return role == Role::Constant || role == Role::ShapeArithmetic;
}

/// Empty if they are few enough to have a port each.
std::vector<StateLink> manyCaches(const Graph& graph)
{
    constexpr std::size_t mostApart = 4;
    std::vector<StateLink> caches = guessState(graph);
    std::erase_if(caches, std::not_fn(isCache));
    return caches.size() > mostApart ? caches : std::vector<StateLink>();
}

const ValueType* typeIn(const Graph& graph, const std::string& tensor)
{
    const auto found = graph.types.find(tensor);
    return found == graph.types.end() ? nullptr : &found->second;
}

} // namespace

class OutlineBuilder {
public:
    OutlineBuilder(Outline& outline, FoldDepth depth, const Task& task)
        : m_outline(outline), m_items(outline.m_items), m_flows(outline.m_flows), m_depth(depth), m_task(task),
          m_functions(outline.model().functions)
    {
    }

    void build()
    {
        const Graph& graph = m_outline.model().graph;
        m_items.reserve(graph.nodes.size() * 3 / 2);
        m_outline.m_nodes.reserve(graph.nodes.size());
        m_outline.m_tensors.reserve(graph.nodes.size());
        const ItemId root = begin({.title = qstr(graph.name)}, noItem);
        addGraph(graph, root, {});
        finish(root);

        m_task.throwIfStopped();
        for (const Read& read : m_reads)
            resolve(read);
        for (FlowId flow = 0; flow < m_outline.flowCount(); ++flow)
            markBorders(flow);
    }

private:
    /// One graph, or one call's copy of a function's body.
    struct Scope {
        const GraphIndex* index = nullptr;
        const Scope* outer = nullptr;
        ItemId call = noItem;
        int callDepth = 0;
        Folding folding;
        /// The positions of each card's nodes, and of its main node.
        std::vector<std::vector<std::size_t>> members;
        std::vector<std::size_t> mains;
        std::unordered_map<std::string_view, FlowId> flows;
    };

    struct Read {
        const Scope* scope;
        ItemId reader;
        const std::string* tensor;
    };

    ItemId begin(Item item, ItemId parent)
    {
        item.parent = parent;
        if (parent != noItem)
            item.scopeLength = std::max(item.scopeLength, m_items[parent].scopeLength);
        m_items.push_back(std::move(item));
        return ItemId(m_items.size() - 1);
    }

    void finish(ItemId id)
    {
        Item& item = m_items[id];
        item.end = ItemId(m_items.size());
        item.cards += m_outline.isCard(id);
        if (item.parent == noItem)
            return;
        Item& parent = m_items[item.parent];
        parent.nodes += item.nodes;
        parent.cards += item.cards;
        parent.macs += item.macs;
        parent.weightBytes += item.weightBytes;
    }

    void addGraph(const Graph& graph, ItemId parent, Scope start)
    {
        Scope& scope = m_scopes.emplace_back(std::move(start));
        scope.index = &m_outline.m_indexes.emplace_back(graph, scope.outer ? scope.outer->index : nullptr);
        m_task.throwIfStopped();
        scope.folding = fold(*scope.index, m_depth,
                             [&](const Node& node) { return m_functions.calledBy(node) || !node.subgraphs().empty(); });
        scope.flows.reserve(graph.nodes.size());
        const std::vector<Part> parts = groupCards(collectCards(scope), m_structures);

        const std::vector<StateLink> caches =
            scope.outer || scope.call != noItem ? std::vector<StateLink>() : manyCaches(graph);
        for (const std::string& input : graph.inputs) {
            if (std::ranges::contains(caches, input, &StateLink::input))
                continue;
            const ItemId id = begin({.kind = Item::Kind::Input, .call = scope.call, .title = qstr(input)}, parent);
            addFlow(scope, input, id);
            finish(id);
        }
        addCaches(scope, caches, Item::Kind::Input, parent);
        for (const Part& part : parts)
            addPart(scope, part, parent);
        addCaches(scope, caches, Item::Kind::Output, parent);
        for (const std::string& output : graph.outputs) {
            if (std::ranges::contains(caches, output, &StateLink::output))
                continue;
            const ItemId id = begin({.kind = Item::Kind::Output, .call = scope.call, .title = qstr(output)}, parent);
            m_reads.push_back({&scope, id, &output});
            finish(id);
        }
    }

    /// One port stands for them all, with an edge for its first input or its last output. The rest would only hide the
    /// graph.
    void addCaches(Scope& scope, const std::vector<StateLink>& caches, Item::Kind kind, ItemId parent)
    {
        if (caches.empty())
            return;
        const Graph& graph = scope.index->graph();
        const bool isInput = kind == Item::Kind::Input;
        const QString name =
            qstr(isInput ? caches.front().input : caches.front().output).section(QRegularExpression("[._]?\\d"), 0, 0);
        const ItemId id = begin({.kind = kind, .title = QStringLiteral("%1 ×%2").arg(name).arg(caches.size())}, parent);
        for (const StateLink& cache : caches | std::views::take(isInput ? caches.size() : 0)) {
            if (&cache != &caches.front())
                m_unseen.insert(FlowId(m_flows.size()));
            addFlow(scope, *std::ranges::find(graph.inputs, cache.input), id);
        }
        if (!isInput)
            m_reads.push_back({&scope, id, &*std::ranges::find(graph.outputs, caches.back().output)});
        finish(id);
    }

    std::vector<GroupedCard> collectCards(Scope& scope)
    {
        const GraphIndex& index = *scope.index;
        const std::vector<Node>& nodes = index.graph().nodes;
        const auto& [roles, mains, motifs] = scope.folding;
        std::vector<int> cardAt(nodes.size());
        for (std::size_t at = 0; at < nodes.size(); ++at)
            if (mains[at] == at) {
                cardAt[at] = int(scope.mains.size());
                scope.mains.push_back(at);
            }
        scope.members.resize(scope.mains.size());

        std::vector<GroupedCard> cards(scope.mains.size());
        std::unordered_map<std::string_view, int> outside;
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            const int card = cardAt[mains[at]];
            scope.members[card].push_back(at);
            if (isSideRole(roles[at]) && !isSideRole(roles[mains[at]]))
                continue;
            const auto read = [&](std::string_view tensor) {
                if (const Node* producer = index.producer(tensor)) {
                    const std::size_t from = index.positionOf(*producer);
                    const bool isAside =
                        roles[from] == Role::Constant || (isSideRole(roles[from]) && mains[from] != from);
                    if (mains[from] != mains[at] && !isAside)
                        cards[card].sources.push_back(cardAt[mains[from]]);
                } else if (!tensor.empty() && !index.constant(tensor)) {
                    cards[card].sources.push_back(outside.try_emplace(tensor, -1 - int(outside.size())).first->second);
                }
            };
            std::ranges::for_each(nodes[at].inputs, read);
            std::ranges::for_each(implicitInputs(nodes[at]), read);
        }
        for (std::size_t card = 0; card < cards.size(); ++card) {
            const Node& main = nodes[scope.mains[card]];
            cards[card].name = main.scope.empty() ? std::string_view(main.name) : m_paths.emplace_back(pathOf(main));
            cards[card].op = main.op;
            cards[card].structure = structureOf(scope, card);
        }
        m_task.throwIfStopped();
        return cards;
    }

    /// Q, DQ and constants do not count: which card holds a shared one is an accident.
    int structureOf(const Scope& scope, std::size_t card)
    {
        const Graph& graph = scope.index->graph();
        std::vector<std::int64_t> description;
        for (const std::size_t at : scope.members[card])
            if (at == scope.mains[card] || scope.folding.roles[at] == Role::Follower)
                description.push_back(m_operators.try_emplace(graph.nodes[at].op, m_operators.size()).first->second);
        const Node& main = graph.nodes[scope.mains[card]];
        description.push_back(-2);
        // Bodies are not compared, so a node that has them is like no other.
        if (!main.subgraphs().empty())
            description.push_back(std::int64_t(reinterpret_cast<std::intptr_t>(&main)));
        if (const ValueType* type = typeIn(graph, main.output()); type && type->dims)
            for (const Dim& dim : *type->dims)
                description.push_back(dim.size);
        return m_structures.numberOf(std::move(description));
    }

    void addPart(Scope& scope, const Part& part, ItemId parent)
    {
        const auto position = ItemId(m_items.size());
        if (part.card >= 0) {
            addCard(scope, std::size_t(part.card), parent);
        } else {
            m_task.throwIfStopped();
            const int firstBlock = m_blocks + 1;
            const bool isBlock = part.title.isEmpty() && part.repeats == 0;
            begin({.kind = part.repeats > 0 ? Item::Kind::Repeat : Item::Kind::Group,
                   .call = scope.call,
                   .title = isBlock ? blockTitle(part, parent) : part.title,
                   .scopeLength = std::int32_t(part.scopeLength),
                   .repeats = part.repeats},
                  parent);
            m_isBlock.resize(m_items.size());
            m_isBlock[position] = isBlock;
            for (const Part& inner : part.parts)
                addPart(scope, inner, position);
            if (m_items[position].title.isEmpty())
                m_items[position].title =
                    m_blocks > firstBlock ? Tr::tr("Blocks %1–%2").arg(firstBlock).arg(m_blocks) : Tr::tr("Repeat");
            finish(position);
        }
        m_items[position].structure = part.structure;
        m_items[position].isRepeated = part.isRepeated;
    }

    QString blockTitle(const Part& part, ItemId parent)
    {
        if (std::size_t(parent) >= m_isBlock.size() || !m_isBlock[parent] || part.isRepeated) {
            m_innerBlocks = 0;
            return Tr::tr("Block %1").arg(++m_blocks);
        }
        return Tr::tr("Block %1.%2").arg(m_blocks).arg(++m_innerBlocks);
    }

    void addCard(Scope& scope, std::size_t card, ItemId parent)
    {
        const std::size_t main = scope.mains[card];
        if (scope.members[card].size() == 1) {
            addNode(scope, main, parent);
            return;
        }
        const ItemId id = begin({.kind = Item::Kind::Cluster,
                                 .role = scope.folding.roles[main],
                                 .call = scope.call,
                                 .node = &scope.index->graph().nodes[main],
                                 .graph = scope.index,
                                 .motif = scope.folding.motifs[main]},
                                parent);
        for (const std::size_t at : scope.members[card])
            addNode(scope, at, id);
        finish(id);
    }

    void addNode(Scope& scope, std::size_t at, ItemId parent)
    {
        const Node& node = scope.index->graph().nodes[at];
        const Role role = scope.folding.roles[at];
        const ItemId id = begin({.kind = Item::Kind::Node,
                                 .role = role,
                                 .call = scope.call,
                                 .node = &node,
                                 .graph = scope.index,
                                 .motif = scope.folding.motifs[at],
                                 .nodes = 1,
                                 .macs = role == Role::Compute ? macsOf(node, *scope.index) : 0,
                                 .weightBytes = unclaimedBytes(node, *scope.index)},
                                parent);
        if (scope.call == noItem)
            m_outline.m_nodes.emplace(node.name, id);
        for (const std::string& input : node.inputs)
            m_reads.push_back({&scope, id, &input});
        for (const std::string& output : node.outputs)
            addFlow(scope, output, id);
        if (node.isDequantize() && at > scope.folding.mains[at] && !node.output().empty())
            if (const ValueType* stored = typeIn(scope.index->graph(), node.input(0)))
                m_flows.back().carried = stored->element;

        addBodies(scope, node, id);
        finish(id);
    }

    void addBodies(const Scope& scope, const Node& node, ItemId id)
    {
        // Backwards, so that then_branch comes before else_branch.
        for (const auto& [key, value] : std::views::reverse(node.attributes))
            if (const auto* graph = std::get_if<Subgraph>(&value); graph && *graph) {
                const ItemId body = begin({.kind = Item::Kind::Body, .call = scope.call, .title = qstr(key)}, id);
                m_items[body].scopeLength = 0;
                addGraph(**graph, body, {.outer = &scope, .call = scope.call, .callDepth = scope.callDepth});
                finish(body);
            }

        const Function* function = m_functions.calledBy(node);
        if (function && scope.callDepth < deepestCall && m_functionNodes < mostFunctionNodes) {
            m_functionNodes += function->body.nodes.size();
            const std::int32_t scopeLength = std::exchange(m_items[id].scopeLength, 0);
            addGraph(function->body, id,
                     {.call = scope.call == noItem ? id : scope.call, .callDepth = scope.callDepth + 1});
            m_items[id].scopeLength = scopeLength;
        }
    }

    /// A shared constant counts once, for its first reader.
    std::int64_t unclaimedBytes(const Node& node, const GraphIndex& index)
    {
        std::int64_t bytes = 0;
        if (!node.is("Identity"))
            for (const std::string& input : node.inputs)
                if (const Tensor* value = index.constant(input); value && m_claimed.insert(value->identity()).second)
                    bytes += value->byteSize();
        return bytes;
    }

    void addFlow(Scope& scope, const std::string& tensor, ItemId producer)
    {
        if (tensor.empty())
            return;
        const ValueType* type = typeIn(scope.index->graph(), tensor);
        scope.flows.emplace(tensor, FlowId(m_flows.size()));
        if (scope.call == noItem)
            m_outline.m_tensors.emplace(tensor, FlowId(m_flows.size()));
        m_flows.push_back({.name = tensor,
                           .type = type,
                           .carried = type ? type->element : DataType::Undefined,
                           .producer = producer});
    }

    bool isFoldedAside(ItemId id) const
    {
        const Item& item = m_items[id];
        return item.node && isSideRole(item.role) && m_items[m_outline.cardOf(id)].node != item.node;
    }

    void resolve(const Read& read)
    {
        for (const Scope* scope = read.scope; scope; scope = scope->outer) {
            const auto found = scope->flows.find(*read.tensor);
            if (found == scope->flows.end())
                continue;
            Flow& flow = m_flows[found->second];
            const bool onlyMeasures =
                isFoldedAside(read.reader) && !isSideRole(m_items[m_outline.cardOf(read.reader)].role);
            const bool isConstant = m_items[flow.producer].role == Role::Constant && m_items[read.reader].node;
            const bool isSide = isConstant || isFoldedAside(flow.producer) || onlyMeasures ||
                                (m_unseen.contains(found->second) && m_items[read.reader].node);
            std::vector<std::int32_t>& list = isSide ? m_items[read.reader].sideInputs : flow.readers;
            const std::int32_t entry = isSide ? found->second : read.reader;
            if (list.empty() || list.back() != entry)
                list.push_back(entry);
            return;
        }
    }

    void markBorders(FlowId id)
    {
        const Flow& flow = m_flows[id];
        const auto add = [id](std::vector<FlowId>& flows) {
            if (flows.empty() || flows.back() != id)
                flows.push_back(id);
        };
        for (const ItemId reader : flow.readers) {
            for (ItemId at = reader; !m_outline.holds(at, flow.producer); at = m_items[at].parent)
                add(m_items[at].inputs);
            for (ItemId at = flow.producer; !m_outline.holds(at, reader); at = m_items[at].parent)
                add(m_items[at].outputs);
        }
    }

    Outline& m_outline;
    std::vector<Item>& m_items;
    std::vector<Flow>& m_flows;
    FoldDepth m_depth;
    const Task& m_task;
    FunctionIndex m_functions;
    std::deque<Scope> m_scopes;
    std::vector<Read> m_reads;
    std::deque<std::string> m_paths;
    Structures m_structures;
    std::unordered_map<std::string_view, std::int64_t> m_operators;
    std::unordered_set<const void*> m_claimed;
    /// The caches that are drawn without an edge.
    std::unordered_set<FlowId> m_unseen;
    std::vector<bool> m_isBlock;
    std::size_t m_functionNodes = 0;
    int m_blocks = 0;
    int m_innerBlocks = 0;
};

std::string pathOf(const Node& node)
{
    return node.name.starts_with(node.scope) ? node.name : node.scope + '/' + node.name;
}

Outline::Outline(ModelPtr model, const Task& task, FoldDepth depth) : m_model(std::move(model))
{
    OutlineBuilder(*this, depth, task).build();
}

std::vector<ItemId> Outline::children(ItemId item) const
{
    std::vector<ItemId> children;
    for (ItemId child = item + 1; child < (*this)[item].end; child = (*this)[child].end)
        children.push_back(child);
    return children;
}

ItemId Outline::cardOf(ItemId item) const
{
    const ItemId parent = (*this)[item].parent;
    return parent != noItem && (*this)[parent].kind == Item::Kind::Cluster ? parent : item;
}

ItemId Outline::findNode(std::string_view name) const
{
    const auto found = m_nodes.find(name);
    return found == m_nodes.end() ? noItem : found->second;
}

ItemId Outline::findSelected(std::string_view name) const
{
    const ItemId item = findNode(name);
    return item != noItem && (*this)[cardOf(item)].node == (*this)[item].node ? cardOf(item) : item;
}

FlowId Outline::findFlow(std::string_view tensor) const
{
    const auto found = m_tensors.find(tensor);
    return found == m_tensors.end() ? noFlow : found->second;
}

std::vector<std::string> Outline::namesOf(ItemId id) const
{
    const Item& item = (*this)[id];
    if (item.call != noItem)
        return {(*this)[item.call].node->name};
    if (item.node)
        return {item.node->name};
    std::vector<std::string> names;
    for (ItemId inner = id + 1; inner < item.end; ++inner)
        if (isCard(inner) && (*this)[inner].call == noItem)
            names.push_back((*this)[inner].node->name);
    return names;
}

} // namespace qs
