#include "core/present/picture/ScenePainter.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>

#include <numeric>

namespace qs {

namespace {

using namespace metrics;

constexpr double corner = 6;
constexpr double frameCorner = 9;
constexpr double fadedOpacity = 0.22;

/// Coloured blocks; blocks with their operator; whole cards.
enum class Detail { Blocks, Titles, Full };

Detail detailAt(double zoom)
{
    return zoom >= 0.55 ? Detail::Full : zoom >= 0.24 ? Detail::Titles : Detail::Blocks;
}

QRectF grown(const QRectF& rect, double by)
{
    return rect.adjusted(-by, -by, by, by);
}

} // namespace

/// One frame's painting, back to front.
class ScenePainter::Pass {
public:
    Pass(ScenePainter& owner, QPainter& painter, const QRectF& area, double zoom, const Emphasis& emphasis)
        : m_owner(owner), m_scene(*owner.m_scene), m_outline(*m_scene.outline), m_markup(*owner.m_markup),
          m_shade(owner.m_shade), m_colors(canvasColors(m_shade)), m_painter(painter), m_area(grown(area, 16)),
          m_zoom(zoom), m_detail(detailAt(zoom)), m_emphasis(emphasis), m_boxes(m_scene.boxIndex.within(m_area)),
          m_wires(m_scene.wireIndex.within(m_area)),
          m_tags(m_detail == Detail::Full ? m_scene.tagIndex.within(m_area) : std::vector<int>())
    {
    }

    void run()
    {
        m_painter.setRenderHint(QPainter::Antialiasing, m_detail != Detail::Blocks);
        for (const int number : m_boxes)
            if (m_scene.boxes[number].open)
                paintFrame(m_scene.boxes[number]);
        if (m_markup.annotations.coloring == Coloring::Status && !m_markup.annotations.changes) {
            paintRegions(&Markup::OfItem::partition, 9);
            paintRegions(&Markup::OfItem::region, 6);
        }
        for (const bool emphasized : {false, true})
            for (const int number : m_wires)
                if (isEmphasized(m_scene.wires[number]) == emphasized)
                    paintWire(m_scene.wires[number], emphasized);
        for (const int number : m_tags)
            paintTag(number);
        for (const int number : m_boxes)
            paintBox(number);
    }

private:
    double pixels(double count) const { return count / m_zoom; }
    bool isTraced(ItemId item) const { return m_emphasis.traced.empty() || m_emphasis.traced[item]; }
    void fade(bool faded) { m_painter.setOpacity(faded ? fadedOpacity : 1); }

    QColor frameColor(int depth) const { return depth % 2 == 0 ? m_colors.group : m_colors.background; }

    void roundRect(const QRectF& rect, double radius, const QBrush& fill, const QPen& pen = Qt::NoPen)
    {
        // Qt strokes a thin, smooth line pixel by pixel, which takes longer than to fill the shape twice.
        if (m_isRaster && pen.style() == Qt::SolidLine && fill.isOpaque() && m_painter.opacity() == 1) {
            const double half = pen.widthF() / 2;
            roundRect(grown(rect, half), radius + half, pen.brush());
            roundRect(grown(rect, -half), radius - half, fill);
            return;
        }
        m_painter.setPen(pen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rect, radius, radius);
    }

    /// Smoothing the edges of a large shape is slow, so only a frame's two ends are drawn as curves.
    void paintFrame(const Box& box)
    {
        const Item& item = m_outline[box.item];
        const QColor fill = frameColor(box.depth);
        const std::optional<QColor> tone = item.node ? m_owner.toneOf(box.item) : std::nullopt;
        const QColor border = tone ? blend(m_colors.groupBorder, *tone, 0.6) : m_colors.groupBorder;
        const QRectF& rect = box.rect;
        const double line = std::max(1.0, pixels(1));
        const double end = m_detail == Detail::Blocks ? 0 : frameCorner + 1;
        if (end > 0)
            for (const double top : {rect.top(), rect.bottom() - 2 * end})
                if (const QRectF cap(rect.left(), top, rect.width(), 2 * end); cap.intersects(m_area))
                    roundRect(grown(cap, -line / 2), frameCorner, fill, QPen(border, line));

        const QRectF middle = rect.adjusted(0, end, 0, -end);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        if (end == 0)
            m_painter.fillRect(middle & m_area, border);
        m_painter.fillRect((end == 0 ? grown(middle, -line) : middle.adjusted(line, 0, -line, 0)) & m_area, fill);
        m_painter.setRenderHint(QPainter::Antialiasing, m_detail != Detail::Blocks);
        if (end > 0)
            for (const double left : {middle.left(), middle.right() - line})
                m_painter.fillRect(QRectF(left, middle.top(), line, middle.height()) & m_area, border);
    }

