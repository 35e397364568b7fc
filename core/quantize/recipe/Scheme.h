#pragma once

#include "core/quantize/recipe/Choices.h"

#include <map>
#include <set>
#include <string>

namespace qs {

/// What a target tells the planner. It comes from the target's table.
struct Scheme {
    Settings defaults;
    /// Over `defaults`, by operator. "DepthwiseConv" goes over "Conv" where each channel has one filter.
    std::map<std::string, Choices, std::less<>> operatorDefaults;
    /// The operators that the target runs quantized, by their float names. Others stay in float unless the user
    /// insists.
    std::set<std::string, std::less<>> operators;
    /// What `tune` raises a sensitive node to: 16 bits on an NPU, float on a CPU.
    Choices wider{.format = Format::Float};
    /// A float kernel between integer ones costs only the conversions, as on a CPU or GPU. On an NPU it would cost a
    /// trip to the host.
    bool mixesFloat = false;
    /// The runtime fuses any operator that stands between DQ and Q, so one that is to stay in float must be shielded.
    bool fusesQdq = false;
    /// A Conv, Gemm or MatMul runs quantized only if its weight is a constant.
    bool constantWeights = false;
    /// Asking for 4-bit weights or for blocks, and for no format, selects the weight-only format.
    bool weightOnlyBlocks = false;
    /// ONNX Runtime's own MatMulNBits and GatherBlockQuantized may be written.
    bool packsWeights = false;
    /// The types of blocked weights that the runtime packs by itself, if they are written with a DQ.
    std::vector<DataType> fusedWeightTypes;
    /// With integer activations, the scale of a 4-bit block is a small whole number times that of its channel: the
    /// low-power block quantization (LPBQ) of Qualcomm's HTP.
    bool twoLevelBlocks = false;
    /// What stays in float is written as float16, where its values fit.
    bool halfFloats = false;
    /// Zero for any.
    std::int64_t newestOpset = 0;
    /// Biases stay in float instead of becoming int32.
    bool floatBias = false;
    /// Weights are written as float → Q → DQ instead of as integers.
    bool floatWeights = false;
    /// False where a quantized kernel needs no Q on its output, and only the consumers ask for one.
    bool quantizeOutputs = true;
    /// Operators whose quantized kernel can write floats, so that they need no Q before a float consumer.
    std::set<std::string, std::less<>> floatOutputs;
    /// A block size must divide its axis.
    bool wholeBlocks = false;
    /// 16-bit Sigmoid and Tanh outputs have the fixed scales of Qualcomm's HTP.
    bool fixedSixteenBitActivations = false;
    /// Its fast Conv kernels need a multiple of this many channels, so other counts are padded. Zero for none.
    int channelAlignment = 0;
    /// No activation gets a narrower range.
    float minimumRange = 0;
    /// The target is this host's CPU, saturation and all, so accuracy is measured without
    /// SessionSettings::exactIntegers.
    bool saturates = false;
};

/// Whether MatMulNBits can hold such weights. Its blocks are a multiple of 16, and several may repeat one scale.
inline bool canPack(DataType type, Granularity granularity)
{
    return isInteger(type) && (bitWidth(type) == 4 || bitWidth(type) == 8) && granularity.blockSize % 16 == 0;
}

inline bool hasTwoLevelBlocks(const Settings& settings, const Scheme& scheme)
{
    return scheme.twoLevelBlocks && settings.format == Format::Qdq && settings.weights == DataType::Int4 &&
           settings.symmetricWeights && settings.granularity.kind == Granularity::Kind::Block &&
           isInteger(settings.activations);
}

} // namespace qs
