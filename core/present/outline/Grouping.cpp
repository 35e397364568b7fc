#include "core/present/outline/Grouping.h"

#include "core/base/Text.h"

#include <algorithm>
#include <numeric>
#include <queue>
#include <ranges>
#include <set>
#include <span>
#include <unordered_map>

namespace qs {

namespace {

constexpr std::size_t smallestGroup = 3;
/// Fewer siblings than this read well without blocks.
constexpr std::size_t manySiblings = 32;
constexpr std::size_t mostSiblings = 160;
constexpr std::size_t largestBlock = 100;
constexpr int shortestBypass = 16;
constexpr std::size_t longestPeriod = 48;
constexpr std::size_t mostListedRepeats = 16;
constexpr std::size_t repeatsPerSection = 50;
constexpr int deepestScope = 32;

using Adjacency = std::vector<std::vector<int>>;

/// The end of the scope that starts at `from`, past its separator; zero when only the node's own name is left.
std::size_t scopeEnd(std::string_view name, std::size_t from)
{
    const char separator = name.contains('/') ? '/' : '.';
    const std::size_t found = name.find(separator, name.find_first_not_of(separator, from));
    return found == std::string_view::npos ? 0 : found + 1;
}

QString scopeTitle(std::string_view scope)
{
    const char separator = scope.back();
    scope.remove_suffix(1);
    std::size_t start = scope.rfind(separator) + 1;
    // A bare index says little without the name before it.
    if (start > 1 && scope.find_first_not_of("0123456789", start) == std::string_view::npos)
        start = scope.rfind(separator, start - 2) + 1;
    return qstr(scope.substr(start));
}

/// Prefers low indices. Vertices on a cycle, and those after them, are left out.
std::vector<int> topologicalOrder(const Adjacency& sources)
{
    Adjacency readers(sources.size());
    std::vector<std::size_t> waiting(sources.size());
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    for (int vertex = 0; vertex < std::ssize(sources); ++vertex) {
        for (const int source : sources[vertex])
            if (source >= 0) {
                readers[source].push_back(vertex);
                ++waiting[vertex];
            }
        if (waiting[vertex] == 0)
            ready.push(vertex);
    }
    std::vector<int> order;
    while (!ready.empty()) {
        order.push_back(ready.top());
        ready.pop();
        for (const int reader : readers[order.back()])
            if (--waiting[reader] == 0)
                ready.push(reader);
    }
    return order;
}

/// Kosaraju's algorithm, without recursion.
std::vector<bool> onCycles(const Adjacency& sources)
{
    const int count = int(sources.size());
    Adjacency readers(count);
    std::vector<int> finished;
    std::vector<bool> seen(count);
    for (int root = 0; root < count; ++root) {
        std::vector<std::pair<int, std::size_t>> path;
        if (!seen[root])
            path.emplace_back(root, 0);
        while (!path.empty()) {
            const auto [vertex, next] = path.back();
            seen[vertex] = true;
            ++path.back().second;
            if (next == sources[vertex].size()) {
                finished.push_back(vertex);
                path.pop_back();
            } else if (const int source = sources[vertex][next]; source >= 0) {
                readers[source].push_back(vertex);
                if (!seen[source])
                    path.emplace_back(source, 0);
            }
        }
    }

    std::vector<bool> cyclic(count);
    for (const int root : std::views::reverse(finished)) {
        if (!seen[root])
            continue;
        std::vector<int> component{root};
        seen[root] = false;
        for (std::size_t at = 0; at < component.size(); ++at)
            for (const int reader : readers[component[at]])
                if (seen[reader]) {
                    seen[reader] = false;
                    component.push_back(reader);
                }
        for (const int vertex : component)
            cyclic[vertex] = component.size() > 1;
    }
    return cyclic;
}

template <typename Visit>
void forEachCard(const Part& part, const Visit& visit)
{
    if (part.card >= 0)
        visit(part.card);
    for (const Part& inner : part.parts)
        forEachCard(inner, visit);
}

std::size_t countCards(std::span<const Part> parts)
{
    std::size_t count = 0;
    for (const Part& part : parts)
        forEachCard(part, [&](int) { ++count; });
    return count;
}

std::vector<Part> take(std::span<Part> parts)
{
    return {std::make_move_iterator(parts.begin()), std::make_move_iterator(parts.end())};
}

/// "layer" for blocks from "layer.0" to "layer.11"; empty if they share no stem.
QString stemOf(const QString& first, const QString& last)
{
    const auto stem = [](QString title) {
        while (!title.isEmpty() && title.back().isDigit())
            title.chop(1);
        if (!title.isEmpty() && !title.back().isLetterOrNumber())
            title.chop(1);
        return title;
    };
    return stem(first) == stem(last) ? stem(first) : QString();
}

class Grouper {
public:
    Grouper(const std::vector<GroupedCard>& cards, Structures& structures)
        : m_cards(cards), m_structures(structures), m_places(cards.size(), -1)
    {
    }

