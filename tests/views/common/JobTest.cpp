#include "views/common/Job.h"

#include "tests/support/Jobs.h"

#include <gmock/gmock.h>

#include <latch>

namespace qs::test {
namespace {

TEST(Job, TheNewestRequestWinsEvenOverOneThatHasFinished)
{
    Job job;
    std::vector<int> results;
    const auto keep = [&](int result) { results.push_back(result); };
    job.start({}, [](const Task&) { return 1; }, keep);
    Job::waitForAll();
    job.start({}, [](const Task&) { return 2; }, keep);
    finishAllWork();
    EXPECT_THAT(results, testing::ElementsAre(2));
    EXPECT_FALSE(job.isRunning());
}

TEST(Job, DestroyingItStopsTheWorkAndDropsTheResult)
{
    std::latch started(1);
    std::latch destroyed(1);
    bool sawStop = false;
    auto job = std::make_unique<Job>();
    job->start(
        {},
        [&](const Task& task) {
            started.count_down();
            destroyed.wait();
            return sawStop = task.stop.stop_requested();
        },
        [](bool) { ADD_FAILURE() << "the result of a destroyed job arrived"; });
    started.wait();
    job.reset();
    destroyed.count_down();
    finishAllWork();
    EXPECT_TRUE(sawStop);
}

TEST(Job, ReportsWarningsAndThenTheFailure)
{
    Job job;
    std::vector<std::string> heard;
    QObject::connect(&job, &Job::warned,
                     [&](const QString& text) { heard.push_back("warned: " + text.toStdString()); });
    QObject::connect(&job, &Job::failed,
                     [&](const QString& text) { heard.push_back("failed: " + text.toStdString()); });
    job.start(
        {},
        [](const Task& task) -> int {
            task.warn("odd");
            throw Error("broken");
        },
        [&](int) { heard.emplace_back("done"); });
    finishAllWork();
    EXPECT_THAT(heard, testing::ElementsAre("warned: odd", "failed: broken"));
}

} // namespace
} // namespace qs::test
