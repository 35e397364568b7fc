#include "core/present/report/GraphFigure.h"

#include "core/base/Files.h"
#include "core/present/picture/Dot.h"
#include "core/present/picture/PictureFile.h"

#include <QRegularExpression>

namespace qs {
namespace {

/// What an SVG file draws, as one group. Quotes and brackets in its text are escaped, so only markup can match.
Html inlined(const Path& file, const QString& idPrefix)
{
    static const QRegularExpression id(QStringLiteral(R"(( id="|="url\(#))"));
    static const QRegularExpression emptyGroup(QStringLiteral(R"(<g [^<>]*>\s*</g>\s*)"));
    QString svg = QString::fromUtf8(readFile(file, INT32_MAX));
    const qsizetype start = svg.indexOf("</desc>") + qsizetype(qstrlen("</desc>"));
    svg = svg.sliced(start, svg.lastIndexOf("</svg>") - start);
    return Html::element("g", Html::trusted(svg.remove(emptyGroup).replace(id, "\\1" + idPrefix)),
                         {{"id", idPrefix + "-graph"}});
}

QString viewBox(int top, QSize size)
{
    return QStringLiteral("0 %1 %2 %3").arg(top).arg(size.width()).arg(size.height());
}

/// A graph is too tall for a sheet of paper, so it is printed as strips that stand side by side and overlap a little.
Html printedStrips(QSize size)
{
    constexpr int sheetWidth = 1600;
    constexpr int overlap = 60;
    const int columns = std::max(1, sheetWidth / size.width());
    const QSize strip(size.width(), size.width() * columns * 6 / 5);
    Html strips;
    for (int top = 0; top == 0 || top + overlap < size.height(); top += strip.height() - overlap)
        strips +=
            Html::element("svg", Html::element("use", {}, {{"href", "#light-graph"}}),
                          {{"viewBox", viewBox(top, strip)}, {"width", QStringLiteral("%1%").arg(100 / columns)}});
    return Html::element("div", strips, {{"class", "strips"}});
}

} // namespace

Html graphFigure(const Report& report, const Path& scratch, const Task& task)
{
    task.report(Tr::tr("Laying out"));
    const ReportSubject& subject = report.subject;
    const auto outline = std::make_shared<const Outline>(subject.workspace.model(), task, FoldDepth::Layers);
    LayoutCache cache;
    const auto scene = std::make_shared<const Scene>(layOut(outline, Openness::initial(*outline), cache, task));
    Annotations annotations{.diagnosis = report.diagnosis};
    if (report.quantized)
        annotations.planned = std::make_shared<const PlannedTypes>(plannedTypesOf(*report.quantized));
    const auto markup = std::make_shared<const Markup>(outline, annotations);

    Html pictures;
    QSize size;
    const Path file = scratch / "graph.svg";
    for (const auto& [shade, name] : spellings(Shade())) {
        size = writePicture(file, scene, markup, shade, task);
        pictures += Html::element(
            "svg", inlined(file, qstr(name)),
            {{"class", qstr(name)}, {"viewBox", viewBox(0, size)}, {"width", QString::number(size.width())}});
    }
    return Html::element("figure", pictures, {{"class", "graph"}, {"tabindex", "0"}}) + printedStrips(size);
}

} // namespace qs
