// A layer's error is (W − Ŵ) H (W − Ŵ)ᵀ, where H holds the correlations of its inputs. With H = L Lᵀ that is a sum of
// squares, one for each input, and the square of input j involves only the errors of the inputs from j on. So the
// inputs are rounded from the last to the first, each after the errors so far have been added to it through L (GPTQ,
// arXiv:2210.17323).
//
// 4-bit weights get two more steps, in layers that are small enough:
//
//   ranges    each output channel is rounded with several ranges, and takes the one with the least error by H
//   descent   the inputs are revisited, each moved to the code that is best with all others fixed (QuantEase,
//             arXiv:2309.01885). With G = (W − Ŵ) H, the best real value for input j is Ŵ[j] + G[j] / H[j, j].

#include "core/quantize/recover/Rounding.h"

#include "core/base/Parallel.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace qs {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;

/// Inputs are rounded in panels, so that most of the work is one product of matrices for each.
constexpr Index panelWidth = 64;
/// Of one pass over a layer. Errors average out in larger ones.
constexpr double mostWorkWorthSearching = 3e8;
constexpr int descentSweeps = 2;
constexpr std::array rangeShares{1.0F, 0.93F, 0.86F, 0.79F, 0.72F, 0.65F, 0.55F};

/// Added to the diagonal as a share of its mean, and more where there were few patches for each unknown.
float dampingOf(const Correlation& correlation)
{
    return 0.01F + (0.1F * float(correlation.length) / float(std::max<std::int64_t>(correlation.patches, 1)));
}

bool isWorthSearching(const Filters& filters, const Codes& codes)
{
    return bitWidth(codes.type) <= 4 &&
           double(filters.weight.size()) * double(filters.inputsPerGroup * filters.taps) <= mostWorkWorthSearching;
}

std::vector<float> inputFactorsOf(const Node& layer, const Planning& planning)
{
    const auto rescaled = planning.rescaled.find(layer.input(0));
    return rescaled == planning.rescaled.end() ? std::vector<float>() : rescaled->second.factors;
}

/// Rounds the filters of one group. A matrix of errors has a row for each output, and the inputs in `m_order`.
class GroupRounder {
public:
    GroupRounder(std::int64_t group, const Filters& filters, const Correlation& correlation,
                 const std::vector<float>& inputFactors, float restraint = 1)
        : m_filters(filters), m_length(correlation.length), m_outputs(filters.outputs / filters.groups),
          m_firstOutput(group * m_outputs), m_order(m_length),
          m_storage(std::make_shared<MatrixXf>(MatrixXf::Zero(m_length, m_length))), m_lower(*m_storage)
    {
        const Eigen::Map<const MatrixXf> sums(&correlation.sums[group * m_length * m_length], m_length, m_length);
        const auto factor = [&](Index j) {
            return inputFactors.empty() ? 1 : inputFactors[(group * filters.inputsPerGroup) + (j / filters.taps)];
        };
        // The strongest inputs are rounded first, while many others remain to make up for them.
        std::ranges::iota(m_order, 0);
        std::ranges::stable_sort(m_order, {}, [&](Index j) { return sums(j, j) * factor(j) * factor(j); });
        for (Index column = 0; column < m_length; ++column) {
            for (Index row = column; row < m_length; ++row) {
                const auto [first, second] = std::minmax(m_order[row], m_order[column]);
                m_lower(row, column) = sums(second, first) * factor(first) * factor(second);
            }
        }
        m_lower.diagonal().array() += restraint * dampingOf(correlation) * m_lower.diagonal().mean();
        m_isValid = Eigen::LLT<Eigen::Ref<MatrixXf>>(m_lower).info() == Eigen::Success && m_lower.allFinite();
    }

    /// False where the inputs were all zero.
    bool isValid() const { return m_isValid; }

    GroupRounder forOutputs(Index first, Index count) const
    {
        GroupRounder part = *this;
        part.m_firstOutput += first;
        part.m_outputs = count;
        return part;
    }

    MatrixXf round(const WeightGrid& grid, std::vector<float>& values) const
    {
        const IntegerLimits limits = grid.spec.codes.limits();
        MatrixXf errors(m_outputs, m_length);
        for (Index end = m_length; end > 0; end -= panelWidth) {
            const Index begin = std::max<Index>(0, end - panelWidth);
            MatrixXf carried =
                errors.rightCols(m_length - end) * m_lower.block(end, begin, m_length - end, end - begin);
            for (Index j = end - 1; j >= begin; --j) {
                for (Index output = 0; output < m_outputs; ++output) {
                    const std::int64_t offset = offsetOf(output, j);
                    const float exact = values[offset];
                    values[offset] =
                        roundedTo(grid.at(offset), limits, exact + (carried(output, j - begin) / m_lower(j, j)));
                    errors(output, j) = exact - values[offset];
                }
                for (Index earlier = begin; earlier < j; ++earlier)
                    carried.col(earlier - begin) += errors.col(j) * m_lower(j, earlier);
            }
        }
        return errors;
    }

    Eigen::VectorXf outputErrors(const MatrixXf& errors) const
    {
        return MatrixXf(errors * m_lower).rowwise().squaredNorm();
    }

