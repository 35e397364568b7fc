// Matching starts from what is least likely to agree by chance: equal weights, then names that people chose. From
// every pair it spreads to neighbours that look alike, which carries it through renames and quantization.

#include "core/present/diff/Matching.h"

#include "core/graph/operators/Operands.h"

#include <QHash>

#include <algorithm>
#include <array>

namespace qs {

namespace {

/// Zero takes an entry out of the comparison.
using Key = std::size_t;
using Keys = std::array<std::vector<Key>, 2>;

Key hashOf(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

Key operatorKey(const Operators& side, int entry)
{
    const Item& item = side.item(entry);
    return item.node ? hashOf(floatOperatorOf(*item.node)) : 1 + Key(item.kind);
}

Key lookKey(const Operators& side, int entry)
{
    const Item& item = side.item(entry);
    const Shape result = side.result(entry).shapeAssuming(-1);
    const Tensor* weight = item.node ? weightOf(*item.graph, *item.node) : nullptr;
    return qHashMulti(operatorKey(side, entry), qHashRange(result.begin(), result.end()), weight ? weight->size() : 0);
}

Key weightKey(const Operators& side, int entry)
{
    constexpr std::size_t sampleBytes = 256;
    const Item& item = side.item(entry);
    const Tensor* weight = item.macs > 0 && item.node ? weightOf(*item.graph, *item.node) : nullptr;
    if (!weight || weight->type() == DataType::String)
        return 0;
    const auto bytes = weight->bytes();
    return qHashBits(bytes.data(), std::min(bytes.size(), sampleBytes), lookKey(side, entry));
}

/// Without the marks that ONNX Runtime's quantizer leaves.
Key nameKey(const Operators& side, int entry)
{
    QString name = side.name(entry);
    if (name.endsWith("_quant"))
        name.chop(6);
    return qHash(name, operatorKey(side, entry));
}

/// Exporters number their nodes, so after one insertion "Conv_12" is another Conv.
Key chosenNameKey(const Operators& side, int entry)
{
    const Node* node = side.item(entry).node;
    const QString name = side.name(entry).remove("_quant");
    const bool isNumbered = node && !name.contains('/') && !name.isEmpty() && name.back().isDigit() &&
                            name.contains(qstr(floatOperatorOf(*node)), Qt::CaseInsensitive);
    return isNumbered ? 0 : nameKey(side, entry);
}

/// What enters the card, in the order of its main node's inputs.
std::vector<FlowId> operandsOf(const Outline& outline, ItemId card)
{
    const Item& item = outline[card];
    std::vector<FlowId> operands;
    if (item.node)
        for (const std::string& input : item.node->inputs) {
            FlowId flow = outline.findFlow(input);
            while (flow != noFlow && outline.holds(card, outline.flow(flow).producer)) {
                const std::vector<FlowId>& earlier = outline[outline.flow(flow).producer].inputs;
                flow = earlier.empty() ? noFlow : earlier.front();
            }
            if (std::ranges::contains(item.inputs, flow))
                operands.push_back(flow);
        }
    operands.insert(operands.end(), item.inputs.begin(), item.inputs.end());
    return operands;
}

class Matcher {
public:
    Matcher(const Operators& before, const Operators& after, const Task& task)
        : m_sides{&before, &after}, m_partners{std::vector(before.size(), -1), std::vector(after.size(), -1)},
          m_task(task)
    {
    }

    std::vector<int> run() &&
    {
        const Keys looks = keysBy(lookKey);
        const Keys operators = keysBy(operatorKey);
        const Keys names = keysBy(nameKey);
        pairUnique(keysBy(weightKey));
        pairUnique(keysBy(chosenNameKey));
        pairUnique(
            keysBy([](const Operators& side, int entry) { return side.item(entry).node ? 0 : lookKey(side, entry); }));
        for (const Keys* seeds : {&looks, &names, &operators}) {
            spread(looks, names);
            pairUnique(*seeds);
        }
        spread(looks, names);
        spread(operators, names);
        pairReplacements();
        return std::move(m_partners[0]);
    }

private:
    Keys keysBy(Key (*keyOf)(const Operators&, int)) const
    {
        Keys keys;
        for (const int side : {0, 1})
            for (int entry = 0; entry < m_sides[side]->size(); ++entry) {
                m_task.throwIfStopped();
                keys[side].push_back(keyOf(*m_sides[side], entry));
            }
        return keys;
    }

    bool isFree(int side, int entry) const { return m_partners[side][entry] < 0; }

    void pair(int before, int after)
    {
        m_partners[0][before] = after;
        m_partners[1][after] = before;
        m_paired.push_back(before);
    }

    /// Pairs the free entries whose key no other free one has.
    void pairUnique(const Keys& keys)
    {
        constexpr int many = -1;
        std::array<std::unordered_map<Key, int>, 2> holders;
        for (const int side : {0, 1})
            for (int entry = 0; entry < m_sides[side]->size(); ++entry)
                if (isFree(side, entry) && keys[side][entry] != 0)
                    if (const auto [holder, isNew] = holders[side].try_emplace(keys[side][entry], entry); !isNew)
                        holder->second = many;
        for (int entry = 0; entry < m_sides[0]->size(); ++entry) {
            const auto own = holders[0].find(keys[0][entry]);
            const auto other = holders[1].find(keys[0][entry]);
            if (own != holders[0].end() && own->second == entry && other != holders[1].end() && other->second != many)
                pair(entry, other->second);
        }
    }

    /// Among equal neighbours, a name decides; then their order.
    void pairNeighbours(const std::vector<int>& own, const std::vector<int>& others, const Keys& keys,
                        const Keys& names)
    {
        for (const bool byName : {true, false})
            for (const int entry : own) {
                if (!isFree(0, entry))
                    continue;
                const auto other = std::ranges::find_if(others, [&](int candidate) {
                    return isFree(1, candidate) && keys[0][entry] == keys[1][candidate] &&
                           (!byName || names[0][entry] == names[1][candidate]);
                });
                if (other != others.end())
                    pair(entry, *other);
            }
    }

    void spread(const Keys& keys, const Keys& names)
    {
        for (std::size_t at = 0; at < m_paired.size(); ++at) { // NOLINT(modernize-loop-convert): it grows meanwhile
            m_task.throwIfStopped();
            const Operators::Entry& own = (*m_sides[0])[m_paired[at]];
            const Operators::Entry& other = (*m_sides[1])[m_partners[0][m_paired[at]]];
            pairNeighbours(own.sources, other.sources, keys, names);
            pairNeighbours(own.readers, other.readers, keys, names);
        }
    }

    /// Another operator between the same neighbours is one change, not two.
    void pairReplacements()
    {
        const auto mapped = [&](std::vector<int> entries) {
            for (int& entry : entries)
                entry = m_partners[0][entry];
            return entries;
        };
        for (int entry = 0; entry < m_sides[0]->size(); ++entry) {
            const std::vector<int> sources = mapped((*m_sides[0])[entry].sources);
            if (!isFree(0, entry) || !m_sides[0]->item(entry).node || sources.empty() || sources.front() < 0)
                continue;
            const std::vector<int> readers = mapped((*m_sides[0])[entry].readers);
            for (const int other : (*m_sides[1])[sources.front()].readers)
                if (isFree(0, entry) && isFree(1, other) && m_sides[1]->item(other).node &&
                    (*m_sides[1])[other].sources == sources &&
                    std::ranges::is_permutation((*m_sides[1])[other].readers, readers))
                    pair(entry, other);
        }
    }

    std::array<const Operators*, 2> m_sides;
    std::array<std::vector<int>, 2> m_partners;
    /// Entries of the first side, in the order in which they were paired.
    std::vector<int> m_paired;
    const Task& m_task;
};

} // namespace

Operators::Operators(const Outline& outline) : m_outline(&outline)
{
    // By item: its entry, or that of the operator whose data it only passes on.
    std::vector<int> entryOf(std::size_t(outline.size()), -1);
    for (ItemId id = 0; id < outline.size(); ++id) {
        const Item& item = outline[id];
        if (item.call != noItem || !(outline.isCard(id) || (item.isTerminal() && item.parent == rootItem)))
            continue;
        Entry entry{.item = id};
        for (const FlowId flow : operandsOf(outline, id))
            if (const int source = entryOf[outline.cardOf(outline.flow(flow).producer)];
                source >= 0 && !std::ranges::contains(entry.sources, source))
                entry.sources.push_back(source);

        if (item.role == Role::Conversion || item.role == Role::Constant ||
            (item.node && item.node->is("DynamicQuantizeLinear"))) {
            entryOf[id] = entry.sources.empty() ? -1 : entry.sources.front();
            continue;
        }
        entryOf[id] = size();
        for (const int source : entry.sources)
            m_entries[source].readers.push_back(size());
        m_entries.push_back(std::move(entry));
    }
}

QString Operators::name(int entry) const
{
    return item(entry).node ? qstr(item(entry).node->name) : item(entry).title;
}

ValueType Operators::result(int entry) const
{
    const Item& own = item(entry);
    if (own.node)
        return own.graph->type(own.node->output());
    const auto& types = m_outline->model().graph.types;
    const auto found = types.find(own.title.toStdString());
    return found == types.end() ? ValueType() : found->second;
}

std::vector<int> matchOperators(const Operators& before, const Operators& after, const Task& task)
{
    return Matcher(before, after, task).run();
}

} // namespace qs
