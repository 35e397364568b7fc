#include "core/targets/profile/Latency.h"

#include <gmock/gmock.h>

#include <random>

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

} // namespace
} // namespace qs::test
