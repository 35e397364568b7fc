// A comparison is a row of titled panels and a column of notes. The task decides which: photographs with boxes or
// masks, bars for classes, or an output's own values. Photographs keep their shape, and charts share the width that
// is left.
#include "core/present/samples/SamplePicture.h"

#include "core/present/samples/Charts.h"
#include "core/present/samples/Marks.h"
#include "core/run/data/Images.h"
#include "core/run/data/TokenFeeder.h"

#include <QPainter>

#include <cmath>

namespace qs {
namespace {

using namespace samples;
using Fate = FoundObject::Fate;
using Paint = std::function<void(QPainter&, const QRectF&)>;

constexpr int gap = 8;
/// Larger than any screen shows it, and small enough to be scaled at each step of a resize.
constexpr int longestSide = 1600;

struct SheetPanel {
    QString title;
    /// Width over height. Zero for a chart.
    double aspect = 0;
    Paint paint;
};

struct Note {
    QString text;
    Paint swatch;
    /// At the right end.
    QString figure;
    bool isMuted = false;
};

struct Sheet {
    std::vector<SheetPanel> panels;
    std::vector<Note> notes;
};

Paint filled(const QColor& color, double height = 12)
{
    return [=](QPainter& painter, const QRectF& place) {
        painter.fillRect(QRectF(place.left(), place.center().y() - (height / 2), place.width(), height), color);
    };
}

double aspectOf(QSizeF size)
{
    return size.isEmpty() ? 1 : size.width() / size.height();
}

SheetPanel photographPanel(const QString& title, const ShownSample& sample, std::function<void(Photograph&)> draw = {})
{
    return {title, aspectOf(sample.region.size()),
            [&sample, draw = std::move(draw)](QPainter& painter, const QRectF& place) {
                Photograph photograph(painter, place, sample.picture, sample.region);
                if (draw)
                    draw(photograph);
            }};
}

std::vector<Note> objectNotes(const SampleView& view)
{
    if (view.reference.objects.empty() && view.quantized.objects.empty())
        return {{Tr::tr("No box is sure enough to draw")}};
    const auto swatch = [](Fate fate) {
        return [fate](QPainter& painter, const QRectF& place) { drawBoxSwatch(painter, place, fate); };
    };
    const auto count = [](const Answer& answer, Fate fate) {
        return formatCount(std::ranges::count(answer.objects, fate, &FoundObject::fate));
    };
    std::vector<Note> notes{{Tr::tr("Matched"), swatch(Fate::Matched), count(view.reference, Fate::Matched)},
                            {Tr::tr("Lost (−)"), swatch(Fate::Lost), count(view.reference, Fate::Lost)},
                            {Tr::tr("New (+)"), swatch(Fate::New), count(view.quantized, Fate::New)}};
    std::vector<FoundObject> changed = view.reference.objects;
    changed.append_range(view.quantized.objects);
    std::erase_if(changed, [](const FoundObject& object) { return object.fate == Fate::Matched; });
    std::ranges::stable_sort(changed, std::greater(), &FoundObject::score);
    for (const FoundObject& object : changed)
        notes.push_back({.text = captionOf(object), .isMuted = true});
    return notes;
}

std::vector<Note> maskNotes(const ClassMask& wanted, const ClassMask& got)
{
    const auto countsOf = [](const ClassMask& mask) {
        std::vector<std::size_t> counts(ClassMask::ignored + 1);
        for (const std::uint16_t label : mask.classes)
            ++counts[label];
        return counts;
    };
    const auto before = countsOf(wanted);
    const auto after = countsOf(got);
    auto names = wanted.names;
    names.insert(got.names.begin(), got.names.end());
    auto labels = names | std::views::keys | std::ranges::to<std::vector>();
    std::ranges::stable_sort(labels, std::greater(), [&](std::uint16_t label) { return before[label] + after[label]; });

    const auto pixels = double(wanted.classes.size());
    const double changed = std::ranges::fold_left(
        std::views::zip_transform(std::not_equal_to(), wanted.classes, got.classes), 0.0, std::plus());
    std::vector<Note> notes{{Tr::tr("Differs"), filled(differenceColor()), formatShare(changed / pixels)}};
    const auto percent = [&](std::size_t count) { return QLocale().toString(100 * double(count) / pixels, 'f', 0); };
    for (const std::uint16_t label : labels)
        notes.push_back({names[label], filled(classColor(label)),
                         Tr::tr("%1 → %2%").arg(percent(before[label]), percent(after[label]))});
    return notes;
}

Sheet overlaySheet(const ShownSample& sample, bool showsLabels)
{
    const SampleView& view = sample.view;
    Sheet sheet{{photographPanel(Tr::tr("Float"), sample, [&](Photograph& on) { on.draw(view.reference); }),
                 photographPanel(Tr::tr("Quantized"), sample, [&](Photograph& on) { on.draw(view.quantized); })}};
    if (const auto &wanted = view.reference.mask, &got = view.quantized.mask; wanted && got) {
        sheet.panels.push_back(
            photographPanel(Tr::tr("Difference"), sample, [&](Photograph& on) { on.drawDifference(*wanted, *got); }));
        sheet.notes = maskNotes(*wanted, *got);
    } else {
        sheet.notes = objectNotes(view);
    }
    if (const auto& truth = view.truth; showsLabels && truth)
        sheet.panels.push_back(
            photographPanel(Tr::tr("Labels"), sample, [&](Photograph& on) { on.draw(*truth, false); }));
    return sheet;
}

Sheet classSheet(const ShownSample& sample, Shade shade)
{
    const SampleView& view = sample.view;
    const RankedClass* right = view.truth && !view.truth->classes.empty() ? &view.truth->classes.front() : nullptr;
    const auto bars = [=](const Answer& answer) {
        return [=, &answer](QPainter& painter, const QRectF& place) {
            drawClasses(painter, place, answer.classes, right ? std::optional(right->label) : std::nullopt, shade);
        };
    };
    Sheet sheet{{{Tr::tr("Float"), 0, bars(view.reference)}, {Tr::tr("Quantized"), 0, bars(view.quantized)}}};
    if (const QString text = view.prompt; !text.isEmpty())
        sheet.panels.insert(sheet.panels.begin(), {Tr::tr("Sample"), 0, [=](QPainter& painter, const QRectF& place) {
                                                       drawText(painter, place, {{text, canvasColors(shade).text}});
                                                   }});
    const QString title = right ? Tr::tr("Label: %1").arg(right->name) : Tr::tr("Sample");
    if (!sample.picture.isNull())
        sheet.panels.insert(sheet.panels.begin(), photographPanel(title, sample));
    else if (right)
        sheet.notes.push_back({title});
    return sheet;
}

Sheet valueSheet(const ShownSample& sample, Shade shade)
{
    Sheet sheet{.notes = {{sample.view.summary}}};
    const auto& output = sample.view.output;
    if (const auto images = output.and_then(OutputImages::of)) {
        const auto panel = [](const QString& title, const QImage& image) {
            return SheetPanel{title, aspectOf(image.size()), [image](QPainter& painter, const QRectF& place) {
                                  const Photograph photograph(painter, place, image, image.rect());
                              }};
        };
        sheet.panels = {panel(Tr::tr("Float"), images->reference), panel(Tr::tr("Quantized"), images->quantized),
                        panel(Tr::tr("Difference × %1").arg(OutputImages::magnification), images->difference)};
        sheet.notes.push_back({.text = qstr(output->name), .isMuted = true});
        return sheet;
    }
    if (!sample.picture.isNull())
        sheet.panels.push_back(photographPanel(Tr::tr("Sample"), sample));
    if (!output)
        return sheet;
    sheet.panels.push_back(
        {Tr::tr("The values of “%1” %2").arg(qstr(output->name), shapeText(output->reference.shape())), 0,
         [&output, shade](QPainter& painter, const QRectF& place) { drawValues(painter, place, *output, shade); }});
    sheet.notes.push_back({Tr::tr("Float"), filled(floatLineColor(shade), 4)});
    sheet.notes.push_back({Tr::tr("Quantized"), filled(quantizedLineColor(shade), 1.5)});
    sheet.notes.push_back({Tr::tr("Difference"), filled(differenceLineColor(shade), 1.5)});
    return sheet;
}

Sheet textSheet(const SampleView& view, Shade shade)
{
    const CanvasColors& colors = canvasColors(shade);
    const auto passage = [&](const Answer& answer, const QColor& own) -> Paint {
        return [runs = std::vector<TextRun>{{view.prompt, colors.mutedText},
                                            {view.sharedText, colors.text},
                                            {answer.text, colors.text, own}}](QPainter& painter, const QRectF& place) {
            drawText(painter, place, runs);
        };
    };
    QColor marker = differenceLineColor(shade);
    marker.setAlphaF(0.25F);
    return {
        {{Tr::tr("Float"), 0, passage(view.reference, marker)},
         {Tr::tr("Quantized"), 0, passage(view.quantized, marker)}},
        {{view.summary}, {Tr::tr("Prompt"), filled(colors.mutedText, 2)}, {Tr::tr("After they part"), filled(marker)}}};
}

Sheet sheetOf(const ShownSample& sample, const SampleStyle& style)
{
    switch (sample.view.task) {
    case TaskKind::Detect:
    case TaskKind::Segment: return overlaySheet(sample, style.showsLabels);
    case TaskKind::Classify: return classSheet(sample, style.shade);
    case TaskKind::Language:
        return sample.view.output ? valueSheet(sample, style.shade) : textSheet(sample.view, style.shade);
    default: return valueSheet(sample, style.shade);
    }
}

void drawLine(QPainter& painter, const QRectF& place, const QString& text, const QColor& color)
{
    painter.setPen(color);
    painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, place.width()));
}

