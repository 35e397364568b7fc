// Chooses a region's factors f by predicting the noise that they would leave. Rounding to a step Δ adds noise of power
// Δ² / 12, and I[c] is what a unit of noise in channel c costs (Importance.cpp):
//
//   an activation    Δ = (max f[c]·high[c] − min f[c]·low[c]) / 255       Σ_c I[c] · Δ² / 12 / f[c]²
//   a reader         Δ[o] = max_c |W[o, c]| / f[c] / 127                  Σ_o I[o] · Δ[o]² / 12 · Σ_c f[c]² · E[x[c]²]
//   the writer       the same for f·W, if it has only one scale
//
// Large factors help the activations and hurt the readers' weights, and a channel that fills the range is clipped by
// data that calibration did not see, which is priced too. The model only ranks a few candidates. Most have the form
// f[c] = weightPeak[c]^β / reach[c]^α, which for β = 1 − α is SmoothQuant's rule (Xiao et al., arXiv:2211.10438, as
// Intel Neural Compressor's documentation of smooth_quant states it). With the writer's peaks in place of the reach
// they make the weights' ranges equal on both sides, which is known as cross-layer equalization.

#include "core/quantize/recover/Factors.h"

#include "core/base/Parallel.h"
#include "core/graph/operators/Channels.h"
#include "core/graph/rewrite/Gates.h"
#include "core/quantize/recover/Importance.h"

#include <cmath>

namespace qs {
namespace {

using Vector = std::vector<float>;

/// A channel that was nearly silent in calibration may not be so later, so none is raised by more than this.
constexpr float largestFactor = 32;
/// Noise that follows the signal passes filters and pools that average white noise away, and so counts up to this many
/// times more. Half of that is reached where it has this share of its channel's variance.
constexpr double coherentGain = 20;
constexpr double coherentShare = 0.1;
/// The noise must fall to this share; further if the model gets extra nodes for it.
constexpr double worthwhile = 0.9;
constexpr double worthANode = 0.7;
constexpr double worthAGate = 0.5;
/// A sample's extreme seldom comes alone: the neighbouring pixels or tokens answer to the same thing.
constexpr double valuesPerExtreme = 8;

/// What the noise model needs of a weight, so that a preview reads no weights twice.
struct WeightProfile {
    Filters filters;
    Vector outputPeaks;
    Vector inputPeaks;
    /// The sum of squares that multiplies each input channel.
    Vector inputEnergies;
    /// Some outputs that stand for all, and the peak of each of their filters.
    std::vector<std::int64_t> sampled;
    Vector sampledPeaks;

