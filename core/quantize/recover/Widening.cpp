// Chooses the nodes that get the wider type, from the noises that NoiseSources.cpp has measured.
//
// A tensor is rid of its noise only if the nodes on both of its sides are widened. Tensors are taken in the order of
// noise removed for cost, where a node costs its share of the MACs and of the values that the model writes. Of that
// order, the part with the most decibels gained, less a price for the cost, is proposed.

#include "core/quantize/recover/Widening.h"

#include "core/graph/operators/Cost.h"

#include <cmath>

namespace qs {
namespace {

/// At least 80% of the MACs stay at 8 bits.
constexpr double mostMacShare = 0.195;
/// What a model that has less than that to begin with may still give up.
constexpr double spareMacShare = 0.05;
/// Noise below this share of the outputs' power, 25 dB, is not worth removing.
constexpr double harmlessNoise = 0.003;
/// The decibels that widening the whole model would have to gain. Float costs a CPU far more than 16 bits cost an NPU.
constexpr double priceOfFloat = 15;
constexpr double priceOfBits = 6;

/// In decibels: less is not worth another node.
constexpr double leastGain = 0.15;

using Names = std::set<std::string>;

/// A tensor that is rounded to 8 bits.
struct Source {
    std::string tensor;
    /// Those that must be widened to be rid of it.
    Names nodes;
    double noise = 0;
};

bool namesTypes(const Choices& choices, const Scheme& scheme)
{
    return choices.activations || (choices.weights && scheme.wider.format);
}

class SourceFinder {
public:
    SourceFinder(const Placements& placements, const Planning& planning)
        : m_placements(placements), m_index(placements.index()), m_planning(planning),
          m_layersOnly(placements.hasFloatEdges() && planning.scheme.wider.format == Format::Float)
    {
    }

    /// Absent if a choice of the user's is in the way.
    std::optional<Source> sourceAt(const std::string& tensor, double noise)
    {
        m_source = {.tensor = tensor, .noise = noise};
        m_isFree = true;
        const NodePlacement* producer = m_placements.producerOf(tensor);
        // Where cheap operators follow their neighbours into float, the nearest layer before them decides.
        while (m_layersOnly && producer && producer->isStatic() && producer->rule->family != OpFamily::Layer)
            producer =
                m_placements.producerOf(producer->node->input(m_index.constant(producer->node->input(0)) ? 1 : 0));
        if (producer && producer->quantizesOutput)
            add(*producer);
        addReaders(tensor);
        return m_isFree && !m_source.nodes.empty() ? std::optional(std::move(m_source)) : std::nullopt;
    }

private:
    void add(const NodePlacement& placement)
    {
        for (const Node* node : {placement.node, placement.foldedClamp}) {
            if (!node || (m_layersOnly && ruleFor(*node).family != OpFamily::Layer))
                continue;
            const std::string& op = node->originalOp.empty() ? node->op : node->originalOp;
            m_isFree &=
                !placement.isChosen && !m_planning.recipe.nodes.contains(recipeName(*node)) &&
                !namesTypes(choicesFor(m_planning.recipe, recipeName(*node), op, node->scope), m_planning.scheme) &&
                m_planning.choicesOf(node->input(1)).empty();
            m_source.nodes.insert(recipeName(*node));
        }
    }

    void addReaders(const std::string& tensor)
    {
        m_isFree &= m_planning.choicesOf(tensor).empty();
        for (const Use& use : m_index.uses(tensor)) {
            const NodePlacement& reader = m_placements.of(*use.node);
            if (!reader.quantizesInput(use.input))
                continue;
            // A layer that stands for an activation is not made at all where that stays in float.
            if (!m_layersOnly || !isMadeForIntegers(*use.node))
                add(reader);
            if (reader.rule->family == OpFamily::Movement)
                for (const std::string& output : use.node->outputs)
                    addReaders(output);
        }
    }

    static bool isMadeForIntegers(const Node& node)
    {
        return isOneOf(node.originalOp, {"HardSwish", "HardSigmoid", "Sigmoid", "PRelu", "BatchNormalization"});
    }

    const Placements& m_placements;
    const GraphIndex& m_index;
    const Planning& m_planning;
    bool m_layersOnly;
    Source m_source;
    bool m_isFree = true;
};

struct Cost {
    double macShare = 0;
    double valueShare = 0;

    double total() const { return macShare + valueShare; }
};

class Chooser {
public:
    Chooser(const Placements& placements, std::vector<Source> sources) : m_sources(std::move(sources))
    {
        const GraphIndex& index = placements.index();
        Cost whole{1, 1};
        double wide = 0;
        for (const NodePlacement& placement : placements.all()) {
            const Node& node = *placement.node;
            const auto macs = double(macsOf(node, index));
            const bool counts =
                placement.rule->family == OpFamily::Layer || (!placements.hasFloatEdges() && !placement.isFolded);
            const double values =
                counts ? double(bytesOf(index.type(node.input(0))) + bytesOf(index.type(node.output()))) : 0;
            m_costs[recipeName(node)].macShare += macs;
            m_costs[recipeName(node)].valueShare += values;
            whole = {whole.macShare + macs, whole.valueShare + values};
            wide += placement.isStatic() && bitWidth(placement.settings.activations) == 8 ? 0 : macs;
        }
        // Any node costs a little, for the conversions around it.
        for (Cost& cost : m_costs | std::views::values)
            cost = {cost.macShare / whole.macShare,
                    (cost.valueShare / whole.valueShare) + (0.2 / double(m_costs.size()))};
        m_macsLeft = wide / whole.macShare > mostMacShare ? spareMacShare : mostMacShare - (wide / whole.macShare);
    }