void drawNotes(QPainter& painter, const QRectF& place, std::vector<Note> notes, double lineHeight, Shade shade)
{
    const CanvasColors& colors = canvasColors(shade);
    if (const auto fitting = std::size_t(std::max(place.height() / lineHeight, 1.0)); notes.size() > fitting) {
        const int more = int(notes.size() - fitting) + 1;
        notes.resize(fitting);
        notes.back() = {.text = Tr::tr("and %n more", nullptr, more), .isMuted = true};
    }
    QRectF row(place.topLeft(), QSizeF(place.width(), lineHeight));
    for (const Note& note : notes) {
        QRectF text = row;
        if (note.swatch) {
            note.swatch(painter, QRectF(row.left(), row.center().y() - 8, 22, 16));
            text.setLeft(row.left() + 22 + 6);
        }
        painter.setPen(colors.text);
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, note.figure);
        text.setRight(text.right() - QFontMetricsF(painter.font()).horizontalAdvance(note.figure) - 4);
        drawLine(painter, text, note.text, note.isMuted ? colors.mutedText : colors.text);
        row.translate(0, lineHeight);
    }
}

QImage painted(QSize size, const SampleStyle& style, const std::function<void(QPainter&)>& paint)
{
    QImage image(size.expandedTo({1, 1}) * style.pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(style.pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style.font);
    paint(painter);
    return image;
}

} // namespace

