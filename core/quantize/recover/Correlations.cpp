// Compensated rounding (Rounding.cpp) needs H = Σ x·xᵀ over the patches x that a layer multiplies by its filters. This
// runs the float model on a few samples with the layers' inputs as outputs, draws patches from them with a fixed seed,
// and sums. H grows with the square of a patch's length, so the layers are chosen within a budget of time and memory.

#include "core/quantize/recover/Correlations.h"

#include "core/base/Parallel.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/operators/Channels.h"
#include "core/quantize/place/Placement.h"
#include "core/quantize/recover/Blockwise.h"
#include "core/quantize/recover/Window.h"
#include "core/run/data/Dataset.h"
#include "core/run/data/Samples.h"

#include <Eigen/Core>

namespace qs {
namespace {

/// Each sample is one more run of the model, which 8-bit weights gain too little from.
constexpr std::size_t mostSamples = 32;
constexpr std::size_t mostSamplesForEightBits = 12;
/// Longer patches cost more memory and time than they are worth.
constexpr std::int64_t longestPatch = 8192;
constexpr std::int64_t mostBytes = 4'000'000'000;
/// Unasked, 8-bit weights get about a second's multiplications, cheapest layers first: those are also the ones with the
/// fewest weights for errors to average out over.
constexpr double eightBitBudget = 1.2e10;

struct Candidate {
    const Node* node = nullptr;
    Filters filters;
    bool isCoarse = false;

