#include "core/present/picture/Routing.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace qs::layout {
namespace {

using namespace metrics;

constexpr double layerGap = 15;
constexpr double compactGap = 7;

void placeVertices(Level& level, Dot& dot)
{
    std::vector<double> widths;
    widths.reserve(level.vertices.size());
    for (const Vertex& vertex : level.vertices)
        widths.push_back(vertex.footprint);
    for (LayerEdge& edge : level.edges)
        if (const Ports& exits = level.vertices[edge.from].shape.exits; exits.contains(edge.bundle))
            edge.exit = (level.isMirrored ? -1 : 1) * exits.at(edge.bundle);
    level.placement = place(level.layers, widths, level.edges, dot);
    if (level.isMirrored)
        level.placement.mirror();

    // A frame with only lanes beside it is threaded on its own axis, so that the main path stays straight.
    std::map<int, std::vector<int>> rows;
    for (int at = 0; at < std::ssize(level.vertices); ++at)
        if (level.vertices[at].item != noItem)
            rows[level.layers[at]].push_back(at);
    std::map<int, std::pair<double, double>> shifts;
    for (int at = 0; at < std::ssize(level.vertices); ++at) {
        Vertex& vertex = level.vertices[at];
        const bool isAlone = vertex.item != noItem && rows[level.layers[at]].size() == 1;
        vertex.origin.setX(level.placement.centres[at] - (isAlone ? 0 : vertex.middle()));
        if (isAlone && vertex.middle() != 0)
            shifts[level.layers[at]] = {vertex.origin.x(), vertex.middle()};
    }
    for (std::size_t at = 0; at < level.edges.size(); ++at)
        for (int layer = level.layers[level.edges[at].from]; double& x : level.placement.lanes[at])
            if (const auto shift = shifts.find(++layer); shift != shifts.end()) {
                const auto [axis, overhang] = shift->second;
                x += (x - axis) * overhang > 0 ? overhang : 0;
            }
}

/// The x of whatever an edge comes from, or goes to, in the neighbouring layer.
double xBefore(const Level& level, std::size_t edge)
{
    const std::vector<double>& lane = level.placement.lanes[edge];
    const Vertex& from = level.vertices[level.edges[edge].from];
    return lane.empty() ? from.origin.x() + from.shape.exits.at(level.edges[edge].bundle) : lane.back();
}

double xAfter(const Level& level, std::size_t edge)
{
    const std::vector<double>& lane = level.placement.lanes[edge];
    const Vertex& to = level.vertices[level.edges[edge].to];
    const auto entry = to.shape.entries.find(level.edges[edge].bundle);
    return lane.empty() ? to.origin.x() + (entry == to.shape.entries.end() ? 0 : entry->second) : lane.front();
}

void spreadPorts(std::span<Vertex> ports)
{
    std::vector<Vertex*> sorted;
    for (Vertex& port : ports)
        sorted.push_back(&port);
    std::ranges::stable_sort(sorted, {}, [](const Vertex* port) { return port->origin.x(); });
    for (std::size_t at = 1; at < sorted.size(); ++at)
        sorted[at]->origin.setX(std::max(sorted[at]->origin.x(), sorted[at - 1]->origin.x() + slotSpacing));
}

/// Puts each port straight above the cards that it feeds or, if it feeds none in the first layer, above its lanes.
void alignEntries(Level& level)
{
    std::vector<std::map<bool, std::set<double>>> targets(std::size_t(level.entries));
    for (std::size_t at = 0; at < level.edges.size(); ++at)
        if (level.edges[at].from < level.entries)
            targets[level.edges[at].from][!level.placement.lanes[at].empty()].insert(xAfter(level, at));
    for (int port = 0; port < level.entries; ++port)
        if (!targets[port].empty()) {
            const std::set<double>& xs = targets[port].begin()->second;
            level.vertices[port].origin.setX(std::round((*xs.begin() + *xs.rbegin()) / 2));
        }
    spreadPorts(std::span(level.vertices).first(std::size_t(level.entries)));
}

void alignExits(Level& level)
{
    for (std::size_t at = 0; at < level.edges.size(); ++at)
        if (Vertex& port = level.vertices[level.edges[at].to]; port.item == noItem)
            port.origin.setX(xBefore(level, at));
    spreadPorts(std::span(level.vertices).last(std::size_t(level.exits)));
}

/// A lone wire enters in the middle. Several enter as near below their sources as the box allows.
void assignEntries(Vertex& vertex, std::map<FlowId, double>& sources)
{
    std::ranges::stable_sort(vertex.wired, {}, [&](FlowId flow) { return sources[flow]; });
    const double last = double(vertex.wired.size() - 1);
    const double room = vertex.stubs.empty() ? std::max(0.0, vertex.shape.right - 40) : slotSpacing / 2;
    const double spacing = last == 0 ? 0 : std::min(slotSpacing, 2 * room / last);
    double least = -room;
    for (double slot = 0; const FlowId flow : vertex.wired) {
        const double most = std::max(least, room - (last - slot++) * spacing);
        const double x = last == 0 ? 0 : std::clamp(sources[flow] - vertex.origin.x(), least, most);
        vertex.shape.entries[flow] = std::round(x);
        least = x + spacing;
    }
}

/// Orders the places where wires leave and enter boxes as their other ends are ordered, so that they do not cross.
void assignSlots(Level& level)
{
    std::vector<std::map<FlowId, double>> pulls(level.vertices.size());
    for (std::size_t at = 0; at < level.edges.size(); ++at)
        pulls[level.edges[at].from][level.edges[at].bundle] = xAfter(level, at);
    for (std::size_t at = 0; at < level.vertices.size(); ++at) {
        Vertex& vertex = level.vertices[at];
        std::ranges::stable_sort(vertex.own, {}, [&](FlowId flow) { return pulls[at][flow]; });
        const double count = double(vertex.own.size());
        for (double slot = 0.5; const FlowId flow : vertex.own)
            vertex.shape.exits[flow] = count == 1 ? 0 : std::round(vertex.shape.left + vertex.width() * slot++ / count);
        for (const auto& [flow, x] : pulls[at])
            vertex.shape.exits.try_emplace(flow, 0);
        pulls[at].clear();
    }

    for (std::size_t at = 0; at < level.edges.size(); ++at)
        pulls[level.edges[at].to][level.edges[at].bundle] = xBefore(level, at);
    for (std::size_t at = 0; at < level.vertices.size(); ++at)
        if (Vertex& vertex = level.vertices[at]; !vertex.open && !vertex.wired.empty())
            assignEntries(vertex, pulls[at]);
}

std::vector<double> wayOf(const Level& level, std::size_t at)
{
    const LayerEdge& edge = level.edges[at];
    const Vertex& from = level.vertices[edge.from];
    const Vertex& to = level.vertices[edge.to];
    std::vector<double> way{from.origin.x() + from.shape.exits.at(edge.bundle)};
    std::ranges::copy(level.placement.lanes[at], std::back_inserter(way));
    way.push_back(to.origin.x() + to.shape.entries.at(edge.bundle));
    return way;
}

} // namespace

