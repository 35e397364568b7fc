#pragma once

#include "core/quantize/place/Weights.h"

namespace qs {

/// A constant as the file will hold it. Its tensors are computed when first read.
struct Stored {
    /// Of the float constant.
    std::string name;
    Tensor codes;
    /// Undefined for float16, which is only cast.
    Tensor scale;
    Tensor zeroPoint;
    /// Every zero point is the type's middle code.
    bool isSymmetric = false;
    Granularity granularity{Granularity::Kind::Tensor};
    int axis = 0;
    /// The shape to restore after dequantizing, if the codes have another.
    std::optional<Shape> shape;
    /// Floats that a Q turns into the codes; Undefined for a bias.
    Tensor floats;
    /// For Scheme::twoLevelBlocks: what a DQ makes `scale` of.
    Tensor scaleCodes;
    Tensor channelScales;
};

using StoredPtr = std::shared_ptr<const Stored>;

/// A matrix as ONNX Runtime's MatMulNBits takes it: each output's codes in blocks, counted from 0.
struct PackedWeight {
    std::string name;
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    std::int64_t bits = 0;
    std::int64_t blockSize = 0;
    /// [outputs, blocks, bytes of a block], and [outputs, blocks].
    Tensor codes;
    Tensor scales;
    /// Undefined if each is the middle code.
    Tensor zeroPoints;

    /// Of a matrix [inputs, outputs] for which canPack() holds. Its tensors are computed when first read.
    static PackedWeight of(const StoredPtr& matrix);
    /// Whether GatherBlockQuantized can read it as a table, with a row for each output.
    bool servesAsTable() const;
};

/// An input is left as it is, or is a quantized activation, a stored constant, or another float constant.
using Operand = std::variant<std::monostate, Encoding, StoredPtr, Tensor>;

/// All that an emitter needs to know about one node.
struct NodePlan {
    /// With a folded clamp's output. A Gemm that has to become a MatMul is one here, with its bias as a third input.
    Node node;
    Settings settings;
    /// One for each of the node's inputs and outputs.
    std::vector<Operand> inputs;
    std::vector<std::optional<Encoding>> outputs;
    /// The node is written as MatMulNBits of this, or as a lookup in it.
    std::shared_ptr<const PackedWeight> packed;
    /// Runtimes quantize a float node between a DQ and a Q by themselves. A guard on that side stops them.
    bool guardsInput = false;
    bool guardsOutput = false;
    /// ONNX Runtime runs integer Convs with the channels last, and carries that order on through a Resize, even one
    /// that it then cannot compute. It stops at a pool of one pixel.
    bool pinsLayout = false;

    const Encoding* encoding(std::size_t input) const
    {
        return input < inputs.size() ? std::get_if<Encoding>(&inputs[input]) : nullptr;
    }
    const Stored* stored(std::size_t input) const
    {
        const auto* operand = input < inputs.size() ? std::get_if<StoredPtr>(&inputs[input]) : nullptr;
        return operand ? operand->get() : nullptr;
    }
};

/// For one graph, in its order.
using Plan = std::vector<NodePlan>;

struct Planning;

/// Also records what each node and tensor got in Planning::result.
Plan makePlan(const GraphIndex& index, Planning& planning);

} // namespace qs