    int regionOf(const Wire& wire, int Markup::OfItem::* field) const
    {
        const Flow& flow = m_outline.flow(wire.flow);
        const auto regionAt = [&](ItemId item) {
            const Box* box = m_scene.boxOf(item);
            return box && !box->open ? m_markup.items[box->item].*field : -1;
        };
        const int region = regionAt(flow.producer);
        const bool leaves = m_outline.holds(wire.to, flow.producer);
        const bool staysIn =
            region >= 0 && wire.from != wire.to && std::ranges::any_of(flow.readers, [&](ItemId reader) {
                return m_outline.holds(wire.to, reader) != leaves && regionAt(reader) == region;
            });
        return staysIn ? region : -1;
    }

    int regionOf(const Tag& tag, int Markup::OfItem::* field) const
    {
        const int region = tag.stub || m_scene.boxOf(tag.item)->open ? -1 : m_markup.items[tag.item].*field;
        const auto isInside = [&](ItemId reader) {
            return m_markup.items[m_scene.boxOf(reader)->item].*field == region;
        };
        return region >= 0 && std::ranges::any_of(m_outline.flow(tag.flow).readers, isInside) ? region : -1;
    }

    /// A region is the union of halos around its cards and labels, and of bands along its wires. Drawing them all in
    /// the outline's colour, then all a little smaller in the fill's, leaves the outline of the union.
    void paintRegions(int Markup::OfItem::* field, double reach)
    {
        std::vector<std::pair<const Wire*, int>> bands;
        for (const int number : m_wires)
            if (const int region = regionOf(m_scene.wires[number], field); region >= 0)
                bands.emplace_back(&m_scene.wires[number], region);

        for (const bool isOutline : {true, false}) {
            if (isOutline && m_detail == Detail::Blocks)
                continue;
            const double grow = reach + (isOutline ? std::max(1.0, pixels(1)) : 0);
            const auto colorFor = [&](int region) {
                const RegionStyle style = regionStyle(m_markup.annotations.diagnosis->regions[region].kind, m_shade);
                return isOutline || m_detail == Detail::Blocks ? style.outline : style.fill;
            };
            for (const int number : m_boxes)
                if (const Box& box = m_scene.boxes[number]; !box.open && m_markup.items[box.item].*field >= 0)
                    paintHalo(grown(box.rect, grow), corner + grow, colorFor(m_markup.items[box.item].*field));
            for (const auto& [wire, region] : bands)
                paintBand(*wire, grow, colorFor(region));
            for (const int number : m_tags)
                if (const int region = regionOf(m_scene.tags[number], field); region >= 0)
                    paintHalo(grown(pillOf(number), grow - reach + 2), tagHeight / 2 + 2, colorFor(region));
        }
    }

    void paintHalo(const QRectF& rect, double radius, const QColor& color)
    {
        if (m_detail == Detail::Blocks)
            m_painter.fillRect(rect, color);
        else
            roundRect(rect, radius, color);
    }

    void paintBand(const Wire& wire, double grow, const QColor& color)
    {
        const Box* from = m_scene.boxOf(wire.from);
        const Box* to = m_scene.boxOf(wire.to);
        constexpr double farthestNeighbour = 90;
        if (from && to && !from->open && !to->open && to->rect.top() - from->rect.bottom() < farthestNeighbour) {
            const double left = std::max(from->rect.left(), to->rect.left());
            const double right = std::min(from->rect.right(), to->rect.right());
            if (left < wire.rect.left() && right > wire.rect.right()) {
                m_painter.fillRect(
                    QRectF(QPointF(left - grow, from->rect.center().y()), QPointF(right + grow, to->rect.center().y())),
                    color);
                return;
            }
        }
        if (m_detail != Detail::Blocks)
            m_painter.strokePath(wire.path(), QPen(color, 2 * grow + 8, Qt::SolidLine, Qt::SquareCap));
    }

