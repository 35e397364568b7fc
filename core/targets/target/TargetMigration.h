#pragma once

#include "core/targets/target/TargetTable.h"

namespace qs {

/// Gives the table that was read from a file of version 1, over its base if it has one, what that version implied.
void migrateFromVersion1(const JsonReader& file, TargetTable& table);

} // namespace qs
