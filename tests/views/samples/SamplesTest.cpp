#include "core/workspace/Workspace.h"
#include "tests/support/Jobs.h"
#include "tests/support/Support.h"
#include "views/samples/SampleCanvas.h"
#include "views/samples/SamplesPane.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QTest>
#include <QThread>
#include <QTreeView>

namespace qs::test {
namespace {

using Fate = FoundObject::Fate;

/// A white photograph of 800 by 400.
ShownSample photographed(TaskKind task)
{
    ShownSample sample{.picture = QImage(800, 400, QImage::Format_RGB32), .region = {0, 0, 800, 400}};
    sample.picture.fill(Qt::white);
    sample.view.task = task;
    return sample;
}

QImage drawn(const ShownSample& sample, QSize room = {1000, 400})
{
    return drawComparison(sample, {.room = room, .font = QApplication::font()});
}

/// Around the pixels that `matches`.
QRect boundsOf(const QImage& image, const std::function<bool(QRgb)>& matches)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (matches(image.pixel(x, y)))
                bounds |= QRect(x, y, 1, 1);
    return bounds;
}

TEST(SamplePicture, PutsABoxWhereItIsOnWhatTheModelSaw)
{
    ShownSample sample = photographed(TaskKind::Detect);
    sample.region = {100, 0, 400, 200};
    sample.view.reference.objects = {{.box = {200, 0, 200, 150}, .name = "a"}};
    const QImage picture = drawFloatAnswer(sample, {.room = {200, 200}, .font = QApplication::font()});
    const QRect box = boundsOf(picture, [](QRgb pixel) { return qBlue(pixel) > qRed(pixel) + 40; });
    EXPECT_NEAR(box.left(), 50, 2);
    EXPECT_NEAR(box.right(), 150, 2);
    EXPECT_NEAR(box.top(), 50, 2);
    EXPECT_NEAR(box.bottom(), 125, 2);
}

TEST(SamplePicture, TellsTheFatesOfBoxesApartWithoutColour)
{
    const auto breaksInLine = [](Fate fate) {
        ShownSample sample = photographed(TaskKind::Detect);
        sample.view.reference.objects = {{.box = {100, 100, 600, 200.5}, .fate = fate}};
        const QImage picture = drawFloatAnswer(sample, {.room = {800, 400}, .font = QApplication::font()});
        int breaks = 0;
        bool wasLit = true;
        for (int x = 200; x < 600; ++x) {
            const bool isLit = qGray(picture.pixel(x, 300)) > 130;
            breaks += std::exchange(wasLit, isLit) && !isLit ? 1 : 0;
        }
        return breaks;
    };
    EXPECT_EQ(breaksInLine(Fate::Matched), 0);
    EXPECT_GT(breaksInLine(Fate::Lost), 20);
    EXPECT_GT(breaksInLine(Fate::New), 2 * breaksInLine(Fate::Lost));
}

TEST(SamplePicture, LightsOnlyThePixelsThatTheMasksDisagreeOn)
{
    ShownSample sample = photographed(TaskKind::Segment);
    ClassMask mask{{4, 2}, std::vector<std::uint16_t>(8), sample.region, {{0, "background"}}};
    sample.view.reference.mask = mask;
    mask.classes[7] = 2;
    mask.names[2] = "cat";
    sample.view.quantized.mask = mask;
    const QImage picture = drawn(sample);
    const QRect panels = boundsOf(picture.copy(0, 60, 800, 20), [](QRgb pixel) { return qAlpha(pixel) == 255; });
    const int panelWidth = (panels.width() - 16) / 3;
    const QRect lit = boundsOf(picture.copy(0, 0, panels.right(), picture.height()), [](QRgb pixel) {
        return qRed(pixel) > 200 && qGreen(pixel) > 200 && qBlue(pixel) < 100;
    });
    EXPECT_NEAR(lit.right(), panels.right(), 2);
    EXPECT_NEAR(lit.width(), panelWidth / 4.0, panelWidth / 8.0);
    EXPECT_NEAR(lit.height(), panelWidth / 4.0, panelWidth / 8.0);
}

TEST(SamplePicture, ShowsAChangeInEveryKindOfOutputAndStaysInAnyRoom)
{
    for (const Shape& shape : {Shape{1, 3, 16, 20}, Shape{1, 20, 16, 1}, Shape{1, 5000}, Shape{3}}) {
        std::vector<float> values(elementCount(shape));
        for (auto&& [index, value] : std::views::enumerate(values))
            value = std::sin(float(index) / 50);
        ShownSample sample = photographed(TaskKind::Signal);
        const Tensor wanted = Tensor::fromFloats(shape, values);
        sample.view.output = {"y", wanted, wanted};
        const QImage unchanged = drawn(sample);
        values[1] = NAN;
        values[2] = -0.7F;
        sample.view.output->quantized = Tensor::fromFloats(shape, values);
        EXPECT_NE(drawn(sample), unchanged) << shapeText(shape).toStdString();
        for (const QSize room : {QSize(1, 1), QSize(60, 400), QSize(3000, 30)})
            EXPECT_TRUE(QRect({}, room.expandedTo({1, 30})).contains(drawn(sample, room).rect()));
    }
}

TEST(SamplesPane, ListsTheWorstFirstAndLoadsTheModelsOffTheGuiThreadOnceItIsShown)
{
    Workspace workspace =
        Workspace::open(Project{.model = sampleModel(), .data = DataSource{.path = sampleImages(), .limit = 6}});
    workspace.calibrate();
    const auto measurement = std::make_shared<const Measurement>(workspace.compare(0));
    std::atomic<int> loads = 0;
    SamplesPane pane;
    auto* table = pane.findChild<QTreeView*>();
    const QAbstractItemModelTester tester(table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    pane.setMeasurement(measurement, [&](const Task& task) {
        EXPECT_FALSE(QThread::isMainThread());
        ++loads;
        return workspace.viewer(*measurement, workspace.result()->model, task);
    });
    finishAllWork();
    EXPECT_EQ(loads, 0);
    const auto& distances = measurement->comparison.distances;
    const auto worst = std::size_t(std::ranges::max_element(distances) - distances.begin());
    EXPECT_EQ(table->model()->index(0, 0).data().toString().toStdString(), measurement->samples[worst]);

    pane.resize(1022, 216);
    pane.show();
    const auto* canvas = pane.findChild<SampleCanvas*>();
    waitFor([&] { return !canvas->picture().isNull(); }, "the picture");
    EXPECT_EQ(canvas->accessibleDescription(),
              workspace.viewer(*measurement, workspace.result()->model).view(worst).summary);
    const QImage first = canvas->picture();
    QTest::keyClick(table, Qt::Key_Down);
    waitFor([&] { return canvas->picture() != first; }, "the next picture");
    EXPECT_EQ(loads, 1);

    pane.setMeasurement(measurement, [](const Task&) -> SampleViewer { throw Error("It is gone."); });
    waitFor([&] { return std::ranges::contains(pane.findChildren<QLabel*>(), "It is gone.", &QLabel::text); },
            "the complaint");
    pane.setMeasurement(nullptr, {});
    EXPECT_EQ(table->model()->rowCount(), 0);
    finishAllWork();
}

} // namespace
} // namespace qs::test
