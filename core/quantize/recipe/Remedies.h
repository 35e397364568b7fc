#pragma once

#include "core/quantize/recipe/Recipe.h"
#include "core/quantize/recipe/Scheme.h"
#include "core/run/evaluate/Remedy.h"

namespace qs {

/// Equal to `recipe` if that has the remedy already.
Recipe withRemedy(Recipe recipe, const Remedy& remedy, const Scheme& scheme);

} // namespace qs