    std::vector<Part> arrange(const std::vector<int>& cards, std::size_t scopeLength, int depth)
    {
        std::vector<Part> parts = byScope(cards, scopeLength, depth);
        if (parts.size() > manySiblings)
            parts = byTopology(std::move(parts), int(cards.size()));
        return inSections(withRepeats(std::move(parts)));
    }

private:
    Part leaf(int card) const { return {.card = card, .structure = m_cards[card].structure}; }

    Part group(std::vector<Part> parts)
    {
        const int structure = structureOf(parts);
        return {.parts = std::move(parts), .structure = structure};
    }

    /// For each part, the other parts that it reads. What comes from outside them all has a negative number.
    Adjacency sourcesOf(std::span<const Part> parts)
    {
        for (int place = 0; place < std::ssize(parts); ++place)
            forEachCard(parts[place], [&](int card) { m_places[card] = place; });
        Adjacency sources(parts.size());
        for (int place = 0; place < std::ssize(parts); ++place) {
            std::vector<int>& found = sources[place];
            forEachCard(parts[place], [&](int card) {
                for (const int source : m_cards[card].sources) {
                    if (source < 0 || m_places[source] < 0)
                        found.push_back(source < 0 ? source - int(m_cards.size()) : -1 - source);
                    else if (m_places[source] != place)
                        found.push_back(m_places[source]);
                }
            });
            std::ranges::sort(found);
            found.erase(std::ranges::unique(found).begin(), found.end());
        }
        for (const Part& part : parts)
            forEachCard(part, [&](int card) { m_places[card] = -1; });
        return sources;
    }

    int structureOf(std::span<const Part> parts)
    {
        const Adjacency sources = sourcesOf(parts);
        std::vector<std::int64_t> description;
        for (std::size_t place = 0; place < parts.size(); ++place) {
            description.push_back(-1 - parts[place].structure);
            std::ranges::copy_if(sources[place], std::back_inserter(description), [](int at) { return at >= 0; });
        }
        return m_structures.numberOf(std::move(description));
    }

    /// Cards whose names agree up to their `ends` form a part; too small a part falls into its cards.
    std::vector<Part> partition(const std::vector<int>& cards, const std::unordered_map<int, std::size_t>& ends) const
    {
        const auto scopeOf = [&](int card) { return m_cards[card].name.substr(0, ends.at(card)); };
        std::unordered_map<std::string_view, std::size_t> sizes;
        for (const int card : cards)
            ++sizes[scopeOf(card)];

        std::vector<Part> parts;
        std::unordered_map<std::string_view, std::size_t> places;
        for (const int card : cards) {
            const std::string_view scope = scopeOf(card);
            if (scope.empty() || sizes[scope] < smallestGroup) {
                parts.push_back(leaf(card));
                continue;
            }
            const auto [place, isNew] = places.try_emplace(scope, parts.size());
            if (isNew)
                parts.push_back({.title = scopeTitle(scope), .scopeLength = scope.size()});
            parts[place->second].parts.push_back(leaf(card));
        }
        return parts;
    }

    std::vector<Part> byScope(const std::vector<int>& cards, std::size_t scopeLength, int depth)
    {
        std::unordered_map<int, std::size_t> ends;
        for (const int card : cards)
            ends[card] = depth < deepestScope ? scopeEnd(m_cards[card].name, scopeLength) : 0;

        // A scope that holds everything, or that the data leaves and enters again, gives way to those inside it.
        for (int round = 0;; ++round) {
            std::vector<Part> parts = partition(cards, ends);
            const Adjacency sources = sourcesOf(parts);
            const std::vector<int> order = topologicalOrder(sources);
            const bool holdsEverything = parts.size() == 1 && parts.front().card < 0;
            if (order.size() == parts.size() && !holdsEverything) {
                std::vector<Part> sorted;
                sorted.reserve(parts.size());
                for (const int place : order)
                    sorted.push_back(parts[place].card < 0 ? scope(parts[place], depth) : leaf(parts[place].card));
                return sorted;
            }
            const std::vector<bool> cyclic = onCycles(sources);
            for (std::size_t place = 0; place < parts.size(); ++place)
                if (cyclic[place] || holdsEverything)
                    for (const Part& part : parts[place].parts)
                        ends[part.card] = round < deepestScope ? scopeEnd(m_cards[part.card].name, ends[part.card]) : 0;
        }
    }

