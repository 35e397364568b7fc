#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Model.h"
#include "core/run/calibrate/Histogram.h"
#include "core/run/calibrate/Ranges.h"

namespace qs {

/// A sum in fixed point, so that it does not depend on the order of its terms.
struct ExactSum {
    std::int64_t whole = 0;
    /// In units of 2^-48, from 0 up to 2^48.
    std::int64_t fraction = 0;

    static ExactSum of(double value);
    ExactSum& operator+=(ExactSum other);
    double value() const;
    bool operator==(const ExactSum&) const = default;
};

/// Empty for a tensor with no channel axis, or one whose size differed between samples.
struct ChannelStatistics {
    /// 1 next to Conv and its kin; -1, the last axis, next to MatMul and Gemm.
    int axis = 1;
    std::vector<Range> ranges;
    std::vector<ExactSum> sums;
    /// The number of values in each channel.
    std::uint64_t count = 0;
    /// The ranges, with zero in them, that would remain without the one observation that set each end. May be empty.
    std::vector<Range> runnersUp;

    bool empty() const { return ranges.empty(); }
    std::size_t size() const { return ranges.size(); }
    double mean(std::size_t channel) const { return sums[channel].value() / double(count); }
    std::vector<float> means() const;
    /// Adds the range of one more observation, or of several with their runner-up.
    void widen(std::size_t channel, Range range, Range runnerUp = {});
    bool operator==(const ChannelStatistics&) const = default;

    /// Of a weight, or any other single tensor.
    static ChannelStatistics of(const Tensor& tensor, int axis);
};

struct TensorStatistics {
    Histogram histogram;
    ChannelStatistics channels;
    /// How often the tensor was computed. Zero never appears in Statistics.
    std::uint64_t observations = 0;
    /// The largest magnitude without the one observation that holds the largest of all.
    float runnerUpMagnitude = 0;

    void merge(const TensorStatistics& other);
    bool operator==(const TensorStatistics&) const = default;
};

struct SampleRecord {
    std::string name;
    /// A hash of its values.
    std::uint64_t digest = 0;

    auto operator<=>(const SampleRecord&) const = default;
};

/// What calibration saw. It is the same whatever the number of threads, and however the samples were sharded.
struct Statistics {
    /// fingerprintOf() the prepared model.
    std::string fingerprint;
    /// Sorted.
    std::vector<SampleRecord> samples;
    /// For a shard, the number of samples in the whole set. Zero once none of them is missing.
    std::size_t setSize = 0;
    /// Every float activation that was computed, inputs and those of subgraphs too, by name in the prepared graph.
    /// A branch that no sample took has none.
    std::map<std::string, TensorStatistics, std::less<>> tensors;

    const TensorStatistics* find(std::string_view tensor) const;
    /// One histogram of all the named tensors that were seen.
    Histogram pooled(std::span<const std::string> names) const;
    bool belongsTo(const Model& prepared) const;
    /// Throws an Error for statistics of another model, and for a sample that both have counted.
    void merge(const Statistics& other);
    bool operator==(const Statistics&) const = default;
};

/// Of the graph and a part of each weight.
std::string fingerprintOf(const Model& prepared);

void saveStatistics(const Statistics& statistics, const Path& path);
Statistics loadStatistics(const Path& path);
/// Merges shards. Throws an Error that names a file made for another model, and warns of missing shards.
/// `formerFingerprint` gives another hash that a file may have for this model.
Statistics loadStatistics(const std::vector<Path>& paths, const Model& prepared, const Task& task = {},
                          const std::function<std::optional<std::string>()>& formerFingerprint = {});

} // namespace qs
