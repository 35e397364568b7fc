#include "core/present/report/Pieces.h"
#include "core/present/report/Sections.h"
#include "core/run/evaluate/Texts.h"

#include <QBuffer>
#include <QPainter>

#include <cmath>

namespace qs::report {
namespace {

using enum HtmlTable::Align;

Html scoreTable(const Comparison& comparison)
{
    std::vector<Score> scores = comparison.otherScores;
    if (comparison.agreement && comparison.score && comparison.score->labelled)
        scores.push_back(*comparison.agreement);
    if (comparison.score)
        scores.insert(scores.begin(), *comparison.score);
    const auto points = [](double value) { return QLocale().toString(value, 'f', 1); };
    HtmlTable table({{Tr::tr("Score")},
                     {Tr::tr("Before"), Right},
                     {Tr::tr("After"), Right},
                     {Tr::tr("Drop"), Right},
                     {Tr::tr("Its 95% interval"), Right}});
    for (const Score& score : scores)
        table.addRow({&score == &scores.front() ? Html::element("strong", score.title) : score.title,
                      points(score.reference), points(score.quantized), points(score.drop),
                      std::isfinite(score.interval.high)
                          ? Tr::tr("%1 to %2").arg(points(score.interval.low), points(score.interval.high))
                          : Tr::tr("none")});
    return table.html();
}

Html outputTable(const Comparison& comparison)
{
    HtmlTable table({{Tr::tr("Output")},
                     {Tr::tr("SQNR (dB)"), Right},
                     {Tr::tr("Cosine"), Right},
                     {Tr::tr("Largest error"), Right}});
    for (const auto& [name, error] : comparison.outputs)
        table.addRow({code(qstr(name)), sqnrText(error), cosineText(error), largestErrorText(error)});
    for (const std::string& name : comparison.unequalOutputs)
        table.addRow({code(qstr(name)) + note(Tr::tr("Its length differs between the models, so it has no SQNR.")),
                      Tr::tr("none"),
                      {},
                      {}});
    return table.html();
}

Html blameTable(std::vector<TensorComparison> tensors)
{
    std::ranges::stable_sort(tensors, std::greater(), &TensorComparison::blame);
    HtmlTable table({{Tr::tr("Layer")},
                     {Tr::tr("Operator")},
                     {Tr::tr("Blame"), Right},
                     {Tr::tr("Own (dB)"), Right},
                     {Tr::tr("Total (dB)"), Right},
                     {Tr::tr("Cause")}});
    for (const TensorComparison& tensor : tensors | std::views::take(rowsShown))
        table.addRow({code(layerName(tensor)), qstr(tensor.op), formatShare(tensor.blame), sqnrText(tensor.own),
                      sqnrText(tensor.total),
                      tensor.cause ? Html(titleOf(*tensor.cause)) + note(tensor.explanation) : Html()});
    if (tensors.empty())
        return {};
    return note(Tr::tr("A layer's blame is the share of the error at the outputs that it causes.")) + table.html();
}

/// As wide as the page's text.
Html pictureOf(const ShownSample& sample, Shade shade)
{
    constexpr int quality = 82;
    QFont font;
    font.setPixelSize(13);
    const QImage drawn = drawComparison(sample, {.room = {906, 320}, .pixelRatio = 1.5, .shade = shade, .font = font});
    QImage opaque = drawn;
    QPainter painter(&opaque);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(opaque.rect(), canvasColors(shade).card);
    painter.end();
    QBuffer jpeg;
    if (!opaque.save(&jpeg, "JPEG", quality))
        throw Error(Tr::tr("The picture of the sample “%1” cannot be written.").arg(pathText(sample.view.name)));
    return Html::element("div", Html::jpeg(jpeg.data(), sample.view.summary), {{"class", wordFor(shade)}});
}

} // namespace

Html accuracySection(const Report& report)
{
    if (!report.accuracy)
        return notMeasured(report.whyNoAccuracy);
    const Comparison& comparison = *report.accuracy;
    Html html = note(
        Tr::tr("Measured on %n sample(s) with ONNX Runtime on the CPU, against %1.", nullptr, int(comparison.samples))
            .arg(report.before->name) +
        ' ' + comparison.description);
    if (report.judgedOnCalibrationData)
        html += note(Tr::tr("Samples that calibrated the model also judge it, so other inputs may fare worse."));
    else if (report.quantized)
        html += note(Tr::tr("Calibration did not see these samples."));
    if (comparison.floatScoresNothing)
        html += Html::element(
            "p", Tr::tr("The float model scores next to nothing on these samples, so a small drop proves nothing."),
            {{"class", "missing"}});
    return html + scoreTable(comparison) + outputTable(comparison) +
           titled(Tr::tr("Layers most to blame"), blameTable(comparison.tensors));
}

Html samplesSection(const Report& report)
{
    Html figures;
    for (const ShownSample& sample : report.worstSamples) {
        Html figure = paragraph(code(pathText(sample.view.name)) + QString(" · " + sample.view.summary));
        for (const auto& shade : spellings(Shade()))
            figure += pictureOf(sample, shade.value);
        figures += Html::element("figure", figure, {{"class", "sample"}});
    }
    if (figures.empty())
        return {};
    return note(Tr::tr("The samples on which the two models differ most. They are not typical of the others.")) +
           figures;
}

} // namespace qs::report
