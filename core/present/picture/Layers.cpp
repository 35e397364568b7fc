#include "core/present/picture/Layers.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <unordered_set>

namespace qs {

namespace {

constexpr int gap = 22;
/// A tensor that is read in more layers than this is far-flung.
constexpr std::size_t mostReadingLayers = 4;
constexpr int longestSpan = 64;
/// dot slows down with the number of places where an edge passes a layer.
constexpr int mostLanePoints = 2500;
/// dot takes minutes over a larger piece, such as one of tens of thousands of outputs.
constexpr int mostVerticesForDot = 6000;

/// The graph with a vertex of its own wherever an edge passes a layer.
class ProperGraph {
public:
    ProperGraph(std::vector<int> layers, std::vector<double> widths)
        : m_layers(std::move(layers)), m_widths(std::move(widths)), m_below(m_layers.size()),
          m_firstLanePoint(int(m_layers.size()))
    {
    }

    /// Returns the vertices on the edge's way.
    std::vector<int> add(const LayerEdge& edge)
    {
        std::vector<int> way;
        int previous = edge.from;
        // An edge that skips one layer has a lane of its own, or a long one would take it on a detour.
        const int owner = m_layers[edge.to] - m_layers[edge.from] == 2 ? edge.to : -1;
        for (int layer = m_layers[edge.from] + 1; layer < m_layers[edge.to]; ++layer) {
            const auto [point, isNew] = m_points.try_emplace({edge.bundle, layer, owner}, int(m_layers.size()));
            if (isNew) {
                m_layers.push_back(layer);
                m_widths.push_back(0);
                m_below.emplace_back();
                m_below[previous].push_back(point->second);
            }
            previous = way.emplace_back(point->second);
        }
        if (!std::ranges::contains(m_below[previous], edge.to))
            m_below[previous].push_back(edge.to);
        m_exits.try_emplace({edge.from, way.empty() ? edge.to : way.front()}, edge.exit);
        if (!edge.isSide) {
            m_carriers.insert(edge.from);
            m_carriers.insert(way.begin(), way.end());
        }
        return way;
    }

    std::vector<double> place(Dot& dot)
    {
        std::vector<std::vector<int>> rows(std::size_t(std::ranges::max(m_layers)) + 1);
        for (int vertex = 0; vertex < std::ssize(m_layers); ++vertex)
            rows[m_layers[vertex]].push_back(vertex);

        m_centres.assign(m_layers.size(), 0);
        m_above.resize(m_layers.size());
        for (int vertex = 0; vertex < std::ssize(m_below); ++vertex)
            for (const int reader : m_below[vertex])
                ++(isSide(vertex) ? m_above[reader].sides : m_above[reader].carriers);

        for (std::size_t start = 0; start < rows.size();) {
            std::size_t end = start;
            while (end < rows.size() && rows[end].size() > 1)
                ++end;
            if (end > start) {
                const std::size_t first = start > 0 ? start - 1 : 0;
                placePiece(std::span(rows).subspan(first, std::min(end + 1, rows.size()) - first), dot);
            }
            start = end + 1;
        }
        return m_centres;
    }

private:
    struct Feeders {
        int carriers = 0;
        int sides = 0;
    };

    bool isSide(int vertex) const { return !m_carriers.contains(vertex); }
    bool isPoint(int vertex) const { return m_widths[vertex] == 0; }
    bool isOnLane(int vertex) const { return vertex >= m_firstLanePoint; }

    /// Sorts what is below the vertex by where the edges leave it. False if they all leave at one place.
    bool sortByExit(int vertex)
    {
        std::vector<int>& below = m_below[vertex];
        if (isOnLane(vertex) || below.size() < 2)
            return false;
        const auto exitTo = [&](int next) { return m_exits.at({vertex, next}); };
        std::ranges::stable_sort(below, {}, exitTo);
        return exitTo(below.front()) != exitTo(below.back());
    }

    /// Chains stay straight, and so do lanes; the bends go to forks and joins, first where a lane meets a card.
    int weightOf(int from, int to) const
    {
        const auto [carriers, sides] = m_above[to];
        if (isSide(from) && carriers > 0)
            return 1;
        if (m_below[from].size() == 1 && (isSide(from) ? sides : carriers) == 1)
            return 24;
        return isOnLane(from) == isOnLane(to) ? 8 : 1;
    }

