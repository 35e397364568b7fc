#pragma once

#include "core/targets/target/Diagnosis.h"

/// What is known of a graph besides its structure. Everything goes by the names in the opened file.
namespace qs {

/// The types that a float model's nodes and tensors would have once quantized.
struct PlannedTypes {
    struct OfNode {
        /// Undefined stands for the type that the file has.
        DataType activations = DataType::Undefined;
        DataType weights = DataType::Undefined;
        /// The user chose for this node, so its card gets a mark.
        bool edited = false;
    };

    std::unordered_map<std::string, OfNode> nodes;
    std::unordered_map<std::string, DataType> tensors;
};
using PlannedTypesPtr = std::shared_ptr<const PlannedTypes>;

struct Quantized;
/// From a preview. No node is marked as edited.
PlannedTypes plannedTypesOf(const Quantized& quantized);

/// One number for some of the nodes, shown as colour and text.
struct Overlay {
    enum class Format { Decimal, Count, Bytes, Share };
    /// How a card or a group gets one number from those of its nodes. With Least, low values are the alarming ones.
    enum class Combine { Sum, Least, Greatest };

    QString title;
    /// Follows a Decimal: "dB", "ms".
    QString unit;
    Format format = Format::Decimal;
    Combine combine = Combine::Sum;
    std::unordered_map<std::string, double> values;
};
using OverlayPtr = std::shared_ptr<const Overlay>;

/// What colour means at the moment. All after Precision are Overlays.
enum class Coloring { Operator, Status, Precision, Macs, Size, Error, Latency, Figures };
std::span<const Spelling<Coloring>> spellings(Coloring);
QString titleOf(Coloring coloring);

} // namespace qs
