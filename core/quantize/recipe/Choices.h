#pragma once

#include "core/graph/model/DataType.h"
#include "core/run/calibrate/Method.h"

#include <optional>

namespace qs {

/// How a node is written. Float leaves it alone.
enum class Format { Qdq, QOperator, Dynamic, WeightOnly, Float };
std::span<const Spelling<Format>> spellings(Format);

/// The formats whose activations get their scales from calibration.
inline bool isAheadOfTime(Format format)
{
    return format == Format::Qdq || format == Format::QOperator;
}

/// How many of a weight's values share one scale.
struct Granularity {
    enum class Kind { Tensor, Channel, Block };

    Kind kind = Kind::Channel;
    int blockSize = 0;

    /// "tensor", "channel" or "block:N". Throws an Error for anything else.
    static Granularity parse(const QString& text);
    QString text() const;
    bool operator==(const Granularity&) const = default;
};

std::span<const DataType> activationTypes();
std::span<const DataType> weightTypes();
DataType parseActivationType(const QString& text);
DataType parseWeightType(const QString& text);

/// What was chosen at one level of a Recipe. An absent field comes from the level below.
struct Choices {
    std::optional<Format> format;
    std::optional<DataType> activations;
    std::optional<DataType> weights;
    std::optional<Granularity> granularity;
    std::optional<Method> method;
    std::optional<double> percentile;
    std::optional<bool> symmetricActivations;
    std::optional<bool> symmetricWeights;
    /// One bit less for weights.
    std::optional<bool> reducedRange;

    /// These choices, with the fields that `above` has replaced.
    Choices overlaid(const Choices& above) const;
    bool empty() const { return *this == Choices{}; }
    bool operator==(const Choices&) const = default;
};

/// Choices with every field decided.
struct Settings {
    Format format = Format::Qdq;
    DataType activations = DataType::UInt8;
    DataType weights = DataType::Int8;
    Granularity granularity;
    Method method = Method::Auto;
    double percentile = 99.999;
    bool symmetricActivations = false;
    bool symmetricWeights = true;
    bool reducedRange = false;

    Settings overlaid(const Choices& above) const;
    bool operator==(const Settings&) const = default;
};

} // namespace qs
