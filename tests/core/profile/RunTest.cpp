#include "core/profile/Analysis.h"
#include "core/profile/Latency.h"
#include "core/profile/Profiler.h"
#include "core/profile/RunExport.h"
#include "core/profile/RunFile.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::HasSubstr;
using Verdict = LatencyChange::Verdict;

/// Ten rounds of two runs that share a drift of 20%, and each have a noise of 3%.
std::pair<ProfileRun, ProfileRun> drifting(double ratio, std::mt19937& random)
{
    std::lognormal_distribution drift(0.0, 0.2);
    std::lognormal_distribution noise(0.0, 0.03);
    std::pair<ProfileRun, ProfileRun> pair({.pairId = "p"}, {.pairId = "p"});
    for (int round = 0; round < 10; ++round) {
        const double base = drift(random);
        pair.first.rounds.push_back({base * noise(random)});
        pair.second.rounds.push_back({base * ratio * noise(random)});
    }
    return pair;
}

TEST(Latency, FiguresAreThoseOfAllRounds)
{
    const Latency latency = latencyOf({.rounds = {{11, 1, 2, 3, 4}, {5, 6, 7, 8, 9, 10}}});
    EXPECT_EQ(latency.runs, 11U);
    EXPECT_DOUBLE_EQ(latency.median, 6);
    EXPECT_DOUBLE_EQ(latency.p90, 10);
    EXPECT_DOUBLE_EQ(latency.spread, 5);
}

TEST(Latency, EqualModelsAreWithinNoiseAndTakingTurnsShowsASmallGain)
{
    std::mt19937 random(1);
    constexpr int trials = 400;
    int falseAlarms = 0;
    int found = 0;
    int foundApart = 0;
    int covered = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const auto [first, same] = drifting(1, random);
        falseAlarms += compareLatency(first, same).verdict != Verdict::WithinNoise;
        auto [before, after] = drifting(0.92, random);
        const LatencyChange change = compareLatency(before, after);
        found += change.verdict == Verdict::Faster;
        covered += change.interval->first < 0.92 && 0.92 < change.interval->second;
        after.pairId.clear();
        foundApart += compareLatency(before, after).verdict == Verdict::Faster;
    }
    EXPECT_LT(falseAlarms, 0.08 * trials);
    EXPECT_GT(found, 0.95 * trials);
    EXPECT_LT(foundApart, 0.1 * trials);
    EXPECT_NEAR(covered, 0.95 * trials, 0.04 * trials);
}

TEST(Latency, ADisturbedRoundDoesNotMoveTheRatio)
{
    std::mt19937 random(1);
    auto [first, second] = drifting(0.5, random);
    second.rounds[3][0] *= 100;
    EXPECT_NEAR(compareLatency(first, second).ratio, 0.5, 0.02);
}

TEST(Latency, TooFewRunsGiveNoVerdict)
{
    const LatencyChange change = compareLatency({.rounds = {{1}, {1}}}, {.rounds = {{5}, {5}}});
    EXPECT_EQ(change.verdict, Verdict::WithinNoise);
    EXPECT_THAT(describe(change, "a", "b").toStdString(), HasSubstr("too few runs"));
}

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

TEST(Device, AddressesKeepTheirParts)
{
    const DeviceAddress address = DeviceAddress::parse("ssh://pi@[fe80::1%eth0]:2222/mnt/my 'disk'");
    EXPECT_EQ(address, (DeviceAddress{DeviceAddress::Kind::Ssh, "pi", "fe80::1%eth0", 2222, "/mnt/my 'disk'"}));
    EXPECT_EQ(DeviceAddress::parse("adb://10.0.0.2:5555").host, "10.0.0.2:5555");
    for (const char* text : {"local", "adb://", "adb://R58M/sdcard", "ssh://My_Board", "ssh://a.b@c.example:22/~/x"})
        EXPECT_EQ(DeviceAddress::parse(text).text(), text);
    EXPECT_EQ(DeviceAddress::parse(address.text()), address);
}

TEST(Device, OptionsShellSyntaxAndPasswordsAreNoAddresses)
{
    for (const char* text : {"ssh://-oProxyCommand=x", "ssh://-l@host", "ssh://a;b", "ssh://$(x)@host", "ssh://",
                             "ssh://host:99999", "ssh://host/a\nb", "adb://-e", "http://host"})
        EXPECT_THAT(errorOf([&] { DeviceAddress::parse(text); }), HasSubstr("is not an address")) << text;
    EXPECT_THAT(errorOf([] { DeviceAddress::parse("ssh://pi:secret@host"); }),
                testing::AllOf(HasSubstr("password"), testing::Not(HasSubstr("secret"))));
}

TEST(Device, SavedDevicesAreFoundRenamedAndRemoved)
{
    const Scratch scratch;
    const Path file = scratch / "new" / "devices.json";
    Device device = loadDevices(fixture("devices-v1.json")).at(0);
    EXPECT_EQ(device.address.host, "board.example");
    saveDevice(device, {}, file);
    EXPECT_EQ(findDevice("board", file), device);

    device.name = "lab";
    saveDevice(device, "board", file);
    EXPECT_THAT(errorOf([&] { findDevice("board", file); }), HasSubstr("local, lab"));
    device.environment = {"not a variable"};
    EXPECT_THAT(errorOf([&] { saveDevice(device, {}, file); }), HasSubstr("NAME=VALUE"));
    removeDevice("lab", file);
    EXPECT_TRUE(loadDevices(file).empty());
}

} // namespace
} // namespace qs::test