ShownSample ShownSample::of(const SampleViewer& viewer, std::size_t index, const Task& task)
{
    ShownSample sample{viewer.view(index, task)};
    sample.region = QRectF({}, sample.view.photograph.isEmpty() ? QSize(1, 1) : sample.view.photograph);
    if (viewer.data().kind() == Dataset::Kind::Images)
        sample.picture = readImage(sample.view.file);
    if (std::max(sample.picture.width(), sample.picture.height()) > longestSide)
        sample.picture = sample.picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return sample;
}

QImage drawComparison(const ShownSample& sample, const SampleStyle& style)
{
    const Sheet sheet = sheetOf(sample, style);
    const QFontMetricsF metrics(style.font);
    const double line = std::ceil(metrics.height()) + 5;
    const double letter = metrics.horizontalAdvance('0');
    // The first note is the summary, which should be read whole.
    const double notesWidth =
        sheet.notes.empty() ? 0
                            : std::round(std::max(std::clamp(style.room.width() / 5.0, 17 * letter, 26 * letter),
                                                  std::min(metrics.horizontalAdvance(sheet.notes.front().text) + letter,
                                                           style.room.width() / 3.0)));
    const double width =
        style.room.width() - notesWidth - (gap * (double(sheet.panels.size()) - (sheet.notes.empty() ? 1 : 0)));

    const auto charts = double(std::ranges::count(sheet.panels, 0.0, &SheetPanel::aspect));
    const double aspects =
        std::ranges::fold_left(sheet.panels | std::views::transform(&SheetPanel::aspect), 0.0, std::plus());
    const double room = std::max(style.room.height() - line, 1.0);
    const double photoHeight =
        std::floor(std::clamp((charts > 0 ? width / 3 : width) / std::max(aspects, 0.01), 1.0, room));
    const double chartWidth =
        std::floor(std::min((width - (photoHeight * aspects)) / std::max(charts, 1.0), 140 * letter));
    const double chartHeight = charts > 0 ? 7.5 * line : 0;
    const double height = std::min(room, std::max({aspects > 0 ? photoHeight : 0, chartHeight,
                                                   line * double(std::min<std::size_t>(sheet.notes.size(), 8))}));

    return painted(QSize(style.room.width(), int(line + height)), style, [&](QPainter& painter) {
        double left = 0;
        for (const SheetPanel& panel : sheet.panels) {
            const QSizeF size = panel.aspect > 0 ? QSizeF(std::floor(photoHeight * panel.aspect), photoHeight)
                                                 : QSizeF(chartWidth, height);
            if (size.isEmpty())
                continue;
            drawLine(painter, QRectF(left, 0, size.width(), line - 2), panel.title,
                     canvasColors(style.shade).mutedText);
            panel.paint(painter, QRectF(QPointF(left, line), size));
            left += size.width() + gap;
        }
        drawNotes(painter, QRectF(left + 2, line, notesWidth - 2, height), sheet.notes, line, style.shade);
    });
}

