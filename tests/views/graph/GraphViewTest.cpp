#include "views/graph/GraphView.h"

#include "core/targets/diagnose/Diagnose.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Networks.h"
#include "tests/support/Support.h"
#include "views/diff/DiffView.h"
#include "views/graph/GraphCanvas.h"
#include "views/graph/OutlinePane.h"
#include "views/theme/Theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

namespace qs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

void settle(const GraphView& view)
{
    waitFor([&] { return view.isReady(); }, "the picture");
}

void turnWheel(QWidget* widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {})
{
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

class GraphViewTest : public testing::Test {
protected:
    GraphViewTest()
    {
        Theme::instance().apply(Theme::Mode::Light);
        auto* row = new QHBoxLayout(&window);
        row->addWidget(outline, 1);
        row->addWidget(view, 4);
        window.resize(1200, 800);
        window.show();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
        canvas->setFocus();
    }

    void open(const ResidualOptions& options = {})
    {
        model = shared(residualNetwork(options));
        view->setModel(model);
        settle(*view);
    }

    void click(const std::string& node, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(canvas, Qt::LeftButton, modifiers, view->rectOf(node).center());
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(canvas, key, modifiers);
        settle(*view);
    }

    const std::vector<std::string>& selected() const { return view->selection().nodes; }
    bool showOneBox(const std::string& first, const std::string& second) const
    {
        return view->rectOf(first) == view->rectOf(second);
    }

    QWidget window;
    GraphView* view = new GraphView;
    OutlinePane* outline = new OutlinePane(view);
    GraphCanvas* canvas = view->canvas();
    ModelPtr model;
};

TEST_F(GraphViewTest, TheFirstPictureIsReadableAtAnySize)
{
    open({.blocks = 400});
    EXPECT_GE(canvas->zoom(), 0.8);
    EXPECT_TRUE(canvas->rect().contains(view->rectOf("/layer.0/conv1/Conv")));
    EXPECT_FALSE(showOneBox("/layer.0/conv1/Conv", "/layer.0/Add"));
    EXPECT_TRUE(showOneBox("/layer.1/Add", "/layer.50/Add"));
}

TEST_F(GraphViewTest, ClicksSelectCardsEdgesAndNothing)
{
    open();
    const QSignalSpy changes(view, &GraphView::selectionChanged);
    click("/stem/Conv");
    click("/layer.0/Relu", Qt::ControlModifier);
    EXPECT_THAT(selected(), ElementsAre("/layer.0/conv1/Conv", "/stem/Conv"));
    click("/stem/Conv", Qt::ControlModifier);
    EXPECT_THAT(selected(), ElementsAre("/layer.0/conv1/Conv"));

    const QRect stem = view->rectOf("/stem/Conv");
    QTest::mouseClick(canvas, Qt::LeftButton, {}, {stem.center().x(), stem.bottom() + 11});
    EXPECT_EQ(view->selection(), GraphSelection{.tensor = "/stem/Conv_out"});
    QTest::mouseClick(canvas, Qt::LeftButton, {}, {stem.left() - 120, stem.bottom() + 100});
    EXPECT_TRUE(view->selection().empty());
    EXPECT_EQ(changes.size(), 5);

    view->setSelection({.nodes = {"/layer.0/Add"}});
    EXPECT_EQ(changes.size(), 5);
}

TEST_F(GraphViewTest, ARubberBandSelectsAndADragPans)
{
    open();
    const QRect first = view->rectOf("/layer.0/conv2/Conv");
    drag(canvas, first.topLeft() - QPoint(80, 2), view->rectOf("/layer.0/Add").center(), Qt::ShiftModifier);
    EXPECT_THAT(selected(), ElementsAre("/layer.0/conv2/Conv", "/layer.0/Add"));

    drag(canvas, first.center(), first.center() + QPoint(30, -50));
    EXPECT_EQ(view->rectOf("/layer.0/conv2/Conv"), first.translated(30, -50));
    EXPECT_EQ(selected().size(), 2);
}

TEST_F(GraphViewTest, ZoomKeepsThePointUnderThePointer)
{
    open();
    const QPoint point = view->rectOf("/layer.0/Add").center();
    const double zoom = canvas->zoom();
    turnWheel(canvas, point, 2, Qt::ControlModifier);
    QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, point, point, point,
                              0.25, {});
    QApplication::sendEvent(canvas, &pinch);
    EXPECT_DOUBLE_EQ(canvas->zoom(), zoom * 1.2 * 1.2 * 1.25);
    EXPECT_LE((view->rectOf("/layer.0/Add").center() - point).manhattanLength(), 4);

    turnWheel(canvas, point, -1000);
    EXPECT_TRUE(canvas->visibleArea().intersects(canvas->state()->scene()->bounds)) << "the graph cannot be lost";
    press(Qt::Key_F);
    EXPECT_TRUE(canvas->rect().contains(view->rectOf("/stem/Conv") | view->rectOf("/layer.2/Add")));
}