    Part scope(const Part& flat, int depth)
    {
        std::vector<int> cards;
        forEachCard(flat, [&](int card) { cards.push_back(card); });
        std::vector<Part> parts = arrange(cards, flat.scopeLength, depth + 1);
        Part result = parts.size() == 1 ? std::move(parts.front()) : group(std::move(parts));
        const bool addsName = !result.title.isEmpty() && !result.title.startsWith(flat.title);
        result.title = addsName ? flat.title + '/' + result.title : flat.title;
        result.scopeLength = flat.scopeLength;
        return result;
    }

    /// A tensor such as an attention mask, which feeds every layer and so would tie them all together.
    bool isBroadcast(const std::vector<int>& readers, const std::vector<Part>& parts) const
    {
        const auto opOf = [&](int place) { return parts[place].card < 0 ? "" : m_cards[parts[place].card].op; };
        const int span = readers.back() - readers.front();
        const bool alike = std::ranges::all_of(readers, [&](int place) { return opOf(place) == opOf(readers[0]); });
        return (alike && readers.size() >= 3 && span >= 24) || (readers.size() >= 8 && span >= 96);
    }

    /// For each source, the first and the last place at which it is on its way to a reader. A reader that is more than
    /// `longestHop` after the one before does not count: that tensor will pass the blocks between by.
    std::map<int, std::pair<int, int>> lifetimes(const std::vector<Part>& parts, const Adjacency& sources,
                                                 int longestHop) const
    {
        std::map<int, std::vector<int>> readers;
        for (int place = 0; place < std::ssize(parts); ++place)
            for (const int source : sources[place])
                readers[source].push_back(place);

        std::map<int, std::pair<int, int>> lifetimes;
        for (const auto& [source, places] : readers) {
            const int first = source >= 0 ? source : places.front();
            int last = first;
            for (const int place : places)
                last = place - last <= longestHop ? place : last;
            if (!isBroadcast(places, parts))
                lifetimes[source] = {first, last};
        }
        return lifetimes;
    }

    /// A block starts from one tensor, and ends wherever all that follows hangs on a single part.
    std::vector<Part> byTopology(std::vector<Part> parts, int longestHop)
    {
        const Adjacency sources = sourcesOf(parts);
        const auto alive = lifetimes(parts, sources, longestHop);
        std::vector<int> liveChange(parts.size());
        for (const auto& [source, lifetime] : alive) {
            ++liveChange[lifetime.first];
            --liveChange[lifetime.second];
        }

        std::vector<Part> result;
        std::size_t start = 0;
        int live = 0;
        for (std::size_t end = 1; end <= parts.size(); ++end) {
            live += liveChange[end - 1];
            if (live > 1)
                continue;
            std::set<int> feeders;
            for (std::size_t place = start; place < end; ++place)
                for (const int source : sources[place])
                    if (source < int(start) && alive.contains(source) && alive.at(source).second >= int(place))
                        feeders.insert(source);

            std::vector<Part> block = take({parts.data() + start, end - start});
            const int shorterHop = std::min(longestHop, int(block.size())) / 2;
            if (block.size() > largestBlock && shorterHop >= shortestBypass)
                std::ranges::move(byTopology(std::move(block), shorterHop), std::back_inserter(result));
            else if (feeders.size() <= 1 && block.size() >= smallestGroup &&
                     block.size() <= std::min(largestBlock, parts.size() / 2))
                result.push_back(group(std::move(block)));
            else
                std::ranges::move(block, std::back_inserter(result));
            start = end;
        }
        return result;
    }