    bool isEmphasized(const Wire& wire) const
    {
        if (wire.flow == m_emphasis.flow || wire.flow == m_emphasis.hovered.flow)
            return true;
        if (m_emphasis.selected.size() != 1)
            return false;
        const ItemId item = *m_emphasis.selected.begin();
        const Item& selected = m_outline[item];
        if (std::ranges::contains(selected.outputs, wire.flow))
            return true;
        // Of a tensor with many readers, only the way to this one.
        const bool leadsThere =
            m_outline.holds(wire.to, item) != m_outline.holds(wire.to, m_outline.flow(wire.flow).producer);
        return leadsThere && std::ranges::contains(selected.inputs, wire.flow);
    }

    void paintWire(const Wire& wire, bool emphasized)
    {
        if (!emphasized && std::max(wire.rect.width(), wire.rect.height()) < pixels(1))
            return;
        fade(!isTraced(m_outline.flow(wire.flow).producer) || !isTraced(wire.to));
        QPen pen = wirePen(precisionOf(m_owner.markOf(wire.flow).type), m_shade);
        if (emphasized)
            pen.setColor(m_colors.accent);
        if (m_detail == Detail::Blocks) {
            m_painter.setPen(QPen(pen.color(), 0));
            m_painter.drawPolyline(wire.points.data(), int(wire.points.size()));
            return;
        }

        const double width = std::max(pen.widthF() + (emphasized ? 0.5 : 0), pixels(1));
        pen.setWidthF(m_detail == Detail::Full ? width : 0);
        const QPointF end = wire.points.back();
        if (wire.points.size() == 2 && wire.points.front().x() == end.x() && pen.style() == Qt::SolidLine)
            m_painter.fillRect(
                QRectF(QPointF(end.x() - width / 2, wire.points.front().y()), end + QPointF(width / 2, 0.3)) & m_area,
                pen.color());
        else
            m_painter.strokePath(wire.path(), pen);
        if (wire.arrow && m_detail == Detail::Full) {
            const double half = 2.6 + width / 2;
            const QPointF head[] = {end - QPointF(half, 0), end + QPointF(half, 0), end + QPointF(0, arrowLength)};
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(pen.color());
            m_painter.drawConvexPolygon(head, 3);
        }
    }

    void paintRuns(const Face& face, QPointF origin)
    {
        for (const Run& run : face.runs) {
            m_painter.setFont(*run.font);
            m_painter.setPen(run.color);
            m_painter.drawText(origin + run.origin, run.text);
        }
        if (face.glyph)
            paintGlyph(m_painter, face.glyphRect.translated(origin), *face.glyph, m_shade);
    }

    QRectF pillOf(int tag)
    {
        const QRectF& room = m_scene.tags[tag].rect;
        const double width = m_owner.tagFace(tag).width + 10;
        return {room.center().x() - width / 2, room.top(), width, room.height()};
    }

    void paintTag(int number)
    {
        const Tag& tag = m_scene.tags[number];
        const Face& face = m_owner.tagFace(number);
        if (face.runs.empty())
            return;
        const QRectF pill = pillOf(number);
        const bool isPicked = tag.flow == m_emphasis.flow || tag.flow == m_emphasis.hovered.flow;
        fade(false);
        if (isPicked)
            roundRect(pill, tagHeight / 2, blend(m_colors.card, m_colors.accent, 0.1), m_colors.accent);
        else if (face.tone)
            roundRect(pill, tagHeight / 2, blend(m_colors.card, *face.tone, 0.16), *face.tone);
        else if (tag.stub)
            roundRect(pill, tagHeight / 2, m_colors.card, m_colors.cardBorder);
        else if (const QColor ground = groundUnder(tag); ground == frameColor(m_scene.boxOf(tag.item)->depth + 1))
            m_painter.fillRect(pill.adjusted(3, 1, -3, -0.5), ground);
        else
            roundRect(pill, tagHeight / 2, ground);
        fade(!isTraced(tag.item));
        paintRuns(face, pill.topLeft() + QPointF(5, 0));
    }

    /// A label hides the wire behind it with the colour that is already there.
    QColor groundUnder(const Tag& tag) const
    {
        if (m_markup.annotations.coloring == Coloring::Status)
            for (const auto field : {&Markup::OfItem::region, &Markup::OfItem::partition})
                if (const int region = regionOf(tag, field); region >= 0)
                    return regionStyle(m_markup.annotations.diagnosis->regions[region].kind, m_shade).fill;
        return frameColor(m_scene.boxOf(tag.item)->depth + 1);
    }

