// The words and colours of boxes and tags. ScenePainter.cpp draws them.

#include "core/present/picture/ScenePainter.h"

#include <QFontMetricsF>

namespace qs {

namespace {

using namespace metrics;

constexpr double glyphSize = 12;
constexpr double titleBaseline = 17.5;
constexpr double nameBaseline = 33.5;
constexpr double headerBaseline = 16;
constexpr double rowBaseline = 12.5;
/// Faces are cheap to make again, so the cache simply starts afresh.
constexpr std::size_t mostFaces = 20'000;

} // namespace

double ScenePainter::addRun(Face& face, const QString& text, const QFont& font, QPointF origin, double room,
                            const QColor& color, Qt::Alignment alignment) const
{
    constexpr double narrowest = 14;
    if (text.isEmpty() || room < narrowest)
        return 0;
    const QFontMetricsF measure(font);
    QString fitted = printable(text);
    double width = measure.horizontalAdvance(fitted);
    if (width > room) {
        fitted = measure.elidedText(fitted, fitted.count('/') > 1 ? Qt::ElideLeft : Qt::ElideMiddle, room);
        width = measure.horizontalAdvance(fitted);
    }
    origin.rx() -= alignment == Qt::AlignRight ? width : alignment == Qt::AlignHCenter ? width / 2 : 0;
    face.runs.push_back({fitted, &font, origin, color});
    return width;
}

std::optional<QColor> ScenePainter::toneOf(ItemId id) const
{
    const Item& item = (*m_scene->outline)[id];
    const Markup::OfItem& mark = m_markup->items[id];
    if (m_markup->annotations.changes)
        return mark.change.transform([&](ChangeKind change) { return colorOf(change, m_shade); });
    switch (m_markup->annotations.coloring) {
    case Coloring::Operator: return item.node ? std::optional(colorOf(familyOf(*item.node), m_shade)) : std::nullopt;
    case Coloring::Status:
        if (!mark.status || mark.status == Status::Absorbed)
            return std::nullopt;
        return colorOf(*mark.status, m_shade);
    case Coloring::Precision: return item.node ? std::optional(colorOf(precisionOf(mark.type), m_shade)) : std::nullopt;
    default:
        return mark.value.transform([&](double value) { return rampColor(m_markup->rampPosition(value), m_shade); });
    }
}

/// Once a folded producer is drawn by itself, its tensor is shown as it is, not as what it stands for.
Markup::OfFlow ScenePainter::markOf(FlowId id) const
{
    const Flow& flow = m_scene->outline->flow(id);
    Markup::OfFlow mark = m_markup->flows[id];
    const bool isUnfolded =
        m_scene->boxNumbers[flow.producer] >= 0 && m_scene->outline->cardOf(flow.producer) != flow.producer;
    if (isUnfolded || m_scene->openness.raw)
        mark.boundary = mark.ownBoundary;
    if (isUnfolded && flow.type && mark.type == flow.carried)
        mark.type = flow.type->element;
    return mark;
}

/// The word at the right of the title, which says what the colour says. Returns its width.
double ScenePainter::addBadge(Face& face, const Box& box, double room) const
{
    const Item& item = (*m_scene->outline)[box.item];
    const Markup::OfItem& mark = m_markup->items[box.item];
    const Coloring coloring = m_markup->annotations.coloring;
    const bool isTrouble = mark.status && severityOf(*mark.status) >= severityOf(Status::Fallback);
    // The cards inside an open group speak for themselves.
    if (room < 2 * glyphSize || (box.open && !item.node && !isTrouble && !m_markup->scale))
        return 0;
    QString word;
    if (m_markup->annotations.changes) {
        word = mark.change ? signOf(*mark.change) + ' ' + titleOf(*mark.change) : QString();
    } else if (m_markup->scale) {
        word = mark.value ? m_markup->valueText(*mark.value) : QString();
    } else if (coloring != Coloring::Status) {
        word = item.node && coloring == Coloring::Precision && mark.type != DataType::Undefined ? wordFor(mark.type)
                                                                                                : QString();
    } else if (mark.status && item.node && mark.isMixed) {
        word = Tr::tr("Partly float");
    } else if (mark.status && (item.node || !mark.isMixed || mark.status == Status::Integer)) {
        word = titleOf(*mark.status);
    } else if (mark.status) {
        word = Tr::tr("%1 ×%2").arg(titleOf(*mark.status)).arg(mark.statusCount);
    }

    const double baseline = box.open ? headerBaseline : m_scene->openness.compact ? rowBaseline : titleBaseline - 0.5;
    const double right = box.rect.width() - padding + 2;
    const CanvasColors& colors = canvasColors(m_shade);
    double width = addRun(face, word, m_fonts->small, {right, baseline}, room - glyphSize,
                          box.open ? colors.mutedText : colors.text, Qt::AlignRight);
    // Trouble is shown whatever the colours mean.
    if (mark.status && (coloring == Coloring::Status || isTrouble)) {
        width += glyphSize + (width > 0 ? 4 : 0);
        face.glyph = mark.status;
        face.glyphRect = {right - width, baseline - 9.5, glyphSize, glyphSize};
    }
    return width;
}

/// A compact card: what it is, its module, what it makes, and the badge.
void ScenePainter::addRow(Face& face, const Box& box, const Caption& caption) const
{
    constexpr double titleRoom = 150;
    constexpr double shapeRoom = 84;
    constexpr double badgeRoom = 78;
    const Outline& outline = *m_scene->outline;
    const Item& item = outline[box.item];
    const CanvasColors& colors = canvasColors(m_shade);
    const double left = padding + toggleWidth;
    const double used = addRun(face, caption.title, m_fonts->heading, {left, rowBaseline}, titleRoom, colors.text) + 4;
    addRun(face, caption.suffix, m_fonts->small, {left + used, rowBaseline}, titleRoom - used, colors.mutedText);

    const double shapeEnd = box.rect.width() - padding - badgeRoom;
    const QString path = item.node ? qstr(pathOf(*item.node)) : caption.name;
    const QStringList steps = path.split('/', Qt::SkipEmptyParts);
    const QString module =
        steps.size() < 2
            ? QString()
            : steps.mid(std::max<qsizetype>(steps.size() - 3, 0), std::min<qsizetype>(steps.size() - 1, 2)).join('/');
    addRun(face, module.isEmpty() ? path : module, m_fonts->small, {left + titleRoom, rowBaseline},
           shapeEnd - shapeRoom - left - titleRoom, colors.mutedText);
    if (const ValueType* type = item.outputs.size() == 1 ? outline.flow(item.outputs.front()).type : nullptr)
        addRun(face, dimsLabel(*type), m_fonts->small, {shapeEnd, rowBaseline}, shapeRoom - 4, colors.text,
               Qt::AlignRight);
    addBadge(face, box, badgeRoom - 4);
}

const ScenePainter::Face& ScenePainter::boxFace(int number)
{
    if (const auto known = m_boxFaces.find(number); known != m_boxFaces.end())
        return known->second;
    if (m_boxFaces.size() > mostFaces)
        m_boxFaces.clear();

    const Box& box = m_scene->boxes[number];
    const Outline& outline = *m_scene->outline;
    const Item& item = outline[box.item];
    const CanvasColors& colors = canvasColors(m_shade);
    const Caption caption = captionOf(outline, box.item);
    const double width = box.rect.width();
    Face& face = m_boxFaces[number];
    face.shortTitle = printable(item.node ? caption.title : caption.title + ' ' + caption.suffix);
    face.tone = toneOf(box.item);
    if (item.isTerminal()) {
        addRun(face, caption.title, m_fonts->heading, {width / 2, terminalHeight / 2 + 4}, width - 24, colors.text,
               Qt::AlignHCenter);
        return face;
    }

    if (m_scene->openness.compact && !box.open) {
        addRow(face, box, caption);
        return face;
    }

    const double left = padding + (outline.canOpen(box.item) ? toggleWidth : 2);
    const double suffixWidth = QFontMetricsF(m_fonts->suffix).horizontalAdvance(caption.suffix);
    double right = box.freeLeft - 4;
    if (!box.open)
        right = width - padding - addBadge(face, box, width * 0.45) - 4;
    const double baseline = box.open ? headerBaseline : titleBaseline;
    const double titleRoom = right - left - (item.node || suffixWidth == 0 ? 0 : suffixWidth + 5);
    double used = left + addRun(face, caption.title, box.open ? m_fonts->heading : m_fonts->title, {left, baseline},
                                titleRoom, box.open && !item.node ? colors.mutedText : colors.text);
    if (used + 5 + suffixWidth <= right + 0.5)
        used += 5 + addRun(face, caption.suffix, m_fonts->suffix, {used + 5, baseline}, suffixWidth + 14,
                           item.node ? colors.mutedText : colors.text);
    if (box.open) {
        addBadge(face, box, std::min(box.freeRight, width - used) - padding - 4);
        return face;
    }

    const Markup::OfItem& mark = m_markup->items[box.item];
    const bool isPlanned = item.macs > 0 && mark.plannedWeights != DataType::Undefined && isFloat(caption.weightType);
    const DataType weights = isPlanned ? mark.plannedWeights : caption.weightType;
    const bool namesType = weights != DataType::Undefined && weights != DataType::Float32;
    const QString detail = namesType ? wordFor(weights) + ' ' + caption.detail : caption.detail;
    const double room = width - 2 * padding;
    const double taken = addRun(face, detail, m_fonts->small, {width - padding + 2, nameBaseline}, room * 0.68,
                                colors.text, Qt::AlignRight);
    addRun(face, caption.name, m_fonts->small, {padding + 2, nameBaseline}, room - (taken > 0 ? taken + 8 : 0),
           colors.mutedText);
    return face;
}

const ScenePainter::Face& ScenePainter::tagFace(int number)
{
    if (const auto known = m_tagFaces.find(number); known != m_tagFaces.end())
        return known->second;
    if (m_tagFaces.size() > mostFaces)
        m_tagFaces.clear();

    const Tag& tag = m_scene->tags[number];
    const Flow& flow = m_scene->outline->flow(tag.flow);
    const Markup::OfFlow mark = markOf(tag.flow);
    const CanvasColors& colors = canvasColors(m_shade);
    const double room = tag.rect.width() - 10;
    constexpr double baseline = 10.5;
    Face& face = m_tagFaces[number];
    if (tag.stub) {
        const QString name = qstr(flow.name);
        const QString text = tag.more > 0 ? Tr::tr("%n more", nullptr, tag.more + 1) : name.section('/', -1, -1);
        face.width = addRun(face, text.isEmpty() ? name : text, m_fonts->small, {0, baseline}, room, colors.mutedText);
        return face;
    }

    const Precision precision = precisionOf(mark.type);
    QColor color =
        precision < Precision::Float ? blend(colorOf(precision, m_shade), colors.text, 0.2) : colors.mutedText;
    QString text = flowLabel(flow, mark.type);
    const Item& source = (*m_scene->outline)[tag.item];
    // A card that is itself the conversion says so already.
    const bool converts = source.node && (source.node->isQuantize() || source.node->isDequantize());
    const bool isNews = mark.boundary && (mark.boundary->kind >= Boundary::Kind::Convert || !converts);
    if (isNews && m_markup->annotations.coloring == Coloring::Status) {
        face.tone = colorOf(mark.boundary->isTransfer() ? Status::Fallback : Status::Float, m_shade);
        color = colors.text;
        const QString word = boundaryWord(mark.boundary->kind);
        const QString both = word + QStringLiteral(" · ") + text;
        text = !text.isEmpty() && QFontMetricsF(m_fonts->small).horizontalAdvance(both) <= room ? both : word;
    }
    face.width = addRun(face, text, m_fonts->small, {0, baseline}, room, color);
    return face;
}

} // namespace qs