    /// How often the first `period` parts recur in a row, each time wired alike and fed by the time before.
    std::size_t runLength(std::span<const Part> parts, std::size_t start, std::size_t period, const Adjacency& sources)
    {
        const auto first = parts.subspan(start, period);
        std::size_t count = 1;
        for (std::size_t at = start + period; at + period <= parts.size(); at += period, ++count) {
            const auto next = parts.subspan(at, period);
            if (!std::ranges::equal(first, next, {}, &Part::structure, &Part::structure))
                break;
            const bool chained = std::ranges::any_of(std::span(sources).subspan(at, period), [&](const auto& read) {
                return std::ranges::any_of(read, [&](int from) { return from >= int(at - period) && from < int(at); });
            });
            if (!chained || (period > 1 && structureOf(first) != structureOf(next)))
                break;
        }
        return count;
    }

    std::vector<Part> withRepeats(std::vector<Part> parts)
    {
        const Adjacency sources = sourcesOf(parts);
        std::vector<Part> result;
        for (std::size_t start = 0; start < parts.size();) {
            std::size_t period = 0;
            std::size_t count = 0;
            for (std::size_t tried = 1; tried <= longestPeriod && start + 2 * tried <= parts.size(); ++tried) {
                // Multiples of a period only find the same run again.
                if (period > 0 && tried % period == 0 && tried <= period * count)
                    continue;
                const std::size_t length = runLength(parts, start, tried, sources);
                if (length > 1 && length * tried > count * period &&
                    (length > mostListedRepeats || countCards(std::span(parts).subspan(start, tried)) >= smallestGroup))
                    std::tie(period, count) = std::pair(tried, length);
            }
            if (count == 0) {
                result.push_back(std::move(parts[start++]));
                continue;
            }
            std::vector<Part> blocks;
            for (; blocks.size() < count; start += period) {
                blocks.push_back(period == 1 ? std::move(parts[start]) : joined({parts.data() + start, period}));
                blocks.back().isRepeated = true;
            }
            result.push_back(repeat(std::move(blocks)));
        }
        return result;
    }

    /// One block of several parts. In a small one, blocks within would only be more frames.
    Part joined(std::span<Part> parts)
    {
        const bool isSmall = countCards(parts) <= manySiblings / 2;
        std::vector<Part> inside;
        for (Part& part : parts)
            if (isSmall && part.card < 0 && part.title.isEmpty())
                std::ranges::move(part.parts, std::back_inserter(inside));
            else
                inside.push_back(std::move(part));
        return group(std::move(inside));
    }

    Part run(std::vector<Part> blocks)
    {
        const int count = int(blocks.size());
        Part result = group(std::move(blocks));
        result.repeats = count;
        result.title = stemOf(result.parts.front().title, result.parts.back().title);
        return result;
    }

    /// A long run shows its first block, and the others in sections.
    Part repeat(std::vector<Part> blocks)
    {
        Part result = run(std::move(blocks));
        if (result.parts.size() <= mostListedRepeats)
            return result;
        std::vector<Part> all = std::exchange(result.parts, {});
        result.parts.push_back(std::move(all.front()));
        const std::size_t size = std::max(repeatsPerSection, all.size() / mostSiblings + 1);
        for (std::size_t start = 1; start < all.size(); start += size) {
            const std::span section(all.data() + start, std::min(size, all.size() - start));
            const QString range = section.front().title + QStringLiteral(" – ") + section.back().title;
            result.parts.push_back(section.size() == 1 ? std::move(section.front()) : run(take(section)));
            if (section.size() > 1 && !result.parts.back().title.isEmpty())
                result.parts.back().title = range;
        }
        return result;
    }

    std::vector<Part> inSections(std::vector<Part> parts)
    {
        if (parts.size() <= mostSiblings)
            return parts;
        const std::size_t count = 2 * parts.size() / mostSiblings + 1;
        std::vector<Part> sections;
        for (std::size_t section = 0; section < count; ++section) {
            const std::size_t start = parts.size() * section / count;
            sections.push_back(group(take({parts.data() + start, parts.size() * (section + 1) / count - start})));
            sections.back().title = Tr::tr("Section %1").arg(++m_sections);
        }
        return inSections(std::move(sections));
    }

    const std::vector<GroupedCard>& m_cards;
    Structures& m_structures;
    /// Scratch for sourcesOf: the part that holds each card, or -1.
    std::vector<int> m_places;
    int m_sections = 0;
};

} // namespace

std::vector<Part> groupCards(const std::vector<GroupedCard>& cards, Structures& structures)
{
    std::vector<int> all(cards.size());
    std::ranges::iota(all, 0);
    return Grouper(cards, structures).arrange(all, 0, 0);
}

} // namespace qs
