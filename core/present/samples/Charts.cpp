#include "core/present/samples/Charts.h"

#include "core/run/sound/LogMel.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace qs::samples {
namespace {

Range finiteBounds(std::span<const float> values)
{
    Range bounds{INFINITY, -INFINITY};
    for (const float value : values)
        if (std::isfinite(value))
            bounds = {std::min(bounds.min, value), std::max(bounds.max, value)};
    return bounds.min <= bounds.max ? bounds : Range{0, 0};
}

/// Where several values share a pixel, the line goes through their least and their greatest.
QPolygonF lineOf(std::span<const float> values, const QRectF& place, Range scale)
{
    const std::size_t columns = std::min(values.size(), std::size_t(std::max(place.width(), 1.0)));
    QPolygonF line;
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * values.size() / columns;
        const Range bounds = finiteBounds(values.subspan(first, ((column + 1) * values.size() / columns) - first));
        for (const double value : {bounds.min, bounds.max})
            line << QPointF(
                place.left() + (place.width() * (double(column) + 0.5) / double(columns)),
                place.bottom() -
                    (place.height() * std::clamp((value - scale.min) / (double(scale.max) - scale.min), -1.0, 2.0)));
    }
    return line;
}

} // namespace

void drawClasses(QPainter& painter, const QRectF& place, const std::vector<RankedClass>& classes,
                 std::optional<std::int64_t> right, Shade shade)
{
    const CanvasColors& colors = canvasColors(shade);
    const QFontMetricsF metrics(painter.font());
    const double height = std::ceil(metrics.height()) + 8;
    QRectF row(place.topLeft(), QSizeF(place.width(), height));
    for (const RankedClass& ranked : classes) {
        if (row.bottom() > place.bottom())
            break;
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(colors.card, colors.text, 0.05));
        painter.drawRoundedRect(row, 3, 3);
        painter.setBrush(blend(colors.card, colorOf(Status::Integer, shade), 0.3));
        painter.drawRoundedRect(
            QRectF(row.topLeft(), QSizeF(row.width() * std::clamp(ranked.probability, 0.0, 1.0), height)), 3, 3);

        QRectF text = row.adjusted(6, 0, -6, 0);
        const QString share = formatShare(ranked.probability);
        painter.setPen(colors.text);
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, share);
        text.setRight(text.right() - metrics.horizontalAdvance(share) - 6);
        if (ranked.label == right) {
            paintGlyph(painter, QRectF(text.left(), text.center().y() - 6.5, 13, 13), Status::Integer, shade);
            text.setLeft(text.left() + 18);
        }
        painter.setPen(colors.text);
        painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(ranked.name, Qt::ElideRight, text.width()));
        row.translate(0, height + 3);
    }
}

void drawText(QPainter& painter, const QRectF& place, const std::vector<TextRun>& runs)
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const TextRun& run : runs) {
        QTextCharFormat format;
        format.setForeground(run.color);
        format.setBackground(run.background);
        formats.push_back({int(text.size()), int(run.text.size()), format});
        text += QString(run.text).replace('\n', QChar(u'¶'));
    }
    QTextLayout layout(text, painter.font(), painter.device());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.beginLayout();
    for (double top = 0; top + painter.fontMetrics().height() <= place.height();) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(place.width() - 8);
        line.setPosition({0, top});
        top += line.height() + 2;
    }
    layout.endLayout();
    layout.draw(&painter, place.topLeft());
}

QImage spectrogramOf(const Sound& sound)
{
    constexpr int bands = 80;
    const auto frames = int(std::max<std::int64_t>(sound.samples.size() * melFramesPerSecond / sound.rate, 1));
    const Tensor levels = logMel(sound.samples.elements<float>(), sound.rate, bands, frames);
    const Range bounds = levels.bounds();
    QImage image(frames, bands, QImage::Format_RGB32);
    for (int band = 0; band < bands; ++band) {
        for (int frame = 0; frame < frames; ++frame) {
            const auto share = float((levels.at((std::int64_t(band) * frames) + frame) - bounds.min) / bounds.width());
            const float level = share > 0 ? std::min(share, 1.0F) : 0;
            image.setPixelColor(
                frame, bands - 1 - band,
                QColor::fromHsvF(std::fmod(0.72F + (0.44F * level), 1.0F), 1 - (0.6F * level * level), level));
        }
    }
    return image;
}

