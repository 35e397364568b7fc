// A save that is killed, or runs out of disk, at any point leaves the old file whole.
#include "core/base/Staging.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/run/calibrate/Statistics.h"
#include "core/run/data/Npy.h"
#include "core/targets/profile/RunExport.h"
#include "core/targets/profile/RunFile.h"
#include "core/workspace/project/Project.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace {
int renamesUntilKill = -1;
}

/// Takes the place of the C library's.
extern "C" int rename(const char* from, const char* to) noexcept
{
    if (renamesUntilKill-- == 0)
        std::raise(SIGKILL);
    return ::renameat(AT_FDCWD, from, AT_FDCWD, to);
}

namespace qs::test {
namespace {

enum class End { Saved, Refused, Killed };

/// A refusal counts only if it names the cause.
End inChild(const std::function<void()>& save)
{
    const pid_t child = ::fork();
    if (child == 0) {
        ::prctl(PR_SET_DUMPABLE, 0);
        try {
            save();
        } catch (const Error& error) {
            ::_exit(error.message().contains("cannot be written: File too large") ? 1 : 2);
        } catch (...) {
            // GoogleTest would catch it, go on in the child, and end with the status of a refusal.
            ::_exit(3);
        }
        ::_exit(0);
    }
    int status = 0;
    EXPECT_TRUE(child > 0 && ::waitpid(child, &status, 0) == child);
    EXPECT_THAT(status, testing::AnyOf(0, W_EXITCODE(1, 0), SIGKILL, SIGXFSZ));
    return WIFSIGNALED(status) ? End::Killed : status == 0 ? End::Saved : End::Refused;
}

/// Past the limit the kernel kills the process or, if that is ignored, fails the write as on a full disk.
void limitFilesTo(rlim_t bytes, End end)
{
    std::signal(SIGXFSZ, end == End::Killed ? SIG_DFL : SIG_IGN);
    const rlimit limit{bytes, bytes};
    ::setrlimit(RLIMIT_FSIZE, &limit);
}

Model network(unsigned seed)
{
    GraphBuilder b(13, seed);
    return b.model({b.conv(b.conv(b.input("x", {1, 8, 6, 6}), 8, 16, 3), 16, 4, 3)});
}

class Saving : public testing::Test {
protected:
    std::map<std::string, QByteArray> files() const
    {
        std::map<std::string, QByteArray> contents;
        for (const std::string& name : scratch.entries())
            if (is_regular_file(scratch / name))
                contents[name] = contentsOf(scratch / name);
        return contents;
    }

    void expectAllOrNothing(const std::function<void(const Path&)>& save)
    {
        save(file);
        qsizetype longest = 0;
        for (const auto& [name, contents] : files()) {
            longest = std::max(longest, contents.size());
            scratch.write(name, "old " + QByteArray::fromStdString(name));
        }
        const auto old = files();
        for (const End end : {End::Refused, End::Killed}) {
            for (const qsizetype room : {qsizetype(0), longest / 2, longest - 1}) {
                const auto cramped = [&] {
                    limitFilesTo(room, end);
                    save(file);
                };
                EXPECT_EQ(inChild(cramped), end) << room;
                EXPECT_TRUE(std::ranges::includes(files(), old)) << room;
                if (end == End::Refused)
                    EXPECT_EQ(scratch.entries().size(), old.size()) << room;
            }
        }
    }

    Scratch scratch;
    const Path file = scratch / "file";
    const ProfileRunPtr run = std::make_shared<const ProfileRun>(loadProfileRun(fixture("profile-v1.json")));
    const Statistics statistics = loadStatistics(fixture("statistics-v1.stats"));
};

TEST_F(Saving, AModel)
{
    expectAllOrNothing([model = network(1)](const Path& path) { saveModel(model, path); });
}

TEST_F(Saving, AModelWithExternalData)
{
    expectAllOrNothing([model = network(1)](const Path& path) { saveModel(model, path, {.externalDataAbove = 0}); });
}

TEST_F(Saving, AModelAndItsDataBelongTogetherWhereverItIsKilled)
{
    const Model before = network(1);
    const Model after = network(2);
    int renames = 0;
    for (End end = End::Killed; end == End::Killed; ++renames) {
        saveModel(before, file, {.externalDataAbove = 0});
        end = inChild([&] {
            renamesUntilKill = renames;
            saveModel(after, file, {.externalDataAbove = 0});
        });
        // The next program to write here removes what the dead one left, but not what the model reads.
        StagingFolder::removeAbandoned(scratch.path());
        EXPECT_TRUE(loadModel(file).graph.initializers == (renames == 0 ? before : after).graph.initializers)
            << renames;
    }
    EXPECT_GT(renames, 2);
    EXPECT_THAT(loadModel(file).sourceFiles, testing::ElementsAre(file, canonical(scratch / "file.data")));
    EXPECT_EQ(hard_link_count(scratch / "file.data"), 1U);
}

TEST_F(Saving, AProjectKeepsItsOldStatisticsToo)
{
    expectAllOrNothing([&](const Path& path) { saveProject({.model = "m.onnx", .runs = {run}}, &statistics, path); });
}

TEST_F(Saving, Statistics)
{
    expectAllOrNothing([&](const Path& path) { saveStatistics(statistics, path); });
}

TEST_F(Saving, ARecipe)
{
    expectAllOrNothing([](const Path& path) { saveRecipe({}, path); });
}

TEST_F(Saving, AProfile)
{
    expectAllOrNothing([&](const Path& path) { saveProfileRun(*run, path); });
}

TEST_F(Saving, ATable)
{
    expectAllOrNothing([&](const Path& path) { exportCsv({run}, path); });
}

TEST_F(Saving, AnArrayThatIsLargerThanAnyBuffer)
{
    const Tensor array = Tensor::fromFloats({100'000}, std::vector<float>(100'000));
    expectAllOrNothing([&](const Path& path) { saveNpy(array, path); });
}

} // namespace
} // namespace qs::test
