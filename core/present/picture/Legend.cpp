#include "core/present/picture/Legend.h"

#include <QFontMetricsF>
#include <QPainter>

#include <set>

namespace qs {

namespace {

constexpr double lineHeight = 18;
constexpr double sampleGap = 5;
constexpr double entryGap = 14;

QString regionTitle(Region::Kind kind)
{
    switch (kind) {
    case Region::Kind::Partition: return Tr::tr("Partition");
    case Region::Kind::Float: return Tr::tr("Unfused region");
    case Region::Kind::Fallback: break;
    }
    return Tr::tr("On the host");
}

} // namespace

QColor colorOf(OperatorFamily family, Shade shade)
{
    static constexpr std::array<std::pair<QRgb, QRgb>, familyCount> colors{{{0x2563C9, 0x6FA8F5},
                                                                            {0xD1541F, 0xF59562},
                                                                            {0x1E8A4C, 0x5BC98A},
                                                                            {0x0E8A9A, 0x4CC7D6},
                                                                            {0xA87900, 0xE3BE4B},
                                                                            {0x74808F, 0x98A4B5},
                                                                            {0xB0307A, 0xF08CC8},
                                                                            {0x8744B8, 0xC795EE},
                                                                            {0xA5ACB8, 0x666E7C}}};
    const auto [light, dark] = colors[std::size_t(family)];
    return pick(shade, light, dark);
}

QColor colorOf(ChangeKind change, Shade shade)
{
    static constexpr std::array<std::pair<QRgb, QRgb>, 5> colors{
        {{0x6B7280, 0x9CA3AF}, {0x0072B2, 0x56B4E9}, {0xB87A00, 0xF0E442}, {0x00876A, 0x3CC9A4}, {0x9E2A00, 0xFF7A45}}};
    const auto [light, dark] = colors[std::size_t(change)];
    return pick(shade, light, dark);
}

QString signOf(ChangeKind change)
{
    static constexpr std::array<char16_t, 5> signs{u'→', u'≈', u'≠', u'+', u'−'};
    return QChar(signs[std::size_t(change)]);
}

QPen wirePen(Precision precision, Shade shade)
{
    const QColor color = precision == Precision::Float ? canvasColors(shade).edge : colorOf(precision, shade);
    const double width = precision <= Precision::Bits8 ? 2 : precision == Precision::Bits16 ? 3 : 1.25;
    return {color, width, precision == Precision::Other ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap};
}

RegionStyle regionStyle(Region::Kind kind, Shade shade)
{
    const QColor background = canvasColors(shade).background;
    const Status status = kind == Region::Kind::Partition ? Status::Integer
                          : kind == Region::Kind::Float   ? Status::Float
                                                          : Status::Fallback;
    const QColor color = colorOf(status, shade);
    const bool isPartition = kind == Region::Kind::Partition;
    return {blend(background, color, isPartition ? 0.07 : 0.19), blend(background, color, isPartition ? 0.4 : 0.6)};
}

Legend::Legend(const Markup& markup, Shade shade, double widest) : m_shade(shade)
{
    addColoring(markup);
    addRegions(markup);
    addWires(markup);
    wrap(widest);
}

void Legend::wrap(double widest)
{
    m_size = {0, 0};
    const QFontMetricsF metrics(m_fonts.suffix);
    QPointF next;
    for (Entry& entry : m_entries) {
        const double width = entry.sampleWidth + sampleGap + metrics.horizontalAdvance(entry.text);
        if (next.x() > 0 && next.x() + width > widest)
            next = {0, next.y() + lineHeight};
        entry.rect = {next, QSizeF(width, lineHeight)};
        next.rx() += std::ceil(width) + entryGap;
        m_size = m_size.expandedTo({entry.rect.right(), entry.rect.bottom()});
    }
}

void Legend::addSwatch(const QString& text, const QColor& color)
{
    m_entries.push_back({.text = text, .sample = [color](QPainter& painter, const QRectF& rect) {
                             painter.setPen(Qt::NoPen);
                             painter.setBrush(color);
                             painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 2, 2);
                         }});
}

