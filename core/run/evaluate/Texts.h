#pragma once

#include "core/run/evaluate/Compare.h"

/// A comparison's figures as tables show them, in the user's locale.
namespace qs {

/// In dB, or a word if there is no error.
QString sqnrText(const ErrorSums& error);
QString cosineText(const ErrorSums& error);
QString largestErrorText(const ErrorSums& error);

/// The name that a layer goes by: its main node's, or for an input the tensor's.
QString layerName(const TensorComparison& tensor);

} // namespace qs
