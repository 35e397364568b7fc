#pragma once

#include "core/quantize/recipe/Recipe.h"
#include "core/run/evaluate/Compare.h"
#include "core/targets/target/Target.h"
#include "core/workspace/project/ModelLookup.h"

namespace qs {

/// An edit of the recipe against one layer's error.
struct Remedy {
    /// For a button and an undo step.
    QString title;
    Recipe recipe;
};

/// The remedy of the layer's cause if it has one of its own, and then a wider type, which helps against any. Leaves out
/// what the recipe has already, and what the target would not run.
std::vector<Remedy> remediesFor(const TensorComparison& layer, const ModelLookup& model, const Recipe& recipe,
                                const Target& target);

} // namespace qs