    explicit WeightProfile(Filters source)
        : filters(std::move(source)), outputPeaks(filters.outputs), inputPeaks(filters.inputs()),
          inputEnergies(filters.inputs())
    {
        const auto values = filters.weight.elements<float>();
        const auto peakAt = [&](std::int64_t first) {
            float peak = 0;
            for (const float value : values.subspan(first, filters.taps))
                peak = std::max(peak, std::abs(value));
            return peak;
        };
        filters.forEach([&](std::int64_t output, std::int64_t input, std::int64_t first) {
            const float peak = peakAt(first);
            outputPeaks[output] = std::max(outputPeaks[output], peak);
            inputPeaks[input] = std::max(inputPeaks[input], peak);
            for (const float value : values.subspan(first, filters.taps))
                inputEnergies[input] += value * value;
        });
        const std::int64_t count = std::min(filters.outputs, std::max<std::int64_t>(16, 8192 / filters.inputsPerGroup));
        for (std::int64_t i = 0; i < count; ++i) {
            sampled.push_back(i * filters.outputs / count);
            for (std::int64_t input = 0; input < filters.inputsPerGroup; ++input)
                sampledPeaks.push_back(peakAt(filters.offset(sampled.back(), input)));
        }
    }
};

float factorAt(const Vector& factors, std::int64_t channel)
{
    return factors.empty() ? 1 : factors[channel];
}

double square(double value)
{
    return value * value;
}

/// How far each channel is expected to reach. One that fired only a few times, or never, may reach as far as any.
Vector expectedReach(const ChannelStatistics& channels, const std::vector<Range>& ranges)
{
    constexpr double fewEvents = 8;
    const float farthest = std::ranges::max(ranges, {}, &Range::magnitude).magnitude();
    Vector reach;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const Range seen = channels.ranges[i];
        const double events = seen.min >= 0
                                  ? channels.sums[i].value() / std::max(seen.max, std::numeric_limits<float>::min())
                                  : double(channels.count) / 4;
        const float own = ranges[i].magnitude();
        reach.push_back(own + ((farthest - own) * float(std::exp(-events / fewEvents))));
    }
    return reach;
}

/// Factors for a region. Empty ones leave it as it is, with its ranges clipped by their histograms.
struct Proposal {
    Vector factors;
    /// What the same rule would have given each channel without the sample that took it farthest.
    Vector heldOut;
};

/// On the data that calibration saw, or on other data too.
enum class Data { Seen, Unseen };

/// Predicts the noise that a region's readers get, for any factors.
class NoiseModel {
public:
    NoiseModel(const ScalingRegion& region, const Placements& placements, const FactorsByLayer& decided,
               Planning& planning)
        : m_placements(placements), m_planning(planning), m_decided(decided), m_importance(region.factorCount),
          m_reach(region.factorCount), m_heldOutReach(region.factorCount), m_readerPeaks(region.factorCount),
          m_writerPeaks(region.factorCount)
    {
        if (region.axis == 1)
            m_atOutputs =
                planning.memo.get(planning.modelKey, [&] { return estimateImportance(placements.index(), planning); });
        for (const ScalingRegion::Member& member : region.members) {
            addActivation(member);
            if (member.writer)
                addWriter(member, *member.writer);
            for (const Node* reader : member.absorbers)
                addReader(member, *reader);
            if (!member.outsiders.empty() && !member.needsMul)
                for (const int factor : member.factors)
                    m_importance[factor] += 1;
        }
    }

    double noise(const Proposal& proposal, Data data) const
    {
        const Vector& factors = proposal.factors;
        double total = 0;
        for (const Activation& activation : m_activations)
            total += weighed(*activation.member, activation.noise(proposal, data));
        for (const Layer& writer : m_writers) {
            Vector noise(writer.member->factors.size(), float(writerNoise(writer, factors)));
            for (std::size_t i = 0; i < noise.size(); ++i)
                noise[i] /= float(square(factorAt(factors, writer.member->factors[i])));
            total += weighed(*writer.member, noise);
        }
        for (const Layer& reader : m_readers)
            total += readerNoise(reader, factors);
        return total;
    }

    /// From equal activation ranges, over SmoothQuant's compromise, to equal weight ranges on both sides.
    std::vector<Proposal> proposals() const
    {
        std::vector<Proposal> all;
        for (const auto& [reach, reader] :
             {std::pair(0.9F, 0.0F), {0.7F, 0.0F}, {0.5F, 0.0F}, {0.3F, 0.0F}, {0.7F, 0.3F}, {0.5F, 0.5F}})
            all.push_back(blend(m_reach, m_heldOutReach, reach, reader));
        if (m_atOutputs) {
            all.push_back(blend(m_reach, m_heldOutReach, 1, 0));
            for (const std::size_t start : {0, 2})
                all.push_back(filled(all[start]));
        }
        if (!m_writers.empty())
            for (const float writer : {0.5F, 0.75F, 1.0F})
                all.push_back(blend(m_writerPeaks, m_writerPeaks, writer, 1 - writer));
        return all;
    }

private:
    struct Activation {
        const ScalingRegion::Member* member = nullptr;
        const ChannelStatistics* channels = nullptr;
        /// usefulRanges() of the channels.
        std::vector<Range> ranges;
        bool isGated = false;
        Grid grid;
        /// As its histogram would have it without factors, and the noise that this gives.
        Range unscaledRange;
        double unscaledNoise = 0;
        /// Of each channel. Empty where all noise is taken as white.
        Vector variances;

        /// Calibration saw each channel's extreme once, so other data will pass it about as often, by an amount that
        /// falls off exponentially. Few values in a channel make that weigh more than its rounding.
        double unseenClipping(float seen, float limit) const
        {
            const float tail = seen / 4;
            return seen <= 0
                       ? 0
                       : 2 * square(tail) * std::exp(std::min(seen - limit, 0.0F) / tail) / double(channels->count);
        }

