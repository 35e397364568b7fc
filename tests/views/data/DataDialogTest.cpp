#include "views/data/DataDialog.h"

#include "core/graph/onnx/ModelFile.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Jobs.h"
#include "tests/support/Support.h"
#include "views/common/Banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

namespace qs::test {
namespace {

template <typename Widget>
Widget* named(const QWidget& parent, const QString& name)
{
    for (Widget* widget : parent.findChildren<Widget*>())
        if (widget->accessibleName() == name)
            return widget;
    throw std::runtime_error("there is no " + name.toStdString());
}

/// Its two boxes are as sure as the pixels are bright, so it finds them only in values from 0 to 255.
ModelPtr brightnessDetector()
{
    GraphBuilder builder;
    const std::string mean =
        builder.node("ReduceMean", {builder.input("image", {1, 3, 48, 48})}, {{"keepdims", std::int64_t(0)}});
    const auto rows = [&](std::vector<float> values) {
        return builder.constant(Tensor::fromFloats({1, 2, 6}, std::move(values)));
    };
    const std::string scores = builder.node("Mul", {mean, rows({0, 0, 0, 0, 0.0039F, 0, 0, 0, 0, 0, 0.0039F, 0})});
    const std::string boxes = rows({4, 4, 20, 20, 0.2F, 0, 24, 24, 44, 44, 0.2F, 1});
    return shared(builder.model({builder.node("Add", {scores, boxes})}));
}

TEST(DataDialog, OffersThePresetWithWhichFloatFindsSomething)
{
    DataDialog dialog(brightnessDetector(),
                      {.data = DataSource{.path = sampleImages()}, .scoring = {.head = "end-to-end"}});
    const auto* banner = dialog.findChild<Banner*>();
    const auto* answer = dialog.findChild<QLabel*>("floatAnswer");
    waitFor([&] { return banner->text().contains("next to nothing") && !answer->text().isEmpty(); }, "the complaint");
    EXPECT_TRUE(answer->text().startsWith("The model finds 0 object"));
    EXPECT_EQ(named<QComboBox>(dialog, "Task")->currentText(), "Guessed: Detection");

    banner->findChild<QPushButton*>()->click();
    waitFor([&] { return answer->text().startsWith("The model finds 2 object"); }, "the boxes");
    finishAllWork();
    EXPECT_EQ(dialog.source().preprocessing.images.scale, 1);
    EXPECT_TRUE(dialog.isAcceptable());
    EXPECT_EQ(banner->text(), "");
}

TEST(DataDialog, GivesBackWhatTheProjectHadAndFitsASmallScreen)
{
    const Scratch scratch;
    const Project project{
        .data = DataSource{.path = sampleImages(), .limit = 9},
        .holdOut = HoldOut::Never,
        .evaluationData = DataSource{sampleImages(), {settingsOf(Preset::Signed)}, sampleImages() / "labels.csv", 5},
        .scoring = {.task = TaskKind::Classify,
                    .outputs = {"logits"},
                    .classNames = scratch.write("names.txt", "a\nb\nc\nd\ne\nf\ng\nh\n"),
                    .command = "score"}};
    DataDialog dialog(shared(loadModel(sampleModel())), project);
    dialog.show();
    waitFor([&] { return dialog.findChild<QLabel*>("floatAnswer")->text().contains("The model says: a"); },
            "the class");
    EXPECT_TRUE(dialog.source() == project.data && dialog.evaluationSource() == project.evaluationData);
    EXPECT_TRUE(dialog.holdOut() == project.holdOut && dialog.scoring() == project.scoring);
    for (int tab = 0; tab < 3; ++tab) {
        dialog.findChild<QTabWidget*>()->setCurrentIndex(tab);
        finishAllWork();
        EXPECT_TRUE(QRect(0, 0, 1366, 690).contains(dialog.rect())) << dialog.height();
    }

    named<QLineEdit>(*dialog.findChild<QWidget*>("evaluationData"), "Labels")->setText(pathText(scratch / "no.csv"));
    waitFor([&] { return dialog.findChild<Banner*>()->text().contains("no.csv"); }, "the complaint");
    EXPECT_FALSE(dialog.isAcceptable());
    named<QComboBox>(dialog, "Judge on")->setCurrentText("Every fourth sample");
    waitFor([&] { return dialog.isAcceptable(); }, "the data");
    EXPECT_TRUE(dialog.holdOut() == HoldOut::Always && !dialog.evaluationSource());
}

TEST(DataDialog, ATypedCommandIsConfirmedAndAnEditedOneOfTheProjectIsNot)
{
    const ModelPtr model = shared(loadModel(sampleModel()));
    for (const QString stored : {"", "theirs"}) {
        DataDialog dialog(model, {.scoring = {.command = stored}});
        QTest::keyClicks(named<QLineEdit>(dialog, "Your metric"), "mine");
        EXPECT_EQ(dialog.scoring().isCommandConfirmed, stored.isEmpty());
        dialog.findChild<QCheckBox*>()->setChecked(true);
        EXPECT_TRUE(dialog.scoring().isCommandConfirmed);
    }
}

TEST(DataDialog, GivesBackTheSettingsOfSound)
{
    GraphBuilder b;
    const Scratch scratch;
    const SoundSettings sound{.form = SoundForm::Frames, .rate = 8000, .frame = 256, .context = 32};
    const DataSource data{.path = scratch.write("speech.wav", "damaged"), .preprocessing = {.sound = sound}};
    DataDialog dialog(shared(b.model({b.node("Abs", {b.input("samples", {1, 288})})})), {.data = data});
    waitFor([&] { return dialog.findChild<Banner*>()->text().contains("speech.wav"); }, "the complaint");
    EXPECT_EQ(dialog.source().preprocessing.sound, sound);
    named<QSpinBox>(dialog, "Sample rate")->setValue(16000);
    EXPECT_EQ(dialog.source().preprocessing.sound.rate, 16000);
}

TEST(DataDialog, PreviewsAndAcceptsOnlyDataThatFits)
{
    DataDialog dialog(shared(loadModel(sampleModel())), {});
    EXPECT_FALSE(dialog.isAcceptable());
    const Scratch empty;
    dialog.setFolder(empty.path());
    waitFor([&] { return dialog.findChild<Banner*>()->text().contains("No samples"); }, "the complaint");
    EXPECT_FALSE(dialog.isAcceptable());

    dialog.setFolder(sampleImages());
    const auto boxes = dialog.findChildren<QComboBox*>();
    const auto preset = std::ranges::find(boxes, "Preset", &QWidget::accessibleName);
    ASSERT_NE(preset, boxes.end());
    (*preset)->setCurrentText(titleOf(Preset::Caffe));
    const auto* facts = dialog.findChild<QLabel*>("sampleFacts");
    waitFor([&] { return facts->text().contains("[1,3,48,48]\nBlue"); }, "the preview");
    EXPECT_TRUE(dialog.isAcceptable());
    EXPECT_TRUE(dialog.source().preprocessing.images == settingsOf(Preset::Caffe));
}

} // namespace
} // namespace qs::test
