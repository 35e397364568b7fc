#pragma once

#include "core/quantize/emit/Quantizer.h"
#include "core/targets/target/Target.h"

/// Quantizer's two methods, for a target whose diagnosis has the last word: a node that it would reject or get wrong
/// takes the nearest form that it accepts, with a note. What the user chose for a single node stands, and so do
/// defaults that the target takes for no operator.
namespace qs {

Quantized previewFor(const Target& target, const Quantizer& quantizer, const Recipe& recipe, const Task& task = {});
Quantized quantizeFor(const Target& target, const Quantizer& quantizer, const Recipe& recipe, const Dataset* data,
                      const Task& task = {});

/// The nodes that the target would reject, get wrong or hand to the host.
std::int64_t countFaults(const Model& model, const Target& target, const Task& task = {});

} // namespace qs
