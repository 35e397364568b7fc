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
    /// No activation gets a narrower range.
    float minimumRange = 0;
    /// The target is this host's CPU, saturation and all, so accuracy is measured without
    /// SessionSettings::exactIntegers.
    bool saturates = false;
};

} // namespace qs
