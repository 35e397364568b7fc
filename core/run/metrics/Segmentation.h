#pragma once

#include "core/run/labels/ClassMap.h"
#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// How an output holds a class for each pixel.
struct MaskLayout {
    enum class Kind { ChannelsFirst, ChannelsLast, Indices };

    Kind kind = Kind::ChannelsFirst;
    /// Two for one channel, which is the foreground's score. Absent for indices.
    std::optional<std::int64_t> classes;

    /// Absent if the shape allows none. `input` tells the channels from the sides.
    static std::optional<MaskLayout> of(const Tensor& output, QSize input);
    /// Whether the values look like a segmentation, and not like an image or a feature map.
    bool isPlausible(const Tensor& output, QSize input) const;
};

/// mIoU of one output.
TaskMetricPtr segmentationMetric(std::string output, MaskLayout layout, Labels labels, ClassMap map, ClassNames names);

} // namespace qs
