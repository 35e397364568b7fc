#pragma once

#include "core/base/Spelling.h"

#include <span>

namespace qs {

/// What became of an operator from one model to the other. Later kinds matter more.
enum class ChangeKind : std::uint8_t { Renamed, Retyped, Changed, Added, Removed };
std::span<const Spelling<ChangeKind>> spellings(ChangeKind);
QString titleOf(ChangeKind kind);

} // namespace qs
