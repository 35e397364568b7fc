#include "core/run/evaluate/Outputs.h"

#include "core/run/metrics/ClassScores.h"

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

SampleResult::Answers answersOf(const std::string& output, const Tensor& reference, const Tensor& candidate,
                                std::optional<std::int64_t> label)
{
    const auto wanted = reference.toFloats();
    const auto got = candidate.toFloats();
    SampleResult::Answers answers{output, topClass(wanted) == topClass(got)};
    if (label && *label >= std::ssize(wanted))
        throw Error(Tr::tr("Its label is %1, but the output “%2” has only the classes 0 to %3.")
                        .arg(QString::number(*label), qstr(output), QString::number(wanted.size() - 1)));
    if (label)
        answers.ranks = {rankOf(wanted, *label), rankOf(got, *label)};
    return answers;
}

std::optional<Classification> classificationOf(std::span<const SampleResult> samples)
{
    if (samples.empty() || !std::ranges::all_of(samples, [](const auto& sample) { return sample.answers.has_value(); }))
        return std::nullopt;
    Classification result{.output = samples.front().answers->output};
    const auto count = [](Accuracy& accuracy, std::int64_t rank) {
        accuracy.top1 += rank < 1 ? 1 : 0;
        accuracy.top5 += rank < 5 ? 1 : 0;
    };
    for (const SampleResult& sample : samples) {
        result.agreement += sample.answers->agree ? 1 : 0;
        if (const auto& ranks = sample.answers->ranks) {
            ++result.labelled;
            count(result.reference, ranks->first);
            count(result.candidate, ranks->second);
        }
    }
    // A score for each of a detector's anchors has the shape of class scores too.
    if (result.labelled == 0 && samples.front().answers->hasOtherOutputs)
        return std::nullopt;
    result.agreement /= double(samples.size());
    for (double* share :
         {&result.reference.top1, &result.reference.top5, &result.candidate.top1, &result.candidate.top5})
        *share /= double(std::max<std::int64_t>(result.labelled, 1));
    return result;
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

Feed Pairing::candidateInputs(const Feed& sample) const
{
    Feed inputs;
    for (const auto& [reference, candidate] : m_inputs)
        inputs[candidate] = sample.at(reference);
    return inputs;
}

SampleResult compareOutputs(const Pairing& pairing, const Feed& reference, const Feed& candidate,
                            std::optional<std::int64_t> label)
{
    SampleResult result;
    for (const auto& [referenceName, candidateName] : pairing.outputs()) {
        ErrorSums& error = result.errors.emplace_back();
        const auto wanted = reference.find(referenceName);
        const auto got = candidate.find(candidateName);
        if (wanted == reference.end() || got == candidate.end() || wanted->second.type() == DataType::String)
            continue;
        if (wanted->second.shape() != got->second.shape() ||
            isFloat(wanted->second.type()) != isFloat(got->second.type()))
            throw Error(Tr::tr("The output “%1” is %2 in the float model and %3 in the other, so its values cannot be "
                               "compared.")
                            .arg(qstr(referenceName),
                                 ValueType::of(wanted->second.type(), wanted->second.shape()).text(),
                                 ValueType::of(got->second.type(), got->second.shape()).text()));
        error.add(wanted->second, got->second);
        if (!result.answers && isClassScores(wanted->second))
            result.answers = answersOf(referenceName, wanted->second, got->second, label);
    }
    if (result.answers)
        result.answers->hasOtherOutputs = !std::ranges::all_of(reference | std::views::values, isClassScores);
    return result;
}

Comparison summed(const Pairing& pairing, std::span<const SampleResult> samples)
{
    Comparison comparison{.samples = std::ssize(samples), .classification = classificationOf(samples)};
    for (std::size_t index = 0; index < pairing.outputs().size(); ++index) {
        OutputComparison output{pairing.outputs()[index].first};
        for (const SampleResult& sample : samples)
            output.error.merge(sample.errors[index]);
        if (output.error.count > 0)
            comparison.outputs.push_back(std::move(output));
    }
    if (comparison.outputs.empty())
        throw Error(
            Tr::tr("The float model gives no finite numbers for these samples, so there is nothing to compare."));
    return comparison;
}

} // namespace qs
