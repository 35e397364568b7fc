#include "core/present/samples/Marks.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QPainter>

#include <array>

namespace qs::samples {
namespace {

using Fate = FoundObject::Fate;

constexpr QRgb ink = 0x14161A;
constexpr QRgb ground = 0x3A3F49;

QColor fateColor(Fate fate)
{
    return QColor::fromRgb(fate == Fate::Lost ? 0xFF7A45 : fate == Fate::New ? 0xF0E442 : 0x56B4E9);
}

/// Over a dark line, so that it shows on any photograph.
void drawBox(QPainter& painter, const QRectF& box, Fate fate)
{
    QPen pen(fateColor(fate), fate == Fate::Matched ? 1.25 : 2.25, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    if (fate != Fate::Matched)
        pen.setDashPattern(fate == Fate::Lost ? QList<qreal>{3, 1.5} : QList<qreal>{1, 1});
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 150), pen.widthF() + 1.5, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(box);
    painter.setPen(pen);
    painter.drawRect(box);
}

QImage imageOf(const ClassMask& mask, const std::function<QRgb(std::size_t pixel)>& colorAt)
{
    QImage image(mask.size, QImage::Format_ARGB32);
    std::size_t index = 0;
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()))
            pixel = colorAt(index++);
    return image;
}

struct Patch {
    std::uint16_t label = 0;
    std::size_t pixels = 0;
    QPointF sum;
    /// Its own pixel that is nearest to its centre of mass, which may lie in another class.
    QPointF anchor;
    double distance = INFINITY;
};

/// One for each class, the largest first.
std::vector<Patch> patchesOf(const ClassMask& mask)
{
    std::map<std::uint16_t, Patch> patches;
    const auto forEachPixel = [&](auto visit) {
        const int step = std::max(1, mask.size.width() / 128);
        for (int y = 0; y < mask.size.height(); y += step)
            for (int x = 0; x < mask.size.width(); x += step) {
                const std::uint16_t label = mask.classes[(std::size_t(y) * mask.size.width()) + x];
                visit(patches.try_emplace(label, label).first->second, QPointF(x + 0.5, y + 0.5));
            }
    };
    forEachPixel([](Patch& patch, QPointF point) {
        ++patch.pixels;
        patch.sum += point;
    });
    forEachPixel([](Patch& patch, QPointF point) {
        if (const double distance = QLineF(point, patch.sum / double(patch.pixels)).length();
            distance < patch.distance) {
            patch.distance = distance;
            patch.anchor = point;
        }
    });
    auto sorted = patches | std::views::values | std::ranges::to<std::vector>();
    std::ranges::stable_sort(sorted, std::greater(), &Patch::pixels);
    return sorted;
}

} // namespace

Photograph::Photograph(QPainter& painter, const QRectF& place, const QImage& picture, const QRectF& region)
    : m_painter(painter), m_place(place), m_region(region)
{
    painter.save();
    painter.setClipRect(place);
    painter.fillRect(place, QColor::fromRgb(ground));
    // Small pictures are enlarged without smoothing, to show how little the model gets. QPainter's own way of
    // shrinking would skip pixels.
    const QSize pixels = (place.size() * painter.device()->devicePixelRatio()).toSize();
    if (!picture.isNull())
        painter.drawImage(place, picture.scaled(pixels, Qt::IgnoreAspectRatio,
                                                pixels.width() < 2 * picture.width() ? Qt::SmoothTransformation
                                                                                     : Qt::FastTransformation));
    QFont font = painter.font();
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * (place.width() < 320 ? 0.8 : 0.92)));
    painter.setFont(font);
}

Photograph::~Photograph()
{
    m_painter.restore();
}

QRectF Photograph::placeOf(const QRectF& box) const
{
    const double across = m_place.width() / m_region.width();
    const double down = m_place.height() / m_region.height();
    return {m_place.x() + ((box.x() - m_region.x()) * across), m_place.y() + ((box.y() - m_region.y()) * down),
            box.width() * across, box.height() * down};
}

void Photograph::draw(const Answer& answer, bool withScores)
{
    if (answer.mask)
        drawMask(*answer.mask);
    drawObjects(answer.objects, withScores);
}