        /// Where channels answer to rare things, as a transformer's hidden units do, the next sample passes their
        /// extremes by far more. The farthest sample of each shows by how much, had it not been seen.
        double heldOutClipping(float seen, float limit) const
        {
            return seen > limit ? valuesPerExtreme * square(seen - limit) / double(channels->count) : 0;
        }

        Range rangeWith(const Vector& factors) const
        {
            Range range = factors.empty() ? unscaledRange : Range();
            for (std::size_t i = 0; !factors.empty() && i < ranges.size(); ++i) {
                const float factor = factors[member->factors[i]];
                range = range.united({ranges[i].min * factor, ranges[i].max * factor});
            }
            return range;
        }

        /// Of each channel, in the units that it had before.
        Vector noise(const Proposal& proposal, Data data) const
        {
            const Vector& factors = proposal.factors;
            Vector noises(ranges.size());
            Range range = rangeWith(factors);
            const double rounding = factors.empty() ? unscaledNoise : square(grid.step(range)) / 12;
            range = grid.covering(range);
            for (std::size_t i = 0; i < channels->size(); ++i) {
                const float factor = factorAt(factors, member->factors[i]);
                const Range& seen = ranges[i];
                float& noise = noises[i];
                noise += float(rounding / square(factor));
                // Steps that are as large as the channel's spread round neighbouring values the same way.
                if (!variances.empty())
                    noise *= float(1 + (coherentGain * noise / (noise + (variances[i] * coherentShare))));
                if (data == Data::Seen)
                    continue;
                const auto clipping = [&](float extreme, float limit) {
                    const double expected = unseenClipping(extreme, limit / factor);
                    return factors.empty()
                               ? expected
                               : std::max(expected,
                                          heldOutClipping(extreme, limit / proposal.heldOut[member->factors[i]]));
                };
                noise += float(clipping(seen.max, range.max) + (isGated ? 0 : clipping(-seen.min, -range.min)));
            }
            return noises;
        }
    };

    struct Layer {
        const ScalingRegion::Member* member = nullptr;
        std::shared_ptr<const WeightProfile> profile;
        LayerFactors decided;
        bool hasOneScale = false;
        double levels = 0;
        /// The mean square of each input channel.
        Vector power;
        /// Of each output channel. Null stands for ones.
        const Vector* importance = nullptr;
    };

    /// Null where only the region's readers are known.
    const Vector* importanceOf(const std::string& tensor, std::size_t channels) const
    {
        if (!m_atOutputs)
            return nullptr;
        const auto found = m_atOutputs->find(tensor);
        return found != m_atOutputs->end() && found->second.size() == channels ? &found->second : nullptr;
    }

    double weighed(const ScalingRegion::Member& member, const Vector& noise) const
    {
        const Vector* own = importanceOf(member.tensor, noise.size());
        double total = 0;
        for (std::size_t i = 0; i < noise.size(); ++i)
            total += double(noise[i]) * (own ? (*own)[i] : m_importance[member.factors[i]]);
        return total;
    }

    /// Raises each channel until it nearly meets an end of some tensor's range. A range need not be centred on zero, so
    /// a channel's magnitude alone does not tell its room.
    Proposal filled(const Proposal& start) const
    {
        constexpr float headroom = 1.15F;
        Vector room(start.factors.size(), largestFactor);
        for (const Activation& activation : m_activations) {
            const Range whole = activation.grid.covering(activation.rangeWith(start.factors));
            const Vector reach = expectedReach(*activation.channels, activation.ranges);
            for (std::size_t i = 0; i < activation.ranges.size(); ++i) {
                const Range own = activation.ranges[i];
                const float high = own.max + reach[i] - own.magnitude();
                float& most = room[activation.member->factors[i]];
                most = high > 0 ? std::min(most, whole.max / high / headroom) : most;
                most = own.min < 0 ? std::min(most, whole.min / own.min / (activation.isGated ? 1 : headroom)) : most;
            }
        }
        Proposal raised = start;
        for (std::size_t i = 0; i < room.size(); ++i) {
            raised.factors[i] = std::max(start.factors[i], room[i]);
            raised.heldOut[i] *= raised.factors[i] / start.factors[i];
        }
        return raised;
    }

