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
    Granularity granularity{Granularity::Kind::Tensor};
    int axis = 0;
    /// The shape to restore after dequantizing, if the codes have another.
    std::optional<Shape> shape;
    /// Floats that a Q turns into the codes; Undefined for a bias.
    Tensor floats;
};

using StoredPtr = std::shared_ptr<const Stored>;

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