void sketch(Level& level, Dot& dot)
{
    const auto needsOrder = [](const Vertex& vertex) { return vertex.open && vertex.wired.size() > 1; };
    if (level.entries < 2 && std::ranges::none_of(level.vertices, needsOrder))
        return;
    std::vector<double> widths;
    widths.reserve(level.vertices.size());
    for (const Vertex& vertex : level.vertices)
        widths.push_back(vertex.item == noItem ? 0 : cardWidth);
    level.placement = place(level.layers, widths, level.edges, dot);
    int agreement = 0;
    for (int at = 1; at < level.entries; ++at)
        agreement += level.placement.centres[at] > level.placement.centres[at - 1] ? 1 : -1;
    level.isMirrored = agreement < 0;
    if (level.isMirrored)
        level.placement.mirror();
}

void orderEntering(Level& level, int reader)
{
    Vertex& vertex = level.vertices[reader];
    if (!vertex.open || vertex.wired.size() < 2)
        return;
    std::map<FlowId, std::pair<double, double>> sources;
    for (std::size_t at = 0; at < level.edges.size(); ++at)
        if (const LayerEdge& edge = level.edges[at]; edge.to == reader) {
            const std::vector<double>& lane = level.placement.lanes[at];
            const Ports& exits = level.vertices[edge.from].shape.exits;
            sources[edge.bundle] = {lane.empty() ? level.placement.centres[edge.from] : lane.back(),
                                    exits.contains(edge.bundle) ? exits.at(edge.bundle) : 0};
        }
    std::ranges::stable_sort(vertex.wired, {}, [&](FlowId flow) { return sources[flow]; });
}

