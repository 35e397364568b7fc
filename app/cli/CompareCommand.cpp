#include "app/cli/DataOptions.h"
#include "app/cli/Table.h"
#include "app/cli/TargetOptions.h"
#include "core/run/evaluate/SampleViewer.h"
#include "core/run/evaluate/Texts.h"

#include <QLocale>

namespace qs::cli {
namespace {

using enum Table::Align;

QString outputsText(const Comparison& comparison)
{
    QString text;
    if (!comparison.outputs.empty()) {
        Table table({{Tr::tr("Output")},
                     {Tr::tr("SQNR (dB)"), Right},
                     {Tr::tr("Cosine"), Right},
                     {Tr::tr("Largest error"), Right}});
        for (const auto& [name, error] : comparison.outputs)
            table.addRow({qstr(name), sqnrText(error), cosineText(error), largestErrorText(error)});
        text = Tr::tr("SQNR: %1 dB (the worst output, over %n sample(s))", nullptr, int(comparison.samples))
                   .arg(QLocale().toString(comparison.sqnr(), 'f', 1)) +
               "\n\n" + table.text();
    }
    for (const std::string& name : comparison.unequalOutputs)
        text +=
            Tr::tr("The output “%1” differs in length between the models, so it has no SQNR.").arg(qstr(name)) + '\n';
    return text;
}

QString scoresText(const Comparison& comparison)
{
    const QString description = wrapped(comparison.description).join('\n') + '\n';
    Table table({{Tr::tr("Score")},
                 {Tr::tr("Float"), Right},
                 {Tr::tr("Quantized"), Right},
                 {Tr::tr("Drop"), Right},
                 {Tr::tr("95% interval"), Right},
                 {Tr::tr("Samples"), Right}});
    for (const Score& score : comparison.all())
        table.addRow({score.title, pointsText(score, score.reference), pointsText(score, score.quantized),
                      pointsText(score, score.drop), intervalText(score), QLocale().toString(qint64(score.samples))});
    return comparison.score ? description + '\n' + table.text() : description;
}

QString samplesText(std::span<const SampleView> views)
{
    Table table({{Tr::tr("Most changed samples")}, {Tr::tr("Change")}});
    for (const SampleView& view : views)
        table.addRow({pathText(view.name), view.summary});
    QString text = table.text();
    for (const SampleView& view : views) {
        if (view.task != TaskKind::Language || view.prompt.isEmpty())
            continue;
        Table lines({{pathText(view.name)}, {}});
        for (const auto& [title, words] : {std::pair(Tr::tr("Prompt"), view.prompt),
                                           {Tr::tr("Both"), view.sharedText},
                                           {Tr::tr("Float"), view.reference.text},
                                           {Tr::tr("Quantized"), view.quantized.text}})
            lines.addRow({"  " + title, words.simplified()});
        text += '\n' + lines.text();
    }
    return text;
}

QString layersText(std::vector<TensorComparison> tensors, bool all)
{
    constexpr std::size_t worstShown = 10;
    if (!all) {
        std::ranges::stable_sort(
            tensors, {}, [](const TensorComparison& tensor) { return std::pair(-tensor.blame, tensor.own.sqnr()); });
        // A clash may hurt an output's small part, such as a detector's scores, which its power hides.
        const auto rest =
            std::ranges::remove_if(tensors.begin() + std::min(worstShown, tensors.size()), tensors.end(),
                                   [](const TensorComparison& tensor) { return tensor.cause != Cause::RangeClash; });
        tensors.erase(rest.begin(), rest.end());
    }
    Table table({{all ? Tr::tr("Layer") : Tr::tr("Layers that cause most error")},
                 {Tr::tr("Operator")},
                 {Tr::tr("Type")},
                 {Tr::tr("Blame"), Right},
                 {Tr::tr("Own (dB)"), Right},
                 {Tr::tr("Total (dB)"), Right},
                 {Tr::tr("Cosine"), Right},
                 {Tr::tr("Largest error"), Right},
                 {Tr::tr("Cause")}});
    QString explanations;
    std::set<Cause> explained;
    for (const TensorComparison& tensor : tensors) {
        table.addRow({layerName(tensor), qstr(tensor.op), wordFor(tensor.type), formatShare(tensor.blame),
                      sqnrText(tensor.own), sqnrText(tensor.total), cosineText(tensor.total),
                      largestErrorText(tensor.total), tensor.cause ? titleOf(*tensor.cause) : QString()});
        if (tensor.cause && (explained.insert(*tensor.cause).second || all))
            explanations +=
                QStringLiteral("\n%1 (%2)\n  %3\n").arg(titleOf(*tensor.cause), layerName(tensor), tensor.explanation);
    }
    return table.text() + explanations;
}

Outcome compare(const Arguments& arguments, const Task& task)
{
    const Target target = readTarget(arguments);
    const std::int64_t worst = arguments.has("worst") ? arguments.integer("worst", 0, INT32_MAX) : 0;
    Workspace workspace(std::make_shared<const Model>(loadModel(arguments.file(0), task)), {.target = target});
    const Model quantized = loadModel(arguments.file(1), task);
    const std::size_t layerSamples = arguments.has("layer-samples") ? arguments.integer("layer-samples", 0, 10'000)
                                                                    : usualLayerSamples(*workspace.model());
    arguments.require("data");
    applyRuntimeOption(arguments, workspace, task);
    applyDataOptions(arguments, workspace);

    const Measurement measurement = workspace.compare(quantized, layerSamples, task);
    const Comparison& comparison = measurement.comparison;
    QString text = outputsText(comparison) + '\n' + scoresText(comparison);
    QJsonObject json = toJson(comparison);
    if (worst > 0) {
        const SampleViewer viewer = workspace.viewer(measurement, quantized, task);
        std::vector<SampleView> views;
        QJsonArray samples;
        for (const std::size_t index : worstFirst(comparison) | std::views::take(worst))
            samples << toJson(views.emplace_back(viewer.view(index, task)));
        text += '\n' + samplesText(views);
        json["worst_samples"] = samples;
    }
    if (!comparison.tensors.empty())
        text += '\n' + layersText(comparison.tensors, arguments.has("all"));
    return {.text = text, .json = json};
}

const Registration compareRegistration([] {
    const QList<QCommandLineOption> options{
        {"worst", Tr::tr("Show both models' answers to this many samples, the most changed first."), "N"},
        {"all", Tr::tr("List every layer, in the order of the graph.")},
        {"layer-samples",
         Tr::tr("How many samples are compared layer by layer. The default is 32, or 2 for a decoder; 0 skips it."),
         "N"}};
    return Command{.name = "compare",
                   .summary = Tr::tr("Measure a quantized model against its float model, and find where error arises."),
                   .files = {"FLOAT", "QUANTIZED"},
                   .options = dataOptions() + scoringOptions() + options + targetOptions() + QList{runtimeOption()},
                   .run = compare};
});

} // namespace
} // namespace qs::cli
