#pragma once

#include "core/run/data/Dataset.h"
#include "core/run/runtime/Session.h"
#include "core/targets/target/Diagnosis.h"
#include "core/targets/target/Target.h"

namespace qs {

struct FixOptions {
    /// Sizes for PinDimensions, by the names that openDimensions gives. A batch that is not listed becomes 1.
    std::map<std::string, std::int64_t> dims;
    /// Inputs for comparing the model before and after; synthetic ones when there are none.
    std::vector<Feed> samples;
    /// For AddRanges: the samples to calibrate on, or else the ranges that an earlier run found.
    Dataset data;
    std::map<std::string, Range> ranges;
};

struct AppliedFix {
    FixKind kind = FixKind::PinDimensions;
    /// How many nodes, tensors or dimensions it rewrote.
    int changes = 0;
    /// The dimensions that it pinned, with their sizes.
    std::map<std::string, std::int64_t> dims;
    /// The ranges that it measured.
    std::map<std::string, Range> ranges;
    /// Of the worst output, after against before. Infinite when they are the same, and absent when the model
    /// did not run before the fix.
    std::optional<double> sqnr;
    double maxDifference = 0;
    /// A sentence or two: what it did, and whether and by how much the numbers changed.
    QString text;
};

struct Fixed {
    /// Its nodes keep their origins. Undo is going back to the model before.
    Model model;
    /// Empty when there was nothing to do.
    std::vector<AppliedFix> applied;
    /// Why each fix that a finding offers was left out.
    QStringList skipped;
};

/// With the data that `open` gives for the model with `dims` pinned, which they must fit too, and `most` samples of it.
FixOptions optionsForFixing(Model model, const std::map<std::string, std::int64_t>& dims,
                            const std::function<Dataset(const Model&)>& open, std::size_t most = 8);

/// One fix, wherever it applies, checked by running the model before and after.
/// Throws an Error if the result does not run, or if a fix that should keep the numbers changes them.
Fixed applyFix(const Model& model, FixKind kind, const Target& target, const FixOptions& options = {},
               const Task& task = {});

/// Applies the fixes that the findings offer until none helps any more.
Fixed fixAll(const Model& model, const Target& target, const FixOptions& options = {}, const Task& task = {});

/// True for the fixes that quantize something anew or drop a quantization. The others keep the numbers, up to rounding.
bool requantizes(FixKind kind);

/// The rewrite alone, which runs nothing: for replaying a project's fixes. Returns how many things it changed.
int rewrite(Model& model, FixKind kind, const Target& target, const FixOptions& options = {});

} // namespace qs