TEST_F(GraphViewTest, ACardOpensToItsRawNodesInPlace)
{
    open({.quantized = true});
    const QRect card = view->rectOf("/layer.0/conv1/Conv");
    ASSERT_TRUE(showOneBox("/layer.0/conv1/Conv", "/layer.0/Relu"));
    QTest::mouseDClick(canvas, Qt::LeftButton, {}, card.center());
    settle(*view);
    EXPECT_FALSE(showOneBox("/layer.0/conv1/Conv", "/layer.0/Relu"));
    const Scene& scene = *canvas->state()->scene();
    const QRectF frame = canvas->toWidget(scene.boxOf(scene.outline->findSelected("/layer.0/conv1/Conv"))->rect);
    EXPECT_NEAR(frame.top(), card.top(), 1);

    QTest::mouseClick(canvas, Qt::LeftButton, {}, frame.topLeft().toPoint() + QPoint(13, 11));
    settle(*view);
    EXPECT_LE((view->rectOf("/layer.0/Relu").topLeft() - card.topLeft()).manhattanLength(), 2);

    press(Qt::Key_R);
    EXPECT_FALSE(showOneBox("/layer.2/conv1/Conv", "/layer.2/Relu"));
    press(Qt::Key_C);
    EXPECT_TRUE(showOneBox("/layer.0/conv1/Conv", "/layer.2/conv2/Conv"));
}

TEST_F(GraphViewTest, KeysFollowEdgesFoldAndGoBack)
{
    open();
    click("/stem/Conv");
    press(Qt::Key_Down);
    press(Qt::Key_Down);
    EXPECT_THAT(selected(), ElementsAre("/layer.0/conv2/Conv"));
    press(Qt::Key_Left, Qt::AltModifier);
    EXPECT_THAT(selected(), ElementsAre("/layer.0/conv1/Conv"));
    press(Qt::Key_Right, Qt::AltModifier);
    press(Qt::Key_A);
    EXPECT_THAT(selected(), ElementsAre("/layer.0/conv2/Conv", "/layer.1/conv2/Conv", "/layer.2/conv2/Conv"));

    click("/layer.0/Add");
    press(Qt::Key_Escape);
    EXPECT_THAT(selected(), ElementsAre("/layer.0/conv1/Conv", "/layer.0/conv2/Conv", "/layer.0/Add"));
    press(Qt::Key_Return);
    EXPECT_TRUE(showOneBox("/layer.0/conv1/Conv", "/layer.0/Add"));
}

TEST_F(GraphViewTest, TracingFadesTheRest)
{
    open();
    click("/layer.0/conv2/Conv");
    const auto picture = [&](const std::string& node) { return canvas->grab(view->rectOf(node)).toImage(); };
    const QImage stem = picture("/stem/Conv");
    const QImage later = picture("/layer.1/conv1/Conv");
    press(Qt::Key_U);
    EXPECT_EQ(picture("/stem/Conv"), stem);
    EXPECT_NE(picture("/layer.1/conv1/Conv"), later);
    press(Qt::Key_Escape);
    EXPECT_EQ(picture("/layer.1/conv1/Conv"), later);
}

