#pragma once

#include "core/base/Json.h"
#include "core/quantize/recipe/Recipe.h"

namespace qs {

QJsonObject toJson(const Choices& choices);
Choices readChoices(const JsonReader& json);
TensorChoices readTensorChoices(const JsonReader& json);

/// The body of a recipe, as recipe and project files hold it.
QJsonObject toJson(const Recipe& recipe);
Recipe readRecipe(const JsonReader& json);

Recipe loadRecipe(const Path& path);
void saveRecipe(const Recipe& recipe, const Path& path);

} // namespace qs
