#include "core/present/picture/Colors.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace qs {

namespace {

void paintExclamation(QPainter& painter, double top, double bottom)
{
    painter.drawLine(QPointF(8, top), QPointF(8, bottom - 3));
    painter.drawLine(QPointF(8, bottom - 0.1), QPointF(8, bottom));
}

} // namespace

std::span<const Spelling<Shade>> spellings(Shade)
{
    static constexpr std::array<Spelling<Shade>, 2> words{{{Shade::Light, "light"}, {Shade::Dark, "dark"}}};
    return words;
}

QColor pick(Shade shade, QRgb light, QRgb dark)
{
    return QColor::fromRgb(shade == Shade::Light ? light : dark);
}

const CanvasColors& canvasColors(Shade shade)
{
    static const CanvasColors light{.background = QColor::fromRgb(0xF7F8FA),
                                    .card = QColor::fromRgb(0xFFFFFF),
                                    .cardBorder = QColor::fromRgb(0xC3C9D3),
                                    .group = QColor::fromRgb(0xEEF0F4),
                                    .groupBorder = QColor::fromRgb(0xD3D8E0),
                                    .text = QColor::fromRgb(0x1B2029),
                                    .mutedText = QColor::fromRgb(0x5D6675),
                                    .edge = QColor::fromRgb(0x8A93A2),
                                    .accent = QColor::fromRgb(0x5B4BDB)};
    static const CanvasColors dark{.background = QColor::fromRgb(0x16181D),
                                   .card = QColor::fromRgb(0x262A32),
                                   .cardBorder = QColor::fromRgb(0x49505E),
                                   .group = QColor::fromRgb(0x1D2026),
                                   .groupBorder = QColor::fromRgb(0x353B46),
                                   .text = QColor::fromRgb(0xE8EAEF),
                                   .mutedText = QColor::fromRgb(0xA0A8B6),
                                   .edge = QColor::fromRgb(0x717A8A),
                                   .accent = QColor::fromRgb(0xA99DFF)};
    return shade == Shade::Light ? light : dark;
}

QColor colorOf(Status status, Shade shade)
{
    switch (status) {
    case Status::Integer: return pick(shade, 0x0072B2, 0x56B4E9);
    case Status::Fallback: return pick(shade, 0xB87A00, 0xF0E442);
    case Status::Rejected: return pick(shade, 0x9E2A00, 0xFF7A45);
    case Status::Unsafe: return pick(shade, 0xB0307A, 0xF08CC8);
    case Status::HostIo: return pick(shade, 0x007F66, 0x3CC9A4);
    case Status::Float:
    case Status::Unknown:
    case Status::Absorbed: break;
    }
    return pick(shade, 0x6B7280, 0x9CA3AF);
}

QColor colorOf(Precision precision, Shade shade)
{
    switch (precision) {
    case Precision::Bits4: return pick(shade, 0xB0307A, 0xF08CC8);
    case Precision::Bits8: return pick(shade, 0x0072B2, 0x56B4E9);
    case Precision::Bits16: return pick(shade, 0x00876A, 0x3CC9A4);
    case Precision::Half: return pick(shade, 0xB5651D, 0xE8A560);
    case Precision::Float: return pick(shade, 0x6B7280, 0x9CA3AF);
    case Precision::Other: break;
    }
    return pick(shade, 0x9AA1AD, 0x666E7C);
}

QColor rampColor(double position, Shade shade)
{
    // Each ramp starts near the canvas's own lightness, so that the high values stand out.
    static constexpr std::array<QRgb, 5> light{0xFBE9B7, 0xF7B267, 0xE8683F, 0xB62B52, 0x5E1660};
    static constexpr std::array<QRgb, 5> dark{0x40306B, 0x8C3478, 0xD4506A, 0xF78F52, 0xFBE58C};
    const auto& stops = shade == Shade::Light ? light : dark;
    const double scaled = std::clamp(position, 0.0, 1.0) * double(stops.size() - 1);
    const std::size_t below = std::min(std::size_t(scaled), stops.size() - 2);
    return blend(QColor::fromRgb(stops[below]), QColor::fromRgb(stops[below + 1]), scaled - double(below));
}

QColor blend(const QColor& base, const QColor& tint, double amount)
{
    const auto mix = [amount](int from, int to) { return qRound(from + (to - from) * amount); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

void paintGlyph(QPainter& painter, const QRectF& box, Status status, Shade shade)
{
    const QColor color = colorOf(status, shade);
    const QPen outline(color, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const QPen mark(pick(shade, 0xFFFFFF, 0x16181D), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 16, box.height() / 16);
    painter.setPen(outline);
    painter.setBrush(color);
    switch (status) {
    case Status::Integer:
        painter.drawEllipse(QPointF(8, 8), 6.6, 6.6);
        painter.setPen(mark);
        painter.drawPolyline(QPolygonF({{4.8, 8.3}, {7, 10.5}, {11.2, 5.7}}));
        break;
    case Status::Float:
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(2.4, 2.4, 11.2, 11.2), 1.5, 1.5);
        break;
    case Status::Fallback:
        painter.drawPolygon(QPolygonF({{8, 1.6}, {15, 14}, {1, 14}}));
        painter.setPen(mark);
        paintExclamation(painter, 6, 12.3);
        break;
    case Status::Rejected:
        painter.drawPolygon(QPolygonF(
            {{5.2, 1.3}, {10.8, 1.3}, {14.7, 5.2}, {14.7, 10.8}, {10.8, 14.7}, {5.2, 14.7}, {1.3, 10.8}, {1.3, 5.2}}));
        painter.setPen(mark);
        painter.drawLine(QPointF(5.4, 5.4), QPointF(10.6, 10.6));
        painter.drawLine(QPointF(10.6, 5.4), QPointF(5.4, 10.6));
        break;
    case Status::Unsafe:
        painter.drawPolygon(QPolygonF({{8, 0.9}, {15.1, 8}, {8, 15.1}, {0.9, 8}}));
        painter.setPen(mark);
        paintExclamation(painter, 4.6, 11.4);
        break;
    case Status::HostIo:
        painter.drawPolyline(QPolygonF({{2, 5}, {14, 5}, {11, 2}}));
        painter.drawPolyline(QPolygonF({{14, 11}, {2, 11}, {5, 14}}));
        break;
    case Status::Absorbed: painter.drawEllipse(QPointF(8, 8), 2, 2); break;
    case Status::Unknown:
        painter.setBrush(Qt::NoBrush);
        painter.drawArc(QRectF(4.5, 2, 7, 7), -90 * 16, 270 * 16);
        painter.drawLine(QPointF(8, 9), QPointF(8, 10.4));
        painter.drawPoint(QPointF(8, 13.6));
        break;
    }
    painter.restore();
}

} // namespace qs
