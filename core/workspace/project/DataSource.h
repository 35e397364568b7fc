#pragma once

#include "core/run/data/DataSplit.h"
#include "core/run/scoring/Scoring.h"

namespace qs {

/// Where the samples are, and how they are read.
struct DataSource {
    Path path;
    Preprocessing preprocessing;
    /// Empty for the labels that come with the data, if any do.
    Path labels;
    /// Zero uses all samples, or of running text the usual number.
    std::size_t limit = 0;
    /// Samples that a program gave. They take the place of `path`, and no project file can hold them.
    std::shared_ptr<const Dataset> inMemory;
    /// Likewise, in the place of `labels`.
    std::shared_ptr<const Labels> labelsInMemory;

    Dataset open(const Model& model, const Task& task = {}) const;
    /// `options` with the labels of this data, which was opened as `data`.
    Scoring scoringOf(ScoringOptions options, const Model& model, const Dataset& data, const Task& task = {}) const;
    /// True if both give the same inputs, whatever their labels.
    bool hasSamplesOf(const DataSource& other) const;
    bool operator==(const DataSource&) const = default;
};

} // namespace qs
