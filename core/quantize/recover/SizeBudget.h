#pragma once

#include "core/base/Task.h"
#include "core/quantize/place/Quantized.h"
#include "core/quantize/recipe/Recipe.h"

namespace qs {

class Dataset;

/// Spends what Recipe::maxBytes leaves on 8 bits for the 4-bit weights that matter most. `data` may be null.
Quantized spendSize(Quantized plan, const Model& prepared, const Recipe& recipe, const Dataset* data,
                    const std::function<Quantized(const Recipe&)>& replan, const Task& task);

/// What a node with such weights is widened to. Absent unless they are 4-bit weights alone.
std::optional<Choices> widerWeights(const Settings& settings);

} // namespace qs
