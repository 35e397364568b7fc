#pragma once

#include "core/graph/model/Model.h"

/// Numbers, tensors and attributes as the panes write them.
namespace qs {

/// With as many digits as tell float32 values apart in practice, in the user's locale.
QString formatNumber(double value);
/// "-1.5 … 3.25"
QString formatRange(Range range);
QString formatElement(const Tensor& tensor, std::int64_t index);
/// The first few values, or the only one.
QString formatValues(const Tensor& tensor);
QString formatAttribute(const Attribute& attribute);

} // namespace qs