    void placePiece(std::span<std::vector<int>> rows, Dot& dot)
    {
        if (std::ranges::distance(rows | std::views::join) > mostVerticesForDot)
            placeUnderFeeders(rows);
        else
            placeByDot(rows, dot);
    }

    void placeUnderFeeders(std::span<std::vector<int>> rows)
    {
        for (std::vector<int>& row : rows) {
            separate(row);
            const double middle = std::round((m_centres[row.front()] + m_centres[row.back()]) / 2);
            for (const int vertex : row) {
                m_centres[vertex] -= middle;
                for (const int below : m_below[vertex])
                    m_centres[below] = m_centres[vertex];
            }
        }
    }

    void placeByDot(std::span<std::vector<int>> rows, Dot& dot)
    {
        DotGraph graph{.gap = gap};
        std::vector<int> vertices;
        std::map<int, int> numbers;
        for (const std::vector<int>& row : rows)
            for (const int vertex : row) {
                numbers[vertex] = int(vertices.size());
                vertices.push_back(vertex);
                // A vertex alone in its layer has no neighbour to keep clear of, so more pieces are equal.
                graph.widths.push_back(row.size() == 1 ? 2 : std::max(2, int(std::ceil(m_widths[vertex]))));
            }
        for (const int vertex : vertices) {
            if (m_layers[vertex] == m_layers[vertices.back()])
                break;
            if (sortByExit(vertex))
                graph.ordered.push_back(numbers[vertex]);
            for (const int below : m_below[vertex])
                graph.edges.push_back({numbers[vertex], numbers.at(below), weightOf(vertex, below)});
        }

        const std::vector<int> positions = dot.positions(graph);
        for (std::size_t number = 0; number < vertices.size(); ++number)
            m_centres[vertices[number]] = positions[number];
        for (std::vector<int>& row : rows)
            separate(row);

        const double axis = axisOf(rows);
        for (const std::vector<int>& row : rows)
            for (const int vertex : row)
                m_centres[vertex] = row.size() == 1 ? 0 : m_centres[vertex] - axis;
    }

    /// dot starts every unconnected part in the top layer, so it does not keep such parts apart in ours.
    void separate(std::vector<int>& row)
    {
        std::ranges::stable_sort(row, {}, [&](int vertex) { return m_centres[vertex]; });
        for (std::size_t at = 1; at < row.size(); ++at) {
            const double least = m_centres[row[at - 1]] + (m_widths[row[at - 1]] + m_widths[row[at]]) / 2 + gap - 2;
            m_centres[row[at]] = std::max(m_centres[row[at]], std::floor(least));
        }
    }

    /// The middle of the vertices that the piece's entry feeds, else of those that feed its exit: data before
    /// constants, and cards before lanes.
    double axisOf(std::span<const std::vector<int>> rows) const
    {
        std::vector<int> neighbours;
        if (rows.front().size() == 1)
            neighbours = m_below[rows.front().front()];
        if (std::ranges::all_of(neighbours, [&](int vertex) { return isPoint(vertex); }) && rows.back().size() == 1)
            for (const int vertex : rows[rows.size() - 2])
                if (!m_below[vertex].empty())
                    neighbours.push_back(vertex);
        if (neighbours.empty())
            neighbours = rows[rows.front().size() > 1 ? 0 : 1];
        const auto prefer = [&](auto isWanted) {
            if (std::ranges::any_of(neighbours, isWanted))
                std::erase_if(neighbours, std::not_fn(isWanted));
        };
        prefer([&](int vertex) { return !isSide(vertex) || m_below[vertex].empty(); });
        prefer([&](int vertex) { return !isPoint(vertex); });
        const auto [left, right] = std::ranges::minmax(neighbours, {}, [&](int vertex) { return m_centres[vertex]; });
        return std::round((m_centres[left] + m_centres[right]) / 2);
    }

