#include "app/cli/DataOptions.h"
#include "app/cli/Table.h"
#include "app/cli/TargetOptions.h"
#include "core/run/evaluate/Compare.h"
#include "core/run/evaluate/Texts.h"

#include <QLocale>

namespace qs::cli {
namespace {

using enum Table::Align;

QString outputsText(const Comparison& comparison)
{
    Table table({{Tr::tr("Output")},
                 {Tr::tr("SQNR (dB)"), Right},
                 {Tr::tr("Cosine"), Right},
                 {Tr::tr("Largest error"), Right}});
    for (const auto& [name, error] : comparison.outputs)
        table.addRow({qstr(name), sqnrText(error), cosineText(error), largestErrorText(error)});
    return Tr::tr("SQNR: %1 dB (the worst output, over %n sample(s))", nullptr, int(comparison.samples))
               .arg(QLocale().toString(comparison.sqnr(), 'f', 1)) +
           "\n\n" + table.text();
}

QString classificationText(const Classification& result)
{
    const QString agreement =
        Tr::tr("Both pick the same class for %1 of the samples.").arg(formatShare(result.agreement));
    if (result.labelled == 0)
        return agreement + '\n';
    Table table(
        {{Tr::tr("%n labelled", nullptr, int(result.labelled))}, {Tr::tr("Top-1"), Right}, {Tr::tr("Top-5"), Right}});
    table.addRow({Tr::tr("Float"), formatShare(result.reference.top1), formatShare(result.reference.top5)});
    table.addRow({Tr::tr("Quantized"), formatShare(result.candidate.top1), formatShare(result.candidate.top5)});
    return table.text() + agreement + '\n';
}

QString layersText(std::vector<TensorComparison> tensors, bool all)
{
    constexpr std::size_t worstShown = 10;
    if (!all) {
        std::ranges::stable_sort(tensors, {}, [](const TensorComparison& tensor) { return tensor.own.sqnr(); });
        // A clash hurts the layers after it, so its own figure does not bring it to the top.
        const auto rest =
            std::ranges::remove_if(tensors.begin() + std::min(worstShown, tensors.size()), tensors.end(),
                                   [](const TensorComparison& tensor) { return tensor.cause != Cause::RangeClash; });
        tensors.erase(rest.begin(), rest.end());
    }
    Table table({{all ? Tr::tr("Layer") : Tr::tr("Layers that add most error")},
                 {Tr::tr("Operator")},
                 {Tr::tr("Type")},
                 {Tr::tr("Own (dB)"), Right},
                 {Tr::tr("Total (dB)"), Right},
                 {Tr::tr("Cosine"), Right},
                 {Tr::tr("Largest error"), Right},
                 {Tr::tr("Cause")}});
    QString explanations;
    std::set<Cause> explained;
    for (const TensorComparison& tensor : tensors) {
        table.addRow({layerName(tensor), qstr(tensor.op), wordFor(tensor.type), sqnrText(tensor.own),
                      sqnrText(tensor.total), cosineText(tensor.total), largestErrorText(tensor.total),
                      tensor.cause ? titleOf(*tensor.cause) : QString()});
        if (tensor.cause && (explained.insert(*tensor.cause).second || all))
            explanations +=
                QStringLiteral("\n%1 (%2)\n  %3\n").arg(titleOf(*tensor.cause), layerName(tensor), tensor.explanation);
    }
    return table.text() + explanations;
}

Outcome compare(const Arguments& arguments, const Task& task)
{
    const Target target = readTarget(arguments);
    const std::size_t layerSamples =
        arguments.has("layer-samples") ? arguments.integer("layer-samples", 0, 10'000) : usualLayerSamples;
    Workspace workspace(std::make_shared<const Model>(loadModel(arguments.file(0), task)), {.target = target});
    const Model quantized = loadModel(arguments.file(1), task);
    arguments.require("data");
    applyDataOptions(arguments, workspace);

    const Comparison comparison = workspace.compare(quantized, layerSamples, task).comparison;
    if (arguments.has("labels") && !comparison.classification)
        task.warn(Tr::tr("The labels are not used, because no output holds one row of class scores."));

    QString text = outputsText(comparison);
    if (comparison.classification)
        text += '\n' + classificationText(*comparison.classification);
    if (!comparison.tensors.empty())
        text += '\n' + layersText(comparison.tensors, arguments.has("all"));
    return {.text = text, .json = toJson(comparison)};
}

const Registration registration([] {
    const QList<QCommandLineOption> options{
        labelsOption(),
        {"all", Tr::tr("List every layer, in the order of the graph.")},
        {"layer-samples", Tr::tr("How many samples are compared layer by layer. The default is 32; 0 skips it."), "N"}};
    return Command{.name = "compare",
                   .summary = Tr::tr("Measure a quantized model against its float model, and find where error arises."),
                   .files = {"FLOAT", "QUANTIZED"},
                   .options = dataOptions() + options + targetOptions(),
                   .run = compare};
});

} // namespace
} // namespace qs::cli
