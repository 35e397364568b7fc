#include "app/gui/Autosave.h"
#include "app/gui/CheckController.h"
#include "app/gui/FileController.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/targets/profile/Profiler.h"
#include "core/targets/profile/RunFile.h"
#include "tests/e2e/WindowTest.h"
#include "tests/support/GraphBuilder.h"
#include "views/graph/GraphView.h"

#include <QLabel>
#include <QMessageBox>
#include <QStandardPaths>

#include <sys/inotify.h>
#include <unistd.h>

namespace qs::test {
namespace {

using testing::HasSubstr;
constexpr auto conv = "/stem/conv/Conv";

class Safety : public WindowTest {
protected:
    void makeAnEdit()
    {
        document().select({.nodes = {conv}});
        click("Keep in float");
        settle();
    }

    void expectQuestion(QMessageBox::StandardButton answer)
    {
        expectDialog([answer](QWidget* dialog) {
            QTest::mouseClick(qobject_cast<QMessageBox*>(dialog)->button(answer), Qt::LeftButton);
        });
    }

    /// One run of this model takes many seconds on any number of cores, so a job on it lasts until it is stopped.
    void openSlowWork()
    {
        GraphBuilder b;
        const std::string features = b.conv(b.input("image", {1, 3, 8, 8}), 3, 4, 3);
        const Subgraph body = b.subgraph([&] {
            b.input("round", {}, DataType::Int64);
            return std::vector{b.node("Identity", {b.input("goOn", {}, DataType::Bool)}),
                               b.node("Neg", {b.input("carried", {1, 4, 8, 8}, DataType::Int64)})};
        });
        const std::string rounds = b.constant(Tensor::fromIntegers({}, {20'000'000}));
        const std::string start = b.node("Cast", {features}, {{"to", std::int64_t(DataType::Int64)}});
        saveModel(b.model({features, b.node("Loop", {rounds, "", start}, {{"body", body}})}), scratch / "slow.onnx");
        open(scratch / "slow.onnx");
        setData({.path = sampleImages(), .limit = 1});
        settle();
    }

    void startSlowCalibration()
    {
        openSlowWork();
        press("Ctrl+R");
        ASSERT_TRUE(window->parts().feedback->isBusy()) << message().toStdString();
    }
};

TEST_F(Safety, ABadFileIsNamedAndTheOpenModelStays)
{
    openSample();
    const ModelLookupPtr model = document().model();
    const QByteArray whole = contentsOf(sampleModel());
    for (const Path& file : {scratch.write("empty.onnx", {}), scratch.write("cut.onnx", whole.left(whole.size() / 2)),
                             scratch.write("<b>text.onnx", "not a model at all"),
                             scratch.write("bad.qsproj", "{\"format\": 1"), scratch / "absent.onnx"}) {
        open(file);
        EXPECT_THAT(message().toStdString(), HasSubstr(file.filename().string()));
        EXPECT_EQ(document().model(), model);
    }
    EXPECT_TRUE(FileController::recentFiles().empty());
}

TEST_F(Safety, DataThatDoesNotFitIsNamedAndNothingIsExported)
{
    openSample();
    scratch.write("broken.npy", "\x93NUMPY");
    setData({.path = scratch.path()});
    click("Export");
    settle();
    EXPECT_THAT(message().toStdString(), HasSubstr("broken.npy"));
    EXPECT_THAT(scratch.entries(), testing::ElementsAre("broken.npy"));
}

TEST_F(Safety, TheSourceIsNeverOverwritten)
{
    const QByteArray original = contentsOf(sampleModel());
    open(scratch.write("model.onnx", original));
    document().setRecipe({.defaults = {.format = Format::Dynamic}}, "Dynamic");
    expectExportDialog();
    expectFileDialog(scratch / "model.onnx");
    expectQuestion(QMessageBox::Yes);
    click("Export");
    settle();
    EXPECT_EQ(window->findChild<Banner*>("message")->kind(), Banner::Kind::Error);
    EXPECT_TRUE(contentsOf(scratch / "model.onnx") == original);
}

TEST_F(Safety, CancelStopsCalibration)
{
    startSlowCalibration();
    click("cancelWork");
    EXPECT_FALSE(window->parts().feedback->isBusy());
    Job::waitForAll();
    settle();
    EXPECT_FALSE(document().statistics());
}

TEST_F(Safety, TheWindowClosesInMidJob)
{
    startSlowCalibration();
    expectQuestion(QMessageBox::Discard);
    press("Ctrl+Q");
    waitFor([this] { return !window->isVisible(); }, "the window to close");
}

TEST_F(Safety, AnotherModelOpensInMidJobAndGetsNoneOfItsResults)
{
    startSlowCalibration();
    expectQuestion(QMessageBox::Discard);
    open(sampleModel());
    Job::waitForAll();
    EXPECT_EQ(statusOf(conv), Status::Integer);
    EXPECT_FALSE(document().workspace().storedStatistics());
}

TEST_F(Safety, AnExportThatLosesItsModelLeavesTheOldFile)
{
    CheckController::setAutomatic(false);
    openSlowWork();
    document().edit([](Workspace& workspace) { workspace.setData({}); });
    document().setRecipe({.defaults = {.format = Format::Dynamic}}, "Dynamic");
    settle();
    const Path old = scratch.write("out.onnx", "old");
    expectExportDialog();
    expectFileDialog(old);
    expectQuestion(QMessageBox::Yes);
    click("Export");
    waitFor([this] { return scratch.entries().size() > 2; }, "the export to start writing");
    document().close();
    Job::waitForAll();
    settle();
    EXPECT_THAT(scratch.entries(), testing::ElementsAre("out.onnx", "slow.onnx"));
    EXPECT_EQ(file_size(old), 3U);
}

TEST_F(Safety, TheModelClosesInMidJob)
{
    startSlowCalibration();
    expectQuestion(QMessageBox::Discard);
    press("Ctrl+W");
    Job::waitForAll();
    settle();
    EXPECT_FALSE(document().isOpen());
    EXPECT_FALSE(document().workspace().storedStatistics());
}

TEST_F(Safety, OpeningAProjectRunsNoCommandLoadsNoLibraryAndContactsNoDevice)
{
    // To run or load one of these is to open it, which the kernel reports.
    const int opens = ::inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    for (const Path name : {"ssh", "adb", "runner", "plugin.so", "backend.so"}) {
        const Path bait = scratch.write("bait" / name, "#!/bin/sh\nexit 1\n");
        permissions(bait, std::filesystem::perms::owner_all);
        ASSERT_GE(::inotify_add_watch(opens, bait.c_str(), IN_OPEN), 0);
    }
    const auto baitWasTaken = [opens] {
        std::array<char, 4096> events{};
        return ::read(opens, events.data(), events.size()) > 0;
    };
    const QString bait = pathText(scratch / "bait");
    const auto restore = qScopeGuard([opens, path = qgetenv("PATH"), library = qgetenv("QUANTSCOPE_PROVIDER_LIBRARY")] {
        qputenv("PATH", path);
        qputenv("QUANTSCOPE_PROVIDER_LIBRARY", library);
        std::filesystem::remove(savedDevicesFile());
        ::close(opens);
    });
    qputenv("PATH", bait.toUtf8());
    qputenv("QUANTSCOPE_PROVIDER_LIBRARY", bait.toUtf8() + "/plugin.so");
    const Device board{
        .name = "board", .address = DeviceAddress::parse("ssh://board.invalid"), .runner = scratch / "bait/runner"};
    saveDevice(board);
    restart();

    const QByteArray target = R"({"format": "quantscope-target", "version": 1, "id": "theirs", "extends": "qnn-htp",
        "provider": {"backend": "backend.so"}})";
    ProfileRun run = loadProfileRun(fixture("profile-v1.json"));
    run.device = board.name;
    run.options = {{"backend_path", scratch / "bait/backend.so"}};
    saveProject({.model = sampleModel(),
                 .fixes = {{.kind = FixKind::RaiseOpset}},
                 .target = Target::load(pathText(scratch.write("target.json", target))),
                 .data = DataSource{.path = sampleImages(), .limit = 2},
                 .runs = {std::make_shared<const ProfileRun>(run)}},
                nullptr, scratch / "theirs.qsproj");
    open(scratch / "theirs.qsproj");
    for (const char* tab : {"Targets", "Profile"})
        clickTab(tab);
    ASSERT_EQ(document().target().id(), "theirs") << message().toStdString();
    EXPECT_EQ(document().runs().size(), 1U);
    EXPECT_FALSE(baitWasTaken());

