// Weights of 4 bits, fitted to the data. The float model runs a part at a time on all samples, so that one layer's
// weights and correlations are in memory, and of the layers before it only the codes. For each input of a matrix:
//
//   measure   H = Σ x·xᵀ over the rows x that it takes
//   scale     a weight's error counts by the power of its input channel, H[j, j]. So loud channels are turned down and
//             their weights up, which gives those more of their block's codes (AWQ, arXiv:2306.00978)
//   fit       each block's scale and zero point are searched, with errors counted by that power (Weights.cpp)
//   round     each weight makes up for the errors of those before it (Rounding.cpp)

#include "core/quantize/recover/Blockwise.h"

#include "core/base/Parallel.h"
#include "core/graph/operators/Channels.h"
#include "core/quantize/recover/Rehearsal.h"
#include "core/quantize/recover/Rounding.h"
#include "core/quantize/recover/Stepper.h"
#include "core/quantize/recover/WeightScaling.h"
#include "core/run/data/Samples.h"

#include <cfloat>

namespace qs {
namespace {

using Vector = std::vector<float>;

constexpr std::size_t mostRuns = 64;
constexpr std::int64_t mostRows = 16'384;
/// Its H takes 1 GB.
constexpr std::int64_t mostInputs = 16'384;
/// A channel's factor goes with its weights' amplitude over its own, to this power. At 0.5, errors would be even if
/// blocks had no largest value.
constexpr float scalingStrength = 0.4F;
/// A tied table is also read row by row, where errors cancel nothing.
constexpr float restraintOfTables = 4;

struct Matrix {
    const Node* node = nullptr;
    /// As [inputs, outputs].
    Filters filters;
    WeightSpec spec;
    std::pair<std::string, bool> id;
    /// In the memo.
    std::string key;
};

/// The matrices that read one tensor.
struct Readers {
    std::string input;
    std::vector<Matrix> matrices;
    std::optional<ScalingPath> path;
    std::string key;
};

/// A merged decoder is an If on one of its inputs. This is the branch that `inputs` take, as a model of its own.
std::optional<Model> branchTaken(const Model& model, const Feed& inputs)
{
    const auto& nodes = model.graph.nodes;
    const auto choice =
        std::ranges::find_if(nodes, [&](const Node& node) { return node.is("If") && inputs.contains(node.input(0)); });
    const auto* branch =
        choice == nodes.end()
            ? nullptr
            : choice->attribute<Subgraph>(inputs.at(choice->input(0)).at(0) != 0 ? "then_branch" : "else_branch");
    if (!branch)
        return std::nullopt;
    Model flat = model;
    flat.graph.nodes.resize(choice - nodes.begin());
    flat.graph.nodes.append_range((*branch)->nodes);
    flat.graph.initializers.insert_range((*branch)->initializers);
    flat.graph.types.insert_range((*branch)->types);
    flat.graph.outputs = (*branch)->outputs;
    return flat;
}

/// Those that set the model's switches as `usual` does, and so take the same branch.
std::vector<Feed> runsLike(const Feed& usual, std::vector<Feed> runs)
{
    const auto differs = [&](const Feed& run) {
        return std::ranges::any_of(usual, [&](const auto& input) {
            return input.second.type() == DataType::Bool && input.second.size() == 1 &&
                   run.at(input.first) != input.second;
        });
    };
    if (!std::ranges::all_of(runs, differs))
        std::erase_if(runs, differs);
    return runs;
}

/// The runtime's product is several times as fast as one that is compiled for any x86.
Correlation correlationOf(Stepper& stepper, const std::string& tensor, std::int64_t length, const Task& task)
{
    Model gram{.graph = {.name = "gram",
                         .nodes = {{.name = "product",
                                    .op = "Gemm",
                                    .inputs = {"x", "x"},
                                    .outputs = {"h"},
                                    .attributes = {{"transA", std::int64_t(1)}}}},
                         .inputs = {"x"},
                         .outputs = {"h"},
                         .types = {{"x", {.element = DataType::Float32}}}},
               .opsets = {{"", 13}}};
    Vector rows;
    const std::int64_t allowed = std::max<std::int64_t>(mostRows / std::int64_t(stepper.size()), 1);
    for (std::size_t sample = 0; sample < stepper.size(); ++sample) {
        const auto values = stepper.value(sample, tensor).elements<float>();
        const std::int64_t count = std::ssize(values) / length;
        for (std::int64_t row = 0, taken = std::min(count, allowed); row < taken; ++row)
            if (const auto own = values.subspan(row * count / taken * length, length);
                std::isfinite(std::reduce(own.begin(), own.end())))
                rows.append_range(own);
    }
    const std::int64_t count = std::ssize(rows) / length;
    if (count == 0)
        return {length, Vector(length * length)};
    // Two halves, whatever the number of cores, so that the sums do not depend on it.
    const Session session(gram, simulation());
    std::array<Vector, 2> sums;
    parallelFor(sums.size(), [&](std::size_t half) {
        const std::int64_t first = half == 0 ? 0 : count / 2;
        const std::int64_t own = half == 0 ? count / 2 : count - first;
        const auto bytes = std::as_bytes(std::span(rows).subspan(first * length, own * length));
        sums[half] = own == 0
                         ? Vector(length * length)
                         : session.run({{"x", Tensor::view(DataType::Float32, {own, length}, bytes, nullptr)}}, task)
                               .at("h")
                               .toFloats();
    });
    std::ranges::transform(sums[0], sums[1], sums[0].begin(), std::plus());
    return {length, std::move(sums[0]), count};
}

/// Of each input channel, and never zero.
Vector powersOf(const Correlation& correlation)
{
    Vector powers(correlation.length);
    for (std::size_t j = 0; j < powers.size(); ++j)
        powers[j] = correlation.sums[j * (powers.size() + 1)];
    const float mean = std::max(std::reduce(powers.begin(), powers.end()) / float(powers.size()), FLT_MIN);
    for (float& power : powers)
        power = std::isfinite(mean) ? (power / mean) + 1e-3F : 1;
    return powers;
}

Vector factorsFor(const Readers& readers, const Vector& powers, const GraphIndex& index)
{
    Vector weightPowers(powers.size());
    for (const Use& use : index.uses(readers.input)) {
        if (const auto filters = Filters::of(*use.node, index)) {
            const Tensor held = filters->weight.uncached();
            for (auto&& [power, row] :
                 std::views::zip(weightPowers, held.elements<float>() | std::views::chunk(filters->outputs)))
                power += std::transform_reduce(row.begin(), row.end(), row.begin(), 0.0F);
        }
    }
    const float mean = std::max(std::reduce(weightPowers.begin(), weightPowers.end()) / float(powers.size()), FLT_MIN);
    Vector factors(powers.size());
    for (std::size_t j = 0; j < factors.size(); ++j)
        factors[j] =
            std::isfinite(mean) ? std::pow(((weightPowers[j] / mean) + 1e-3F) / powers[j], scalingStrength / 2) : 1;
    return factors;
}

RoundedWeight withValues(std::shared_ptr<const WeightGrid> grid, const Tensor& codes)
{
    const Tensor values = Tensor::deferred(DataType::Float32, codes.shape(), [grid, codes] {
        return Tensor::fromFloats(codes.shape(), grid->dequantize(codes));
    });
    return {std::move(grid), codes, values};
}

RoundedWeight rounded(const Matrix& matrix, const Correlation& correlation, const Vector& factors,
                      const Planning& planning)
{
    Filters filters = matrix.filters;
    WeightSpec spec = matrix.spec;
    spec.importance = powersOf(correlation);
    Vector inverses;
    for (auto&& [importance, factor] : std::views::zip(spec.importance, factors)) {
        importance *= factor * factor;
        inverses.push_back(1 / factor);
    }
    filters.weight = filters.scaled({}, inverses);
    auto grid = std::make_shared<const WeightGrid>(WeightGrid::fit(filters.weight, spec));
    const bool isTied = std::ranges::contains(planning.ties | std::views::values, matrix.id.first);
    const Tensor values = Tensor::fromFloats(
        filters.weight.shape(), compensated(filters, *grid, correlation, factors, isTied ? restraintOfTables : 1));
    return withValues(grid, grid->quantize(values));
}

/// In the order in which their inputs are computed.
std::vector<Readers> findReaders(const Placements& placements, bool mayScale, const std::string& dataKey,
                                 Planning& planning)
{
    const GraphIndex& index = placements.index();
    std::map<std::pair<std::size_t, std::string>, Readers> found;
    for (const NodePlacement& placement : placements.all()) {
        const Node& node = *placement.node;
        if (!isRoundedInBlocks(placement, index, planning.scheme) || planning.choicesOf(node.input(1)).range)
            continue;
        const Node* producer = index.producer(node.input(0));
        Readers& readers = found[{producer ? index.positionOf(*producer) + 1 : 0, node.input(0)}];
        if (readers.matrices.empty()) {
            readers.input = node.input(0);
            readers.path = mayScale ? ScalingPath::to(readers.input, placements, planning) : std::nullopt;
            readers.key = memoKey("blockwise", dataKey, readers.input, readers.path.has_value());
        }
        const Settings& settings = placement.settings;
        const Filters given = Filters::of(node, index).value();
        Matrix matrix{&node,
                      given,
                      {.codes = {settings.weights, settings.symmetricWeights, settings.reducedRange},
                       .granularity = settings.granularity,
                       .searchesRange = true},
                      {node.input(1), given.outputAxis == 0},
                      readers.key + memoKey(node.input(1), given.weight.identity(), settings.weights,
                                            settings.symmetricWeights, settings.reducedRange,
                                            settings.granularity.blockSize)};
        if (std::exchange(matrix.filters.outputAxis, 1) == 0)
            matrix.filters.weight = transposed(given.weight);
        readers.matrices.push_back(std::move(matrix));
    }
    return found | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
}

/// A factor for a column changes its scales, and none of its codes.
void scaleColumns(const ScaledInput& scaled, Planning& planning)
{
    const auto found = planning.roundedWeights.find({scaled.path.source->input(1), false});
    if (found == planning.roundedWeights.end())
        return;
    const RoundedWeight before = found->second;
    found->second = planning.memo
                        .get(memoKey("columns", before.grid.get(), scaled.factors),
                             [&] {
                                 auto grid = std::make_shared<WeightGrid>(*before.grid);
                                 for (std::size_t i = 0; i < grid->scales.size(); ++i)
                                     grid->scales[i] *= scaled.factors[i % scaled.factors.size()];
                                 return std::pair(withValues(std::move(grid), before.codes), before.grid);
                             })
                        ->first;
}

} // namespace

bool isRoundedInBlocks(const NodePlacement& placement, const GraphIndex& index, const Scheme& scheme)
{
    const Node& node = *placement.node;
    const Settings& settings = placement.settings;
    if (settings.format != Format::WeightOnly || !isInteger(settings.weights) || bitWidth(settings.weights) != 4 ||
        settings.granularity.kind != Granularity::Kind::Block || !node.isAnyOf({"MatMul", "Gemm"}))
        return false;
    const auto filters = Filters::of(node, index);
    return filters && filters->inputs() <= mostInputs && !index.constant(node.input(0)) &&
           node.intOr("transA", 0) == 0 && node.floatOr("alpha", 1) == 1 && node.floatOr("beta", 1) == 1 &&
           (!scheme.wholeBlocks || filters->inputs() % settings.granularity.blockSize == 0);
}

std::optional<Graph> roundInBlocks(const Model& model, const Dataset& data, Planning& planning)
{
    const Task& task = planning.task;
    const Sample first = data.read(0);
    const Feed& usual = first.isMostlyPrompt() ? first.steps.front() : first.steps.back();
    const std::optional<Model> branch = branchTaken(model, usual);
    const Model& measured = branch ? *branch : model;
    const GraphIndex index(measured.graph);
    Planning scratch = planning.scratch();
    const Placements placements(index, scratch);
    const std::vector<Readers> all =
        findReaders(placements, !branch && planning.uses(Recovery::SmoothQuant), data.identity(), planning);

    std::optional<Stepper> stepper;
    std::vector<ScaledInput> scaled;
    for (const auto& [done, readers] : std::views::enumerate(all)) {
        task.report(Tr::tr("Rounding the weights"), done, std::ssize(all));
        std::optional<Correlation> correlation;
        const auto measure = [&]() -> const Correlation& {
            if (!stepper)
                stepper.emplace(measured, runsLike(usual, singleRuns(model, data, mostRuns, task)), task);
            if (const Node* producer = index.producer(readers.input); producer && !correlation)
                stepper->runTo(*producer);
            if (!correlation)
                correlation = correlationOf(*stepper, readers.input, readers.matrices.front().filters.inputs(), task);
            return *correlation;
        };
        const auto factors = planning.memo.get(
            readers.key, [&] { return readers.path ? factorsFor(readers, powersOf(measure()), index) : Vector(); });
        for (const Matrix& matrix : readers.matrices)
            planning.roundedWeights.try_emplace(
                matrix.id, planning.memo
                               .get(matrix.key,
                                    [&] {
                                        return std::pair(rounded(matrix, measure(), *factors, planning),
                                                         *index.constant(matrix.id.first));
                                    })
                               ->first);
        if (readers.path)
            scaled.push_back({*readers.path, *factors});
    }
    for (const ScaledInput& input : scaled)
        if (input.path.source->is("MatMul"))
            scaleColumns(input, planning);
    return scaled.empty() ? std::nullopt : std::optional(scaleInputs(scaled, index, planning));
}

} // namespace qs
