#pragma once

#include "core/run/metrics/Score.h"

/// A score as a headline, in the user's locale.
namespace qs {

/// "33.8 → 30.5", or "92.1%" where float's own answers are the labels.
QString scoreFigure(const Score& score);
/// "Drop: 3.3 (95%: 1.0 to 7.0)", or "95%: 85.0 to 96.0" of the figure itself.
QString scoreRemark(const Score& score);

} // namespace qs
