#pragma once

#include "core/run/evaluate/Compare.h"

namespace qs {

/// Whether a model still does its job.
enum class Quality { Good, Degraded, Broken, Unmeasured };
std::span<const Spelling<Quality>> spellings(Quality);
QString titleOf(Quality quality);

/// A prediction of the share of the task's score that is lost, from 0 to 1. It needs no labels, and few samples.
double predictedLoss(const Comparison& comparison, bool isHeldOut = true);

/// The outputs differ by no more than float32's own rounding.
bool isExact(const Comparison& comparison);

Quality qualityOf(const Comparison& comparison, bool isHeldOut);

} // namespace qs
