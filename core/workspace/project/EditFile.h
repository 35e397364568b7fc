#pragma once

#include "core/base/Json.h"
#include "core/graph/edit/ModelEdit.h"

namespace qs {

/// One step of a project's "fixes", with the member "edit".
QJsonObject writeEdit(const ModelEdit& edit);
ModelEdit readEdit(const JsonReader& json);

} // namespace qs
