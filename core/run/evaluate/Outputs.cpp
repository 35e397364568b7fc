#include "core/run/evaluate/Outputs.h"

namespace qs {
namespace {

using Names = std::vector<std::string>;

std::vector<std::pair<std::string, std::string>> paired(const Names& reference, const Names& candidate)
{
    const auto isShared = [&](const std::string& name) { return std::ranges::contains(candidate, name); };
    const bool byPosition = !std::ranges::all_of(reference, isShared) && reference.size() == candidate.size();
    std::vector<std::pair<std::string, std::string>> pairs;
    for (std::size_t index = 0; index < reference.size(); ++index)
        if (byPosition || isShared(reference[index]))
            pairs.emplace_back(reference[index], byPosition ? candidate[index] : reference[index]);
    return pairs;
}

/// As opposed to the same values in another arrangement, or another kind of value.
bool differInLength(const Tensor& first, const Tensor& second)
{
    return first.rank() == second.rank() &&
           std::ranges::count_if(std::views::zip(first.shape(), second.shape()),
                                 [](const auto& sizes) { return get<0>(sizes) != get<1>(sizes); }) == 1;
}

} // namespace

Pairing::Pairing(const Graph& reference, const Model& candidate)
    : m_inputs(paired(reference.inputs, candidate.graph.inputs)),
      m_outputs(paired(reference.outputs, candidate.graph.outputs))
{
    if (m_inputs.size() == candidate.graph.inputs.size() && m_outputs.size() == reference.outputs.size())
        return;
    const QString cause = Tr::tr("The model does not have the inputs and outputs of the float model.");
    throw candidate.path().empty() ? Error(cause) : Error(candidate.path(), cause);
}

Feed Pairing::run(const Session& candidate, const Feed& inputs, const Task& task) const
{
    return referenceOutputs(candidate.run(candidateInputs(inputs), task));
}

Feed Pairing::candidateInputs(const Feed& inputs) const
{
    Feed renamed;
    for (const auto& [reference, candidate] : m_inputs)
        renamed[candidate] = inputs.at(reference);
    return renamed;
}

Feed Pairing::referenceOutputs(const Feed& outputs) const
{
    Feed renamed;
    for (const auto& [reference, candidate] : m_outputs)
        if (const auto output = outputs.find(candidate); output != outputs.end())
            renamed[reference] = output->second;
    return renamed;
}

void OutputErrors::add(const std::vector<std::string>& outputs, const Feed& reference, const Feed& candidate)
{
    m_outputs.resize(outputs.size());
    for (auto&& [name, output] : std::views::zip(outputs, m_outputs)) {
        output.name = name;
        if (!reference.contains(name) || !candidate.contains(name) || reference.at(name).type() == DataType::String)
            continue;
        const Tensor& wanted = reference.at(name);
        const Tensor& got = candidate.at(name);
        if (isFloat(wanted.type()) != isFloat(got.type()) ||
            (wanted.shape() != got.shape() && !differInLength(wanted, got)))
            throw Error(Tr::tr("The output “%1” is %2 in the float model and %3 in the other, so its values cannot be "
                               "compared.")
                            .arg(qstr(name), ValueType::of(wanted.type(), wanted.shape()).text(),
                                 ValueType::of(got.type(), got.shape()).text()));
        if (wanted.shape() == got.shape())
            output.error.add(wanted, got);
        else
            m_unequal.insert(name);
    }
}

void OutputErrors::merge(const OutputErrors& other)
{
    m_outputs.resize(std::max(m_outputs.size(), other.m_outputs.size()));
    for (auto&& [sum, part] : std::views::zip(m_outputs, other.m_outputs)) {
        sum.name = part.name;
        sum.error.merge(part.error);
    }
    m_unequal.insert(other.m_unequal.begin(), other.m_unequal.end());
}

std::vector<OutputComparison> OutputErrors::compared() const
{
    auto outputs = m_outputs;
    std::erase_if(outputs, [&](const OutputComparison& output) {
        return output.error.count == 0 || m_unequal.contains(output.name);
    });
    return outputs;
}

} // namespace qs
