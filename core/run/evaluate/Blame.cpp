// Blame: how much of the error at the outputs each layer causes.
//
// A layer's own SQNR does not tell. Noise matters where later layers amplify it, as a depthwise Conv does with a narrow
// channel, and vanishes where they average it or cut it off. So the error is put back into the float model: a probe
// runs that model with some layers clipped to their quantized range and given the very residual that the quantized
// layer had, and measures
//
//     effect = Σ over the outputs of  noise power / signal power
//
// Errors of different layers are nearly uncorrelated, so their effects add up, and blame is each one's share.
//
// A probe for each layer would make the time grow with the square of the model. But a few layers cause most of the
// error, so this is group testing: probe runs of neighbouring layers together, and keep halving the runs with the
// largest effect until a fixed number of probes is spent. The worst layers end up measured alone. A run that was never
// split shares its effect out by its layers' own noise.

#include "core/run/evaluate/Blame.h"

#include "core/base/Parallel.h"
#include "core/run/runtime/ErrorSums.h"

#include <bit>
#include <cmath>

namespace qs {
namespace {

/// Fixed, so that no figure depends on the number of cores.
constexpr std::size_t splitsAtOnce = 2;
/// Each running probe holds a model's activations.
constexpr std::size_t mostThreads = 4;
/// Outputs that are off by more than this many times their power are simply lost.
constexpr double largestEffect = 100;

struct Group {
    /// Indices of taps, in ascending order.
    std::span<const std::size_t> layers;
    double effect = 0;
};

double probe(const Blamer& blamer, const BlameCase& sample, std::span<const std::size_t> layers, Blamer::Part part,
             const Task& task)
try {
    const auto inject = [&](std::size_t index, const Shape& shape, std::span<float> values) {
        if (!std::ranges::binary_search(layers, index) || !blamer.taps[index].canHold(shape))
            return;
        blamer.taps[index].clip(values, shape);
        if (part == Blamer::Part::Whole)
            sample.residuals[index].addTo(values);
    };
    const Feed outputs = blamer.floatModel.run(sample.inputs, inject, task);
    double effect = 0;
    for (const std::string& name : blamer.outputs) {
        const auto wanted = sample.outputs.find(name);
        if (wanted == sample.outputs.end() || wanted->second.type() == DataType::String)
            continue;
        if (wanted->second.shape() != outputs.at(name).shape()) {
            effect += 1;
            continue;
        }
        ErrorSums error;
        error.add(wanted->second, outputs.at(name));
        if (error.noise != 0 && error.signal > 0)
            effect += std::min(largestEffect, std::pow(10.0, -error.sqnr() / 10));
    }
    return effect;
} catch (const Error& error) {
    // An error that becomes an index can stop the model, which is as bad as it gets.
    if (error.code() == ErrorCode::OutOfMemory)
        throw;
    return largestEffect;
}

void measure(const Blamer& blamer, std::span<Group> groups, Blamer::Part part, const Task& task)
{
    const std::size_t cases = blamer.cases.size();
    std::vector<double> effects(groups.size() * cases);
    std::atomic<std::size_t> next = 0;
    parallelFor(mostThreads, [&](std::size_t) {
        for (std::size_t run = next++; run < effects.size(); run = next++)
            effects[run] = probe(blamer, blamer.cases[run % cases], groups[run / cases].layers, part, task);
    });
    for (std::size_t run = 0; run < effects.size(); ++run)
        groups[run / cases].effect += effects[run] / double(cases);
}

} // namespace

Residual::Residual(std::span<const float> clipped, std::span<const float> actual) : m_halves(actual.size())
{
    for (std::size_t index = 0; index < actual.size(); ++index) {
        const float error = actual[index] - clipped[index];
        m_halves[index] =
            std::abs(clipped[index]) < hugeMagnitude ? std::uint16_t(std::bit_cast<std::uint32_t>(error) >> 16) : 0;
    }
}

void Residual::addTo(std::span<float> values) const
{
    if (values.size() == m_halves.size())
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] += std::bit_cast<float>(std::uint32_t(m_halves[index]) << 16);
}

std::vector<double> Blamer::effects(std::span<const double> ownNoise, Part part, std::size_t probes,
                                    const Task& task) const
{
    std::vector<std::size_t> layers;
    for (std::size_t index = 0; index < ownNoise.size(); ++index)
        if (ownNoise[index] > 0)
            layers.push_back(index);

    const QString stage = Tr::tr("Finding the layers to blame");
    task.report(stage, 0, std::int64_t(probes));
    const std::size_t firstGroups = layers.size() <= probes ? layers.size() : std::max<std::size_t>(probes / 4, 1);
    std::vector<Group> groups;
    groups.reserve(probes);
    for (std::size_t group = 0; group < firstGroups; ++group)
        groups.push_back({std::span(layers.begin() + std::ptrdiff_t(group * layers.size() / firstGroups),
                                    layers.begin() + std::ptrdiff_t((group + 1) * layers.size() / firstGroups))});
    measure(*this, groups, part, task);

    for (std::size_t spent = groups.size(); spent + 2 * splitsAtOnce <= probes && groups.size() < layers.size();) {
        task.report(stage, std::int64_t(spent), std::int64_t(probes));
        std::ranges::stable_sort(groups, {},
                                 [](const Group& group) { return group.layers.size() > 1 ? group.effect : -1; });
        std::vector<Group> halves;
        for (; halves.size() < 2 * splitsAtOnce && !groups.empty() && groups.back().layers.size() > 1;
             groups.pop_back()) {
            const auto whole = groups.back().layers;
            halves.push_back({whole.first(whole.size() / 2)});
            halves.push_back({whole.subspan(whole.size() / 2)});
        }
        measure(*this, halves, part, task);
        spent += halves.size();
        groups.insert(groups.end(), halves.begin(), halves.end());
    }

    std::vector<double> effects(ownNoise.size());
    for (const auto& [members, effect] : groups) {
        double noise = 0;
        for (const std::size_t layer : members)
            noise += ownNoise[layer];
        for (const std::size_t layer : members)
            effects[layer] = effect * ownNoise[layer] / noise;
    }
    return effects;
}

} // namespace qs