    std::vector<int> m_layers;
    std::vector<double> m_widths;
    std::vector<std::vector<int>> m_below;
    int m_firstLanePoint;
    /// The vertices that hand on data, and not only constants or shapes.
    std::unordered_set<int> m_carriers;
    std::vector<Feeders> m_above;
    /// By a vertex and one below it.
    std::map<std::pair<int, int>, double> m_exits;
    std::map<std::tuple<int, int, int>, int> m_points;
    std::vector<double> m_centres;
};

} // namespace

std::vector<int> assignLayers(int vertexCount, const std::vector<LayerEdge>& edges, int entries, int exits, int anchors)
{
    std::vector<std::vector<int>> above(vertexCount);
    std::vector<std::vector<int>> below(vertexCount);
    for (const LayerEdge& edge : edges) {
        above[edge.to].push_back(edge.from);
        below[edge.from].push_back(edge.to);
    }

    std::vector<int> layers(vertexCount);
    int deepest = 0;
    for (int vertex = entries; vertex < vertexCount - exits; ++vertex) {
        layers[vertex] = entries > 0 ? 1 : 0;
        for (const int source : above[vertex])
            layers[vertex] = std::max(layers[vertex], layers[source] + 1);
        deepest = std::max(deepest, layers[vertex]);
    }
    std::fill(layers.end() - exits, layers.end(), deepest + 1);

    // Side branches, such as the DQ of a weight, sink to where they are needed. All that an anchor or a fork feeds
    // stays as high as it can.
    std::vector<bool> isFed(vertexCount);
    for (int vertex = 0; vertex < vertexCount; ++vertex)
        isFed[vertex] =
            vertex < anchors ||
            std::ranges::any_of(above[vertex], [&](int source) { return isFed[source] || below[source].size() > 1; });
    for (int vertex = vertexCount - exits - 1; vertex >= entries; --vertex)
        if (!isFed[vertex] && !below[vertex].empty())
            layers[vertex] =
                layers[std::ranges::min(below[vertex], {}, [&](int reader) { return layers[reader]; })] - 1;
    return layers;
}

std::vector<bool> findFarEdges(const std::vector<int>& layers, const std::vector<LayerEdge>& edges)
{
    const auto spanOf = [&](const LayerEdge& edge) { return layers[edge.to] - layers[edge.from]; };
    std::map<int, std::set<int>> spans;
    for (const LayerEdge& edge : edges)
        spans[edge.bundle].insert(spanOf(edge));

    int limit = longestSpan;
    const auto lanePoints = [&] {
        int points = 0;
        for (const auto& [bundle, lengths] : spans)
            if (const auto past = lengths.upper_bound(limit); past != lengths.begin())
                points += *std::prev(past) - 1;
        return points;
    };
    while (limit > 1 && lanePoints() > mostLanePoints)
        limit /= 2;

    std::vector<bool> far;
    far.reserve(edges.size());
    for (const LayerEdge& edge : edges) {
        const std::set<int>& lengths = spans[edge.bundle];
        const bool isFarFlung = lengths.size() > mostReadingLayers;
        far.push_back(spanOf(edge) > limit || (isFarFlung && spanOf(edge) > *lengths.begin()));
    }
    return far;
}

void LayerPlacement::mirror()
{
    std::ranges::transform(centres, centres.begin(), std::negate());
    for (std::vector<double>& lane : lanes)
        std::ranges::transform(lane, lane.begin(), std::negate());
}

LayerPlacement place(const std::vector<int>& layers, const std::vector<double>& widths,
                     const std::vector<LayerEdge>& edges, Dot& dot)
{
    if (layers.empty())
        return {};
    ProperGraph graph(layers, widths);
    std::vector<std::vector<int>> ways;
    ways.reserve(edges.size());
    for (const LayerEdge& edge : edges)
        ways.push_back(graph.add(edge));

    LayerPlacement placement{.centres = graph.place(dot)};
    for (const std::vector<int>& way : ways) {
        std::vector<double>& lane = placement.lanes.emplace_back();
        for (const int point : way)
            lane.push_back(placement.centres[point]);
    }
    placement.centres.resize(layers.size());
    return placement;
}

} // namespace qs
