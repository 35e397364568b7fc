#include "core/present/picture/Guide.h"

#include "core/present/outline/Caption.h"

#include <QLocale>

#include <cmath>

namespace qs {

namespace {

template <typename Cost>
const Box* cheapest(const std::vector<const Box*>& boxes, Cost cost)
{
    const auto found = std::ranges::min_element(boxes, {}, cost);
    return found == boxes.end() ? nullptr : *found;
}

std::vector<const Box*> cardsWithin(const Scene& scene, const QRectF& area)
{
    std::vector<const Box*> cards;
    for (const int number : scene.boxIndex.within(area))
        if (!scene.boxes[number].open)
            cards.push_back(&scene.boxes[number]);
    return cards;
}

QStringList describeFlow(const Markup& markup, FlowId id)
{
    const Flow& flow = markup.outline->flow(id);
    const Markup::OfFlow& mark = markup.flows[id];
    QStringList lines{qstr(flow.name)};
    if (flow.type)
        lines << flow.type->text();
    if (flow.type && mark.type != flow.type->element)
        lines << (mark.type == flow.carried ? Tr::tr("Dequantized from %1") : Tr::tr("Planned as %1"))
                     .arg(wordFor(mark.type));
    if (mark.boundary)
        lines << Tr::tr("%1: %2 on each run").arg(titleOf(mark.boundary->kind), formatBytes(mark.boundary->bytes));
    return lines;
}

QStringList describeGroup(const Markup& markup, ItemId id)
{
    const Item& item = (*markup.outline)[id];
    const Markup::OfItem& mark = markup.items[id];
    const Caption caption = captionOf(*markup.outline, id);
    QStringList lines{(caption.title + ' ' + caption.suffix).trimmed(), caption.name};
    if (item.weightBytes > 0)
        lines << Tr::tr("Weights: %1").arg(formatBytes(item.weightBytes));
    for (std::size_t precision = 0; precision < precisionCount; ++precision)
        if (mark.precisions[precision] > 0)
            lines
                << Tr::tr("%1: %n operator(s)", nullptr, mark.precisions[precision]).arg(titleOf(Precision(precision)));
    if (mark.status)
        lines << Tr::tr("Worst status: %1").arg(titleOf(*mark.status));
    return lines;
}

QStringList describeNode(const Markup& markup, ItemId id)
{
    const Outline& outline = *markup.outline;
    const Item& item = outline[id];
    QStringList lines{qstr(item.node->op), qstr(item.node->name)};
    if (item.kind == Item::Kind::Cluster)
        lines << Tr::tr("Stands for %n node(s); double-click to see them.", nullptr, item.nodes);
    const Diagnosis* diagnosis = markup.annotations.diagnosis.get();
    if (!diagnosis || item.call != noItem)
        return lines;

    // The card's status may be that of a folded node.
    const Verdict* verdict = diagnosis->verdictOf(item.node->name);
    for (ItemId inner = id + 1; inner < item.end && verdict && verdict->status != markup.items[id].status; ++inner)
        if (const Verdict* other = outline[inner].node ? diagnosis->verdictOf(outline[inner].node->name) : nullptr;
            other && other->status == markup.items[id].status)
            verdict = other;
    if (verdict)
        lines << Tr::tr("%1: %2").arg(titleOf(verdict->status), verdict->reason);
    return lines;
}

} // namespace

const Box* neighbourOf(const Scene& scene, const Box& box, Heading heading)
{
    const Outline& outline = *scene.outline;
    const QPointF centre = box.rect.center();
    const auto distance = [&](const Box* other) { return (other->rect.center() - centre).manhattanLength(); };
    std::vector<const Box*> candidates;
    switch (heading) {
    case Heading::Up:
        for (const FlowId flow : outline[box.item].inputs)
            candidates.push_back(scene.boxOf(outline.flow(flow).producer));
        break;
    case Heading::Down:
        if (box.open)
            return nearestBox(scene, {centre.x(), box.rect.top() + 40});
        for (const FlowId flow : outline[box.item].outputs)
            for (const ItemId reader : outline.flow(flow).readers)
                candidates.push_back(scene.boxOf(reader));
        break;
    case Heading::Left:
    case Heading::Right: {
        constexpr double reach = 240;
        candidates = cardsWithin(scene, {0, box.rect.top() - reach, scene.bounds.width(), 2 * reach});
        std::erase_if(candidates, [&](const Box* other) {
            const double x = other->rect.center().x();
            return heading == Heading::Left ? x > box.rect.left() : x < box.rect.right();
        });
        return cheapest(candidates, [&](const Box* other) {
            return distance(other) + 3 * std::abs(other->rect.top() - box.rect.top());
        });
    }
    }
    return cheapest(candidates, distance);
}

const Box* nearestBox(const Scene& scene, QPointF point)
{
    for (double reach = 64;; reach *= 4) {
        const QRectF area(point - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        const Box* nearest = cheapest(cardsWithin(scene, area),
                                      [&](const Box* box) { return (box->rect.center() - point).manhattanLength(); });
        if (nearest || area.contains(scene.bounds))
            return nearest;
    }
}

QStringList framesAbove(const Scene& scene, const QRectF& area)
{
    QStringList titles;
    for (const int number : scene.boxIndex.within({area.center().x(), area.top(), 1, 1}))
        if (const Box& box = scene.boxes[number]; box.open) {
            const Caption caption = captionOf(*scene.outline, box.item);
            titles << (caption.title + ' ' + caption.suffix).simplified();
        }
    return titles;
}

QString describe(const Markup& markup, const Hit& hit)
{
    if (hit.flow != noFlow)
        return describeFlow(markup, hit.flow).join('\n');
    if (hit.item == noItem)
        return {};

    const Item& item = (*markup.outline)[hit.item];
    if (item.isTerminal()) {
        const std::vector<FlowId>& flows = item.kind == Item::Kind::Input ? item.outputs : item.inputs;
        return flows.empty() ? item.title : describeFlow(markup, flows.front()).join('\n');
    }
    QStringList lines = item.node ? describeNode(markup, hit.item) : describeGroup(markup, hit.item);
    if (const std::optional<double> value = markup.items[hit.item].value)
        lines << Tr::tr("%1: %2").arg(markup.scale->title, markup.valueText(*value));
    return lines.join('\n');
}

} // namespace qs
