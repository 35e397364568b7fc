// Turns an outline into a scene. Each open item is laid out alone, from the inside out: to the group around it, it is
// one box with ports. Layers gives the x of everything; the y and the wires are made here.

#include "core/outline/Caption.h"
#include "core/picture/Layers.h"
#include "core/picture/Metrics.h"
#include "core/picture/Scene.h"

#include <QFontMetricsF>
#include <QHash>

#include <algorithm>
#include <cmath>
#include <set>

namespace qs {

namespace {

using namespace metrics;

constexpr double margin = 24;
constexpr double frameInset = 14;
constexpr double layerGap = 15;
constexpr double tagDrop = 5;
constexpr double stubRise = tagHeight + 12;
constexpr double slotSpacing = 18;
constexpr double widestTitle = 260;
constexpr std::size_t mostLabels = 3;

using Ports = std::map<FlowId, double>;

/// How many boxes, wires and tags the scene had at some moment.
struct Mark {
    std::size_t boxes = 0;
    std::size_t wires = 0;
    std::size_t tags = 0;
};

/// The inside of an open item. Its top is at y = 0 and its axis at x = 0.
struct Interior {
    double left = 0;
    double right = 0;
    double height = 0;
    Ports entries;
    Ports exits;
};

/// A child of the group that is being laid out, or a port on the group's frame, which has no item.
struct Vertex {
    ItemId item = noItem;
    bool open = false;
    /// The flows that come as wires, those that come as stubs, and those that it shows leaving from its own box.
    std::vector<FlowId> wired;
    std::vector<FlowId> stubs;
    std::vector<FlowId> own;
    Interior shape;
    Mark start;
    Mark end;
    /// Of its axis and its top, in the group.
    QPointF origin;

    double above() const { return !open && !stubs.empty() ? stubRise : 0; }
    bool hasLabels() const { return !own.empty() && own.size() <= mostLabels; }
    double below() const { return hasLabels() ? tagDrop + tagHeight : 0; }
    double middle() const { return (shape.left + shape.right) / 2; }
    double width() const { return shape.right - shape.left; }
};

/// One group's graph: ports, then children, then ports.
struct Level {
    ItemId container = noItem;
    std::vector<Vertex> vertices;
    int entries = 0;
    int exits = 0;
    /// The bundle of an edge is its flow.
    std::vector<LayerEdge> edges;
    std::vector<int> layers;
    LayerPlacement placement;
    bool isMirrored = false;
    std::vector<double> tops;
    std::vector<double> bottoms;
};

void addOnce(std::vector<FlowId>& flows, FlowId flow)
{
    if (!std::ranges::contains(flows, flow))
        flows.push_back(flow);
}

class SceneBuilder {
public:
    SceneBuilder(Scene& scene, LayoutCache& cache, const Task& task)
        : m_scene(scene), m_outline(*scene.outline), m_dot(cache, task), m_task(task)
    {
    }

    void build()
    {
        const Interior root = arrange(rootItem, {}, 0);
        translate({}, mark(), {margin - root.left, margin});
        m_scene.bounds = {0, 0, root.right - root.left + 2 * margin, root.height + 2 * margin};

        m_scene.boxNumbers.assign(std::size_t(m_outline.size()), -1);
        for (int number = 0; const Box& box : m_scene.boxes) {
            m_scene.boxNumbers[box.item] = number++;
            m_scene.boxIndex.add(box.rect);
        }
        for (Wire& wire : m_scene.wires) {
            const auto [left, right] = std::ranges::minmax(wire.points, {}, &QPointF::x);
            wire.rect = QRectF(QPointF(left.x(), wire.points.front().y()), QPointF(right.x(), wire.points.back().y()))
                            .adjusted(-4, 0, 4, arrowLength);
            m_scene.wireIndex.add(wire.rect);
        }
        for (const Tag& tag : m_scene.tags)
            m_scene.tagIndex.add(tag.rect);
    }

private:
    Mark mark() const { return {m_scene.boxes.size(), m_scene.wires.size(), m_scene.tags.size()}; }

