#include "core/workspace/tune/CostModel.h"

#include "core/graph/onnx/FileSize.h"
#include "core/graph/operators/Cost.h"
#include "core/graph/operators/Operands.h"
#include "core/quantize/place/NodeSettings.h"
#include "core/targets/profile/Latency.h"
#include "core/workspace/check/Timing.h"

namespace qs {
namespace {

using Candidates = std::vector<const Quantized*>;

/// The share of the MACs that run in a wider type than the recipe gives them.
class MacCost final : public CostModel {
public:
    explicit MacCost(const CostContext& context)
    {
        const Scheme scheme = context.target.scheme();
        forEachGraph(context.prepared->graph, [&](const GraphIndex& index) {
            for (const Node& node : index.graph().nodes)
                if (const auto macs = double(macsOf(node, index)); macs > 0) {
                    const std::string& name = recipeName(node);
                    m_layers.emplace_back(name, macs,
                                          bitsOf(settingsFor(context.recipe, scheme, name, node.op, node.scope)));
                    m_total += macs;
                }
        });
    }

    std::vector<double> costsOf(const Candidates& candidates, const Task&) const override
    {
        std::vector<double> costs;
        for (const Quantized* candidate : candidates) {
            double& wide = costs.emplace_back();
            for (const auto& [name, macs, bits] : m_layers)
                if (const auto got = candidate->nodes.find(name);
                    got == candidate->nodes.end() || bitsOf(got->second) > bits)
                    wide += macs / m_total;
        }
        return costs;
    }

    double estimate(const Node& node, const GraphIndex& index) const override { return double(macsOf(node, index)); }

private:
    static int bitsOf(const Settings& settings)
    {
        if (settings.format == Format::Float)
            return bitWidth(DataType::Float32);
        return bitWidth(isAheadOfTime(settings.format) ? settings.activations : settings.weights);
    }

    std::vector<std::tuple<std::string, double, int>> m_layers;
    double m_total = 0;
};

class SizeCost final : public CostModel {
public:
    std::vector<double> costsOf(const Candidates& candidates, const Task&) const override
    {
        return candidates |
               std::views::transform([](const Quantized* each) { return double(fileSizeOf(each->model)); }) |
               std::ranges::to<std::vector>();
    }

    double estimate(const Node& node, const GraphIndex& index) const override
    {
        const Tensor* weight = weightOf(index, node);
        return weight ? double(weight->size()) : 0;
    }

    Saving saving() const override { return Saving::NarrowerWeights; }
};

/// Times the candidates in turns with the source, and scales by the source's first time, which cancels drift.
class LatencyCost final : public CostModel {
public:
    explicit LatencyCost(const CostContext& context) : m_context(context)
    {
        if (!context.device)
            m_source = sessionForTiming(*context.source, context.target);
    }

    std::vector<double> costsOf(const Candidates& candidates, const Task& task) const override
    {
        std::vector<double> times = m_source ? timeHere(candidates, task) : timeOnDevice(candidates, task);
        const double source = times.back();
        times.pop_back();
        m_sourceMs = m_sourceMs.value_or(source);
        for (double& time : times)
            time *= *m_sourceMs / source;
        return times;
    }

    double estimate(const Node& node, const GraphIndex& index) const override { return double(macsOf(node, index)); }

    Saving saving() const override { return m_context.target.scheme().mixesFloat ? Saving::FloatLayers : Saving::None; }

private:
    std::vector<double> timeHere(const Candidates& candidates, const Task& task) const
    {
        using namespace std::chrono_literals;
        std::vector<Session> sessions;
        sessions.reserve(candidates.size() + 1);
        for (const Quantized* candidate : candidates)
            sessions.push_back(sessionForTiming(candidate->model, m_context.target));
        sessions.push_back(*m_source);
        return timeInTurns(sessions, m_context.inputs, 150ms * sessions.size(), task);
    }

    std::vector<double> timeOnDevice(const Candidates& candidates, const Task& task) const
    {
        std::vector<ProfileCase> cases;
        cases.reserve(candidates.size() + 1);
        for (const Quantized* candidate : candidates)
            cases.push_back(
                {QString::number(cases.size()), std::make_shared<const Model>(candidate->model), m_context.inputs});
        cases.push_back({"source", m_context.source, m_context.inputs});
        const ProfileSettings settings{.device = *m_context.device,
                                       .provider = providerOf(m_context.target),
                                       .runs = 20,
                                       .warmup = 2,
                                       .target = m_context.target,
                                       .compareOutputs = false};
        return profile(cases, settings, task) |
               std::views::transform([](const ProfileRun& run) { return latencyOf(run).median; }) |
               std::ranges::to<std::vector>();
    }

    CostContext m_context;
    std::optional<Session> m_source;
    mutable std::optional<double> m_sourceMs;
};

} // namespace

std::span<const Spelling<Objective>> spellings(Objective)
{
    using enum Objective;
    static constexpr Spelling<Objective> words[]{{Macs, "macs"}, {Size, "size"}, {Latency, "latency"}};
    return words;
}

QString titleOf(Objective objective)
{
    switch (objective) {
    case Objective::Macs: return Tr::tr("Wide MACs (%)");
    case Objective::Size: return Tr::tr("Size (MB)");
    case Objective::Latency: break;
    }
    return Tr::tr("Latency (ms)");
}

double shownCost(Objective objective, double cost)
{
    return objective == Objective::Macs ? 100 * cost : objective == Objective::Size ? cost / 1e6 : cost;
}

QString costText(Objective objective, double cost)
{
    switch (objective) {
    case Objective::Macs: return formatShare(cost);
    case Objective::Size: return formatBytes(std::int64_t(cost));
    case Objective::Latency: break;
    }
    return Tr::tr("%1 ms").arg(formatMs(cost));
}

void requireMeasurable(Objective objective, const Target& target, const std::optional<Device>& device)
{
    if (objective != Objective::Latency)
        return;
    if (providerOf(target).empty())
        throw Error(Tr::tr("%1 does not run under ONNX Runtime.").arg(target.title()));
    if (!device && !runsHere(target))
        throw Error(Tr::tr("The target is not this computer, so tuning for latency needs a device to measure on."));
}

std::unique_ptr<CostModel> makeCostModel(Objective objective, const CostContext& context)
{
    switch (objective) {
    case Objective::Macs: return std::make_unique<MacCost>(context);
    case Objective::Size: return std::make_unique<SizeCost>();
    case Objective::Latency: break;
    }
    return std::make_unique<LatencyCost>(context);
}

} // namespace qs
