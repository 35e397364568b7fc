#pragma once

#include "core/run/calibrate/Histogram.h"
#include "core/run/calibrate/Method.h"

namespace qs {

/// The evenly spaced values that a tensor is rounded to.
struct Grid {
    int bits = 8;
    /// Centred on zero, with as many steps on either side.
    bool symmetric = false;

    /// What the grid really spans for a range: it holds zero, and is mirrored if symmetric.
    Range covering(Range range) const;
    double step(Range range) const;
    bool operator==(const Grid&) const = default;
};

/// The range to quantize with. It holds zero, and is never wider than the values except to keep a mask effective;
/// mirroring it for a symmetric grid is left to the caller. Takes well under a millisecond.
/// Huge masks (-inf, -3.4e38) never set it, and nor do those like -10000 unless the method is MinMax.
Range chooseRange(const Histogram& histogram, Method method, Grid grid = {}, double percentile = 99.999);

/// True when some values are an additive mask: -inf, or a group far below all others. Such a tensor is best left in
/// float.
bool hasMask(const Histogram& histogram);

/// Mean squares per value, predicted from a histogram. Masks are left out.
struct RangeError {
    double signal = 0;
    double rounding = 0;
    double clipping = 0;
    /// From 0 to 1.
    double clippedShare = 0;

    /// In dB.
    double sqnr() const;
};

RangeError estimateError(const Histogram& histogram, Range range, Grid grid = {});

} // namespace qs
