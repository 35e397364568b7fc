#pragma once

#include "core/run/runtime/Session.h"

namespace qs {

/// Proves a rewrite that should keep the numbers, by running the model before and after on `sample`, or else on
/// made-up inputs. A tensor that has one name in both models must have the same values in both.
///
/// Returns a sentence about the first one that does not, or about why `after` does not run. Absent when they agree,
/// and when `before` cannot be run either.
std::optional<QString> differenceAfterRewrite(const Model& before, const Model& after,
                                              const std::optional<Feed>& sample = {}, const Task& task = {});

} // namespace qs