    void descend(const WeightGrid& grid, const MatrixXf& errors, std::vector<float>& values) const
    {
        const IntegerLimits limits = grid.spec.codes.limits();
        const MatrixXf correlations = m_lower * MatrixXf(m_lower.transpose());
        MatrixXf gradients = errors * correlations;
        for (int sweep = 0; sweep < descentSweeps; ++sweep) {
            for (Index begin = 0; begin < m_length; begin += panelWidth) {
                const Index width = std::min(panelWidth, m_length - begin);
                MatrixXf panel = gradients.middleCols(begin, width);
                MatrixXf moves(m_outputs, width);
                for (Index j = 0; j < width; ++j) {
                    for (Index output = 0; output < m_outputs; ++output) {
                        const std::int64_t offset = offsetOf(output, begin + j);
                        const float before = values[offset];
                        values[offset] = roundedTo(grid.at(offset), limits,
                                                   before + (panel(output, j) / correlations(begin + j, begin + j)));
                        moves(output, j) = values[offset] - before;
                    }
                    for (Index later = j + 1; later < width; ++later)
                        panel.col(later) -= moves.col(j) * correlations(begin + j, begin + later);
                }
                gradients.noalias() -= moves * correlations.middleRows(begin, width);
            }
        }
    }

private:
    std::int64_t offsetOf(Index output, Index j) const
    {
        return m_filters.offset(m_firstOutput + output, m_order[j] / m_filters.taps) + (m_order[j] % m_filters.taps);
    }

    const Filters& m_filters;
    Index m_length;
    Index m_outputs;
    Index m_firstOutput;
    std::vector<Index> m_order;
    /// Copies share it.
    std::shared_ptr<MatrixXf> m_storage;
    MatrixXf& m_lower;
    bool m_isValid = false;
};

WeightGrid narrowed(WeightGrid grid, const Filters& filters, const Correlation& correlation,
                    const std::vector<float>& inputFactors)
{
    std::vector<GroupRounder> groups;
    groups.reserve(filters.groups);
    for (std::int64_t group = 0; group < filters.groups; ++group)
        groups.emplace_back(group, filters, correlation, inputFactors);
    const Index outputs = filters.outputs / filters.groups;
    MatrixXf errors = MatrixXf::Zero(filters.outputs, rangeShares.size());
    parallelFor(rangeShares.size(), [&](std::size_t i) {
        WeightGrid tried = grid;
        for (float& scale : tried.scales)
            scale *= rangeShares[i];
        std::vector<float> values = filters.weight.toFloats();
        for (const auto& [group, rounder] : std::views::enumerate(groups))
            if (rounder.isValid())
                errors.col(Index(i)).segment(group * outputs, outputs) =
                    rounder.outputErrors(rounder.round(tried, values));
    });
    for (Index output = 0; output < filters.outputs; ++output) {
        Index best = 0;
        errors.row(output).minCoeff(&best);
        grid.scales[output] *= rangeShares[best];
    }
    return grid;
}

} // namespace

std::vector<float> compensated(const Filters& filters, const WeightGrid& grid, const Correlation& correlation,
                               const std::vector<float>& inputFactors, float restraint)
{
    std::vector<float> values = filters.weight.uncached().toFloats();
    const GroupRounder whole(0, filters, correlation, inputFactors, restraint);
    // Outputs do not bear on each other, and a band of them stays in the cache.
    constexpr Index band = 192;
    parallelFor(whole.isValid() ? (filters.outputs + band - 1) / band : 0, [&](Index i) {
        whole.forOutputs(i * band, std::min(band, filters.outputs - (i * band))).round(grid, values);
    });
    return values;
}

bool canNarrowByOutput(const Node& layer, const Filters& filters, const WeightSpec& spec, const Planning& planning)
{
    return spec.searchesRange && !spec.range && spec.granularity.kind == Granularity::Kind::Channel &&
           isWorthSearching(filters, spec.codes) && planning.correlations.contains(layer.name);
}

std::shared_ptr<const WeightGrid> narrowedByOutput(const Node& layer, const Filters& filters,
                                                   const std::shared_ptr<const WeightGrid>& grid, Planning& planning)
{
    const std::shared_ptr<const Correlation> correlation = planning.correlations.at(layer.name);
    const auto result = planning.memo.get(memoKey("narrowed", grid.get(), correlation.get()), [&] {
        return std::tuple(narrowed(*grid, filters, *correlation, inputFactorsOf(layer, planning)), grid, correlation);
    });
    return {result, &std::get<0>(*result)};
}

Tensor compensated(const Node& layer, const Filters& filters, const std::shared_ptr<const WeightGrid>& grid,
                   Planning& planning)
{
    const auto found = planning.correlations.find(layer.name);
    if (found == planning.correlations.end())
        return filters.weight;
    const std::shared_ptr<const Correlation> correlation = found->second;
    const auto round = [=, factors = inputFactorsOf(layer, planning)] {
        std::vector<float> values = filters.weight.toFloats();
        for (std::int64_t group = 0; group < filters.groups; ++group) {
            const GroupRounder rounder(group, filters, *correlation, factors);
            if (!rounder.isValid())
                continue;
            const MatrixXf errors = rounder.round(*grid, values);
            if (isWorthSearching(filters, grid->spec.codes))
                rounder.descend(*grid, errors, values);
        }
        return Tensor::fromFloats(filters.weight.shape(), std::move(values));
    };
    return planning.slowTensors.emplace_back(
        *planning.memo.get(memoKey("compensated", grid.get(), correlation.get()),
                           [&] { return Tensor::deferred(DataType::Float32, filters.weight.shape(), round); }));
}

} // namespace qs
