#pragma once

#include "core/present/outline/Outline.h"

namespace qs {

/// The words on an item.
struct Caption {
    /// "Conv", or a group's title.
    QString title;
    /// "+ Relu", or "×12".
    QString suffix;
    /// The node's name without the scopes around it; a group's size and cost.
    QString name;
    /// What tells this node from others of its operator: "32×3×3×3 /2", "axis 1".
    QString detail;
    /// Of the weight that `detail` describes.
    DataType weightType = DataType::Undefined;
};

Caption captionOf(const Outline& outline, ItemId item);

/// "1×64×56×56"; a dimension that shape inference named is a "?".
QString dimsLabel(const ValueType& type);

enum class OperatorFamily {
    Layer,
    Activation,
    Pooling,
    Normalization,
    Arithmetic,
    Movement,
    Quantization,
    Control,
    Other
};
inline constexpr std::size_t familyCount = 9;

OperatorFamily familyOf(const Node& node);
QString titleOf(OperatorFamily family);

} // namespace qs
