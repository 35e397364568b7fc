// Whisper's features (arXiv:2212.04356). Every 10 ms, the power spectrum of 25 ms under a Hann window is summed into
// triangular bands that are evenly spaced on Slaney's mel scale. Their logarithms, limited to 80 dB below the loudest,
// are then brought to about -1 to 1.

#include "core/run/sound/LogMel.h"

#include <Eigen/Core>

#include <numbers>

namespace qs {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;

/// The scale is linear up to 1 kHz, which is 15 mels, and logarithmic above.
constexpr double kneeHz = 1000;
constexpr double kneeMels = 15;
const double logStep = std::log(6.4) / 27;

double melsOf(double hertz)
{
    return hertz < kneeHz ? hertz * kneeMels / kneeHz : kneeMels + (std::log(hertz / kneeHz) / logStep);
}

double hertzOf(double mels)
{
    return mels < kneeMels ? mels * kneeHz / kneeMels : kneeHz * std::exp((mels - kneeMels) * logStep);
}

/// A column for each band, each of the same area.
MatrixXf melFilters(Index bins, Index bands, int rate)
{
    const auto edge = [&](Index i) { return hertzOf(melsOf(rate / 2.0) * double(i) / double(bands + 1)); };
    return MatrixXf::NullaryExpr(bins, bands, [&](Index bin, Index band) {
        const double hertz = rate / 2.0 * double(bin) / double(bins - 1);
        const double rising = (hertz - edge(band)) / (edge(band + 1) - edge(band));
        const double falling = (edge(band + 2) - hertz) / (edge(band + 2) - edge(band + 1));
        return float(std::max(std::min(rising, falling), 0.0) * 2 / (edge(band + 2) - edge(band)));
    });
}

} // namespace

Tensor logMel(std::span<const float> sound, int rate, std::int64_t bands, std::int64_t frames)
{
    const Index hop = rate / melFramesPerSecond;
    const Index width = hop * 5 / 2;
    const Index bins = (width / 2) + 1;
    const Index length = frames * hop;
    // Windows are centred, and the sound is mirrored at its ends.
    const MatrixXf windows = MatrixXf::NullaryExpr(frames, width, [&](Index frame, Index tap) {
        const Index at = std::abs((frame * hop) + tap - (width / 2));
        const Index mirrored = at < length ? at : (2 * (length - 1)) - at;
        return mirrored >= 0 && mirrored < std::ssize(sound) ? sound[mirrored] : 0.0F;
    });
    // So short a transform is quickest as a product: cosines, then sines.
    const MatrixXf waves = MatrixXf::NullaryExpr(width, 2 * bins, [&](Index tap, Index column) {
        const double turn = 2 * std::numbers::pi * double(tap) / double(width);
        const double angle = turn * double(column % bins);
        return float((1 - std::cos(turn)) / 2 * (column < bins ? std::cos(angle) : std::sin(angle)));
    });
    const MatrixXf squares = (windows * waves).array().square();
    const MatrixXf power = squares.leftCols(bins) + squares.rightCols(bins);
    const Eigen::ArrayXXf levels = (power * melFilters(bins, bands, rate)).array().max(1e-10F).log10();
    const Eigen::ArrayXXf features = (levels.max(levels.maxCoeff() - 8) + 4) / 4;
    return Tensor::fromFloats({bands, frames}, {features.data(), features.data() + features.size()});
}

} // namespace qs