    /// Counts `values` as shares of the largest of `all`.
    static void raise(Vector& peaks, const ScalingRegion::Member& member, const Vector& values, const Vector& all)
    {
        const float largest = std::max(std::ranges::max(all), std::numeric_limits<float>::min());
        for (std::size_t i = 0; i < values.size(); ++i)
            peaks[member.factors[i]] = std::max(peaks[member.factors[i]], values[i] / largest);
    }

    static void raise(Vector& peaks, const ScalingRegion::Member& member, const Vector& values)
    {
        raise(peaks, member, values, values);
    }

    Proposal blend(const Vector& reach, const Vector& heldOutReach, float reachExponent, float readerExponent) const
    {
        Proposal proposal;
        for (std::size_t i = 0; i < reach.size(); ++i) {
            const float room = std::pow(std::max(m_readerPeaks[i], 1 / largestFactor), readerExponent);
            proposal.factors.push_back(room / std::pow(std::max(reach[i], 1e-6F), reachExponent));
            proposal.heldOut.push_back(room / std::pow(std::max(heldOutReach[i], 1e-6F), reachExponent));
        }
        const float least = std::ranges::min(proposal.factors);
        for (Vector* factors : {&proposal.factors, &proposal.heldOut})
            for (float& factor : *factors)
                factor = std::min(factor / least, largestFactor);
        return proposal;
    }

    RangeError errorOf(const std::string& tensor, const Grid& grid, Range* range = nullptr) const
    {
        const auto result = m_planning.memo.get(memoKey("error", tensor, grid.bits, grid.symmetric), [&] {
            const Histogram& histogram = m_planning.observed(tensor)->histogram;
            const Range chosen = chooseRange(histogram, Method::Auto, grid);
            return std::pair(chosen, estimateError(histogram, chosen, grid));
        });
        if (range)
            *range = result->first;
        return result->second;
    }

    void addActivation(const ScalingRegion::Member& member)
    {
        const NodePlacement* producer = m_placements.producerOf(member.tensor);
        const NodePlacement* quantizer = producer && producer->quantizesOutput ? producer : nullptr;
        for (const Use& use : m_placements.index().uses(member.tensor))
            if (!quantizer && m_placements.of(*use.node).quantizesInput(use.input))
                quantizer = &m_placements.of(*use.node);
        const bool isRoundedAnew =
            quantizer && (quantizer != producer ||
                          (producer->rule->family != OpFamily::Movement && producer->output() == member.tensor));
        if (!isRoundedAnew)
            return;
        const TensorStatistics& observed = *m_planning.observed(member.tensor);
        const ChannelStatistics& channels = observed.channels;
        const Grid grid{bitWidth(quantizer->settings.activations), quantizer->settings.symmetricActivations};
        Range range;
        const RangeError error = errorOf(member.tensor, grid, &range);
        const double withClipping = error.rounding > 0 ? 1 + (error.clipping / error.rounding) : 1;

        const auto useful = [&](const std::vector<Range>& all) {
            return usefulRanges(all, member.tensor, m_placements.index());
        };
        const std::vector<Range> ranges = useful(channels.ranges);
        const bool isGated = !gateFloors(member.tensor, m_placements.index()).empty();
        if (isGated)
            range.min = std::max(range.min, std::ranges::min(ranges, {}, &Range::min).min);
        const Vector reach = expectedReach(channels, ranges);
        const bool canHoldOut = !channels.runnersUp.empty() && observed.observations > 1;
        raise(m_reach, member, reach);
        raise(m_heldOutReach, member, canHoldOut ? expectedReach(channels, useful(channels.runnersUp)) : reach, reach);
        m_activations.push_back(
            {&member, &channels, ranges, isGated, grid, range, withClipping * square(grid.step(range)) / 12});
        if (m_atOutputs) {
            Vector& variances = m_activations.back().variances = channelPowers(observed);
            for (std::size_t i = 0; i < variances.size(); ++i)
                variances[i] = std::max(variances[i] - float(square(channels.mean(i))), 1e-20F);
        }
    }

