#include "core/present/picture/Scene.h"

#include "core/present/picture/Metrics.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace qs {

namespace {

constexpr double bandHeight = 512;

std::size_t bandOf(double y)
{
    return std::size_t(std::max(0.0, y) / bandHeight);
}

} // namespace

QPainterPath Wire::path() const
{
    QPainterPath path(points.front());
    for (std::size_t at = 1; at < points.size(); ++at) {
        const QPointF from = points[at - 1];
        const QPointF to = points[at];
        const double middle = (from.y() + to.y()) / 2;
        if (from.x() == to.x())
            path.lineTo(to);
        else
            path.cubicTo({from.x(), middle}, {to.x(), middle}, to);
    }
    return path;
}

double Wire::xAt(double y) const
{
    const auto to = std::ranges::lower_bound(points, y, {}, &QPointF::y);
    if (to == points.begin() || to == points.end())
        return to == points.end() ? points.back().x() : to->x();
    const QPointF from = *std::prev(to);
    const double t = (y - from.y()) / (to->y() - from.y());
    return std::lerp(from.x(), to->x(), t * t * (3 - 2 * t));
}

void BandIndex::add(const QRectF& rect)
{
    m_bands.resize(std::max(m_bands.size(), bandOf(rect.bottom()) + 1));
    for (std::size_t band = bandOf(rect.top()); band <= bandOf(rect.bottom()); ++band)
        m_bands[band].push_back(int(m_rects.size()));
    m_rects.push_back(rect);
}

std::vector<int> BandIndex::within(const QRectF& area) const
{
    std::vector<int> found;
    const std::size_t first = bandOf(area.top());
    for (std::size_t band = first; band <= bandOf(area.bottom()) && band < m_bands.size(); ++band)
        for (const int number : m_bands[band]) {
            const QRectF& rect = m_rects[number];
            if (band == std::max(first, bandOf(rect.top())) && rect.intersects(area))
                found.push_back(number);
        }
    std::ranges::sort(found);
    return found;
}

const Box* Scene::boxOf(ItemId item) const
{
    if (item == noItem)
        return nullptr;
    const Outline& items = *outline;
    while (items[item].isGroup() && openness.givesWay(items, item))
        ++item;
    if (openness.raw && items[item].kind == Item::Kind::Cluster) {
        const Node* main = items[item].node;
        do
            ++item;
        while (items[item].node != main);
    }
    while (item != noItem && boxNumbers[item] < 0)
        item = items[item].parent;
    return item == noItem ? nullptr : &boxes[boxNumbers[item]];
}

Hit Scene::hitAt(QPointF point, double reach) const
{
    const QRectF near(point - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    const std::vector<int> nearBoxes = boxIndex.within(near);
    for (const int number : nearBoxes | std::views::reverse) {
        const Box& box = boxes[number];
        if (!box.rect.contains(point))
            continue;
        const QPointF inside = point - box.rect.topLeft();
        const bool inHeader = inside.y() < metrics::headerHeight;
        if (box.open && !inHeader)
            break;
        const bool onToggle = inHeader && inside.x() < metrics::padding + metrics::toggleWidth + 2;
        return {.item = box.item, .toggle = onToggle && outline->canOpen(box.item)};
    }

    constexpr double labelReach = 60;
    for (const int number : tagIndex.within(near))
        if (const Tag& tag = tags[number];
            tag.rect.contains(point) && std::abs(point.x() - tag.rect.center().x()) < labelReach)
            return {.flow = tag.flow, .stub = tag.stub};

    for (const int number : wireIndex.within(near)) {
        const Wire& wire = wires[number];
        const auto [left, right] = std::minmax({wire.xAt(near.top()), wire.xAt(near.bottom())});
        if (point.x() > left - reach && point.x() < right + reach)
            return {.flow = wire.flow};
    }
    return {};
}

} // namespace qs
