#include "app/cli/Command.h"
#include "app/cli/Table.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/present/diff/Diff.h"

#include <QJsonArray>

namespace qs::cli {
namespace {

Outcome diff(const Arguments& arguments, const Task& task)
{
    const auto outlineOf = [&](qsizetype file) {
        return std::make_shared<const Outline>(
            std::make_shared<const Model>(loadModel(arguments.file(file), task, WeightReading::WhenUsed)), task);
    };
    const double tolerance = arguments.has("tolerance") ? arguments.number("tolerance") : 0;
    if (!(tolerance >= 0))
        Arguments::fail("tolerance", Tr::tr("it cannot be negative."));
    OutlinePtr before = outlineOf(0);
    const Diff diff = diffModels(std::move(before), outlineOf(1), task, tolerance);

    Table table({{Tr::tr("Change")}, {Tr::tr("Node")}, {Tr::tr("Operator")}, {Tr::tr("Details")}});
    QJsonArray changes;
    for (const Change& change : diff.changes) {
        const auto orNull = [](ItemId item, const QString& name) { return item == noItem ? QJsonValue() : name; };
        table.addRow({titleOf(change.kind), change.after == noItem ? diff.nameBefore(change) : diff.nameAfter(change),
                      diff.operatorOf(change), change.details.join("; ")});
        changes << QJsonObject{{"kind", wordFor(change.kind)},
                               {"op", diff.operatorOf(change)},
                               {"before", orNull(change.before, diff.nameBefore(change))},
                               {"after", orNull(change.after, diff.nameAfter(change))},
                               {"max_difference", change.difference ? QJsonValue(*change.difference) : QJsonValue()},
                               {"details", QJsonArray::fromStringList(change.details)}};
    }
    QJsonArray properties;
    for (const PropertyChange& change : diff.properties) {
        const auto orNull = [](const std::optional<QString>& value) {
            return value ? QJsonValue(*value) : QJsonValue();
        };
        table.addRow({Tr::tr("Model"), change.property, {}, change.text()});
        properties << QJsonObject{
            {"property", change.property}, {"before", orNull(change.before)}, {"after", orNull(change.after)}};
    }
    QJsonObject summary{{"unchanged", qint64(diff.unchanged)}};
    for (const auto& [kind, name] : spellings(ChangeKind{}))
        summary[qstr(name)] = qint64(diff.count(kind));

    const bool fails = arguments.has("fail-on-change") && !diff.changes.empty();
    return {.text =
                (changes.isEmpty() && properties.isEmpty() ? QString() : table.text() + '\n') + diff.summary() + '\n',
            .json = {{"summary", summary}, {"changes", changes}, {"properties", properties}},
            .exitCode = fails ? ExitCode::GoalNotMet : ExitCode::Done};
}

const Registration diffRegistration([] {
    return Command{
        .name = "diff",
        .summary = Tr::tr("List how two graphs differ, through Q/DQ and renames."),
        .files = {"BEFORE", "AFTER"},
        .options = {{"fail-on-change", Tr::tr("Exit with 1 if an operator, an input or an output differs.")},
                    {"tolerance", Tr::tr("Take real constants for equal if no element differs by more than this."),
                     "NUMBER"}},
        .run = diff};
});

} // namespace
} // namespace qs::cli
