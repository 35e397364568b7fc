#pragma once

#include "core/run/evaluate/Compare.h"
#include "core/workspace/tune/CostModel.h"

#include <chrono>

namespace qs {

struct TuneGoal {
    /// One of the two must be given. Of the worst output, in dB.
    std::optional<double> minSqnr;
    /// In points of the task's score. Without labels, that is the agreement with float.
    std::optional<double> maxDrop;
    Objective objective = Objective::Macs;
    /// Where latency is measured; absent for this computer.
    std::optional<Device> device;
    /// After it the search starts nothing new, and gives the best that it has.
    std::chrono::seconds timeLimit{600};
};

/// What the samples say of a goal.
enum class GoalState {
    Missed,
    /// The figures are within the goal, but there are too few samples to be sure.
    Unproven,
    /// For a drop, its whole confidence interval is within the goal.
    Met,
};
std::span<const Spelling<GoalState>> spellings(GoalState);

/// What one layer costs in accuracy under the recipe that tuning began with.
struct Sensitivity {
    /// By its name in the opened file.
    std::string node;
    std::string op;
    /// Of the outputs if its error were the only one, in dB; lower is more sensitive.
    double sqnr = 0;
    /// Its share of the outputs' error, and of the model's MACs, from 0 to 1.
    double blame = 0;
    double macShare = 0;
};

/// A measured mix of precisions.
struct TunePoint {
    /// The recipe that tuning began with, plus ordinary choices.
    Recipe recipe;
    /// The layers that it widens, and those whose weights it narrows.
    std::vector<std::string> layers;
    std::vector<std::string> narrowed;
    /// The share of the model's MACs in `layers`, from 0 to 1.
    double macShare = 0;
    /// Under the objective.
    double cost = 0;
    double sqnr = 0;
    std::optional<Score> score;
    /// Nothing is quantized.
    bool isFloat = false;
    GoalState evidence = GoalState::Missed;
};

struct TuneResult {
    TuneGoal goal;
    /// The most sensitive first.
    std::vector<Sensitivity> ranking;
    /// The first is the recipe that tuning began with. Each of the others costs more than the one before it and is
    /// more accurate.
    std::vector<TunePoint> curve;
    /// The cheapest point that is within the goal, or else the most accurate.
    std::size_t chosen = 0;
    /// Of the model left in float.
    double floatCost = 0;
    std::size_t calibrationSamples = 0;
    std::size_t judgingSamples = 0;
    bool ranOutOfTime = false;
    /// The labels or the preprocessing are wrong, so no drop can be proven.
    bool floatScoresNothing = false;
    /// Of the state that it was made in: see Workspace::isCurrent.
    std::string stamp;

    GoalState evidence() const { return curve[chosen].evidence; }
};

/// "The goal is met"
QString headlineOf(const TuneResult& result, const TunePoint& point);
/// What the evidence is and what it lacks, in whole sentences.
QString evidenceText(const TuneResult& result, const TunePoint& point);

} // namespace qs