void drawValues(QPainter& painter, const QRectF& place, const OutputPair& output, Shade shade)
{
    const CanvasColors& colors = canvasColors(shade);
    const auto wanted = output.reference.toFloats();
    const auto got = output.quantized.toFloats();
    Range scale = finiteBounds(wanted);
    if (scale.min == scale.max)
        scale = {scale.min - std::max(1.0F, std::abs(scale.min)), scale.max + std::max(1.0F, std::abs(scale.max))};

    painter.save();
    const QFontMetricsF metrics(painter.font());
    const QString top = formatValue(scale.max);
    const QString bottom = formatValue(scale.min);
    const double axis = std::max(metrics.horizontalAdvance(top), metrics.horizontalAdvance(bottom));
    const QRectF upper(place.left() + axis + 6, place.top(), place.width() - axis - 6, (place.height() - 4) * 0.72);
    const QRectF lower(QPointF(upper.left(), upper.bottom() + 4), place.bottomRight());
    painter.setPen(colors.mutedText);
    const QRectF numbers(place.left(), upper.top(), axis, upper.height());
    painter.drawText(numbers, Qt::AlignRight | Qt::AlignTop, top);
    painter.drawText(numbers, Qt::AlignRight | Qt::AlignBottom, bottom);
    painter.drawText(QRectF(place.left(), lower.top(), axis, lower.height()), Qt::AlignRight | Qt::AlignVCenter,
                     formatValue(0));

    const auto draw = [&](std::span<const float> values, const QRectF& area, Range range, const QPen& pen) {
        painter.setClipRect(area);
        painter.setPen(pen);
        const QPolygonF line = lineOf(values, area.adjusted(2, 3, -2, -3), range);
        painter.drawPolyline(line);
        // A few values would make no line to speak of.
        painter.setPen(QPen(pen.color(), pen.widthF() + 3, Qt::SolidLine, Qt::RoundCap));
        if (values.size() <= 32)
            painter.drawPoints(line);
    };
    for (const QRectF& area : {upper, lower})
        painter.fillRect(area, blend(colors.card, colors.text, 0.05));
    draw(wanted, upper, scale, QPen(floatLineColor(shade), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw(got, upper, scale, QPen(quantizedLineColor(shade), 1));
    const auto reach = float(scale.width() / 2 * lower.height() / upper.height());
    if (wanted.size() == got.size() && reach > 0)
        draw(std::views::zip_transform(std::minus(), got, wanted) | std::ranges::to<std::vector>(), lower,
             {-reach, reach}, QPen(differenceLineColor(shade), 1));
    painter.restore();
}

QColor floatLineColor(Shade shade)
{
    return pick(shade, 0xC3C9D3, 0x596171);
}

QColor quantizedLineColor(Shade shade)
{
    return colorOf(Status::Integer, shade);
}

QColor differenceLineColor(Shade shade)
{
    return colorOf(Status::Rejected, shade);
}

std::optional<OutputImages> OutputImages::of(const OutputPair& output)
{
    constexpr std::int64_t shortestSide = 16;
    const Shape& shape = output.reference.shape();
    const auto isChannelCount = [](std::int64_t size) { return size == 1 || size == 3; };
    if (shape.size() != 4 || shape != output.quantized.shape() || shape[0] < 1)
        return std::nullopt;
    const bool isPlanar = isChannelCount(shape[1]);
    const std::int64_t channels = shape[isPlanar ? 1 : 3];
    const std::int64_t height = shape[isPlanar ? 2 : 1];
    const std::int64_t width = shape[isPlanar ? 3 : 2];
    if (!isChannelCount(channels) || std::min(width, height) < shortestSide ||
        std::max(width, height) > ImageSettings::maxSide)
        return std::nullopt;

    const auto wanted = output.reference.toFloats();
    const auto got = output.quantized.toFloats();
    const Range scale = finiteBounds(wanted);
    const auto imageOf = [&](const auto& valueAt) {
        QImage image(int(width), int(height), QImage::Format_RGB888);
        for (std::int64_t y = 0; y < height; ++y)
            for (const auto& [position, level] : std::views::enumerate(std::span(image.scanLine(int(y)), 3 * width))) {
                const std::int64_t pixel = (y * width) + (position / 3);
                const std::int64_t channel = position % channels;
                const float share =
                    valueAt(isPlanar ? (channel * width * height) + pixel : (pixel * channels) + channel) /
                    scale.width();
                level = uchar(share > 0 ? 255 * std::min(share, 1.0F) : 0);
            }
        return image;
    };
    return OutputImages{
        imageOf([&](std::int64_t index) { return wanted[index] - scale.min; }),
        imageOf([&](std::int64_t index) { return got[index] - scale.min; }),
        imageOf([&](std::int64_t index) { return magnification * std::abs(got[index] - wanted[index]); })};
}

} // namespace qs::samples