    std::vector<Widening> choose(double noise, double price)
    {
        double measured = 0;
        for (const Source& source : m_sources)
            measured += source.noise;
        // The weights cause the rest. Large noises do not quite add up, so the sum may also exceed the whole.
        const double start = std::max(noise, 1.02 * measured);
        double left = start;
        std::vector<Widening> steps;
        Cost spent;
        double bestValue = 0;
        while (const Source* next = bestSource(spent)) {
            const Cost cost = costOf(next->nodes);
            left -= gainOf(next->nodes);
            spent = {spent.macShare + cost.macShare, spent.valueShare + cost.valueShare};
            m_chosen.insert(next->nodes.begin(), next->nodes.end());
            const double value =
                (10 * std::log10((start + harmlessNoise) / (left + harmlessNoise))) - (price * spent.total());
            std::erase_if(m_sources,
                          [this](const Source& source) { return std::ranges::includes(m_chosen, source.nodes); });
            if (value > bestValue + leastGain) {
                bestValue = value;
                steps.push_back({{m_chosen.begin(), m_chosen.end()}, spent.macShare});
            }
        }
        std::vector<Widening> proposals;
        for (std::size_t count = steps.size(); count > 0; count /= 2)
            proposals.push_back(std::move(steps[count - 1]));
        return proposals;
    }

private:
    Cost costOf(const Names& nodes) const
    {
        Cost sum;
        for (const std::string& node : nodes)
            if (!m_chosen.contains(node))
                sum = {sum.macShare + m_costs.at(node).macShare, sum.valueShare + m_costs.at(node).valueShare};
        return sum;
    }

    double gainOf(const Names& nodes) const
    {
        const auto isWide = [&](const std::string& node) { return nodes.contains(node) || m_chosen.contains(node); };
        double gain = 0;
        for (const Source& source : m_sources)
            gain += std::ranges::all_of(source.nodes, isWide) ? source.noise : 0;
        return gain;
    }

    const Source* bestSource(const Cost& spent) const
    {
        const Source* best = nullptr;
        double bestRatio = 0;
        for (const Source& source : m_sources) {
            const Cost cost = costOf(source.nodes);
            const double ratio = spent.macShare + cost.macShare > m_macsLeft ? 0 : gainOf(source.nodes) / cost.total();
            if (ratio > bestRatio) {
                best = &source;
                bestRatio = ratio;
            }
        }
        return best;
    }

    std::vector<Source> m_sources;
    std::unordered_map<std::string, Cost> m_costs;
    double m_macsLeft = 0;
    Names m_chosen;
};

} // namespace

bool mayWiden(const Planning& planning)
{
    const Scheme& scheme = planning.scheme;
    return planning.uses(Recovery::MixedPrecision) && (scheme.mixesFloat || scheme.wider.format != Format::Float) &&
           !namesTypes(planning.recipe.defaults, scheme);
}

std::vector<Widening> proposeWidenings(std::span<const NoiseSource> noises, const Placements& placements,
                                       const Planning& planning, double noise)
{
    // Choosing takes time with the cube of their number, and the quiet ones would never be chosen.
    constexpr std::size_t mostSources = 128;
    SourceFinder finder(placements, planning);
    std::vector<Source> sources;
    for (const NoiseSource& measured : noises | std::views::take(mostSources))
        if (auto source = finder.sourceAt(measured.tensor, measured.noise))
            sources.push_back(std::move(*source));
    const bool isFloat = planning.scheme.wider.format == Format::Float;
    return Chooser(placements, std::move(sources)).choose(noise, isFloat ? priceOfFloat : priceOfBits);
}

PlanNote noteOn(const Widening& widening, const Scheme& scheme, double narrowNoise, double wideNoise)
{
    const auto decibels = [](double noise) { return QString::number(-10 * std::log10(noise), 'f', 1); };
    const QString sentence =
        scheme.wider.activations
            ? Tr::tr("These nodes, with %1% of the MACs, have %4 activations, because rounding theirs to 8 bits caused "
                     "much "
                     "of the error: on calibration samples the output's SQNR rose from %2 to %3 dB.")
            : Tr::tr(
                  "These nodes, with %1% of the MACs, stay in float, because rounding their activations caused much of "
                  "the error: on calibration samples the output's SQNR rose from %2 to %3 dB.");
    QString text =
        sentence.arg(QString::number(100 * widening.macShare, 'f', 1), decibels(narrowNoise), decibels(wideNoise));
    if (scheme.wider.activations)
        text = text.arg(wordFor(*scheme.wider.activations));
    return {PlanNote::Kind::Decision, widening.nodes, text};
}

} // namespace qs
