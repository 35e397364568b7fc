#pragma once

#include "core/base/Text.h"
#include "core/present/report/Html.h"

/// What the sections are made of.
namespace qs::report {

inline constexpr std::size_t rowsShown = 10;

Html paragraph(const Html& content);
Html note(const Html& content);
Html code(const QString& text);
/// Empty without content.
Html titled(const QString& title, const Html& content);
Html notMeasured(const QString& reason);

} // namespace qs::report