    EXPECT_THROW(testDevice(board), Error);
    EXPECT_TRUE(baitWasTaken());
}

TEST_F(Safety, UnsavedWorkIsAskedForAndAProjectBringsItAllBack)
{
    openSample();
    calibrate();
    chooseTarget("qnn-htp");
    makeAnEdit();
    const Project before = document().project();
    EXPECT_TRUE(window->isWindowModified());

    expectQuestion(QMessageBox::Cancel);
    press("Ctrl+W");
    EXPECT_TRUE(document().isOpen());
    expectQuestion(QMessageBox::Save);
    expectFileDialog(scratch / "work.qsproj");
    press("Ctrl+W");
    settle();
    EXPECT_FALSE(document().isOpen());

    restart();
    click("work.qsproj");
    settle();
    EXPECT_EQ(document().recipe(), before.recipe);
    EXPECT_EQ(document().target(), before.target);
    EXPECT_EQ(document().data(), before.data);
    EXPECT_TRUE(document().statistics());
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Safety, AnEditDuringTheSaveBeforeClosingIsAskedForAgain)
{
    openSample();
    expectFileDialog(scratch / "work.qsproj");
    press("Ctrl+S");
    settle();
    bool hasClosed = false;
    window->parts().files->save([&] { hasClosed = true; });
    document().setRecipe({.nodes = {{conv, {.format = Format::Float}}}}, "Edit");
    expectQuestion(QMessageBox::Cancel);
    settle();
    EXPECT_FALSE(hasClosed);
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Safety, LookingAtAnotherTargetIsNotUnsavedWork)
{
    openSample();
    chooseTarget("tensorrt");
    press("Ctrl+W");
    EXPECT_FALSE(document().isOpen());
}

TEST_F(Safety, WorkThatACrashLeftBehindIsRecovered)
{
    openSample();
    calibrate();
    makeAnEdit();
    const Recipe recipe = document().recipe();
    const Path recovery = toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
    Path copy;
    waitFor(
        [&] {
            for (const QFileInfo& folder : QDir(pathText(recovery)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
                copy = toPath(folder.filePath()) / "shapes.qsproj";
            return exists(copy) && loadProject(copy).recipe == recipe;
        },
        "the autosave");
    settle();
    EXPECT_TRUE(Autosave::abandoned().empty());

    // A crash leaves the folder as it is, and nobody holds its lock.
    std::filesystem::copy(copy.parent_path(), recovery / "crashed");
    std::filesystem::remove(recovery / "crashed" / "lock");
    restart();
    expectQuestion(QMessageBox::Cancel);
    click("Discard This Work");
    click("Recover unsaved work on shapes");
    settle();
    EXPECT_EQ(document().recipe(), recipe);
    EXPECT_TRUE(document().statistics());
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_FALSE(exists(recovery / "crashed"));
}

} // namespace
} // namespace qs::test