void Photograph::drawObjects(const std::vector<FoundObject>& objects, bool withScores)
{
    // What has changed lies on top, and has the first claim to a tag.
    std::vector<FoundObject> ordered = objects;
    std::ranges::stable_partition(ordered, [](const FoundObject& object) { return object.fate != Fate::Matched; });
    const auto boxOf = [&](const FoundObject& object) { return placeOf(object.box) & m_place.adjusted(1, 1, -1, -1); };
    std::erase_if(ordered, [&](const FoundObject& object) { return !boxOf(object).isValid(); });
    for (const FoundObject& object : ordered | std::views::reverse)
        drawBox(m_painter, boxOf(object), object.fate);
    for (const FoundObject& object : ordered) {
        const QRectF box = boxOf(object).adjusted(-1, 0, 0, 0);
        const QString text = captionOf(object, withScores);
        drawTag(text, fateColor(object.fate), {box.topLeft() - QPointF(0, tagSize(text).height()), box.bottomLeft()});
    }
}

void Photograph::drawMask(const ClassMask& mask)
{
    std::vector<QRgb> colors(mask.names.empty() ? 0 : mask.names.rbegin()->first + 1);
    for (const std::uint16_t label : mask.names | std::views::keys)
        colors[label] = (classColor(label).rgb() & RGB_MASK) | (label == 0 ? 0x80000000 : 0xA8000000);
    const QRectF place = placeOf(mask.region);
    m_painter.drawImage(place, imageOf(mask, [&](std::size_t pixel) {
                            return mask.classes[pixel] < colors.size() ? colors[mask.classes[pixel]] : 0;
                        }));
    const std::vector<Patch> patches = patchesOf(mask);
    for (const Patch& patch : patches) {
        constexpr std::size_t largestOverSmallest = 200;
        if (patch.label == 0 || !mask.names.contains(patch.label) ||
            patch.pixels * largestOverSmallest < patches.front().pixels)
            continue;
        const QString& name = mask.names.at(patch.label);
        const QPointF centre(place.x() + (patch.anchor.x() * place.width() / mask.size.width()),
                             place.y() + (patch.anchor.y() * place.height() / mask.size.height()));
        drawTag(name, classColor(patch.label), {centre - QRectF({}, tagSize(name)).center()});
    }
}

void Photograph::drawDifference(const ClassMask& first, const ClassMask& second)
{
    m_painter.fillRect(m_place, QColor(0, 0, 0, 165));
    const QRgb lit = differenceColor().rgb();
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.drawImage(placeOf(first.region), imageOf(first, [&](std::size_t pixel) {
                            return first.classes[pixel] == second.classes.at(pixel) ? 0 : lit;
                        }));
}

QSizeF Photograph::tagSize(const QString& text) const
{
    const QFontMetricsF metrics(m_painter.font());
    return {std::min(metrics.horizontalAdvance(text) + 6, m_place.width()), std::ceil(metrics.height())};
}

void Photograph::drawTag(const QString& text, const QColor& color, std::initializer_list<QPointF> corners)
{
    for (const QPointF corner : corners) {
        QRectF tag(corner, tagSize(text));
        tag.moveLeft(std::max(m_place.left(), std::min(tag.left(), m_place.right() - tag.width())));
        tag.moveTop(std::max(m_place.top(), std::min(tag.top(), m_place.bottom() - tag.height())));
        if (std::ranges::any_of(m_tags, [&](const QRectF& other) { return other.intersects(tag); }))
            continue;
        m_tags.push_back(tag);
        m_painter.fillRect(tag, color);
        m_painter.setPen(QColor::fromRgb(ink));
        m_painter.drawText(tag.adjusted(3, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text);
        return;
    }
}

QString captionOf(const FoundObject& object, bool withScore)
{
    const QString sign = object.fate == Fate::Lost ? "− " : object.fate == Fate::New ? "+ " : "";
    return sign + (withScore ? Tr::tr("%1 %2%").arg(object.name, QLocale().toString(100 * object.score, 'f', 0))
                             : object.name);
}

void drawBoxSwatch(QPainter& painter, const QRectF& place, Fate fate)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgb(ground));
    painter.drawRoundedRect(place, 2, 2);
    drawBox(painter, place.adjusted(3, 3, -3, -3), fate);
}

QColor classColor(std::uint16_t label)
{
    // The first class is nearly always the background. The golden angle keeps any few of the others apart.
    if (label == 0)
        return QColor::fromRgb(ink);
    return QColor::fromHsv(int(label * 137.508) % 360, label % 2 == 0 ? 120 : 165, 250);
}

QColor differenceColor()
{
    return fateColor(Fate::New);
}

} // namespace qs::samples