    QPen borderOf(const Box& box, const std::optional<QColor>& tone) const
    {
        const std::optional<Status> status = m_markup.items[box.item].status;
        const double thinnest = std::max(1.0, pixels(1));
        if (m_markup.annotations.coloring == Coloring::Status && status && tone && !m_markup.annotations.changes) {
            if (status == Status::Fallback)
                return {*tone, std::max(1.5, thinnest), Qt::DashLine, Qt::FlatCap};
            if (severityOf(*status) > severityOf(Status::Fallback))
                return {*tone, std::max(2.2, thinnest)};
        }
        return {tone ? blend(m_colors.cardBorder, *tone, 0.55) : m_colors.cardBorder, thinnest};
    }

    void paintBox(int number)
    {
        const Box& box = m_scene.boxes[number];
        fade(!isTraced(box.item));
        if (box.open)
            paintHeader(number);
        else if (m_detail == Detail::Blocks)
            m_painter.fillRect(box.rect, m_owner.toneOf(box.item).value_or(m_colors.edge));
        else
            paintCard(number);

        const bool isSelected = m_emphasis.selected.contains(box.item);
        if (!isSelected && m_emphasis.hovered.item != box.item)
            return;
        fade(false);
        const double width = std::max(isSelected ? 2.0 : 1.2, pixels(isSelected ? 2 : 1));
        const double outset = isSelected ? width / 2 + 1 : 0;
        const double radius = m_outline[box.item].isTerminal() ? terminalHeight / 2 : box.open ? frameCorner : corner;
        roundRect(grown(box.rect, outset) & grown(m_area, pixels(20)), radius + outset, Qt::NoBrush,
                  QPen(m_colors.accent, width));
    }

