#include "core/targets/profile/Analysis.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Profiler.h"
#include "core/targets/profile/RunExport.h"
#include "core/targets/profile/RunFile.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::HasSubstr;

TEST(Profiler, APairTakesTurnsAndEachSideHasItsOwnMemory)
{
    const auto product = [](std::int64_t size) {
        GraphBuilder graph;
        const auto output = graph.node("MatMul", {graph.input("x", {16, size}), graph.weight({size, size})});
        return shared(graph.model({output}));
    };
    const auto runs = profile({{"large", product(2000)}, {"small", product(16)}}, {.threads = 1, .runs = 4});
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(latencyOf(runs[0]).runs, 4U);
    EXPECT_TRUE(compareLatency(runs[0], runs[1]).interleaved);
    EXPECT_GT(*runs[0].peakMemoryBytes - *runs[1].peakMemoryBytes, 2000 * 2000 * 4);
    EXPECT_EQ(readProfileRun({toJson(runs[0]), "run.json"}), runs[0]);
}

TEST(Profiler, TheRuntimesRefusalIsPassedOn)
{
    GraphBuilder graph;
    const auto model = shared(graph.model({graph.node("Sin", {graph.input("x", {4})})}));
    const auto failure = [&](const ProfileCase& subject) { return errorOf([&] { profile({subject}, {}); }); };
    EXPECT_THAT(failure({"m", model, {{"x", Tensor::fromFloats({2}, {1, 2})}}}), HasSubstr("the model does not run"));
    EXPECT_THAT(failure({"m", model, {}, {{"speed", "high"}}}), HasSubstr("does not take the option “speed”"));
}

TEST(RunFile, TheFirstVersionOpens)
{
    const ProfileRun run = loadProfileRun(fixture("profile-v1.json"));
    EXPECT_EQ(run.provider, qnnProvider);
    EXPECT_EQ(std::ranges::count(run.kernels, KernelKind::Partition, &Kernel::kind), 2);
    EXPECT_EQ(noticesOf(run).at(0).id, "fallback");
}

TEST(RunFile, ADamagedFileIsRefusedOrIsSafeToShow)
{
    const QByteArray whole =
        QJsonDocument(toJson(loadProfileRun(fixture("profile-v1.json")))).toJson(QJsonDocument::Compact);
    const Scratch scratch;
    std::mt19937 random(1);
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        QByteArray damaged = whole;
        const qsizetype digit = damaged.indexOf(char('0' + random() % 10), qsizetype(random() % whole.size()));
        damaged.replace(std::max<qsizetype>(digit, 0), 1, std::array{"-1", "99999", "1e300", "null"}[random() % 4]);
        try {
            const auto run = std::make_shared<const ProfileRun>(loadProfileRun(scratch.write("r.json", damaged)));
            for (const KernelSpan& span : run->timeline)
                ASSERT_LT(span.kernel, run->kernels.size());
            ASSERT_TRUE(std::isfinite(reportJson(*run)["kernel_ms"].toDouble()));
        } catch (const Error& error) {
            ASSERT_THAT(error.what(), HasSubstr("r.json"));
            ++refused;
        }
    }
    EXPECT_GT(refused, 30);
}

} // namespace
} // namespace qs::test
