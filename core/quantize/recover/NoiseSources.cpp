// In many networks a few tensors cause most of the output's error, and their own SQNR does not show which. So the
// error is measured: the float model runs with only some tensors rounded. Noises add up, so the noisiest group of
// tensors is halved again and again, and a few dozen runs find the few culprits among hundreds.
//
// A culprit often has rare values far beyond all others. Whether clipping them costs less than coarse steps for the
// rest depends on the layers that follow, so that is measured at the outputs too.

#include "core/quantize/recover/NoiseSources.h"

#include "core/base/Parallel.h"
#include "core/graph/model/GraphEdit.h"

#include <cmath>

namespace qs {
namespace {

/// The search stops at groups with this share of the noise, or after so many runs or multiply-accumulates.
constexpr double smallestShare = 0.02;
constexpr double mostTrials = 128;
constexpr double mostWork = 2.5e11;
constexpr std::size_t samplesPerTrial = 6;

constexpr double negligibleNoise = 0.003;

/// So many sources are tried narrower, by this factor at a time, and each step must leave at most this much noise.
constexpr std::size_t mostNarrowed = 20;
constexpr float narrowingStep = 0.65F;
constexpr int mostNarrowingSteps = 3;
constexpr double noiseLeftByNarrowing = 0.8;

/// The float model with a Q and a DQ on each of the sources.
Model withRounding(const Quantized& plan, const GraphIndex& index, std::span<const NoiseSource> sources,
                   float rangeShare = 1)
{
    NamePool names(index.graph());
    Model model = plan.unquantized;
    Graph& graph = model.graph;
    for (const NoiseSource& source : sources) {
        const TensorSummary& summary = plan.tensors.at(source.tensor);
        const Encoding encoding = rangeShare == 1 ? Encoding{summary.type, summary.scale, summary.zeroPoint}
                                                  : Codes{summary.type, summary.range.min == -summary.range.max}.encode(
                                                        clipped(summary.range, rangeShare));
        const auto claim = [&](const char* suffix) { return names.claim(source.tensor + suffix); };
        const std::string scale = claim("_scale");
        const std::string zero = claim("_zero_point");
        const std::string codes = claim("_quantized");
        std::string before = source.tensor;
        std::string after = claim("_rounded");
        graph.initializers[scale] = encoding.scaleTensor();
        graph.initializers[zero] = encoding.zeroPointTensor();
        if (const Node* producer = index.producer(source.tensor)) {
            std::ranges::replace(graph.nodes[index.positionOf(*producer)].outputs, before, after);
            std::swap(before, after);
        } else {
            redirectUses(graph, {{before, after}});
        }
        graph.nodes.push_back(
            {.name = claim("_Q"), .op = "QuantizeLinear", .inputs = {before, scale, zero}, .outputs = {codes}});
        graph.nodes.push_back(
            {.name = claim("_DQ"), .op = "DequantizeLinear", .inputs = {codes, scale, zero}, .outputs = {after}});
    }
    sortNodes(graph);
    return model;
}

/// The sources of a group that was not split share its noise evenly.
void measureNoises(std::vector<NoiseSource>& sources, const Quantized& plan, const GraphIndex& index,
                   const Rehearsal& rehearsal, const Task& task)
{
    struct Group {
        std::span<NoiseSource> sources;
        double noise = 0;
    };
    const auto trials = std::int64_t(std::min(mostTrials, mostWork / (rehearsal.work() * samplesPerTrial)));
    std::vector<Group> groups{{sources, INFINITY}};
    for (std::int64_t done = 0; done < trials; done += 2) {
        task.report(Tr::tr("Looking for the layers that cause the error"), done, trials);
        const auto worst = std::ranges::max_element(
            groups, {}, [](const Group& group) { return group.sources.size() > 1 ? group.noise : -1; });
        const double total = std::ranges::fold_left(groups | std::views::transform(&Group::noise), 0.0, std::plus());
        // Only groups that hold a good part of what is left beyond the culprits found so far are worth more runs.
        double open = 0;
        for (const Group& group : groups)
            open += group.sources.size() > 1 ? group.noise : 0;
        if (done > 0 && (worst->sources.size() == 1 || worst->noise < smallestShare * open ||
                         open < std::min(negligibleNoise, total / 4)))
            break;
        const std::size_t half = worst->sources.size() / 2;
        std::array<Group, 2> halves{{{worst->sources.first(half)}, {worst->sources.subspan(half)}}};
        parallelFor(halves.size(), [&](std::size_t i) {
            halves[i].noise =
                rehearsal.noiseOf(withRounding(plan, index, halves[i].sources), task, samplesPerTrial).total;
        });
        *worst = halves[0];
        groups.push_back(halves[1]);
    }
    for (const Group& group : groups)
        for (NoiseSource& source : group.sources) {
            source.noise = std::isfinite(group.noise) ? group.noise / double(group.sources.size()) : 0;
            source.isMeasuredAlone = group.sources.size() == 1;
        }
}

} // namespace

std::vector<NoiseSource> findNoiseSources(const Quantized& plan, const Rehearsal& rehearsal, const Task& task)
{
    const Graph& graph = plan.unquantized.graph;
    const GraphIndex index(graph);
    std::vector<NoiseSource> sources;
    const auto consider = [&](const std::string& tensor) {
        const auto summary = plan.tensors.find(tensor);
        const Node* producer = index.producer(tensor);
        const bool isRoundedBefore =
            producer && ruleFor(*producer).family == OpFamily::Movement && plan.tensors.contains(producer->input(0));
        if (summary != plan.tensors.end() && !summary->second.rescaled && !isRoundedBefore &&
            isInteger(summary->second.type) && bitWidth(summary->second.type) == 8)
            sources.push_back({tensor});
    };
    std::ranges::for_each(graph.inputs, consider);
    for (const Node& node : graph.nodes)
        std::ranges::for_each(node.outputs, consider);
    if (sources.size() < 2)
        return {};
    measureNoises(sources, plan, index, rehearsal, task);
    std::ranges::stable_sort(sources, std::greater(), &NoiseSource::noise);
    return sources;
}

RangeShares narrowLoudRanges(std::vector<NoiseSource>& sources, const Quantized& plan, const Planning& planning,
                             const Rehearsal& rehearsal)
{
    const GraphIndex index(plan.unquantized.graph);
    const auto loudest = std::span(sources).first(std::min(sources.size(), mostNarrowed));
    std::vector<float> shares(loudest.size(), 1);
    planning.task.report(Tr::tr("Trying narrower ranges"));
    parallelFor(loudest.size(), [&](std::size_t i) {
        NoiseSource& source = loudest[i];
        if (!source.isMeasuredAlone || source.noise < negligibleNoise / 3 || !planning.choicesOf(source.tensor).empty())
            return;
        const auto noiseWith = [&](float share) {
            return rehearsal.noiseOf(withRounding(plan, index, {&source, 1}, share), planning.task).total;
        };
        source.noise = noiseWith(1);
        for (int step = 0; step < mostNarrowingSteps; ++step) {
            const double noise = noiseWith(shares[i] * narrowingStep);
            if (noise > noiseLeftByNarrowing * source.noise)
                break;
            shares[i] *= narrowingStep;
            source.noise = noise;
        }
    });
    RangeShares narrowed;
    for (std::size_t i = 0; i < shares.size(); ++i)
        if (shares[i] < 1)
            narrowed[loudest[i].tensor] = shares[i];
    return narrowed;
}

} // namespace qs
