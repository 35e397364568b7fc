#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// A tensor of the float model that a quantized model holds under another name, times a factor for each channel.
struct Rescaling {
    std::string original;
    std::string scaled;
    /// Negative counts from the last.
    int axis = 1;
    std::vector<float> factors;

    bool operator==(const Rescaling&) const = default;
};

/// Writes them into the model's metadata, so that its layers can still be compared with the float model's.
void noteRescalings(Model& model, const std::vector<Rescaling>& rescalings);

/// Empty for another tool's model, and for a note of an unknown version.
std::vector<Rescaling> rescalingsOf(const Model& model);

} // namespace qs
