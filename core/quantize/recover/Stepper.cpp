#include "core/quantize/recover/Stepper.h"

#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/quantize/recover/Rehearsal.h"

namespace qs {

Stepper::Stepper(const Model& model, std::vector<Feed> samples, const Task& task)
    : m_model(model), m_index(model.graph), m_task(task), m_values(std::move(samples)),
      m_isDone(model.graph.nodes.size())
{
}

void Stepper::runTo(const Node& last)
{
    if (m_isDone[m_index.positionOf(last)])
        return;
    Model part{.opsets = m_model.opsets, .irVersion = m_model.irVersion};
    part.graph.name = "part";
    for (const std::size_t position : claimAncestors(last))
        part.graph.nodes.push_back(m_model.graph.nodes[position]);
    for (const Node& node : part.graph.nodes) {
        for (const std::string_view input : readBy(node))
            addSource(part.graph, std::string(input));
        for (const std::string& output : node.outputs)
            if (output == last.output() || isAwaited(output))
                part.graph.outputs.push_back(output);
    }
    const Session session(part, simulation());
    parallelFor(m_values.size(), [&](std::size_t i) {
        Feed inputs;
        for (const std::string& input : part.graph.inputs)
            inputs[input] = m_values[i].at(input);
        std::erase_if(m_values[i], [this](const auto& entry) { return !isAwaited(entry.first); });
        m_values[i].merge(session.run(inputs, m_task));
        if (!std::ranges::all_of(part.graph.outputs,
                                 [&](const std::string& name) { return m_values[i].contains(name); }))
            throw Error(Tr::tr("A value that is not a tensor passes between the layers."));
    });
}

bool Stepper::isAwaited(const std::string& tensor) const
{
    return !tensor.empty() && std::ranges::any_of(m_index.uses(tensor), [this](const Use& use) {
        return !m_isDone[m_index.positionOf(*use.node)];
    });
}

std::vector<std::size_t> Stepper::claimAncestors(const Node& last)
{
    std::vector<std::size_t> positions;
    for (std::vector<const Node*> rest{&last}; !rest.empty();) {
        const Node* node = rest.back();
        rest.pop_back();
        if (!node || m_isDone[m_index.positionOf(*node)])
            continue;
        m_isDone[positions.emplace_back(m_index.positionOf(*node))] = true;
        for (const std::string_view input : readBy(*node))
            rest.push_back(m_index.producer(input));
    }
    std::ranges::sort(positions);
    return positions;
}

void Stepper::addSource(Graph& part, const std::string& tensor) const
{
    const auto& constants = m_model.graph.initializers;
    if (const auto constant = constants.find(tensor); constant != constants.end()) {
        // A weight that is read from its file on demand must not stay in memory after its part has run.
        if (!part.initializers.contains(tensor))
            part.initializers.emplace(tensor, constant->second.uncached());
    } else if (const auto known = m_values.front().find(tensor);
               known != m_values.front().end() && !part.types.contains(tensor)) {
        part.inputs.push_back(tensor);
        const bool isFixed = std::ranges::all_of(
            m_values, [&](const Feed& values) { return values.at(tensor).shape() == known->second.shape(); });
        part.types[tensor] = isFixed ? ValueType::of(known->second.type(), known->second.shape())
                                     : ValueType{.element = known->second.type()};
    }
}

} // namespace qs
