#pragma once

#include "core/quantize/emit/Quantizer.h"
#include "core/targets/target/Target.h"
#include "core/workspace/project/DataSource.h"

namespace qs {

/// One of the two must be given.
struct TuneGoal {
    /// Of the worst output, in dB.
    std::optional<double> minSqnr;
    /// Of top-1, in percentage points. It needs labels.
    std::optional<double> maxDrop;
};

/// What one layer costs in accuracy when it alone keeps its narrow types.
struct Sensitivity {
    /// By its name in the opened file.
    std::string node;
    std::string op;
    /// Of the outputs, in dB; lower is more sensitive.
    double sqnr = 0;
    /// Its share of the model's MACs, from 0 to 1.
    double macShare = 0;
};

/// A measured mix of precisions.
struct TunePoint {
    /// The recipe that tuning began with, plus ordinary choices for nodes.
    Recipe recipe;
    /// The layers that it widens.
    std::vector<std::string> layers;
    /// Their share of the model's MACs, from 0 to 1.
    double macShare = 0;
    double sqnr = 0;
    /// With labels.
    std::optional<double> drop;
    bool meetsGoal = false;
};

struct TuneResult {
    /// The most sensitive first.
    std::vector<Sensitivity> ranking;
    /// Each costs more than the one before and is more accurate. The first widens nothing.
    std::vector<TunePoint> curve;
    /// The cheapest point that meets the goal, or else the most accurate.
    std::size_t chosen = 0;
    std::size_t calibrationSamples = 0;
    std::size_t judgingSamples = 0;

    bool meetsGoal() const { return curve[chosen].meetsGoal; }
};

struct TuneInputs {
    ModelPtr prepared;
    /// With the statistics of `samples.calibration`.
    Quantizer quantizer;
    DataSplit samples;
    std::optional<Labels> labels;
    Recipe recipe;
    Target target;
};

/// Throws the Error that tuning would end in, before any work is spent on calibration.
void requireTunable(const TuneGoal& goal, const DataSplit& samples, const std::optional<Labels>& labels);

/// Looks for the cheapest mix of the recipe's types and the target's wider ones that meets the goal and adds no
/// fallback. Layers that the recipe already has a choice for are left alone.
TuneResult tune(const TuneInputs& inputs, const TuneGoal& goal, const Task& task = {});

} // namespace qs