TEST_F(GraphViewTest, SearchOpensWhatHidesTheMatch)
{
    open({.blocks = 400});
    auto* field = outline->findChild<QLineEdit*>();
    QTest::keyClicks(field, "layer.321/ op:conv");
    QTest::keyClick(field, Qt::Key_Return);
    waitFor([&] { return !selected().empty() && view->isReady(); }, "the first match");
    EXPECT_THAT(selected(), ElementsAre("/layer.321/conv1/Conv"));
    EXPECT_FALSE(showOneBox("/layer.321/conv1/Conv", "/layer.321/Add"));
    EXPECT_TRUE(canvas->rect().contains(view->rectOf("/layer.321/conv1/Conv")));
    QTest::keyClick(field, Qt::Key_Return);
    EXPECT_THAT(selected(), ElementsAre("/layer.321/conv2/Conv"));

    QTest::keyClick(field, Qt::Key_Escape);
    auto* tree = outline->findChild<QTreeView*>();
    EXPECT_EQ(tree->currentIndex().parent().data().toString(), "layer.321");
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                      tree->visualRect(tree->indexBelow(tree->currentIndex())).center());
    EXPECT_THAT(selected(), ElementsAre("/layer.321/Add"));
}

TEST_F(GraphViewTest, EnterGoesToAMatchThatIsOneOfManySelectedNodes)
{
    open({.blocks = 16});
    view->setSelection({.nodes = {"/stem/Conv", "/layer.15/Add"}});
    auto* field = outline->findChild<QLineEdit*>();
    QTest::keyClicks(field, "name:layer.15/add");
    QTest::keyClick(field, Qt::Key_Return);
    waitFor([&] { return selected().size() == 1; }, "the match");

    turnWheel(canvas, {300, 300}, 1000);
    QTest::keyClick(field, Qt::Key_Return);
    EXPECT_TRUE(canvas->rect().contains(view->rectOf("/layer.15/Add")));
}

TEST_F(GraphViewTest, ARevealedCardLiesUnderNoTool)
{
    open({.blocks = 16});
    const auto* minimap = view->findChild<QWidget*>("minimap");
    const auto* legend = view->findChild<QWidget*>("legend");
    for (const QWidget* tool : {minimap, legend}) {
        const QRectF card = canvas->state()->scene()->boxOf(canvas->state()->outline()->findNode("/layer.8/Add"))->rect;
        canvas->setView(tool == legend ? card.bottomRight() : card.topRight(), tool->geometry().center(), 1);
        ASSERT_TRUE(view->rectOf("/layer.8/Add").intersects(tool->geometry()));
        view->setSelection({});
        view->setSelection({.nodes = {"/layer.8/Add"}});
        EXPECT_FALSE(view->rectOf("/layer.8/Add").intersects(tool->geometry()));
    }
}

TEST_F(GraphViewTest, ASelectionThatComesBeforeThePictureIsShown)
{
    view->setModel(shared(residualNetwork({.blocks = 2})));
    view->setModel(shared(residualNetwork({.blocks = 400})));
    view->setSelection({.nodes = {"/layer.399/Relu"}});
    settle(*view);
    EXPECT_FALSE(showOneBox("/layer.399/Relu", "/layer.399/conv1/Conv"));
    EXPECT_TRUE(canvas->rect().contains(view->rectOf("/layer.399/Relu")));
}

TEST_F(GraphViewTest, AnnotationsRecolourButNeverMoveThePicture)
{
    open();
    const ScenePtr scene = canvas->state()->scene();
    const QRect card = view->rectOf("/layer.0/Add");
    QImage last = canvas->grab(card).toImage();
    const auto expectRecoloured = [&] {
        settle(*view);
        EXPECT_EQ(canvas->state()->scene(), scene);
        EXPECT_EQ(view->rectOf("/layer.0/Add"), card);
        EXPECT_NE(canvas->grab(card).toImage(), std::exchange(last, canvas->grab(card).toImage()));
    };
    view->setDiagnosis(std::make_shared<const Diagnosis>(diagnose(*model, Target())));
    expectRecoloured();
    press(Qt::Key_3);
    expectRecoloured();
    view->setPlannedTypes(
        std::make_shared<const PlannedTypes>(PlannedTypes{.nodes = {{"/layer.0/Add", {DataType::UInt16}}}}));
    expectRecoloured();

    press(Qt::Key_6);
    EXPECT_EQ(view->coloring(), Coloring::Precision) << "there is no error overlay yet";
    view->setOverlay(Coloring::Error,
                     std::make_shared<const Overlay>(Overlay{.title = "SQNR", .values = {{"/layer.0/Add", 3}}}));
    press(Qt::Key_6);
    expectRecoloured();
    EXPECT_THAT(view->findChild<QWidget*>("legend")->accessibleDescription().toStdString(), testing::HasSubstr("SQNR"));
    Theme::instance().apply(Theme::Mode::Dark);
    expectRecoloured();
}