void placeAcross(Level& level, Dot& dot)
{
    placeVertices(level, dot);
    alignEntries(level);
    assignSlots(level);
    alignExits(level);
}

double placeDown(Level& level)
{
    const std::size_t count = level.layers.empty() ? 0 : std::size_t(std::ranges::max(level.layers)) + 1;
    std::vector<double> swings(count);
    for (std::size_t at = 0; at < level.edges.size(); ++at) {
        const std::vector<double> way = wayOf(level, at);
        for (std::size_t step = 0; step + 1 < way.size(); ++step) {
            double& swing = swings[level.layers[level.edges[at].from] + step];
            swing = std::max(swing, std::abs(way[step + 1] - way[step]));
        }
    }
    std::vector<double> rises(count);
    std::vector<double> heights(count);
    for (std::size_t at = 0; at < level.vertices.size(); ++at) {
        const Vertex& vertex = level.vertices[at];
        const int layer = level.layers[at];
        rises[layer] = std::max(rises[layer], vertex.above());
        heights[layer] = std::max(heights[layer], vertex.shape.height + vertex.below());
    }

    const bool isRoot = level.container == rootItem;
    double y = isRoot ? 0 : level.entries > 0 ? headerHeight - 6 : headerHeight + 6;
    for (std::size_t layer = 0; layer < count; ++layer) {
        level.tops.push_back(y);
        level.bottoms.push_back(y += rises[layer] + heights[layer]);
        const double swing = swings[layer] < 2 ? 0 : std::min(8 + 0.09 * swings[layer], 110.0);
        const bool beforeExits = level.exits > 0 && layer + 2 == count;
        y += layer + 1 == count
                 ? 0
                 : std::round(level.isCompact ? (swing / 4) + compactGap : swing + (beforeExits ? 7 : layerGap));
    }
    for (std::size_t at = 0; at < level.vertices.size(); ++at)
        level.vertices[at].origin.setY(level.tops[level.layers[at]] + rises[level.layers[at]]);
    return y + (isRoot || level.exits > 0 ? 0 : frameInset);
}

Wire wireOf(const Level& level, std::size_t at, const Outline& outline)
{
    const LayerEdge& edge = level.edges[at];
    const Vertex& from = level.vertices[edge.from];
    const Vertex& to = level.vertices[edge.to];
    Wire wire{.flow = edge.bundle,
              .from = from.item == noItem ? level.container : from.item,
              .to = to.item == noItem ? level.container : to.item};
    wire.arrow = to.item != noItem && (!to.open || std::ranges::contains(outline.flow(wire.flow).readers, to.item));
    const double end = to.origin.y() - (wire.arrow ? arrowLength : 0);

    const auto add = [&points = wire.points](double x, double y) {
        if (!points.empty() && std::abs(points.back().x() - x) < 2)
            x = points.back().x();
        if (points.size() > 1 && points.back().x() == x && points[points.size() - 2].x() == x)
            points.pop_back();
        if (points.empty() || points.back().y() < y)
            points.emplace_back(x, y);
    };
    const std::vector<double> way = wayOf(level, at);
    const int first = level.layers[edge.from];
    add(way.front(), from.item == noItem ? 0 : from.origin.y() + from.shape.height);
    for (std::size_t step = 0; step + 1 < way.size(); ++step) {
        add(way[step], level.bottoms[first + step]);
        add(way[step + 1], std::min(level.tops[first + step + 1], end));
    }
    add(way.back(), end);
    return wire;
}

} // namespace qs::layout
