#include "core/present/picture/Level.h"

#include <algorithm>

namespace qs::layout {
namespace {

void addOnce(std::vector<FlowId>& flows, FlowId flow)
{
    if (!std::ranges::contains(flows, flow))
        flows.push_back(flow);
}

std::vector<ItemId> shownChildren(const Outline& outline, ItemId container, const Openness& openness)
{
    std::vector<ItemId> shown;
    for (const ItemId child : outline.children(container))
        if (openness.givesWay(outline, child))
            shown.append_range(shownChildren(outline, child, openness));
        else
            shown.push_back(child);
    return shown;
}

Level connect(const Outline& outline, const Openness& openness, ItemId container, const std::vector<FlowId>& entering)
{
    Level level{.container = container, .isCompact = openness.compact, .entries = int(entering.size())};
    std::unordered_map<FlowId, int> makers;
    std::unordered_map<ItemId, int> places;
    for (const FlowId flow : entering) {
        makers[flow] = int(level.vertices.size());
        level.vertices.emplace_back();
    }

    const bool showsSides = openness.raw || outline[container].kind == Item::Kind::Cluster;
    for (const ItemId child : shownChildren(outline, container, openness)) {
        const Item& item = outline[child];
        const int place = int(level.vertices.size());
        Vertex vertex{
            .item = child, .open = openness.open[child] && outline.canOpen(child), .isCompact = openness.compact};
        if (!vertex.open || item.kind == Item::Kind::Node)
            vertex.own = item.outputs;

        const auto read = [&](FlowId flow, bool isSide) {
            const auto maker = makers.find(flow);
            const auto sibling = places.find(outline.flow(flow).producer);
            if (maker != makers.end()) {
                level.edges.push_back({maker->second, place, flow, isSide});
            } else if (sibling != places.end()) {
                level.edges.push_back({sibling->second, place, flow, isSide});
                addOnce(level.vertices[sibling->second].own, flow);
            } else {
                addOnce(vertex.stubs, flow);
            }
        };
        for (const FlowId flow : item.inputs)
            read(flow, false);
        if (showsSides)
            for (const FlowId flow : item.sideInputs)
                read(flow, true);

        for (const FlowId flow : item.outputs)
            makers[flow] = place;
        places[child] = place;
        level.vertices.push_back(std::move(vertex));
    }

    for (const FlowId flow : outline[container].outputs)
        if (const auto maker = makers.find(flow); maker != makers.end()) {
            level.edges.push_back({maker->second, int(level.vertices.size()), flow});
            level.vertices.emplace_back();
            ++level.exits;
        }
    return level;
}

/// Replaces far edges by stubs. One that leaves the group must stay, since the group around it carries it on.
void layer(Level& level)
{
    // The model's first input is where a reader starts, even if a mask has more steps to take.
    const int anchors = level.container == rootItem ? 1 : level.entries;
    level.layers = assignLayers(int(level.vertices.size()), level.edges, level.entries, level.exits, anchors);
    const std::vector<bool> far = findFarEdges(level.layers, level.edges);
    std::vector<LayerEdge> kept;
    for (std::size_t at = 0; at < level.edges.size(); ++at) {
        const LayerEdge& edge = level.edges[at];
        Vertex& reader = level.vertices[edge.to];
        const bool isStub = far[at] && reader.item != noItem;
        addOnce(isStub ? reader.stubs : reader.wired, edge.bundle);
        if (!isStub)
            kept.push_back(edge);
    }
    level.edges = std::move(kept);
}

} // namespace

Level levelOf(const Outline& outline, const Openness& openness, ItemId container, const std::vector<FlowId>& entering)
{
    Level level = connect(outline, openness, container, entering);
    layer(level);
    return level;
}

} // namespace qs::layout