TEST_F(GraphViewTest, CompactCardsShowTwentyLayersAndStillSelect)
{
    open({.blocks = 12});
    press(Qt::Key_K);
    const Scene& scene = *view->canvas()->state()->scene();
    const QRectF room(0, 0, 1200, 600);
    EXPECT_GE(std::ranges::count_if(scene.boxes, [&](const Box& box) { return room.contains(box.rect); }), 20);
    EXPECT_TRUE(std::ranges::none_of(scene.boxes, &Box::open));
    view->setSelection({.nodes = {"/layer.1/Add"}});
    click("/layer.1/conv2/Conv");
    EXPECT_THAT(view->selection().nodes, ElementsAre("/layer.1/conv2/Conv"));
}

TEST_F(GraphViewTest, FitClosesGroupsUntilALongGraphCanBeRead)
{
    open({.blocks = 14});
    press(Qt::Key_F);
    EXPECT_GT(view->canvas()->zoom(), 0.24);
    EXPECT_TRUE(
        view->canvas()->visibleArea().adjusted(-2, -2, 2, 2).contains(view->canvas()->state()->scene()->bounds));
}

TEST_F(GraphViewTest, TheMinimapMovesTheView)
{
    open({.blocks = 16});
    auto* minimap = view->findChild<QWidget*>("minimap");
    ASSERT_TRUE(minimap->isVisible());
    QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() / 2, minimap->height() - 12});
    EXPECT_TRUE(canvas->rect().contains(view->rectOf("/layer.15/Add")));
    EXPECT_THAT(selected(), IsEmpty());
}

TEST_F(GraphViewTest, AContextMenuSelectsFirstAndTakesTheWindowsActions)
{
    open();
    QMenu* opened = nullptr;
    QObject::connect(view, &GraphView::contextMenuOpening, [&](QMenu* menu) {
        EXPECT_THAT(selected(), ElementsAre("/layer.0/Add"));
        (opened = menu)->addAction("Mine");
    });
    const QPoint point = view->rectOf("/layer.0/Add").center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, canvas->mapToGlobal(point));
    QApplication::sendEvent(canvas, &event);
    ASSERT_TRUE(opened);
    EXPECT_EQ(opened->actions().front()->text(), "Mine");
    QTest::mouseClick(opened, Qt::LeftButton, {},
                      opened->actionGeometry(view->action(GraphView::Action::SelectRepeats)).center());
    EXPECT_EQ(selected().size(), 3);
}

TEST(DiffViewTest, TheTwoSidesAndTheListFollowEachOther)
{
    DiffView diff;
    diff.resize(1200, 800);
    diff.show();
    diff.setModels(shared(residualNetwork({.blocks = 14})), "float",
                   shared(residualNetwork({.blocks = 14, .scoped = false, .quantized = true})), "quantized");
    auto* before = diff.findChild<GraphView*>("before");
    auto* after = diff.findChild<GraphView*>("after");
    auto* table = diff.findChild<QTreeView*>();
    settle(*before);
    settle(*after);
    const auto expectLevel = [&](const std::string& left, const std::string& right) {
        EXPECT_NEAR(before->rectOf(left).center().y(), after->rectOf(right).center().y(), 2);
        EXPECT_TRUE(after->canvas()->rect().contains(after->rectOf(right)));
    };

    QTest::mouseClick(before->canvas(), Qt::LeftButton, {}, before->rectOf("/layer.0/conv2/Conv").center());
    EXPECT_THAT(after->selection().nodes, ElementsAre("Conv_2"));
    EXPECT_EQ(table->currentIndex().siblingAtColumn(1).data().toString(), "Conv_2");
    expectLevel("/layer.0/conv2/Conv", "Conv_2");

    turnWheel(after->canvas(), {200, 200}, -1, Qt::ControlModifier);
    EXPECT_EQ(before->canvas()->zoom(), after->canvas()->zoom());

    QTest::keyClick(table, Qt::Key_End);
    QTest::keyClick(table, Qt::Key_Up);
    EXPECT_THAT(before->selection().nodes, ElementsAre("/layer.13/Add"));
    expectLevel("/layer.13/Add", "Add_13");
}

} // namespace
} // namespace qs::test
