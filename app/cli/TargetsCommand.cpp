#include "app/cli/Table.h"
#include "app/cli/TargetOptions.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/targets/diagnose/Diagnose.h"

#include <QJsonArray>

namespace qs::cli {
namespace {

using enum Table::Align;

QJsonObject describe(const Target& target)
{
    QJsonArray options;
    for (const TargetOption& option : target.options()) {
        QJsonArray values;
        for (const TargetOption::Value& value : option.values)
            values << qstr(value.name);
        options << QJsonObject{{"key", qstr(option.key)}, {"values", values}, {"default", qstr(option.defaultValue)}};
    }
    return {{"id", qstr(target.id())},
            {"title", target.title()},
            {"description", target.description()},
            {"options", options}};
}

QString optionsText(const Target& target)
{
    const Settings defaults = target.scheme().defaults;
    Table table({{}, {}, {}});
    for (const TargetOption& option : target.options()) {
        QStringList values;
        for (const TargetOption::Value& value : option.values)
            values << (value.name == target.option(option.key) ? '[' + qstr(value.name) + ']' : qstr(value.name));
        table.addRow({{},
                      qstr(option.key) + '=' + values.join('|'),
                      option.description.isEmpty() ? option.title : option.description});
    }
    return QStringLiteral("%1: %2\n  ")
               .arg(qstr(target.id()), target.description().isEmpty() ? target.title() : target.description()) +
           Tr::tr("Quantizes to %1, with %2 activations and %3 weights.")
               .arg(wordFor(defaults.format), wordFor(defaults.activations), wordFor(defaults.weights)) +
           '\n' + table.text();
}

Outcome listTargets(const Arguments& arguments, const Task& task)
{
    const bool namesOne = arguments.has("target") || arguments.has("target-option");
    const std::vector<Target> targets = namesOne ? std::vector{readTarget(arguments)} : Target::builtIn();
    const auto model = arguments.fileCount() > 0
                           ? std::optional(loadModel(arguments.file(0), task, WeightReading::WhenUsed))
                           : std::nullopt;

    constexpr std::array shown{Status::Integer, Status::Float,    Status::Fallback,
                               Status::Unsafe,  Status::Rejected, Status::Unknown};
    std::vector<Table::Column> columns{{Tr::tr("Target")}};
    for (const Status status : shown)
        columns.push_back({titleOf(status), Right});
    columns.insert(columns.end(), {{Tr::tr("Partitions"), Right}, {Tr::tr("First finding")}});
    Table matrix(columns);
    QStringList descriptions;
    QJsonArray json;
    for (const Target& target : targets) {
        QJsonObject entry = describe(target);
        descriptions << optionsText(target);
        if (model) {
            const Diagnosis diagnosis = diagnose(*model, target, task);
            const DiagnosisSummary& summary = diagnosis.summary;
            QStringList row{qstr(target.id())};
            for (const Status status : shown)
                row << (summary.count(status) > 0 ? formatShare(summary.macShare(status)) : QStringLiteral("-"));
            matrix.addRow(row << formatCount(summary.partitions)
                              << (diagnosis.findings.empty() ? QString() : diagnosis.findings.front().title));
            entry["summary"] = toJson(summary);
        }
        json << entry;
    }
    return {.text = model ? Tr::tr("Shares of the model's MACs:") + "\n\n" + matrix.text() : descriptions.join('\n'),
            .json = {{"targets", json}}};
}

const Registration targetsRegistration([] {
    return Command{.name = "targets",
                   .summary = Tr::tr("List the targets and their options, or show how a model fares on each."),
                   .files = {"[MODEL]"},
                   .options = targetOptions(),
                   .run = listTargets};
});

} // namespace
} // namespace qs::cli
