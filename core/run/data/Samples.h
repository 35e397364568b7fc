#pragma once

#include "core/run/data/Dataset.h"

namespace qs {

/// Reads each sample and hands it to `use`, `threads` at a time (zero: one for each core), and reports the progress.
/// An Error of `use` gets the sample's file name, and ends the loop.
void forEachSample(const Dataset& data, const QString& stage, int threads, const Task& task,
                   const std::function<void(std::size_t index, const Sample& sample)>& use);

/// About `most` inputs for single runs, spread over the samples and over their steps, with the model's own state.
std::vector<Feed> singleRuns(const Model& model, const Dataset& data, std::size_t most, const Task& task);

} // namespace qs