    std::int64_t length() const { return filters.inputsPerGroup * filters.taps; }
    /// Several times the unknowns, so that the correlations hold for other data too.
    std::int64_t patchesWanted() const { return std::max<std::int64_t>(4096, 4 * length()); }
    double cost() const
    {
        return double(length() * length()) * double((filters.groups * (patchesWanted() + length())) + filters.outputs) /
               2;
    }
};

std::vector<Candidate> chooseLayers(const GraphIndex& index, Planning& planning)
{
    Planning scratch = planning.scratch();
    const Placements placements(index, scratch);
    std::vector<Candidate> layers;
    for (const NodePlacement& placement : placements.all()) {
        const Node& node = *placement.node;
        const auto filters = Filters::of(node, index);
        const int bits = bitWidth(placement.settings.weights);
        // Blocks of 8 bits lose next to nothing.
        const bool isFine = bits == 8 && placement.settings.granularity.kind == Granularity::Kind::Block &&
                            !planning.recipe.recovery.contains(Recovery::WeightRounding);
        const bool isRounded =
            placement.settings.format != Format::Float && !placement.isHalf() && bits <= 8 && !isFine;
        if (filters && isRounded && !node.is("ConvTranspose") && node.intOr("transA", 0) == 0 &&
            !index.constant(node.input(0)) && !isRoundedInBlocks(placement, index, planning.scheme))
            layers.push_back({&node, *filters, bits <= 4});
    }
    std::ranges::stable_sort(layers, {}, &Candidate::cost);

    const bool isAskedFor = planning.recipe.recovery.contains(Recovery::WeightRounding);
    double cost = 0;
    std::int64_t bytes = 0;
    std::erase_if(layers, [&](const Candidate& layer) {
        cost += layer.isCoarse ? 0 : layer.cost();
        if (!isAskedFor && !layer.isCoarse && cost > eightBitBudget)
            return true;
        bytes += layer.filters.groups * layer.length() * layer.length() * std::int64_t(sizeof(float));
        const bool isTooLarge = layer.length() > longestPatch || bytes > mostBytes;
        if (isTooLarge)
            planning.note(PlanNote::Kind::Decision, *layer.node,
                          Tr::tr("These weights are rounded to nearest: their correlations would not fit in memory."));
        return isTooLarge;
    });
    return layers;
}

/// One patch, over all groups, in each column.
Eigen::MatrixXf patchesOf(const Candidate& layer, const Tensor& input, std::int64_t wanted, std::mt19937& random)
{
    const auto values = input.elements<float>();
    const std::int64_t channels = layer.filters.inputs();
    const std::int64_t positions = input.size() / channels;
    Eigen::MatrixXf patches(channels * layer.filters.taps, std::min(wanted, positions));
    if (!layer.node->is("Conv")) {
        for (std::int64_t column = 0; column < patches.cols(); ++column)
            std::copy_n(&values[column * positions / patches.cols() * channels], channels, patches.col(column).data());
        return patches;
    }
    const Window window(*layer.node, layer.filters.weight.shape(), input.shape());
    const std::int64_t images = input.shape()[0];
    for (std::int64_t column = 0; column < patches.cols(); ++column) {
        const auto taps = window.randomTaps(random);
        const float* plane = &values[column % images * (input.size() / images)];
        float* patch = patches.col(column).data();
        for (std::int64_t channel = 0; channel < channels; ++channel, plane += positions / images)
            for (const std::int64_t tap : taps)
                *patch++ = tap < 0 ? 0 : plane[tap];
    }
    return patches;
}

void accumulate(Correlation& correlation, const Candidate& layer, const Eigen::MatrixXf& patches)
{
    if (!patches.allFinite())
        return;
    const std::int64_t length = correlation.length;
    for (std::int64_t group = 0; group < layer.filters.groups; ++group)
        Eigen::Map<Eigen::MatrixXf>(&correlation.sums[group * length * length], length, length)
            .selfadjointView<Eigen::Lower>()
            .rankUpdate(patches.middleRows(group * length, length));
    correlation.patches += patches.cols();
}

Correlations measure(const Model& prepared, const std::vector<Candidate>& layers, const std::vector<Feed>& data,
                     const Task& task)
{
    // Layers that read one tensor through the same kind of window see the same patches.
    std::vector<const Candidate*> distinct;
    std::vector<std::shared_ptr<Correlation>> sums;
    Correlations correlations;
    std::unordered_map<std::string, std::vector<const Candidate*>> readers;
    std::vector<std::string> inputs;
    Model tapped = prepared;
    tapped.graph.outputs.clear();
    for (const Candidate& layer : layers) {
        const std::string& input = layer.node->input(0);
        auto& others = readers[input];
        const auto twin = std::ranges::find_if(others, [&](const Candidate* other) {
            const auto window = [](const Candidate& of) { return of.filters.weight.shape() | std::views::drop(2); };
            return other->node->op == layer.node->op && other->length() == layer.length() &&
                   std::ranges::equal(window(*other), window(layer)) &&
                   other->node->attributes == layer.node->attributes;
        });
        if (twin != others.end()) {
            correlations[layer.node->name] = correlations.at((*twin)->node->name);
            continue;
        }
        others.push_back(&layer);
        distinct.push_back(&layer);
        const std::vector<float> zeros(layer.filters.groups * layer.length() * layer.length());
        correlations[layer.node->name] = sums.emplace_back(std::make_shared<Correlation>(layer.length(), zeros));
        inputs.push_back(input);
    }
    addOutputs(tapped.graph, inputs);
    removeUnused(tapped.graph);
    const auto session = tapped.graph.outputs.empty() ? std::nullopt : std::optional(Session(tapped));

    for (std::size_t sample = 0; sample < data.size(); ++sample) {
        task.report(Tr::tr("Measuring the layers' inputs"), std::int64_t(sample), std::int64_t(data.size()));
        Feed values = data[sample];
        if (session)
            values.merge(session->run(values, task));
        parallelFor(distinct.size(), [&](std::size_t i) {
            const Candidate& layer = *distinct[i];
            std::mt19937 random(sample);
            const auto wanted = std::int64_t((layer.patchesWanted() + data.size() - 1) / data.size());
            if (const Tensor& input = values.at(layer.node->input(0)); input.size() > 0)
                accumulate(*sums[i], layer, patchesOf(layer, input, wanted, random));
        });
    }
    return correlations;
}

} // namespace

Correlations collectCorrelations(const Model& prepared, const Dataset& data, Planning& planning)
{
    const GraphIndex index(prepared.graph);
    const std::vector<Candidate> layers = chooseLayers(index, planning);
    if (layers.empty() || data.empty())
        return {};
    const std::size_t count = std::ranges::any_of(layers, &Candidate::isCoarse) ? mostSamples : mostSamplesForEightBits;
    const std::string key = memoKey("correlations", data.identity(), count);
    // Tuning asks again and again with a few layers less, so what was measured once is kept for each layer.
    Correlations correlations;
    std::vector<Candidate> missing;
    for (const Candidate& layer : layers) {
        if (auto known = planning.memo.find<Correlation>(key + layer.node->name))
            correlations[layer.node->name] = std::move(known);
        else
            missing.push_back(layer);
    }
    if (!missing.empty()) {
        for (auto& [name, correlation] :
             measure(prepared, missing, singleRuns(prepared, data, count, planning.task), planning.task)) {
            planning.memo.put(key + name, correlation);
            correlations[name] = std::move(correlation);
        }
    }
    return correlations;
}

} // namespace qs
