#include "core/run/evaluate/Compare.h"

#include "core/run/data/Samples.h"
#include "core/run/evaluate/Layers.h"

#include <QLocale>

#include <cmath>

namespace qs {
namespace {

/// Samples run side by side, each on one thread, so that no figure depends on the number of cores.
SessionSettings settingsFor(bool exactIntegers = false)
{
    return {.threads = 1, .exactIntegers = exactIntegers};
}

std::optional<std::int64_t> labelOf(const std::optional<Labels>& labels, const Dataset& data, std::size_t index)
{
    return labels ? labels->find(data.name(index)) : std::nullopt;
}

std::vector<SampleResult> runBoth(const Model& floatModel, const Model& quantized, const Dataset& data,
                                  const std::optional<Labels>& labels, bool exactIntegers, const Task& task)
{
    const QString stage = Tr::tr("Comparing outputs");
    task.report(stage);
    const Pairing pairing(floatModel.graph, quantized);
    const Session reference(floatModel, settingsFor());
    const Session candidate(quantized, settingsFor(exactIntegers));
    std::vector<SampleResult> results(data.size());
    forEachSample(data, stage, 0, task, [&](std::size_t index, const Feed& sample) {
        results[index] =
            compareOutputs(pairing, reference.run(sample, task), candidate.run(pairing.candidateInputs(sample), task),
                           labelOf(labels, data, index));
    });
    return results;
}

QJsonObject toJson(const ErrorSums& error)
{
    return {{"sqnr_db", error.sqnr()},
            {"cosine", error.cosine()},
            {"max_error", std::isfinite(error.largestError) ? QJsonValue(error.largestError) : QJsonValue()}};
}

QJsonObject toJson(const Classification& classification)
{
    QJsonObject json{{"output", qstr(classification.output)},
                     {"agreement", classification.agreement},
                     {"labelled", qint64(classification.labelled)}};
    if (classification.labelled > 0) {
        json["float"] = QJsonObject{{"top1", classification.reference.top1}, {"top5", classification.reference.top5}};
        json["quantized"] =
            QJsonObject{{"top1", classification.candidate.top1}, {"top5", classification.candidate.top5}};
    }
    return json;
}

QJsonObject toJson(const TensorComparison& tensor)
{
    QJsonObject json = toJson(tensor.total);
    json["name"] = qstr(tensor.name);
    json["op"] = qstr(tensor.op);
    json["nodes"] = toJsonArray(tensor.nodes);
    json["type"] = wordFor(tensor.type);
    json["own_sqnr_db"] = tensor.own.sqnr();
    json["cause"] = tensor.cause ? QJsonValue(wordFor(*tensor.cause)) : QJsonValue();
    json["explanation"] = tensor.explanation;
    return json;
}

} // namespace

double Comparison::sqnr() const
{
    double worst = ErrorSums::exactSqnr;
    for (const OutputComparison& output : outputs)
        worst = std::min(worst, output.error.sqnr());
    return worst;
}

struct Reference::State {
    /// Only its inputs and outputs.
    Graph graph;
    Dataset data;
    std::optional<Labels> labels;
    std::vector<Feed> outputs;
};

Reference::Reference(const Model& floatModel, Dataset data, std::optional<Labels> labels, const Task& task)
{
    auto state = std::make_shared<State>(Graph{.inputs = floatModel.graph.inputs, .outputs = floatModel.graph.outputs},
                                         std::move(data), std::move(labels));
    state->outputs.resize(state->data.size());
    const Session session(floatModel, settingsFor());
    forEachSample(state->data, Tr::tr("Running the float model"), 0, task,
                  [&](std::size_t index, const Feed& sample) { state->outputs[index] = session.run(sample, task); });
    m_state = std::move(state);
}

Comparison Reference::compare(const Model& candidate, const CompareSettings& settings, const Task& task) const
{
    const Pairing pairing(m_state->graph, candidate);
    const Session session(candidate, settingsFor(settings.exactIntegers));
    std::vector<SampleResult> results(m_state->data.size());
    forEachSample(m_state->data, Tr::tr("Comparing outputs"), 0, task, [&](std::size_t index, const Feed& sample) {
        results[index] =
            compareOutputs(pairing, m_state->outputs[index], session.run(pairing.candidateInputs(sample), task),
                           labelOf(m_state->labels, m_state->data, index));
    });
    return summed(pairing, results);
}

Comparison compareModels(const Model& floatModel, const Model& quantized, const Dataset& data,
                         const std::optional<Labels>& labels, const CompareSettings& settings, const Task& task)
{
    const Pairing pairing(floatModel.graph, quantized);
    const auto results = runBoth(settings.original ? *settings.original : floatModel, quantized, data, labels,
                                 settings.exactIntegers, task);
    Comparison comparison = summed(pairing, results);
    if (settings.tensorSamples == 0)
        return comparison;

    const Dataset few = data.limited(settings.tensorSamples);
    LayerComparison layers = compareLayers(floatModel, quantized, few, settings.exactIntegers, task);
    comparison.tensors = std::move(layers.tensors);

    std::vector<SampleResult> untapped;
    for (std::size_t index = 0; index < data.size() && untapped.size() < few.size(); ++index)
        if (data.name(index) == few.name(untapped.size()))
            untapped.push_back(results[index]);
    const double before = summed(pairing, untapped).sqnr();
    const double after = summed(pairing, layers.outputs).sqnr();
    // Above this, the rounding of float16 and of folded constants is all that differs.
    constexpr double floatNoise = 50;
    if (std::abs(before - after) > 1.5 && std::min(before, after) < floatNoise)
        task.warn(Tr::tr("With its tensors tapped, the runtime computes the model differently: %1 dB instead of %2 dB. "
                         "The figures for the outputs are unaffected, but those for the layers are approximate.")
                      .arg(QLocale().toString(after, 'f', 1), QLocale().toString(before, 'f', 1)));
    return comparison;
}

QJsonObject toJson(const Comparison& comparison)
{
    QJsonArray outputs;
    for (const OutputComparison& output : comparison.outputs) {
        QJsonObject json = toJson(output.error);
        json["name"] = qstr(output.name);
        outputs << json;
    }
    QJsonArray tensors;
    for (const TensorComparison& tensor : comparison.tensors)
        tensors << toJson(tensor);
    return {
        {"samples", qint64(comparison.samples)},
        {"sqnr_db", comparison.sqnr()},
        {"outputs", outputs},
        {"classification", comparison.classification ? QJsonValue(toJson(*comparison.classification)) : QJsonValue()},
        {"tensors", tensors}};
}

} // namespace qs
