#include "views/profile/ProfilePane.h"

#include "core/targets/profile/Device.h"
#include "core/targets/profile/RunFile.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"
#include "views/common/Banner.h"
#include "views/common/Job.h"
#include "views/profile/ComparisonView.h"
#include "views/profile/DevicesDialog.h"
#include "views/profile/TimeTable.h"
#include "views/profile/Timeline.h"

#include <QComboBox>
#include <QMessageBox>
#include <QTabWidget>

namespace qs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

ModelPtr convolution(const std::string& name)
{
    GraphBuilder graph;
    Model model = graph.model({graph.node("Sin", {graph.conv(graph.input("x", {1, 16, 64, 64}), 16, 16, 3, name)})});
    model.graph.nodes.front().origins = {"conv"};
    return shared(std::move(model));
}

ProfileRunPtr partitionedRun()
{
    return std::make_shared<const ProfileRun>(loadProfileRun(fixture("profile-v1.json")));
}

class ProfilePaneTest : public testing::Test {
protected:
    ProfilePaneTest()
    {
        QObject::connect(&pane, &ProfilePane::heatChanged, [this](const auto& times) { heat = times; });
        QObject::connect(&pane, &ProfilePane::nodesSelected, [this](const auto& nodes) { selected = nodes; });
        pane.resize(1000, 220);
        pane.show();
        pane.setWorkspace(workspace);
    }

    void pressRun() { pane.findChild<QPushButton*>("run")->click(); }
    TimeTable& nodeTable() { return *pane.findChild<TimeTable*>("nodeTimes"); }

    std::unordered_map<std::string, double> heat;
    std::vector<std::string> selected;
    Workspace workspace{convolution("conv")};
    ProfilePane pane;
};

TEST_F(ProfilePaneTest, OneClickMeasuresBothModelsAndPaintsTheOpenedGraph)
{
    pane.setQuantized([](const Task&) { return convolution("conv_quantized"); });
    QSignalSpy changed(&pane, &ProfilePane::runsChanged);
    pressRun();
    ASSERT_TRUE(changed.wait(120'000));

    ASSERT_EQ(pane.runs().size(), 2U);
    EXPECT_EQ(pane.currentRun()->label, "Quantized");
    EXPECT_THAT(heat, Contains(Key("conv")));
    EXPECT_THAT(pane.findChild<QLabel*>("verdict")->text().toStdString(), HasSubstr("“Float”"));
    nodeTable().setCurrentItem(nodeTable().findItems("conv_quantized", Qt::MatchExactly).at(0));
    EXPECT_THAT(selected, ElementsAre("conv"));

    auto* comparison = pane.findChild<ComparisonView*>();
    pane.show();
    pane.findChild<QTabWidget*>()->setCurrentWidget(comparison);
    EXPECT_THAT(comparison->findChild<TimeTable*>()->findItems("conv", Qt::MatchRecursive), testing::SizeIs(1));
}

TEST_F(ProfilePaneTest, CancelAndFailureKeepTheEarlierRuns)
{
    pane.setRuns({partitionedRun()});
    Job* job = pane.findChild<Job*>(Qt::FindDirectChildrenOnly);
    pressRun();
    ASSERT_TRUE(job->isRunning());
    pressRun();
    EXPECT_FALSE(job->isRunning());

    workspace.setTarget(Target::load("tensorrt"));
    pane.setWorkspace(workspace);
    auto* provider = pane.findChild<QComboBox*>("provider");
    EXPECT_EQ(provider->currentText(), "CPU") << "this computer's runtime has no other";
    provider->setCurrentText("TensorRT");
    QSignalSpy failed(job, &Job::failed);
    pressRun();
    ASSERT_TRUE(failed.wait(60'000));
    EXPECT_THAT(failed[0][0].toString().toStdString(), HasSubstr("no TensorRT provider"));
    EXPECT_EQ(pane.runs().size(), 1U);
    Job::waitForAll();
}

TEST_F(ProfilePaneTest, APartitionListsItsMembersWithoutTimes)
{
    pane.setRuns({partitionedRun()});
    const QTreeWidgetItem* partition = nodeTable().findItems("Partition 2", Qt::MatchExactly).at(0);
    const int timeColumn = nodeTable().sortColumn();
    EXPECT_GT(partition->text(timeColumn).toDouble(), 0);
    ASSERT_GT(partition->childCount(), 2);
    EXPECT_EQ(partition->child(0)->text(timeColumn), "");
    EXPECT_THAT(heat, testing::AllOf(Contains(Key("odd")), testing::Not(Contains(Key("second")))));
    for (int row = 1; row < nodeTable().topLevelItemCount(); ++row)
        EXPECT_GE(nodeTable().topLevelItem(row - 1)->text(timeColumn).toDouble(),
                  nodeTable().topLevelItem(row)->text(timeColumn).toDouble());

    pane.setSelectedNodes({"second"});
    EXPECT_THAT(nodeTable().selectedItems(), ElementsAre(partition));
    EXPECT_TRUE(selected.empty());

    const auto removeAnswering = [&](QMessageBox::StandardButton answer) {
        QTimer::singleShot(0, &pane, [&] { pane.findChild<QMessageBox*>()->button(answer)->click(); });
        pane.findChild<QAction*>("removeRun")->trigger();
    };
    removeAnswering(QMessageBox::Cancel);
    EXPECT_FALSE(pane.runs().empty());
    removeAnswering(QMessageBox::Discard);
    EXPECT_TRUE(pane.runs().empty());
    EXPECT_TRUE(heat.empty());
}

TEST_F(ProfilePaneTest, AClickOnTheTimelineSelectsThePartitionsNodes)
{
    pane.setRuns({partitionedRun()});
    auto* timeline = pane.findChild<Timeline*>();
    pane.findChild<QTabWidget*>()->setCurrentWidget(timeline);
    QCoreApplication::processEvents();
    QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->rectOf(1).center().toPoint());
    EXPECT_THAT(selected, testing::AllOf(Contains("first"), testing::Not(Contains("second"))));
}

TEST(DevicesDialogTest, ADeviceIsTestedAndSavedButNeverWithAPassword)
{
    DevicesDialog dialog({});
    const Banner& banner = *dialog.findChild<Banner*>();
    QPushButton& save = *dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);
    dialog.findChild<QLineEdit*>("name")->setText("bench");
    dialog.findChild<QLineEdit*>("address")->setText("ssh://me:secret@board.example");
    save.click();
    EXPECT_EQ(banner.kind(), Banner::Kind::Error);
    EXPECT_TRUE(loadDevices().empty());

    dialog.findChild<QLineEdit*>("address")->setText("local");
    dialog.findChild<QPushButton*>("test")->click();
    waitFor([&] { return banner.kind() == Banner::Kind::Success; }, "the device's answer");
    EXPECT_THAT(banner.text().toStdString(), HasSubstr("providers CPU"));
    save.click();
    EXPECT_EQ(loadDevices().at(0).name, "bench");
    removeDevice("bench");
}

} // namespace
} // namespace qs::test
