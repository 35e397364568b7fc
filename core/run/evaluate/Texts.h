#pragma once

#include "core/run/evaluate/Compare.h"

/// A comparison's figures as tables show them, in the user's locale.
namespace qs {

/// In dB, or a word if there is no error.
QString sqnrText(const ErrorSums& error);
QString cosineText(const ErrorSums& error);
QString largestErrorText(const ErrorSums& error);

/// One of the score's figures. The user's own metric may have any scale, and gets more digits.
QString pointsText(const Score& score, double points);
/// "−0.5 to 2.1", or a word if it is not known.
QString intervalText(const Score& score);

/// The name that a layer goes by: its main node's, or for an input the tensor's.
QString layerName(const TensorComparison& tensor);

} // namespace qs