    std::optional<Layer> layerOf(const ScalingRegion::Member& member, const Node& node) const
    {
        const auto filters = Filters::of(node, m_placements.index());
        if (!filters)
            return std::nullopt;
        const Settings& settings = m_placements.of(node).settings;
        const IntegerLimits limits = Codes{settings.weights, true, settings.reducedRange}.limits();
        const auto decided = m_decided.find(&node);
        Layer layer{.member = &member,
                    .profile = m_planning.memo.get(
                        memoKey("profile", filters->weight.identity(), filters->outputAxis, filters->groups),
                        [&] { return WeightProfile(*filters); }),
                    .decided = decided == m_decided.end() ? LayerFactors() : decided->second,
                    .hasOneScale = settings.granularity.kind == Granularity::Kind::Tensor,
                    .levels = settings.format == Format::Float ? INFINITY : double(limits.max - limits.min) / 2,
                    .power = Vector(filters->inputs())};

        layer.importance = importanceOf(node.output(), filters->outputs);
        // The histogram gives the power of the whole tensor, and the channels share it by their ranges.
        const TensorStatistics* input = m_planning.observed(node.input(0));
        if (m_atOutputs && input && input->channels.size() == layer.power.size()) {
            layer.power = channelPowers(*input);
        } else if (input && input->channels.size() == layer.power.size()) {
            double total = 0;
            for (std::size_t i = 0; i < layer.power.size(); ++i)
                total += layer.power[i] = float(square(input->channels.ranges[i].width()));
            const double signal = errorOf(node.input(0), {}).signal;
            for (float& power : layer.power)
                power *= total > 0 ? float(signal * double(layer.power.size()) / total) : 0;
        }
        return layer;
    }

    void addReader(const ScalingRegion::Member& member, const Node& node)
    {
        auto layer = layerOf(member, node);
        const Tensor* gain = m_placements.index().constant(node.input(1));
        const Tensor* variance = m_placements.index().constant(node.input(4));
        for (std::size_t i = 0; i < member.factors.size(); ++i) {
            if (layer)
                m_importance[member.factors[i]] += layer->profile->inputEnergies[i];
            else
                m_importance[member.factors[i]] += float(square(gain->at(i)) / (variance ? variance->at(i) + 1e-5 : 1));
        }
        // One weight with a scale of its own is exact, whatever the factors.
        if (layer && (layer->hasOneScale || layer->profile->filters.weight.size() > layer->profile->filters.outputs)) {
            raise(m_readerPeaks, member, layer->profile->inputPeaks);
            m_readers.push_back(std::move(*layer));
        }
    }

    /// A scale for each output channel makes the writer's weights indifferent to the factors.
    void addWriter(const ScalingRegion::Member& member, const Node& node)
    {
        if (m_placements.of(node).settings.granularity.kind != Granularity::Kind::Tensor)
            return;
        if (auto layer = layerOf(member, node)) {
            raise(m_writerPeaks, member, outputPeaks(*layer));
            m_writers.push_back(std::move(*layer));
        }
    }

    static Vector outputPeaks(const Layer& writer)
    {
        const Filters& filters = writer.profile->filters;
        Vector peaks = writer.profile->outputPeaks;
        for (std::int64_t output = 0; filters.inputsPerGroup == 1 && output < filters.outputs; ++output)
            peaks[output] /= factorAt(writer.decided.inputs, filters.firstInputOf(output));
        return peaks;
    }

    static double writerNoise(const Layer& writer, const Vector& factors)
    {
        const Filters& filters = writer.profile->filters;
        const Vector peaks = outputPeaks(writer);
        float peak = 0;
        for (std::size_t i = 0; i < peaks.size(); ++i)
            peak = std::max(peak, peaks[i] * factorAt(factors, writer.member->factors[i]));
        double power = 0;
        for (std::size_t i = 0; i < writer.power.size(); ++i)
            power += writer.power[i] * square(filters.inputsPerGroup == 1 ? factorAt(writer.decided.inputs, i) : 1);
        return square(peak / writer.levels) / 12 * power * double(filters.taps) / double(filters.groups);
    }

