#include "core/run/evaluate/SampleViewer.h"

#include <numeric>

namespace qs {
namespace {

QJsonObject toJson(const Answer& answer)
{
    QJsonArray classes;
    for (const auto& [label, name, probability] : answer.classes)
        classes << QJsonObject{{"class", qint64(label)}, {"name", name}, {"probability", probability}};
    if (answer.mask) {
        const auto& pixels = answer.mask->classes;
        for (const auto& [label, name] : answer.mask->names)
            classes << QJsonObject{{"class", label},
                                   {"name", name},
                                   {"share", double(std::ranges::count(pixels, label)) / double(pixels.size())}};
    }
    static constexpr std::array fates{"matched", "lost", "new"};
    QJsonArray objects;
    for (const auto& [box, label, name, score, fate] : answer.objects)
        objects << QJsonObject{{"class", qint64(label)},
                               {"name", name},
                               {"score", score},
                               {"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}},
                               {"fate", fates[std::size_t(fate)]}};
    return {{"classes", classes}, {"objects", objects}};
}

std::optional<OutputPair> outputToShow(const Scoring& scoring, const Feed& reference, const Feed& quantized)
{
    if (scoring.kind() != TaskKind::Embed && scoring.kind() != TaskKind::Signal)
        return std::nullopt;
    OutputErrors errors;
    errors.add(scoring.scoredOutput().empty() ? scoring.outputs() : std::vector{scoring.scoredOutput()}, reference,
               quantized);
    const std::vector<OutputComparison> outputs = errors.compared();
    if (outputs.empty())
        return std::nullopt;
    const std::string name =
        std::ranges::min(outputs, {}, [](const OutputComparison& output) { return output.error.sqnr(); }).name;
    return OutputPair{name, reference.at(name), quantized.at(name)};
}

} // namespace

std::vector<std::size_t> worstFirst(const Scores& scores)
{
    std::vector<std::size_t> order(scores.distances.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return scores.distances[index]; });
    return order;
}

SampleViewer::SampleViewer(const Model& floatModel, Dataset data, Scoring scoring)
    : m_data(std::move(data)), m_scoring(std::move(scoring)), m_float(floatModel, {.threads = 1})
{
}

SampleViewer::SampleViewer(const Model& floatModel, const Model& quantized, Dataset data, Scoring scoring,
                           bool exactIntegers)
    : SampleViewer(floatModel, std::move(data), std::move(scoring))
{
    m_quantized.emplace(Pairing(floatModel.graph, quantized),
                        Session(quantized, {.threads = 1, .exactIntegers = exactIntegers}));
}

SampleView SampleViewer::view(std::size_t index, const Task& task) const
{
    const Sample sample = m_data.read(index);
    const Feed wanted = Rollout(sample).finish([&](const Feed& inputs) { return m_float.run(inputs, task); });
    const Feed got = !m_quantized ? wanted : Rollout(sample).finish([&](const Feed& inputs) {
        return m_quantized->first.run(m_quantized->second, inputs, task);
    });
    AnswerPair answers = m_scoring.metric().answers(sample, wanted, got);
    if (!m_quantized)
        answers = {.reference = answers.reference};
    return {std::move(answers),
            m_data.name(index),
            m_data.file(index),
            sample.framingOrOwn().value_or(Framing()).photograph,
            m_scoring.metric().truth(m_data.name(index), sample),
            m_scoring.kind(),
            outputToShow(m_scoring, wanted, got)};
}

QJsonObject toJson(const SampleView& view)
{
    return {{"name", pathText(view.name)},
            {"summary", view.summary},
            {"float", toJson(view.reference)},
            {"quantized", toJson(view.quantized)},
            {"labels", view.truth ? QJsonValue(toJson(*view.truth)) : QJsonValue()}};
}

} // namespace qs
