#pragma once

#include "core/graph/edit/ModelEdit.h"
#include "core/run/data/Preprocessing.h"
#include "core/run/runtime/Session.h"

namespace qs {

/// Runs the model before and after on the same values, in the form that each takes them, and throws an Error if their
/// answers differ. Without a sample the values are made up. If `before` does not run on them, it warns.
void checkEdit(const Model& before, const Model& after, const ModelEdit& edit, const std::optional<Feed>& sample,
               const Task& task = {});

/// The edit that makes these settings part of the model.
TakePixels pixelEditFor(const Model& model, const std::string& input, const ImageSettings& settings);

} // namespace qs