    static double readerNoise(const Layer& reader, const Vector& factors)
    {
        const WeightProfile& profile = *reader.profile;
        const Filters& filters = profile.filters;
        Vector peaks;
        std::vector<double> powers;
        auto filterPeak = profile.sampledPeaks.begin();
        for (const std::int64_t output : profile.sampled) {
            float peak = 0;
            double power = 0;
            for (std::int64_t input = filters.firstInputOf(output), end = input + filters.inputsPerGroup; input < end;
                 ++input) {
                const float factor = factorAt(factors, reader.member->factors[input]);
                peak = std::max(peak, *filterPeak++ / factor);
                power += reader.power[input] * factor * factor;
            }
            const float outputFactor = factorAt(reader.decided.outputs, output);
            peaks.push_back(peak * outputFactor);
            powers.push_back(power / square(outputFactor) * (reader.importance ? (*reader.importance)[output] : 1));
        }
        const float largest = std::ranges::max(peaks);
        double total = 0;
        for (std::size_t i = 0; i < peaks.size(); ++i)
            total += square((reader.hasOneScale ? largest : peaks[i]) / reader.levels) / 12 * powers[i];
        return total * double(filters.taps * filters.outputs) / double(peaks.size());
    }

    const Placements& m_placements;
    Planning& m_planning;
    const FactorsByLayer& m_decided;
    std::vector<Activation> m_activations;
    std::vector<Layer> m_writers;
    std::vector<Layer> m_readers;
    /// Null along the last axis, where noise is weighed at the outputs of the region's readers.
    std::shared_ptr<const Importance> m_atOutputs;
    /// For each factor: how much noise in its channels matters, and their peaks as shares of the largest.
    Vector m_importance;
    Vector m_reach;
    Vector m_heldOutReach;
    Vector m_readerPeaks;
    Vector m_writerPeaks;
};

/// All that the noise model reads and that an edit can change.
std::string keyOf(const ScalingRegion& region, const Placements& placements, const FactorsByLayer& decided)
{
    std::string key = "factors";
    const auto addNode = [&](const Node& node) {
        const NodePlacement& placement = placements.of(node);
        const Settings& settings = placement.settings;
        key += memoKey(node.name, settings.format, settings.activations, settings.weights, settings.granularity.kind,
                       settings.symmetricActivations, settings.reducedRange, placement.quantizesOutput,
                       placement.isFolded);
    };
    const auto addFactors = [&](const Node* node, Vector LayerFactors::* side) {
        if (const auto own = decided.find(node); own != decided.end())
            key += memoKey(own->second.*side);
    };
    for (const ScalingRegion::Member& member : region.members) {
        key += memoKey(member.tensor);
        if (const Node* producer = placements.index().producer(member.tensor)) {
            addNode(*producer);
            addFactors(producer, &LayerFactors::inputs);
        }
        for (const Use& use : placements.index().uses(member.tensor)) {
            addNode(*use.node);
            addFactors(use.node, &LayerFactors::outputs);
        }
    }
    return key;
}

} // namespace

std::vector<Range> usefulRanges(std::vector<Range> ranges, const std::string& tensor, const GraphIndex& index)
{
    const Vector floors = gateFloors(tensor, index);
    for (std::size_t i = 0; (floors.size() == 1 || floors.size() == ranges.size()) && i < ranges.size(); ++i) {
        const float floor = 1.03F * floors[i % floors.size()];
        ranges[i] = {std::max(ranges[i].min, floor), std::max(ranges[i].max, floor)};
    }
    return ranges;
}

ChosenFactors chooseFactors(const ScalingRegion& region, const Placements& placements, const FactorsByLayer& decided,
                            Planning& planning)
{
    return *planning.memo.get(
        memoKey(std::hash<std::string>()(planning.modelKey)) + keyOf(region, placements, decided), [&] {
            const NoiseModel model(region, placements, decided, planning);
            const double mostSeenNoise = model.noise({}, Data::Seen) * (region.addsNodes()  ? worthANode
                                                                        : region.hasGates() ? worthAGate
                                                                                            : worthwhile);
            std::vector<Proposal> candidates{Proposal()};
            candidates.append_range(model.proposals());
            std::vector<double> noises(candidates.size(), INFINITY);
            parallelFor(candidates.size(), [&](std::size_t i) {
                if (i == 0 || model.noise(candidates[i], Data::Seen) < mostSeenNoise)
                    noises[i] = model.noise(candidates[i], Data::Unseen);
            });
            const auto best = std::ranges::min_element(noises);
            return ChosenFactors{candidates[best - noises.begin()].factors, noises.front(), *best};
        });
}

} // namespace qs
