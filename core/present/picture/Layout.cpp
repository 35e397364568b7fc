// Turns an outline into a scene. Each open item is laid out alone, from the inside out: to the group around it, it is
// one box with ports. This file gives boxes and labels their sizes, and Routing.cpp their places.

#include "core/present/outline/Caption.h"
#include "core/present/picture/Metrics.h"
#include "core/present/picture/Routing.h"
#include "core/present/picture/Scene.h"

#include <QFontMetricsF>
#include <QHash>

#include <algorithm>
#include <cmath>
#include <set>

namespace qs {

namespace {

using namespace layout;
using namespace metrics;

constexpr double margin = 24;
constexpr double widestTitle = 260;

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

    Interior closedShape(const Vertex& vertex)
    {
        const Item& item = m_outline[vertex.item];
        if (vertex.isCompact && !item.isTerminal())
            return {.left = -rowWidth / 2, .right = rowWidth / 2, .height = rowHeight};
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
        vertex.footprint = footprintOf(vertex);

        Box& box = m_scene.boxes[vertex.start.boxes];
        box.rect = {vertex.shape.left, 0, vertex.width(), vertex.shape.height};
        box.freeLeft = box.freeRight = vertex.width();
        for (const auto& [flow, x] : vertex.shape.entries) {
            box.freeLeft = std::min(box.freeLeft, x - vertex.shape.left);
            box.freeRight = std::min(box.freeRight, vertex.shape.right - x);
        }
    }

    double footprintOf(const Vertex& vertex)
    {
        if (vertex.own.size() != 1 || vertex.isCompact)
            return vertex.width();
        const double word = std::max(widthOf(boundaryWord(Boundary::Kind::ToTarget), m_fonts.small),
                                     widthOf(boundaryWord(Boundary::Kind::ToHost), m_fonts.small));
        return std::max(vertex.width(), labelWidth(vertex.own.front()) + word);
    }

    void addLabels(const Vertex& vertex, const std::set<FlowId>& wired)
    {
        const double bottom = vertex.origin.y() + vertex.shape.height;
        const double width = vertex.footprint / double(vertex.own.size());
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

    Interior measure(const layout::Level& level, double height)
    {
        Interior interior{.left = 1e12, .right = -1e12, .height = height};
        const auto include = [&](double left, double right) {
            interior.left = std::min(interior.left, left);
            interior.right = std::max(interior.right, right);
        };
        for (const Vertex& vertex : level.vertices) {
            const double centre = vertex.origin.x() + vertex.middle();
            include(centre - vertex.footprint / 2, centre + vertex.footprint / 2);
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
        layout::Level level = levelOf(m_outline, m_scene.openness, container, entering);
        sketch(level, m_dot);
        for (int at = level.entries; at < std::ssize(level.vertices) - level.exits; ++at) {
            orderEntering(level, at);
            shapeChild(level.vertices[at], depth);
        }
        placeAcross(level, m_dot);
        Interior interior = measure(level, placeDown(level));

        std::set<FlowId> wired;
        for (std::size_t at = 0; at < level.edges.size(); ++at) {
            const LayerEdge& edge = level.edges[at];
            m_scene.wires.push_back(wireOf(level, at, m_outline));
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
