#pragma once

#include "core/graph/edit/ModelEdit.h"

namespace qs {

/// In a model's metadata, the input whose preprocessing is part of the model.
inline constexpr std::string_view pixelInputKey = "quantscope.pixel_input";

/// 1 or 3 for an input of rank 4 with one or three channels there. Throws an Error for any other.
std::size_t imageChannelAxis(const Model& model, const std::string& input);

// The parts of edited().

void apply(Model& model, const SetDimensions& edit);
void apply(Model& model, const TakePixels& edit);
void apply(Model& model, const TakeChannelsLast& edit);

} // namespace qs
