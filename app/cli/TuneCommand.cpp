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
    Table ranking({{Tr::tr("Most sensitive layers")},
                   {Tr::tr("Operator")},
                   {Tr::tr("SQNR alone, dB"), Right},
                   {Tr::tr("MACs"), Right}});
    for (const Sensitivity& layer : result.ranking | std::views::take(layersShown))
        ranking.addRow({qstr(layer.node), qstr(layer.op), decimal(layer.sqnr), formatShare(layer.macShare)});
    const bool hasLabels = result.curve.front().drop.has_value();
    Table curve({{Tr::tr("Layers widened"), Right},
                 {Tr::tr("MACs"), Right},
                 {Tr::tr("SQNR, dB"), Right},
                 {hasLabels ? Tr::tr("Top-1 drop") : QString(), Right},
                 {}});
    for (const TunePoint& point : result.curve)
        curve.addRow({formatCount(std::ssize(point.layers)), formatShare(point.macShare), decimal(point.sqnr),
                      point.drop ? decimal(*point.drop) : QString(),
                      &point == &result.curve[result.chosen] ? Tr::tr("written") : QString()});
    return (result.ranking.empty() ? QString() : ranking.text() + '\n') + curve.text() + '\n' +
           Tr::tr("Samples: %1 to calibrate, %2 to judge.").arg(result.calibrationSamples).arg(result.judgingSamples) +
           ' ' +
           (result.meetsGoal() ? Tr::tr("The goal is met.")
                               : Tr::tr("The goal is out of reach; this is the best that was found.")) +
           "\n\n";
}

/// JSON has no infinity, which is the SQNR of a model left wholly in float.
double finiteDecibels(double sqnr)
{
    return std::clamp(sqnr, -999.0, 999.0);
}

QJsonObject toJson(const TunePoint& point)
{
    return {{"widened", toJsonArray(point.layers)},
            {"mac_share", point.macShare},
            {"sqnr_db", finiteDecibels(point.sqnr)},
            {"top1_drop", point.drop ? QJsonValue(*point.drop) : QJsonValue()},
            {"meets_goal", point.meetsGoal}};
}

Outcome runTune(const Arguments& arguments, const Task& task)
{
    if (arguments.has("min-sqnr") == arguments.has("max-drop"))
        throw Error(Tr::tr("Give one goal: --min-sqnr DB or --max-drop POINTS."));
    const TuneGoal goal = arguments.has("min-sqnr") ? TuneGoal{.minSqnr = arguments.number("min-sqnr")}
                                                    : TuneGoal{.maxDrop = arguments.number("max-drop")};
    Workspace workspace = openWorkspace(arguments, task);
    if (!workspace.project().data)
        Arguments::fail("data", Tr::tr("this option needs a value."));

    const TuneResult result = workspace.tune(goal, task);
    const TunePoint& chosen = result.curve[result.chosen];
    Outcome outcome = exportAndDescribe(workspace, arguments, task);
    outcome.text.prepend(resultText(result));
    outcome.exitCode = result.meetsGoal() ? ExitCode::Done : ExitCode::GoalNotMet;

    QJsonArray curve;
    for (const TunePoint& point : result.curve)
        curve.append(toJson(point));
    QJsonArray ranking;
    for (const Sensitivity& layer : result.ranking)
        ranking.append(QJsonObject{{"name", qstr(layer.node)},
                                   {"op", qstr(layer.op)},
                                   {"sqnr_db", layer.sqnr},
                                   {"mac_share", layer.macShare}});
    outcome.json["chosen"] = toJson(chosen);
    outcome.json["curve"] = curve;
    outcome.json["ranking"] = ranking;
    return outcome;
}

const Registration registration([] {
    const QList<QCommandLineOption> goals{
        {"min-sqnr", Tr::tr("The goal for the worst output's SQNR."), "DB"},
        {"max-drop", Tr::tr("The goal for the loss of top-1 accuracy; it needs labels."), "POINTS"},
        modelOutputOption()};
    return Command{.name = "tune",
                   .summary = Tr::tr("Find the cheapest mixed precision that meets an accuracy goal."),
                   .files = {"MODEL|PROJECT"},
                   .options = goals + workspaceOptions(),
                   .run = runTune};
});

} // namespace
} // namespace qs::cli
