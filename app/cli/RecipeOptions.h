#pragma once

#include "app/cli/Command.h"
#include "core/graph/model/Model.h"
#include "core/quantize/recipe/Recipe.h"

namespace qs::cli {

/// --recipe, and a flag for everything that a recipe can say.
QList<QCommandLineOption> recipeOptions();

/// The recipe file, or else `base`, with the flags applied. A flag that matches no node of the model is an Error.
Recipe readRecipeOptions(const Arguments& arguments, const Model& model, Recipe base = {});

} // namespace qs::cli
