// The planner knows a target only by its scheme, and the diagnosis knows every rule. So a plan is diagnosed, and each
// node that fails is planned again, in ever plainer forms, until one passes:
//
//   as planned  ─►  the target's own weights  ─►  one scale for the weight  ─►  float

#include "core/targets/diagnose/Accepted.h"

#include "core/graph/model/GraphIndex.h"
#include "core/targets/diagnose/Diagnose.h"

namespace qs {
namespace {

/// The reasons, by the names that a recipe knows the nodes by.
using Faults = std::map<std::string, QString>;

class Replanner {
public:
    Replanner(const Target& target, const Quantizer& quantizer, const Recipe& recipe, const Task& task)
        : m_target(target), m_scheme(target.scheme()), m_quantizer(quantizer), m_chosen(recipe), m_recipe(recipe),
          m_task(task)
    {
    }

    Quantized run(const std::function<Quantized(const Recipe&, const Scheme&)>& make) &&
    {
        Quantized result = make(m_recipe, m_scheme);
        Faults faults = faultsOf(result);
        // A node's new form can bring a fault to its neighbour.
        constexpr int mostRounds = 3;
        for (int round = 0; round < mostRounds && !faults.empty(); ++round)
            faults = mend(std::move(faults), result);
        if (m_mended.empty())
            return result;
        result = make(m_recipe, m_scheme);
        for (const bool isFloat : {false, true})
            addNote(result, isFloat);
        return result;
    }

private:
    Faults faultsOf(const Quantized& plan) const
    {
        const Diagnosis diagnosis = diagnose(plan.model, m_target, m_task.quiet());
        Faults faults;
        if (diagnosis.summary.count(Status::Rejected) + diagnosis.summary.count(Status::Unsafe) == 0)
            return faults;
        forEachNode(plan.model.graph, [&](const Node& node) {
            const Verdict* verdict = diagnosis.verdictOf(node.name);
            if (verdict && (verdict->status == Status::Rejected || verdict->status == Status::Unsafe) &&
                !node.origins.empty() && isOursToChange(node.origins.front(), plan))
                faults.emplace(node.origins.front(), verdict->reason);
        });
        return faults;
    }

    bool isOursToChange(const std::string& name, const Quantized& plan) const
    {
        const auto planned = plan.nodes.find(name);
        return planned != plan.nodes.end() && planned->second.format != Format::Float &&
               !m_chosen.nodes.contains(name) && !defiesTarget(planned->second);
    }

    /// Such as uint8 for a target that has only int8: no form of the node would be what was asked for.
    bool defiesTarget(const Settings& settings) const
    {
        const bool isAskedFor = m_chosen.defaults.format || m_chosen.defaults.activations ||
                                m_chosen.defaults.symmetricActivations || !m_chosen.rules.empty();
        const Settings usual = m_scheme.defaults.overlaid({.format = settings.format,
                                                           .activations = settings.activations,
                                                           .symmetricActivations = settings.symmetricActivations});
        return isAskedFor && m_target.objection({}, usual);
    }

    /// Returns the faults that are left, or new.
    Faults mend(Faults faults, const Quantized& plan)
    {
        const Settings& usual = m_scheme.defaults;
        const Choices ownWeights{
            .weights = usual.weights, .granularity = usual.granularity, .symmetricWeights = usual.symmetricWeights};
        const Choices oneScale = ownWeights.overlaid({.granularity = Granularity{Granularity::Kind::Tensor}});
        Faults left = faults;
        for (const Choices& form : {ownWeights, oneScale, Choices{.format = Format::Float}}) {
            bool isNewForm = false;
            for (const auto& [name, reason] : faults) {
                const auto planned = plan.nodes.find(name);
                isNewForm |= planned == plan.nodes.end() || planned->second.overlaid(form) != planned->second;
                m_recipe.nodes[name] = form;
                m_mended.emplace(name, reason);
            }
            if (!isNewForm)
                continue;
            left = faultsOf(m_quantizer.preview(m_recipe, m_scheme, m_task.quiet()));
            std::erase_if(faults, [&](const auto& fault) { return !left.contains(fault.first); });
        }
        return left;
    }

    void addNote(Quantized& result, bool isFloat) const
    {
        PlanNote note;
        for (const auto& [name, reason] : m_mended)
            if ((m_recipe.nodes.at(name).format == Format::Float) == isFloat)
                note.nodes.push_back(name);
        if (note.nodes.empty())
            return;
        note.text = (isFloat ? Tr::tr("These nodes stay in float, since %1 would not run them as planned. %2")
                             : Tr::tr("These nodes get plainer weights, since %1 would not run them as planned. %2"))
                        .arg(m_target.title(), m_mended.at(note.nodes.front()));
        result.notes.push_back(std::move(note));
    }

    const Target& m_target;
    const Scheme m_scheme;
    const Quantizer& m_quantizer;
    const Recipe& m_chosen;
    Recipe m_recipe;
    const Task& m_task;
    Faults m_mended;
};

} // namespace

std::int64_t countFaults(const Model& model, const Target& target, const Task& task)
{
    const DiagnosisSummary summary = diagnose(model, target, task.quiet()).summary;
    return summary.count(Status::Fallback) + summary.count(Status::Rejected) + summary.count(Status::Unsafe);
}

Quantized previewFor(const Target& target, const Quantizer& quantizer, const Recipe& recipe, const Task& task)
{
    return Replanner(target, quantizer, recipe, task).run([&](const Recipe& tried, const Scheme& scheme) {
        return quantizer.preview(tried, scheme, task);
    });
}

Quantized quantizeFor(const Target& target, const Quantizer& quantizer, const Recipe& recipe, const Dataset* data,
                      const Task& task)
{
    return Replanner(target, quantizer, recipe, task).run([&](const Recipe& tried, const Scheme& scheme) {
        return quantizer.quantize(tried, scheme, data, task,
                                  [&](const Model& model) { return countFaults(model, target, task); });
    });
}

} // namespace qs