    void translate(const Mark& start, const Mark& end, QPointF offset)
    {
        for (std::size_t at = start.boxes; at < end.boxes; ++at)
            m_scene.boxes[at].rect.translate(offset);
        for (std::size_t at = start.wires; at < end.wires; ++at)
            for (QPointF& point : m_scene.wires[at].points)
                point += offset;
        for (std::size_t at = start.tags; at < end.tags; ++at)
            m_scene.tags[at].rect.translate(offset);
    }

    double widthOf(const QString& text, const QFont& font)
    {
        double& width = m_widths[&font][text];
        if (width == 0)
            width = std::ceil(QFontMetricsF(font).horizontalAdvance(text));
        return width;
    }

    /// Wide enough for any type that a plan may give the tensor.
    double labelWidth(FlowId id)
    {
        return widthOf(flowLabel(m_outline.flow(id), DataType::Float32), m_fonts.small) + 16;
    }

    std::vector<ItemId> shownChildren(ItemId container) const
    {
        std::vector<ItemId> shown;
        for (const ItemId child : m_outline.children(container))
            if (m_scene.openness.raw && m_outline[child].kind == Item::Kind::Cluster)
                std::ranges::copy(m_outline.children(child), std::back_inserter(shown));
            else
                shown.push_back(child);
        return shown;
    }

    Level connect(ItemId container, const std::vector<FlowId>& entering)
    {
        Level level{.container = container, .entries = int(entering.size())};
        std::unordered_map<FlowId, int> makers;
        std::unordered_map<ItemId, int> places;
        for (const FlowId flow : entering) {
            makers[flow] = int(level.vertices.size());
            level.vertices.emplace_back();
        }

        const bool showsSides = m_scene.openness.raw || m_outline[container].kind == Item::Kind::Cluster;
        for (const ItemId child : shownChildren(container)) {
            const Item& item = m_outline[child];
            const int place = int(level.vertices.size());
            Vertex vertex{.item = child, .open = m_scene.openness.open[child] && m_outline.canOpen(child)};
            if (!vertex.open || item.kind == Item::Kind::Node)
                vertex.own = item.outputs;

            const auto read = [&](FlowId flow) {
                const auto maker = makers.find(flow);
                const auto sibling = places.find(m_outline.flow(flow).producer);
                if (maker != makers.end()) {
                    level.edges.push_back({maker->second, place, flow});
                } else if (sibling != places.end()) {
                    level.edges.push_back({sibling->second, place, flow});
                    addOnce(level.vertices[sibling->second].own, flow);
                } else {
                    addOnce(vertex.stubs, flow);
                }
            };
            std::ranges::for_each(item.inputs, read);
            if (showsSides)
                std::ranges::for_each(item.sideInputs, read);

            for (const FlowId flow : item.outputs)
                makers[flow] = place;
            places[child] = place;
            level.vertices.push_back(std::move(vertex));
        }

        for (const FlowId flow : m_outline[container].outputs)
            if (const auto maker = makers.find(flow); maker != makers.end()) {
                level.edges.push_back({maker->second, int(level.vertices.size()), flow});
                level.vertices.emplace_back();
                ++level.exits;
            }
        return level;
    }

