#include "core/present/picture/PictureFile.h"
#include "core/present/picture/ScenePainter.h"
#include "core/targets/diagnose/Diagnose.h"
#include "tests/core/picture/SceneOf.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Networks.h"
#include "tests/support/Support.h"

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

namespace qs::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(Markup, AClosedGroupSumsUpItsCards)
{
    const OutlinePtr outline = outlineOf(residualNetwork());
    const ItemId repeat = outline->children(rootItem).at(2);
    Diagnosis diagnosis = diagnose(outline->model(), Target());
    diagnosis.verdicts[diagnosis.positions.at("/layer.2/Relu")].status = Status::Rejected;
    const Overlay error{.combine = Overlay::Combine::Least, .values = {{"/layer.0/Add", 30}, {"/layer.1/Relu", 12}}};
    const PlannedTypes planned{.nodes = {{"/layer.0/conv1/Conv", {.activations = DataType::UInt16, .edited = true}}}};

    const Markup markup(outline, {.diagnosis = std::make_shared<const Diagnosis>(diagnosis),
                                  .planned = std::make_shared<const PlannedTypes>(planned),
                                  .coloring = Coloring::Error,
                                  .overlay = std::make_shared<const Overlay>(error)});
    const Markup::OfItem& mark = markup.items[repeat];
    EXPECT_EQ(mark.status, Status::Rejected);
    EXPECT_EQ(mark.statusCount, 1);
    EXPECT_EQ(mark.value, 12);
    EXPECT_EQ(markup.rampPosition(12), 1);
    EXPECT_TRUE(mark.edited);
    EXPECT_EQ(mark.precisions[std::size_t(Precision::Bits16)], 1);
    EXPECT_EQ(mark.precisions[std::size_t(Precision::Float)], 8);
    EXPECT_EQ(Markup(outline, {.coloring = Coloring::Macs}).items[repeat].value, 6 * (4 * 4 * 9 * 64));
}

TEST(Markup, AFallbackIsShadedAndItsBoundariesAreMarked)
{
    GraphBuilder builder;
    std::string x =
        builder.qdq(builder.node("Sigmoid", {builder.qdq(builder.input("x", {1, 4}), 0.1F, 0)}), 1 / 256.F, 0);
    x = builder.qdq(builder.node("Celu", {x}), 0.1F, 0);
    const OutlinePtr outline = outlineOf(builder.model({builder.qdq(builder.node("Sigmoid", {x}), 1 / 256.F, 0)}));
    const auto markup =
        std::make_shared<const Markup>(outline, Annotations{.diagnosis = std::make_shared<const Diagnosis>(
                                                                diagnose(outline->model(), Target::load("qnn-htp")))});

    const Item& celu = (*outline)[outline->findSelected("Celu")];
    ASSERT_TRUE(markup->flows[celu.inputs.at(0)].boundary && markup->flows[celu.outputs.at(0)].boundary);
    EXPECT_EQ(markup->flows[celu.inputs.at(0)].boundary->kind, Boundary::Kind::ToHost);
    EXPECT_EQ(markup->flows[celu.outputs.at(0)].boundary->kind, Boundary::Kind::ToTarget);
    EXPECT_THAT(Legend(*markup, Shade::Light, 0).words(),
                testing::IsSupersetOf({"Fallback", "On the host", "Partition"}));

    const ScenePtr scene = sceneOf(outline, Openness::initial(*outline));
    QImage image(scene->bounds.size().toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    ScenePainter(scene, markup, Shade::Light).paint(painter, scene->bounds, 1);
    const QRectF card = scene->boxOf(outline->findSelected("Celu"))->rect;
    EXPECT_EQ(image.pixelColor(int(card.left()) - 3, int(card.center().y())),
              regionStyle(Region::Kind::Fallback, Shade::Light).fill);
}

TEST(Colors, StatusesAndPrecisionsStandOutFromTheCards)
{
    for (const Shade shade : {Shade::Light, Shade::Dark}) {
        const CanvasColors& colors = canvasColors(shade);
        for (const auto& status : spellings(Status{}))
            EXPECT_GE(contrast(colorOf(status.value, shade), colors.card), 3) << status.name;
        for (const QColor& ground : {colors.card, colors.group, colors.background})
            EXPECT_GE(contrast(colors.mutedText, ground), 4.5);
    }
}

TEST(PictureFile, WritesEachFormatAndKeepsNamesAsText)
{
    GraphBuilder builder;
    const OutlinePtr outline =
        outlineOf(builder.model({builder.node("Relu", {builder.input("x", {4})}, {}, "<b>&\x01\uFFFF\u202E]]>")}));
    const ScenePtr scene = sceneOf(outline, Openness::initial(*outline));
    const auto markup = std::make_shared<const Markup>(outline, Annotations());
    const Scratch scratch;
    const auto written = [&](const Path& name) {
        writePicture(scratch / name, scene, markup, Shade::Dark);
        return contentsOf(scratch / name);
    };

    EXPECT_TRUE(QSvgRenderer(written("g.svg")).isValid());
    EXPECT_THAT(written("g.svg").toStdString(), HasSubstr(">&lt;b&gt;&amp;]]&gt;<"));
    EXPECT_TRUE(written("g.PDF").startsWith("%PDF"));
    EXPECT_EQ(QImage::fromData(written("g.png")).pixelColor(0, 0), canvasColors(Shade::Dark).background);
    EXPECT_THAT(errorOf([&] { written("g.jpg"); }), HasSubstr("g.jpg: A picture's name must end in"));
    EXPECT_THAT(scratch.entries(), testing::Not(Contains("g.jpg")));
}

TEST(PictureFile, AVeryTallPictureIsPagesOfPdfAndNoPng)
{
    const OutlinePtr outline = outlineOf(residualNetwork({.blocks = 480}));
    const ScenePtr scene = sceneOf(outline, Openness::uniform(*outline, true));
    const auto markup = std::make_shared<const Markup>(outline, Annotations());
    const Scratch scratch;
    EXPECT_THAT(errorOf([&] { writePicture(scratch / "g.png", scene, markup, Shade::Light); }),
                HasSubstr("too large for PNG"));
    EXPECT_THAT(scratch.entries(), testing::IsEmpty());
    const QSize size = writePicture(scratch / "g.pdf", scene, markup, Shade::Light);
    EXPECT_EQ(contentsOf(scratch / "g.pdf").count("/Type /Page\n"), size.height() / 14400 + 1);
}

} // namespace
} // namespace qs::test