    void paintToggle(const Box& box, double y)
    {
        const QPointF centre = box.rect.topLeft() + QPointF(padding + 5, y);
        const bool isHovered = m_emphasis.hovered.item == box.item && m_emphasis.hovered.toggle;
        if (isHovered)
            roundRect({centre - QPointF(8, 8), QSizeF(16, 16)}, 4, blend(m_colors.card, m_colors.accent, 0.2));
        const QPointF closed[] = {centre + QPointF(-1.5, -3.3), centre + QPointF(1.8, 0), centre + QPointF(-1.5, 3.3)};
        const QPointF open[] = {centre + QPointF(-3.3, -1.5), centre + QPointF(0, 1.8), centre + QPointF(3.3, -1.5)};
        m_painter.setPen(QPen(m_colors.mutedText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(box.open ? open : closed, 3);
    }

    void paintHeader(int number)
    {
        const Box& box = m_scene.boxes[number];
        if (m_detail != Detail::Full || box.rect.top() + headerHeight < m_area.top())
            return;
        paintToggle(box, headerHeight / 2);
        paintRuns(m_owner.boxFace(number), box.rect.topLeft());
    }

    void paintCard(int number)
    {
        const Box& box = m_scene.boxes[number];
        const Item& item = m_outline[box.item];
        const Face& face = m_owner.boxFace(number);
        const QPen border = borderOf(box, face.tone);
        const QRectF rect = grown(box.rect, -0.5);
        const double tint = m_detail == Detail::Titles ? 0.3 : m_markup.scale ? 0.2 : 0.08;
        const QColor plain = item.isTerminal() ? blend(m_colors.group, m_colors.edge, 0.22) : m_colors.card;
        // A grey tint would only look dirty.
        const bool isTinted = face.tone && face.tone->hsvSaturationF() > 0.25F;
        const QColor fill = isTinted ? blend(m_colors.card, *face.tone, tint) : plain;
        if (item.kind == Item::Kind::Repeat)
            for (const double step : {2.0, 1.0})
                roundRect(rect.adjusted(0, 3 * step, 0, -3 * step).translated(4 * step, 0), corner, fill,
                          QPen(border.color(), 1));
        roundRect(rect, item.isTerminal() ? rect.height() / 2 : corner, fill, border);
        if (m_detail == Detail::Titles) {
            paintLargeTitle(box, face);
            return;
        }

        const bool isRow = m_scene.openness.compact;
        if (const double inset = isRow ? 4 : 6; face.tone && !item.isTerminal())
            roundRect({rect.left() + 3, rect.top() + inset, 3, rect.height() - (2 * inset)}, 1.5, *face.tone);
        if (m_outline.canOpen(box.item))
            paintToggle(box, isRow ? rowHeight / 2 : 13.2);
        if (item.isGroup() && !isRow)
            paintMix(box);
        if (m_markup.items[box.item].edited) {
            m_painter.setPen(QPen(m_colors.background, 1.5));
            m_painter.setBrush(m_colors.accent);
            m_painter.drawEllipse(rect.topRight() + QPointF(-2, 2), 4.5, 4.5);
        }
        paintRuns(face, box.rect.topLeft());
    }

    void paintLargeTitle(const Box& box, const Face& face)
    {
        const double enlarged = m_outline[box.item].isTerminal() || m_scene.openness.compact ? 1.6 : 2.2;
        const double glyphRoom = face.glyph ? 30 : 0;
        if (face.glyph)
            paintGlyph(m_painter, {box.rect.right() - 32, box.rect.center().y() - 12, 24, 24}, *face.glyph, m_shade);
        const QFont& font = m_owner.m_fonts->suffix;
        const double room = (box.rect.width() - 2 * padding - glyphRoom) / enlarged;
        const QTransform before = m_painter.transform();
        m_painter.translate(box.rect.left() + padding, box.rect.center().y());
        m_painter.scale(enlarged, enlarged);
        m_painter.setFont(font);
        m_painter.setPen(m_colors.text);
        m_painter.drawText(QPointF(0, 4), QFontMetricsF(font).elidedText(face.shortTitle, Qt::ElideRight, room));
        m_painter.setTransform(before);
    }

    /// A closed group's cards by precision, as a bar.
    void paintMix(const Box& box)
    {
        const auto& counts = m_markup.items[box.item].precisions;
        const double total = std::accumulate(counts.begin(), counts.end(), 0);
        const double room = box.rect.width() - 2 * padding;
        double x = box.rect.left() + padding + 2;
        for (std::size_t precision = 0; precision < precisionCount; ++precision) {
            const double width = counts[precision] > 0 ? room * counts[precision] / total : 0;
            if (width > 0)
                roundRect({x, box.rect.bottom() - 12, std::max(2.0, width - 1.5), 4}, 1.5,
                          colorOf(Precision(precision), m_shade));
            x += width;
        }
    }

    ScenePainter& m_owner;
    const Scene& m_scene;
    const Outline& m_outline;
    const Markup& m_markup;
    Shade m_shade;
    const CanvasColors& m_colors;
    QPainter& m_painter;
    bool m_isRaster = m_painter.paintEngine()->type() == QPaintEngine::Raster;
    QRectF m_area;
    double m_zoom;
    Detail m_detail;
    const Emphasis& m_emphasis;
    std::vector<int> m_boxes;
    std::vector<int> m_wires;
    std::vector<int> m_tags;
};

ScenePainter::ScenePainter(ScenePtr scene, MarkupPtr markup, Shade shade)
    : m_scene(std::move(scene)), m_markup(std::move(markup)), m_shade(shade), m_fonts(std::make_unique<SceneFonts>())
{
}

void ScenePainter::paint(QPainter& painter, const QRectF& area, double zoom, const Emphasis& emphasis)
{
    painter.save();
    Pass(*this, painter, area, zoom, emphasis).run();
    painter.restore();
}

void ScenePainter::paintOverview(QPainter& painter, const QRectF& area, const Emphasis& emphasis) const
{
    const CanvasColors& colors = canvasColors(m_shade);
    for (const int number : m_scene->boxIndex.within(area)) {
        const Box& box = m_scene->boxes[number];
        if (box.open) {
            painter.fillRect(box.rect & area, blend(colors.card, colors.edge, box.depth % 2 == 0 ? 0.14 : 0.04));
            continue;
        }
        const bool isFaded = !emphasis.traced.empty() && !emphasis.traced[box.item];
        const QColor tone = blend(colors.card, toneOf(box.item).value_or(colors.edge), isFaded ? fadedOpacity : 0.8);
        painter.fillRect(box.rect, emphasis.selected.contains(box.item) ? colors.accent : tone);
    }
}

} // namespace qs