    /// Replaces far edges by stubs. One that leaves the group must stay, since the group around it carries it on.
    static void layer(Level& level)
    {
        level.layers = assignLayers(int(level.vertices.size()), level.edges, level.entries, level.exits);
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

    Interior closedShape(const Vertex& vertex)
    {
        const Item& item = m_outline[vertex.item];
        double width = cardWidth;
        if (item.isTerminal()) {
            width =
                std::clamp(widthOf(captionOf(m_outline, vertex.item).title, m_fonts.heading) + 30, 80.0, widestTitle);
        } else {
            const QString title = item.node ? qstr(item.node->op) : item.title;
            constexpr double besideTitle = 104;
            width = std::max(width, std::min(widthOf(title, m_fonts.title), widestTitle) + besideTitle);
        }
        if (vertex.own.size() > 1 && vertex.hasLabels()) {
            double widest = 0;
            for (const FlowId flow : vertex.own)
                widest = std::max(widest, labelWidth(flow));
            width = std::max(width, widest * double(vertex.own.size()));
        }
        const double half = std::ceil(width / 2);
        const double height = item.isTerminal() ? terminalHeight : item.node ? cardHeight : groupHeight;
        return {.left = -half, .right = half, .height = height};
    }

    void shapeChild(Vertex& vertex, int depth)
    {
        vertex.start = mark();
        m_scene.boxes.push_back({.item = vertex.item, .open = vertex.open, .depth = depth});
        vertex.shape = vertex.open ? arrange(vertex.item, vertex.wired, depth + 1) : closedShape(vertex);
        vertex.end = mark();

        Box& box = m_scene.boxes[vertex.start.boxes];
        box.rect = {vertex.shape.left, 0, vertex.width(), vertex.shape.height};
        box.freeLeft = box.freeRight = vertex.width();
        for (const auto& [flow, x] : vertex.shape.entries) {
            box.freeLeft = std::min(box.freeLeft, x - vertex.shape.left);
            box.freeRight = std::min(box.freeRight, vertex.shape.right - x);
        }
    }

    /// Wires should enter a frame in the order in which they arrive. The order within a layer does not depend on
    /// widths, so a placement with made-up ones tells it before the frames inside are laid out.
    void sketch(Level& level)
    {
        const auto needsOrder = [](const Vertex& vertex) { return vertex.open && vertex.wired.size() > 1; };
        if (level.entries < 2 && std::ranges::none_of(level.vertices, needsOrder))
            return;
        std::vector<double> widths;
        widths.reserve(level.vertices.size());
        for (const Vertex& vertex : level.vertices)
            widths.push_back(vertex.item == noItem ? 0 : cardWidth);
        level.placement = place(level.layers, widths, level.edges, m_dot);
        int agreement = 0;
        for (int at = 1; at < level.entries; ++at)
            agreement += level.placement.centres[at] > level.placement.centres[at - 1] ? 1 : -1;
        level.isMirrored = agreement < 0;
        if (level.isMirrored)
            level.placement.mirror();
    }

    static void orderEntering(Level& level, int reader)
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

    double footprint(const Vertex& vertex)
    {
        constexpr double boundaryWord = 30;
        return vertex.own.size() == 1 ? std::max(vertex.width(), labelWidth(vertex.own.front()) + boundaryWord)
                                      : vertex.width();
    }

    void placeAcross(Level& level)
    {
        std::vector<double> widths;
        widths.reserve(level.vertices.size());
        for (const Vertex& vertex : level.vertices)
            widths.push_back(footprint(vertex));
        level.placement = place(level.layers, widths, level.edges, m_dot);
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
    static double xBefore(const Level& level, std::size_t edge)
    {
        const std::vector<double>& lane = level.placement.lanes[edge];
        const Vertex& from = level.vertices[level.edges[edge].from];
        return lane.empty() ? from.origin.x() + from.shape.exits.at(level.edges[edge].bundle) : lane.back();
    }

    static double xAfter(const Level& level, std::size_t edge)
    {
        const std::vector<double>& lane = level.placement.lanes[edge];
        const Vertex& to = level.vertices[level.edges[edge].to];
        const auto entry = to.shape.entries.find(level.edges[edge].bundle);
        return lane.empty() ? to.origin.x() + (entry == to.shape.entries.end() ? 0 : entry->second) : lane.front();
    }

    static void spreadPorts(std::span<Vertex> ports)
    {
        std::vector<Vertex*> sorted;
        for (Vertex& port : ports)
            sorted.push_back(&port);
        std::ranges::stable_sort(sorted, {}, [](const Vertex* port) { return port->origin.x(); });
        for (std::size_t at = 1; at < sorted.size(); ++at)
            sorted[at]->origin.setX(std::max(sorted[at]->origin.x(), sorted[at - 1]->origin.x() + slotSpacing));
    }

    /// Puts each port straight above the cards that it feeds or, if it feeds none in the first layer, above its lanes.
    static void alignEntries(Level& level)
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

    static void alignExits(Level& level)
    {
        for (std::size_t at = 0; at < level.edges.size(); ++at)
            if (Vertex& port = level.vertices[level.edges[at].to]; port.item == noItem)
                port.origin.setX(xBefore(level, at));
        spreadPorts(std::span(level.vertices).last(std::size_t(level.exits)));
    }

    /// Orders the places where wires leave and enter boxes as their other ends are ordered, so that they do not cross.
    static void assignSlots(Level& level)
    {
        std::vector<std::map<FlowId, double>> pulls(level.vertices.size());
        for (std::size_t at = 0; at < level.edges.size(); ++at)
            pulls[level.edges[at].from][level.edges[at].bundle] = xAfter(level, at);
        for (std::size_t at = 0; at < level.vertices.size(); ++at) {
            Vertex& vertex = level.vertices[at];
            std::ranges::stable_sort(vertex.own, {}, [&](FlowId flow) { return pulls[at][flow]; });
            const double count = double(vertex.own.size());
            for (double slot = 0.5; const FlowId flow : vertex.own)
                vertex.shape.exits[flow] =
                    count == 1 ? 0 : std::round(vertex.shape.left + vertex.width() * slot++ / count);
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

    /// A lone wire enters in the middle. Several enter as near below their sources as the box allows.
    static void assignEntries(Vertex& vertex, std::map<FlowId, double>& sources)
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

    static std::vector<double> wayOf(const Level& level, std::size_t at)
    {
        const LayerEdge& edge = level.edges[at];
        const Vertex& from = level.vertices[edge.from];
        const Vertex& to = level.vertices[edge.to];
        std::vector<double> way{from.origin.x() + from.shape.exits.at(edge.bundle)};
        std::ranges::copy(level.placement.lanes[at], std::back_inserter(way));
        way.push_back(to.origin.x() + to.shape.entries.at(edge.bundle));
        return way;
    }

    /// Returns the height. A gap grows with how far its wires must swing.
    static double placeDown(Level& level)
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
            y += layer + 1 == count ? 0 : std::round(swing + (beforeExits ? 7 : layerGap));
        }
        for (std::size_t at = 0; at < level.vertices.size(); ++at)
            level.vertices[at].origin.setY(level.tops[level.layers[at]] + rises[level.layers[at]]);
        return y + (isRoot || level.exits > 0 ? 0 : frameInset);
    }

    void addWire(const Level& level, std::size_t at)
    {
        const LayerEdge& edge = level.edges[at];
        const Vertex& from = level.vertices[edge.from];
        const Vertex& to = level.vertices[edge.to];
        Wire wire{.flow = edge.bundle,
                  .from = from.item == noItem ? level.container : from.item,
                  .to = to.item == noItem ? level.container : to.item};
        wire.arrow =
            to.item != noItem && (!to.open || std::ranges::contains(m_outline.flow(wire.flow).readers, to.item));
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
        m_scene.wires.push_back(std::move(wire));
    }

    void addLabels(const Vertex& vertex, const std::set<FlowId>& wired)
    {
        const double bottom = vertex.origin.y() + vertex.shape.height;
        const double width = footprint(vertex) / double(vertex.own.size());
        for (const FlowId flow : vertex.own) {
            const double x = vertex.origin.x() + vertex.shape.exits.at(flow);
            m_scene.tags.push_back({flow, vertex.item, {x - width / 2, bottom + tagDrop, width, tagHeight}});
            if (!wired.contains(flow))
                m_scene.wires.push_back({flow, vertex.item, vertex.item, {{x, bottom}, {x, bottom + tagDrop}}});
        }
    }

    /// One to the right of the wires and one to the left; alone, in the middle.
    void addStubs(const Vertex& vertex)
    {
        const bool isAlone = vertex.stubs.size() == 1 && vertex.wired.empty();
        const double inner = slotSpacing * (vertex.wired.size() > 1 ? 1 : 0.5);
        const double width = isAlone ? std::min(vertex.width(), cardWidth * 0.7) : vertex.shape.right - inner;
        for (std::size_t at = 0; at < std::min<std::size_t>(vertex.stubs.size(), 2); ++at) {
            const double x = vertex.origin.x() + (isAlone ? 0 : (at == 0 ? 1 : -1) * std::round(inner + width / 2));
            const QRectF rect(x - width / 2, vertex.origin.y() - stubRise, width, tagHeight);
            const int more = at == 1 ? int(vertex.stubs.size()) - 2 : 0;
            m_scene.tags.push_back({vertex.stubs[at], vertex.item, rect, true, more});
            m_scene.wires.push_back({vertex.stubs[at],
                                     vertex.item,
                                     vertex.item,
                                     {{x, rect.bottom()}, {x, vertex.origin.y() - arrowLength}},
                                     true});
        }
    }

    double headerWidth(ItemId container)
    {
        const Caption caption = captionOf(m_outline, container);
        const double suffix = caption.suffix.isEmpty() ? 0 : widthOf(caption.suffix, m_fonts.suffix) + 6;
        return padding + toggleWidth + std::min(widthOf(caption.title, m_fonts.heading), widestTitle) + suffix + 10;
    }

    Interior measure(const Level& level, double height)
    {
        Interior interior{.left = 1e12, .right = -1e12, .height = height};
        const auto include = [&](double left, double right) {
            interior.left = std::min(interior.left, left);
            interior.right = std::max(interior.right, right);
        };
        for (const Vertex& vertex : level.vertices) {
            const double centre = vertex.origin.x() + vertex.middle();
            include(centre - footprint(vertex) / 2, centre + footprint(vertex) / 2);
        }
        for (const std::vector<double>& lane : level.placement.lanes)
            for (const double x : lane)
                include(x, x);
        if (level.vertices.empty())
            include(0, 0);
        if (level.container == rootItem)
            return interior;

        include(interior.left - frameInset, interior.right + frameInset);
        double firstWire = interior.right;
        for (int at = 0; at < level.entries; ++at)
            firstWire = std::min(firstWire, level.vertices[at].origin.x());
        include(firstWire - headerWidth(level.container), firstWire);
        return interior;
    }

    Interior arrange(ItemId container, const std::vector<FlowId>& entering, int depth)
    {
        m_task.throwIfStopped();
        Level level = connect(container, entering);
        layer(level);
        sketch(level);
        for (int at = level.entries; at < std::ssize(level.vertices) - level.exits; ++at) {
            orderEntering(level, at);
            shapeChild(level.vertices[at], depth);
        }
        placeAcross(level);
        alignEntries(level);
        assignSlots(level);
        alignExits(level);
        Interior interior = measure(level, placeDown(level));

        std::set<FlowId> wired;
        for (std::size_t at = 0; at < level.edges.size(); ++at) {
            const LayerEdge& edge = level.edges[at];
            addWire(level, at);
            wired.insert(edge.bundle);
            if (level.vertices[edge.to].item == noItem)
                interior.exits[edge.bundle] = m_scene.wires.back().points.back().x();
        }
        for (int at = 0; at < level.entries; ++at)
            interior.entries[entering[at]] = level.vertices[at].origin.x();
        for (const Vertex& vertex : level.vertices) {
            translate(vertex.start, vertex.end, vertex.origin);
            if (vertex.hasLabels())
                addLabels(vertex, wired);
            if (!vertex.open)
                addStubs(vertex);
        }
        return interior;
    }

    Scene& m_scene;
    const Outline& m_outline;
    Dot m_dot;
    const Task& m_task;
    SceneFonts m_fonts;
    std::map<const QFont*, QHash<QString, double>> m_widths;
};

} // namespace

Scene layOut(OutlinePtr outline, Openness openness, LayoutCache& cache, const Task& task)
{
    Scene scene{.outline = std::move(outline), .openness = std::move(openness)};
    SceneBuilder(scene, cache, task).build();
    return scene;
}

} // namespace qs