QImage drawSequence(const Sample& sample, const SampleStyle& style)
{
    if (!sample.sound && !sample.passage)
        return {};
    return painted(style.room, style, [&](QPainter& painter) {
        QRectF place({}, style.room);
        if (sample.sound) {
            const QRectF band({}, QSizeF(place.width(), place.height() / (sample.passage ? 2 : 1)));
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(band, spectrogramOf(*sample.sound));
            place.setTop(band.bottom() + 8);
        }
        if (!sample.passage)
            return;
        const CanvasColors& colors = canvasColors(style.shade);
        const Tokenizer& tokenizer = sample.passage->feeder->tokenizer();
        std::array tints{floatLineColor(style.shade), quantizedLineColor(style.shade)};
        for (QColor& tint : tints)
            tint.setAlphaF(0.22F);
        constexpr std::size_t mostTokens = 600;
        std::vector<TextRun> runs;
        for (const TokenId id : sample.passage->ids | std::views::take(mostTokens)) {
            runs.push_back({tokenizer.decode(std::array{id}), tokenizer.isSpecial(id) ? colors.mutedText : colors.text,
                            tints[runs.size() / 2 % 2]});
            runs.push_back({QStringLiteral("\u2009"), colors.text});
        }
        drawText(painter, place, runs);
    });
}

QImage drawFloatAnswer(const ShownSample& sample, const SampleStyle& style)
{
    const QSizeF shape = sample.picture.isNull() ? sample.region.size() : QSizeF(sample.picture.size());
    QRectF place({}, shape.scaled(style.room, Qt::KeepAspectRatio));
    place.moveCenter(QRectF({}, style.room).center());
    return painted(style.room, style, [&](QPainter& painter) {
        Photograph(painter, place.toRect(), sample.picture, sample.region).draw(sample.view.reference);
    });
}

} // namespace qs
