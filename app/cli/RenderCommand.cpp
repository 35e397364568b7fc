#include "app/cli/TargetOptions.h"
#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/present/picture/Dot.h"
#include "core/present/picture/FigureTable.h"
#include "core/present/picture/PictureFile.h"
#include "core/targets/diagnose/Diagnose.h"

#include <array>
#include <future>

namespace qs::cli {

namespace {

enum class Groups { Auto, Open, Closed };

std::span<const Spelling<Groups>> spellings(Groups)
{
    static constexpr std::array<Spelling<Groups>, 3> words{
        {{Groups::Auto, "auto"}, {Groups::Open, "open"}, {Groups::Closed, "closed"}}};
    return words;
}

OverlayPtr readFigures(const Arguments& arguments, const Model& model, const Task& task)
{
    QStringList titles;
    for (const std::vector<Overlay> columns = readFigureTable(arguments.path("figures"), model, task);
         const Overlay& column : columns) {
        if (arguments.has("column") ? column.title == arguments.text("column") : columns.size() == 1)
            return std::make_shared<const Overlay>(column);
        titles << column.title;
    }
    Arguments::fail("column", Tr::tr("name one of the table's columns of numbers: %1.").arg(titles.join(", ")));
}

Outcome render(const Arguments& arguments, const Task& task)
{
    const Path output = arguments.path("output");
    requireWritable(output);
    requirePictureName(output);
    const Target target = readTarget(arguments);
    const Shade shade = arguments.choice<Shade>("theme").value_or(Shade::Light);
    const Groups groups = arguments.choice<Groups>("groups").value_or(Groups::Auto);
    Annotations annotations{.coloring = arguments.choice<Coloring>("color").value_or(Coloring::Status)};
    if (arguments.has("column") || annotations.coloring == Coloring::Figures)
        arguments.require("figures");
    else if (annotations.coloring > Coloring::Size)
        Arguments::fail("color", Tr::tr("Error and latency are measured in the window; export the picture there."));

    const auto model = std::make_shared<const Model>(loadModel(arguments.file(0), task, WeightReading::WhenUsed));
    if (arguments.has("figures")) {
        annotations.coloring = Coloring::Figures;
        annotations.overlay = readFigures(arguments, *model, task);
    }
    // The layout does not depend on the verdicts.
    std::future<Diagnosis> diagnosis;
    if (annotations.coloring == Coloring::Status || arguments.has("target"))
        diagnosis = std::async(std::launch::async, [&] { return diagnose(*model, target, task); });

    task.report(Tr::tr("Laying out"));
    const auto outline = std::make_shared<const Outline>(model, task, FoldDepth::Layers);
    Openness openness =
        groups == Groups::Auto ? Openness::initial(*outline) : Openness::uniform(*outline, groups == Groups::Open);
    openness.raw = arguments.has("raw");
    openness.compact = arguments.has("compact");
    LayoutCache cache;
    const auto scene = std::make_shared<const Scene>(layOut(outline, openness, cache, task));
    if (diagnosis.valid())
        annotations.diagnosis = std::make_shared<const Diagnosis>(diagnosis.get());
    const QSize size = writePicture(output, scene, std::make_shared<const Markup>(outline, annotations), shade, task);

    const int nodes = (*outline)[rootItem].nodes;
    const auto cards = std::ranges::count_if(
        scene->boxes, [&](const Box& box) { return !box.open && !(*outline)[box.item].isTerminal(); });
    return {.text = Tr::tr("Wrote %1 (%2 × %3): %n node(s)", nullptr, nodes)
                        .arg(pathText(output), QString::number(size.width()), QString::number(size.height())) +
                    '\n',
            .json = {{"output", pathText(output)},
                     {"width", size.width()},
                     {"height", size.height()},
                     {"nodes", nodes},
                     {"cards", qint64(cards)}}};
}

Command describe()
{
    return {
        .name = "render",
        .summary = Tr::tr("Draw the graph as SVG, PNG or PDF."),
        .files = {"MODEL"},
        .options =
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("The picture to write: a name that ends in .svg, .png or .pdf."), "PICTURE"},
                {"color", Tr::tr("What colour means: status (the default), operator, precision, macs or size."),
                 "MEANING"},
                {"groups", Tr::tr("auto (the default) opens as many groups as read well; or open, or closed."),
                 "STATE"},
                {"raw", Tr::tr("Draw every node, with nothing folded into cards.")},
                {"compact", Tr::tr("Draw each card as one line, and no frames around groups.")},
                {"figures", Tr::tr("Colour by a table with a node's name and a number in each row."), "CSV"},
                {"column", Tr::tr("Which of that table's columns, if it has several."), "TITLE"},
                {"theme", Tr::tr("light (the default) or dark."), "THEME"}} +
            targetOptions(),
        .run = render};
}

const Registration renderRegistration(describe);

} // namespace

} // namespace qs::cli
