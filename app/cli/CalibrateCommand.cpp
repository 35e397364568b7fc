#include "app/cli/DataOptions.h"
#include "app/cli/Outputs.h"
#include "app/cli/Table.h"
#include "core/run/calibrate/Calibrate.h"

#include <QLocale>

namespace qs::cli {
namespace {

struct Shard {
    std::size_t index = 0;
    std::size_t count = 1;
};

/// Job arrays count from 0 or from 1. N/N is the same shard as 0/N, so both ways cover every sample once.
Shard parseShard(const QString& text)
{
    const QStringList parts = text.split('/');
    bool isNumber = false;
    const std::size_t number = parts.front().toUInt(&isNumber);
    const std::size_t count = parts.back().toUInt();
    if (parts.size() != 2 || !isNumber || count == 0 || number > count)
        throw Error(Tr::tr("“%1” is not a shard. Four shards are 1/4 to 4/4, or 0/4 to 3/4.").arg(text));
    return {number % count, count};
}

QJsonArray toJson(Range range)
{
    return {range.min, range.max};
}

struct Row {
    QString name;
    Range seen;
    Range chosen;
    double sqnr = 0;
};

QString hardestTensors(std::vector<Row> rows)
{
    constexpr std::size_t shown = 5;
    std::ranges::stable_sort(rows, {}, &Row::sqnr);
    Table table({{Tr::tr("Hardest for 8 bits")},
                 {Tr::tr("Values")},
                 {Tr::tr("Automatic range")},
                 {Tr::tr("Predicted SQNR (dB)"), Table::Align::Right}});
    for (const Row& row : std::span(rows).first(std::min(shown, rows.size())))
        table.addRow(
            {row.name, formatInterval(row.seen), formatInterval(row.chosen), QLocale().toString(row.sqnr, 'f', 1)});
    return table.text();
}

Outcome run(const Arguments& arguments, const Task& task)
{
    const Path output = arguments.path("output");
    const Shard shard = arguments.parsed("shard", parseShard).value_or(Shard());
    const int threads = arguments.has("threads") ? int(arguments.integer("threads", 1, 4096)) : 0;
    Workspace workspace(std::make_shared<const Model>(loadModel(arguments.file(0), task)));
    std::vector inputs{arguments.path("data")};
    if (arguments.has("labels"))
        inputs.push_back(arguments.path("labels"));
    requireSeparate({output}, inputs, *workspace.model());

    applyDataOptions(arguments, workspace);
    const Dataset all = workspace.project().data->open(*workspace.model(), task);
    if (shard.count > all.size())
        Arguments::fail("shard", Tr::tr("There are more shards than the %n sample(s).", nullptr, int(all.size())));
    const Dataset data = all.shard(shard.index, shard.count);
    const CalibrationSettings settings{
        .threads = threads, .scoring = workspace.scoring(task), .warnIfUnsettled = shard.count == 1};
    Statistics statistics = calibrate(*workspace.prepared(task), data, settings, task);
    statistics.setSize = shard.count > 1 ? all.size() : 0;
    saveStatistics(statistics, output);

    std::vector<Row> rows;
    QJsonArray tensors;
    for (const auto& [name, tensor] : statistics.tensors) {
        const Range chosen = chooseRange(tensor.histogram, Method::Auto);
        rows.push_back({qstr(name), tensor.histogram.bounds(), chosen, estimateError(tensor.histogram, chosen).sqnr()});
        tensors << QJsonObject{{"name", qstr(name)},
                               {"count", qint64(tensor.histogram.count())},
                               {"min", tensor.histogram.bounds().min},
                               {"max", tensor.histogram.bounds().max},
                               {"auto_range", toJson(chosen)}};
    }
    const QString summary = Tr::tr("Wrote %1: %2 tensors, from %n sample(s).", nullptr, int(data.size()))
                                .arg(pathText(output), QLocale().toString(qint64(rows.size())));
    return {.text = summary + "\n\n" + hardestTensors(std::move(rows)),
            .json = {{"output", pathText(output)}, {"samples", qint64(data.size())}, {"tensors", tensors}}};
}

const Registration calibrateRegistration([] {
    QList<QCommandLineOption> options{
        {{"o", "output"}, Tr::tr("The statistics file to write."), "STATS"},
        {"shard", Tr::tr("Take one of N equal parts of the samples. I may count from 0 or from 1."), "I/N"},
        {"threads", Tr::tr("How many samples run at once. The default is one for each core."), "N"}};
    return Command{.name = "calibrate",
                   .summary = Tr::tr("Run samples through a float model and save the histogram of every tensor."),
                   .files = {"MODEL"},
                   .options = options << dataOptions() << scoringOptions(),
                   .run = run};
});

} // namespace
} // namespace qs::cli
