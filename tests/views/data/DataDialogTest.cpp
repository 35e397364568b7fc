#include "views/data/DataDialog.h"

#include "core/graph/onnx/ModelFile.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"
#include "views/common/Banner.h"

#include <QComboBox>
#include <QLabel>

namespace qs::test {
namespace {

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
