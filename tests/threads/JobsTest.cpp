// Work is started, replaced and stopped at seeded moments. ThreadSanitizer judges what the threads share.
#include "tests/support/Jobs.h"

#include "app/gui/Document.h"
#include "core/run/calibrate/Calibrate.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Running.h"
#include "views/common/Job.h"

#include <QUndoStack>

#include <gmock/gmock.h>

#include <thread>

namespace qs::test {
namespace {

using namespace std::chrono_literals;

class Jobs : public testing::Test {
protected:
    void TearDown() override { finishAllWork(); }

    void goOnForAMoment()
    {
        std::this_thread::sleep_for(1us * (1 << (random() % 15)));
        QCoreApplication::processEvents();
    }

    static ModelPtr network(int layers)
    {
        GraphBuilder b;
        std::string x = b.input("x", {1, 8, 6, 6});
        for (int layer = 0; layer < layers; ++layer)
            x = b.node("Relu", {b.conv(x, 8, 8, 3)});
        return shared(b.model({x}));
    }

    std::mt19937 random{1};
};

TEST_F(Jobs, OnlyTheLastRequestDeliversHoweverTheOthersEnd)
{
    auto job = std::make_unique<Job>();
    int newest = 0;
    int delivered = -1;
    for (; newest < 200; ++newest) {
        const auto work = [request = newest](const Task& task) {
            for (int step = 0; step < 20; ++step) {
                task.report(QString::number(step / 5), step, 20);
                task.warn(QString::number(step));
                std::this_thread::sleep_for(20us);
            }
            if (request % 7 == 0)
                throw Error("failed");
            return std::vector(100, request);
        };
        job->start({}, work, [&](const std::vector<int>& result) {
            delivered = result.back();
            EXPECT_EQ(delivered, newest);
        });
        if (newest == 199)
            finishAllWork();
        goOnForAMoment();
        if (newest % 3 == 0)
            job->cancel();
        else if (newest % 5 == 0)
            job = std::make_unique<Job>();
    }
    EXPECT_EQ(delivered, 199);
}

TEST_F(Jobs, CancelledCalibrationsDoNotDisturbTheNext)
{
    const ModelPtr model = network(3);
    const Dataset data = syntheticData(*model, 12);
    const Statistics alone = calibrate(*model, data, {.threads = 1});
    Job job;
    Statistics result;
    for (int round = 0; round < 12; ++round) {
        job.cancel();
        result = {};
        job.start(
            {}, [model, data](const Task& task) { return calibrate(*model, data, {}, task); },
            [&](Statistics statistics) { result = std::move(statistics); });
        goOnForAMoment();
    }
    finishAllWork();
    EXPECT_TRUE(result == alone);
}

TEST_F(Jobs, ShareAQuantizerAndItsDeferredWeights)
{
    const ModelPtr model = network(3);
    const auto statistics = std::make_shared<const Statistics>(calibrate(*model, syntheticData(*model, 12)));
    const Target target;
    Workspace workspace(model);
    workspace.setStatistics(statistics);
    const auto alone = Quantizer(model, statistics).quantize({}, target.scheme(), nullptr).model.graph.initializers;
    std::array<Job, 8> jobs;
    int agreed = 0;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        const auto work = [=](const Task& task) {
            Workspace edited = workspace;
            edited.setRecipe({.defaults = {.method = index % 2 ? Method::Mse : Method::MinMax}});
            edited.plan(task);
            return workspace.result(task)->model.graph.initializers == alone;
        };
        jobs[index].start({}, work, [&](bool same) { agreed += same; });
    }
    jobs[0].cancel();
    finishAllWork();
    EXPECT_EQ(agreed, 7);
}

TEST_F(Jobs, TheDocumentIsEditedReplacedAndClosedInMidJob)
{
    auto document = std::make_unique<Document>();
    const auto open = [&](int layers) { document->open(Workspace(network(layers))); };
    for (int step = 0; step < 80; ++step) {
        switch (document->isOpen() ? random() % 8 : 0) {
        case 0: open(1 + (step % 3)); break;
        case 1: document->close(); break;
        case 2: document = std::make_unique<Document>(); break;
        case 3: document->undoStack()->undo(); break;
        case 4: document->setTarget(Target::load(step % 2 ? "qnn-htp" : "tensorrt")); break;
        default: document->setRecipe({.defaults = {.percentile = 100 - (step / 100.0)}}, {});
        }
        goOnForAMoment();
    }
    open(5);
    finishAllWork();
    ASSERT_TRUE(document->isAnalyzed());
    EXPECT_EQ(document->analysis()->source, document->model());
    EXPECT_EQ(document->analysis()->diagnosis->verdicts.size(), 10U);
}

} // namespace
} // namespace qs::test
