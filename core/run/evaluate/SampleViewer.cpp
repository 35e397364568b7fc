#include "core/run/evaluate/SampleViewer.h"

#include "core/base/Parallel.h"
#include "core/run/data/TokenFeeder.h"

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
    return {{"classes", classes}, {"objects", objects}, {"text", answer.text}};
}

std::optional<OutputPair> outputToShow(const Scoring& scoring, const Feed& reference, const Feed& quantized)
{
    if (scoring.kind() != TaskKind::Embed && scoring.kind() != TaskKind::Signal && scoring.kind() != TaskKind::Language)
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

AnswerPair continuations(const Passage& passage, const std::string& scores, const Rollout::Run& inFloat,
                         const Rollout::Run* quantized)
{
    constexpr std::size_t mostTokens = 32;
    const TokenFeeder& feeder = *passage.feeder;
    std::vector<TokenId> wanted;
    std::vector<TokenId> got;
    parallelInvoke([&] { wanted = feeder.continuation(passage, mostTokens, scores, inFloat); },
                   [&] { got = quantized ? feeder.continuation(passage, mostTokens, scores, *quantized) : got; });
    const std::size_t shared = std::ranges::mismatch(wanted, got).in1 - wanted.begin();

    // A token's text can depend on those before it.
    const auto upTo = [&](std::span<const TokenId> made) {
        std::vector ids(passage.ids.begin(), passage.ids.begin() + std::ptrdiff_t(passage.promptLength));
        ids.append_range(made);
        return feeder.tokenizer().decode(ids);
    };
    const QString prompt = upTo({});
    const QString common = upTo(std::span(wanted).first(shared));
    return {.reference = {.text = upTo(wanted).mid(common.size())},
            .quantized = {.text = upTo(got).mid(common.size())},
            .summary = wanted == got ? Tr::tr("Both write the same %n token(s)", nullptr, int(shared))
                                     : Tr::tr("They part after %n token(s)", nullptr, int(shared)),
            .prompt = prompt,
            .sharedText = common.mid(prompt.size())};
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
    const Rollout::Run inFloat = [&](const Feed& inputs) { return m_float.run(inputs, task); };
    const Rollout::Run quantized = !m_quantized ? inFloat : [&](const Feed& inputs) {
        return m_quantized->first.run(m_quantized->second, inputs, task);
    };
    if (m_scoring.kind() == TaskKind::Language && sample.passage)
        return {continuations(*sample.passage, m_scoring.scoredOutput(), inFloat, m_quantized ? &quantized : nullptr),
                m_data.name(index),
                m_data.file(index),
                {},
                {},
                TaskKind::Language};
    const Feed wanted = Rollout(sample).finish(inFloat);
    const Feed got = m_quantized ? Rollout(sample).finish(quantized) : wanted;
    AnswerPair answers = m_scoring.metric().answers(sample, wanted, got);
    if (sample.passage)
        answers.prompt = sample.passage->feeder->tokenizer().decode(sample.passage->ids);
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
            {"prompt", view.prompt},
            {"shared_text", view.sharedText},
            {"float", toJson(view.reference)},
            {"quantized", toJson(view.quantized)},
            {"labels", view.truth ? QJsonValue(toJson(*view.truth)) : QJsonValue()}};
}

} // namespace qs
