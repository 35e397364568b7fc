#include "app/cli/DeviceOptions.h"
#include "app/cli/Quantizing.h"
#include "app/cli/Table.h"
#include "core/base/Json.h"
#include "core/workspace/tune/Tune.h"

namespace qs::cli {
namespace {

using enum Table::Align;

constexpr std::size_t layersShown = 10;

QString decimal(double value)
{
    return QLocale().toString(value, 'f', 1);
}

QString resultText(const TuneResult& result)
{
    Table ranking(
        {{Tr::tr("Layers most to blame")}, {Tr::tr("Operator")}, {Tr::tr("Blame"), Right}, {Tr::tr("MACs"), Right}});
    for (const Sensitivity& layer : result.ranking | std::views::take(layersShown))
        ranking.addRow({qstr(layer.node), qstr(layer.op), formatShare(layer.blame), formatShare(layer.macShare)});

    const TunePoint& start = result.curve.front();
    const TunePoint& chosen = result.curve[result.chosen];
    const Objective objective = result.goal.objective;
    Table curve({{Tr::tr("Widened"), Right},
                 {Tr::tr("Narrowed"), Right},
                 {objective == Objective::Macs   ? Tr::tr("Wide MACs")
                  : objective == Objective::Size ? Tr::tr("Size")
                                                 : Tr::tr("Latency"),
                  Right},
                 {Tr::tr("SQNR, dB"), Right},
                 {start.score ? Tr::tr("Drop of %1").arg(start.score->title) : QString(), Right},
                 {}});
    for (const TunePoint& point : result.curve) {
        QStringList marks;
        if (&point == &start)
            marks << Tr::tr("default");
        if (point.isFloat)
            marks << Tr::tr("float");
        if (&point == &chosen)
            marks << Tr::tr("written");
        curve.addRow({formatCount(std::ssize(point.layers)), formatCount(std::ssize(point.narrowed)),
                      costText(objective, point.cost), decimal(point.sqnr),
                      point.score ? decimal(point.score->drop) : QString(), marks.join(", ")});
    }
    const QString summary = Tr::tr("%1. %2").arg(headlineOf(result, chosen), evidenceText(result, chosen));
    return wrapped(summary).join('\n') + "\n\n" + curve.text() +
           (objective == Objective::Macs ? QString()
                                         : Tr::tr("In float: %1.").arg(costText(objective, result.floatCost)) + '\n') +
           '\n' + (result.ranking.empty() ? QString() : ranking.text() + '\n');
}

/// JSON has no infinity, which is the SQNR of a model left wholly in float.
double finiteDecibels(double sqnr)
{
    return std::clamp(sqnr, -999.0, 999.0);
}

QJsonObject toJson(const TunePoint& point)
{
    const bool isTopOne = point.score && point.score->name == "top1";
    return {{"widened", toJsonArray(point.layers)},
            {"narrowed", toJsonArray(point.narrowed)},
            {"mac_share", point.macShare},
            {"cost", point.cost},
            {"float", point.isFloat},
            {"sqnr_db", finiteDecibels(point.sqnr)},
            {"top1_drop", isTopOne ? QJsonValue(point.score->drop) : QJsonValue()},
            {"metric", point.score ? QJsonValue(qs::toJson(*point.score)) : QJsonValue()},
            {"goal", wordFor(point.evidence)},
            {"meets_goal", point.evidence == GoalState::Met}};
}

TuneGoal readGoal(const Arguments& arguments)
{
    if (arguments.has("min-sqnr") == arguments.has("max-drop"))
        throw Error(Tr::tr("Give one goal: --min-sqnr DB or --max-drop POINTS."));
    TuneGoal goal = arguments.has("min-sqnr") ? TuneGoal{.minSqnr = arguments.number("min-sqnr")}
                                              : TuneGoal{.maxDrop = arguments.number("max-drop")};
    goal.objective = arguments.choice<Objective>("objective").value_or(goal.objective);
    if (arguments.has("device") && goal.objective != Objective::Latency)
        Arguments::fail("device", Tr::tr("it goes only with “--objective latency”."));
    if (arguments.has("device"))
        goal.device = readDevice(arguments, findDevice(arguments.text("device")));
    if (arguments.has("time-limit"))
        goal.timeLimit = std::chrono::seconds(arguments.integer("time-limit", 0, INT32_MAX));
    return goal;
}

Outcome runTune(const Arguments& arguments, const Task& task)
{
    const TuneGoal goal = readGoal(arguments);
    const ExportGate gate(arguments);
    Workspace workspace = openWorkspace(arguments, task);
    if (!workspace.project().data)
        Arguments::fail("data", Tr::tr("this option needs a value."));

    const TuneResult result = workspace.tune(goal, task);
    const TunePoint& chosen = result.curve[result.chosen];
    Outcome outcome = exportAndDescribe(workspace, gate, resultText(result), arguments, task);
    if (result.evidence() != GoalState::Met)
        outcome.exitCode = ExitCode::GoalNotMet;

    QJsonArray curve;
    for (const TunePoint& point : result.curve)
        curve.append(toJson(point));
    QJsonArray ranking;
    for (const Sensitivity& layer : result.ranking)
        ranking.append(QJsonObject{{"name", qstr(layer.node)},
                                   {"op", qstr(layer.op)},
                                   {"sqnr_db", layer.sqnr},
                                   {"blame", layer.blame},
                                   {"mac_share", layer.macShare}});
    const auto needed =
        chosen.evidence == GoalState::Unproven ? chosen.score->samplesToProve(*goal.maxDrop) : std::nullopt;
    outcome.json["samples_needed"] = needed ? QJsonValue(qint64(*needed)) : QJsonValue();
    outcome.json["objective"] = wordFor(goal.objective);
    outcome.json["float_cost"] = result.floatCost;
    outcome.json["ran_out_of_time"] = result.ranOutOfTime;
    outcome.json["chosen"] = toJson(chosen);
    outcome.json["curve"] = curve;
    outcome.json["ranking"] = ranking;
    return outcome;
}

const Registration tuneRegistration([] {
    const QList<QCommandLineOption> goals{
        {"min-sqnr", Tr::tr("The goal for the worst output's SQNR."), "DB"},
        {"max-drop",
         Tr::tr("The goal for the loss of the task's score. Without labels, float's own answers are the labels."),
         "POINTS"},
        {"objective", Tr::tr("What to make small: macs (those in wide types; the default), size or latency."), "WHAT"},
        {"device", Tr::tr("Measure latency there: an address or a saved device. The default is this computer."),
         "DEVICE"},
        {"time-limit", Tr::tr("After this long, write the best that was found. The default is 600."), "SECONDS"},
        modelOutputOption()};
    return Command{.name = "tune",
                   .summary = Tr::tr("Find the cheapest mixed precision that meets an accuracy goal."),
                   .files = {"MODEL|PROJECT"},
                   .options = goals + workspaceOptions() + checkOptions() + deviceOptions(),
                   .run = runTune};
});

} // namespace
} // namespace qs::cli