void Legend::addColoring(const Markup& markup)
{
    const Outline& outline = *markup.outline;
    std::set<Status> statuses;
    std::set<OperatorFamily> families;
    std::set<Precision> precisions;
    std::set<ChangeKind> changes;
    const Coloring coloring = markup.annotations.coloring;
    for (ItemId id = 0; id < outline.size(); ++id) {
        const Markup::OfItem& mark = markup.items[id];
        if (mark.change)
            changes.insert(*mark.change);
        if (!outline.isCard(id) || markup.annotations.changes)
            continue;
        if (mark.status && (coloring == Coloring::Status || severityOf(*mark.status) >= severityOf(Status::Fallback)))
            statuses.insert(*mark.status);
        if (coloring == Coloring::Operator)
            families.insert(familyOf(*outline[id].node));
        if (coloring == Coloring::Precision)
            precisions.insert(precisionOf(mark.type));
    }

    for (const ChangeKind change : changes)
        addSwatch(signOf(change) + ' ' + titleOf(change), colorOf(change, m_shade));
    for (const OperatorFamily family : families)
        addSwatch(titleOf(family), colorOf(family, m_shade));
    for (const Precision precision : precisions)
        addSwatch(titleOf(precision), colorOf(precision, m_shade));
    if (markup.scale)
        addRamp(markup);
    for (const Status status : statuses)
        m_entries.push_back(
            {titleOf(status), meaningOf(status),
             [status, shade = m_shade](QPainter& painter, QRectF rect) { paintGlyph(painter, rect, status, shade); }});
}

void Legend::addRamp(const Markup& markup)
{
    const bool lowIsBad = markup.scale->combine == Overlay::Combine::Least;
    const QString text = Tr::tr("%1: %2 to %3")
                             .arg(markup.scale->title, markup.valueText(lowIsBad ? markup.greatest : markup.least),
                                  markup.valueText(lowIsBad ? markup.least : markup.greatest));
    const auto sample = [shade = m_shade](QPainter& painter, const QRectF& rect) {
        QLinearGradient gradient(rect.topLeft(), rect.topRight());
        for (int stop = 0; stop <= 4; ++stop)
            gradient.setColorAt(stop / 4.0, rampColor(stop / 4.0, shade));
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradient);
        painter.drawRoundedRect(rect.adjusted(0, 1, 0, -1), 2, 2);
    };
    m_entries.push_back({.text = text, .sample = sample, .sampleWidth = 40});
}

void Legend::addRegions(const Markup& markup)
{
    if (markup.annotations.coloring != Coloring::Status || markup.annotations.changes)
        return;
    std::set<Region::Kind> kinds;
    for (const Markup::OfItem& mark : markup.items)
        for (const int region : {mark.partition, mark.region})
            if (region >= 0)
                kinds.insert(markup.annotations.diagnosis->regions[region].kind);
    for (const Region::Kind kind : kinds) {
        const auto sample = [style = regionStyle(kind, m_shade)](QPainter& painter, const QRectF& rect) {
            painter.setPen(style.outline);
            painter.setBrush(style.fill);
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        };
        m_entries.push_back({.text = regionTitle(kind), .sample = sample, .sampleWidth = 20});
    }
}

void Legend::addWires(const Markup& markup)
{
    std::set<Precision> precisions;
    for (FlowId id = 0; id < markup.outline->flowCount(); ++id)
        if (!markup.outline->flow(id).readers.empty())
            precisions.insert(precisionOf(markup.flows[id].type));
    if (precisions.size() < 2)
        return;
    for (const Precision precision : precisions) {
        // Cards that are coloured by precision have explained that colour already.
        if (markup.annotations.coloring == Coloring::Precision && words().contains(titleOf(precision)))
            continue;
        const auto sample = [pen = wirePen(precision, m_shade)](QPainter& painter, const QRectF& rect) {
            painter.setPen(pen);
            painter.drawLine(QPointF(rect.left(), rect.center().y()), QPointF(rect.right(), rect.center().y()));
        };
        m_entries.push_back({titleOf(precision), Tr::tr("The type of the data on an edge."), sample, 16});
    }
}

void Legend::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_fonts.suffix);
    for (const Entry& entry : m_entries) {
        entry.sample(painter, {entry.rect.left(), entry.rect.center().y() - 6, entry.sampleWidth, 12});
        painter.setPen(canvasColors(m_shade).text);
        painter.drawText(entry.rect.topLeft() + QPointF(entry.sampleWidth + sampleGap, lineHeight / 2 + 4), entry.text);
    }
    painter.restore();
}

QString Legend::meaningAt(QPointF point) const
{
    for (const Entry& entry : m_entries)
        if (entry.rect.contains(point))
            return entry.meaning;
    return {};
}

QStringList Legend::words() const
{
    QStringList words;
    for (const Entry& entry : m_entries)
        words << entry.text;
    return words;
}

} // namespace qs
