// A layer's error is (W − Ŵ) H (W − Ŵ)ᵀ, where H holds the correlations of its inputs. With H = L D Lᵀ that is a sum
// of squares, one for each input, and the square of input j involves only the errors of the inputs from j on. So the
// inputs are rounded from the last to the first, each after the errors so far have been added to it through L.
//
// That is greedy: an early input never learns what the later ones did. So coarse weights are then revisited one input
// at a time, each moved to the code that is best with all others fixed (coordinate descent, as in QuantEase,
// arXiv:2309.01885). With G = (W − Ŵ) H, the best real value for input j is Ŵ[j] + G[j] / H[j, j].

#include "core/quantize/recover/Rounding.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace qs {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;

/// Inputs are rounded in panels, so that most of the work is one product of matrices for each.
constexpr Index panelWidth = 64;

/// Added to the diagonal as a share of its mean, and more where there were few patches for each unknown.
float dampingOf(const Correlation& correlation)
{
    return 0.01F + (0.1F * float(correlation.length) / float(std::max<std::int64_t>(correlation.patches, 1)));
}

double knob(const char* name, double usual) { const char* v = getenv(name); return v ? atof(v) : usual; } // DBG
const int descentSweeps = knob("QS_SWEEPS", 2);

std::vector<float> inputFactorsOf(const Node& layer, const Planning& planning)
{
    const auto rescaled = planning.rescaled.find(layer.input(0));
    return rescaled == planning.rescaled.end() ? std::vector<float>() : rescaled->second.factors;
}

/// `move(output, input, wish)` rounds the value plus `wish`, and returns by how much it has moved.
void descend(const MatrixXf& errors, const MatrixXf& correlations, const auto& move)
{
    const Index length = correlations.rows();
    MatrixXf gradients = errors * correlations;
    for (int sweep = 0; sweep < descentSweeps; ++sweep) {
        for (Index begin = 0; begin < length; begin += panelWidth) {
            const Index width = std::min(panelWidth, length - begin);
            MatrixXf panel = gradients.middleCols(begin, width);
            MatrixXf moves(errors.rows(), width);
            for (Index j = 0; j < width; ++j) {
                for (Index output = 0; output < errors.rows(); ++output)
                    moves(output, j) = move(output, begin + j, panel(output, j) / correlations(begin + j, begin + j));
                for (Index later = j + 1; later < width; ++later)
                    panel.col(later) -= moves.col(j) * correlations(begin + j, begin + later);
            }
            gradients.noalias() -= moves * correlations.middleRows(begin, width);
        }
    }
}

void roundGroup(std::int64_t group, const Filters& filters, const WeightGrid& grid, const Correlation& correlation,
                const std::vector<float>& inputFactors, std::vector<float>& values)
{
    const Index length = correlation.length;
    const Index outputs = filters.outputs / filters.groups;
    const Eigen::Map<const MatrixXf> sums(&correlation.sums[group * length * length], length, length);
    const auto factor = [&](Index j) {
        return inputFactors.empty() ? 1 : inputFactors[(group * filters.inputsPerGroup) + (j / filters.taps)];
    };

    // The strongest inputs are rounded first, while many others remain to make up for them.
    std::vector<Index> order(length);
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](Index j) { return sums(j, j) * factor(j) * factor(j); });
    MatrixXf lower = MatrixXf::Zero(length, length);
    for (Index column = 0; column < length; ++column) {
        for (Index row = column; row < length; ++row) {
            const auto [first, second] = std::minmax(order[row], order[column]);
            lower(row, column) = sums(second, first) * factor(first) * factor(second);
        }
    }
    lower.diagonal().array() += dampingOf(correlation) * lower.diagonal().mean();
    const bool isCoarse = bitWidth(grid.spec.codes.type) <= knob("QS_CB", 4);
    const MatrixXf whole = isCoarse ? MatrixXf(lower.selfadjointView<Eigen::Lower>()) : MatrixXf();
    if (Eigen::LLT<Eigen::Ref<MatrixXf>>(lower).info() != Eigen::Success || !lower.allFinite())
        return;

    const IntegerLimits limits = grid.spec.codes.limits();
    const auto offsetOf = [&](Index output, Index j) {
        return filters.offset((group * outputs) + output, order[j] / filters.taps) + (order[j] % filters.taps);
    };
    MatrixXf errors(outputs, length);
    for (Index end = length; end > 0; end -= panelWidth) {
        const Index begin = std::max<Index>(0, end - panelWidth);
        MatrixXf carried = errors.rightCols(length - end) * lower.block(end, begin, length - end, end - begin);
        for (Index j = end - 1; j >= begin; --j) {
            for (Index output = 0; output < outputs; ++output) {
                const std::int64_t offset = offsetOf(output, j);
                const float exact = values[offset];
                values[offset] = roundedTo(grid.at(offset), limits, exact + (carried(output, j - begin) / lower(j, j)));
                errors(output, j) = exact - values[offset];
            }
            for (Index earlier = begin; earlier < j; ++earlier)
                carried.col(earlier - begin) += errors.col(j) * lower(j, earlier);
        }
    }
    if (isCoarse)
        descend(errors, whole, [&](Index output, Index j, float wish) {
            const std::int64_t offset = offsetOf(output, j);
            const float before = values[offset];
            return (values[offset] = roundedTo(grid.at(offset), limits, before + wish)) - before;
        });
}

} // namespace

Tensor compensated(const Node& layer, const Filters& filters, const std::shared_ptr<const WeightGrid>& grid,
                   Planning& planning)
{
    const auto found = planning.correlations.find(layer.name);
    if (found == planning.correlations.end())
        return filters.weight;
    const std::shared_ptr<const Correlation> correlation = found->second;
    const std::vector<float> factors = inputFactorsOf(layer, planning);

    const auto round = [=] {
        std::vector<float> values = filters.weight.toFloats();
        for (std::int64_t group = 0; group < filters.groups; ++group)
            roundGroup(group, filters, *grid, *correlation, factors, values);
        return Tensor::fromFloats(filters.weight.shape(), std::move(values));
    };
    return planning.slowTensors.emplace_back(
        *planning.memo.get(memoKey("compensated", grid.get(), correlation.get()),
                           [&] { return Tensor::deferred(DataType::Float32, filters.weight.shape(), round); }));
}

std::vector<float> emphasisOf(const Node& layer, const Filters& filters, const Planning& planning)
{
    const Correlation& correlation = *planning.correlations.at(layer.name);
    const std::vector<float> factors = inputFactorsOf(layer, planning);
    const std::int64_t length = correlation.length;
    std::vector<float> emphasis(filters.weight.size());
    filters.forEach([&](std::int64_t, std::int64_t input, std::int64_t first) {
        const float factor = factors.empty() ? 1 : factors[input];
        const float* sums = &correlation.sums[input / filters.inputsPerGroup * length * length];
        for (std::int64_t tap = 0; tap < filters.taps; ++tap)
            emphasis[first + tap] =
                factor * factor * sums[((input % filters.inputsPerGroup * filters.taps) + tap) * (length + 1)];
    });
    return emphasis;
}

} // namespace qs
