#pragma once

#include "core/run/data/Labels.h"
#include "core/run/metrics/Answer.h"

#include <bitset>

namespace qs {

/// The IoUs at which a box is judged: 0.5, 0.55 and so on to 0.95.
inline constexpr std::size_t overlapThresholds = 10;

/// All that average precision needs of one image.
struct ImageMatches {
    struct Detection {
        std::int64_t label = 0;
        double score = 0;
        /// For each threshold: it found an object, or it lies in a crowd and does not count.
        std::bitset<overlapThresholds> isRight;
        std::bitset<overlapThresholds> isIgnored;
    };

    std::vector<Detection> detections;
    /// The class of each object that is to be found.
    std::vector<std::int64_t> objects;

    /// `found` has the surest first, and only the first `mostPerClass` of each class count.
    static ImageMatches of(std::span<const FoundObject> found, std::span<const LabelledBox> truth,
                           std::size_t mostPerClass);
};

/// COCO's mean average precision over a set of images.
class AveragePrecision {
public:
    explicit AveragePrecision(std::span<const ImageMatches> images);

    /// From 0 to 100, over the first `thresholds`, with each image counted as often as `weights` says.
    /// NaN if those images hold no objects.
    double mean(std::span<const int> weights, std::size_t thresholds = overlapThresholds) const;

private:
    struct Entry {
        std::size_t image = 0;
        ImageMatches::Detection detection;
    };
    struct Ranking {
        /// The surest first.
        std::vector<Entry> entries;
        /// The image of each object.
        std::vector<std::size_t> objects;
    };

    std::map<std::int64_t, Ranking> m_classes;
};

} // namespace qs
