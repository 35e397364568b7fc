#pragma once

#include "core/targets/replay/Units.h"

/// Where the integer kernels of ONNX Runtime's CPU provider fail, or give wrong numbers.
namespace qs::replay {

/// Weights beyond this can saturate the sum of two uint8 × int8 products.
constexpr float largestSafeWeight = 64;

/// The conversions of the activations around an Op, not of its weight.
std::vector<const Op*> activationConversions(const Op& op, const UnitShape& shape);

/// The selectors look only at types and edges, so some of what they fuse fails or is wrong.
std::optional<Judgement> checkFused(const NodeUnit& unit, const UnitShape& shape, const TargetTable& table);
/// For an Op that reads integers itself.
std::optional<Judgement> checkIntegerOperator(const Op& op, const OperatorSupport* support, const TargetTable& table);

} // namespace qs::replay
