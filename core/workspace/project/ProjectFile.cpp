#include "core/workspace/project/ProjectFile.h"

#include "core/base/Files.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/run/calibrate/Statistics.h"
#include "core/targets/profile/RunFile.h"
#include "core/workspace/project/EditFile.h"
#include "core/workspace/project/ResultsFile.h"

namespace qs {
namespace {

constexpr auto formatName = "quantscope-project";
constexpr int formatVersion = 3;

Path readPath(const JsonReader& json)
{
    if (json.toText().isEmpty())
        json.fail(Tr::tr("a path is expected."));
    return (folderOf(json.file()) / toPath(json.toText())).lexically_normal();
}

QJsonObject writeTarget(const Target& target, const Path& folder)
{
    QJsonObject options;
    for (const auto& [key, value] : target.settings())
        options[qstr(key)] = qstr(value);
    const Path source = toPath(target.source());
    if (source.is_absolute())
        return {{"file", relativeText(source, folder)}, {"options", options}};
    return {{"id", target.source()}, {"options", options}};
}

Target readTarget(const JsonReader& json)
{
    json.allowOnly({"id", "file", "options"});
    TargetSettings settings;
    if (const auto options = json.find("options"))
        for (const auto& [key, value] : options->members())
            settings[key] = value.toString();
    const auto file = json.find("file");
    const QString source = file ? pathText(readPath(*file)) : json["id"].toText();
    try {
        return Target::load(source, settings);
    } catch (const Error& error) {
        json.fail(error.message());
    }
}

QJsonObject writeFix(const FixStep& fix, const Path& folder)
{
    if (fix.edit)
        return writeEdit(*fix.edit);
    QJsonObject json{{"fix", wordFor(fix.kind)}, {"target", writeTarget(fix.target, folder)}};
    QJsonObject dims;
    for (const auto& [name, size] : fix.dims)
        dims[qstr(name)] = qint64(size);
    if (!dims.isEmpty())
        json["dims"] = dims;
    QJsonObject ranges;
    for (const auto& [tensor, range] : fix.ranges)
        ranges[qstr(tensor)] = QJsonArray{range.min, range.max};
    if (!ranges.isEmpty())
        json["ranges"] = ranges;
    return json;
}

FixStep readFix(const JsonReader& json, const Target& projectTarget)
{
    if (json.find("edit"))
        return {.edit = readEdit(json)};
    json.allowOnly({"fix", "target", "dims", "ranges"});
    const auto target = json.find("target");
    FixStep fix{.kind = json["fix"].to<FixKind>(), .target = target ? readTarget(*target) : projectTarget};
    if (const auto dims = json.find("dims"))
        for (const auto& [name, size] : dims->members())
            fix.dims[name] = size.toInteger();
    if (const auto ranges = json.find("ranges")) {
        for (const auto& [tensor, range] : ranges->members()) {
            const std::vector<JsonReader> ends = range.items();
            if (ends.size() != 2 || !(ends[0].toNumber() <= ends[1].toNumber()))
                range.fail(Tr::tr("the least and the greatest value are expected."));
            fix.ranges[tensor] = {float(ends[0].toNumber()), float(ends[1].toNumber())};
        }
    }
    return fix;
}

QJsonObject writeData(const DataSource& data, const Path& folder)
{
    QJsonObject json{{"path", data.inMemory ? QString() : relativeText(data.path, folder)},
                     {"preprocessing", toJson(data.preprocessing, folder)}};
    if (!data.labels.empty())
        json["labels"] = relativeText(data.labels, folder);
    if (data.limit > 0)
        json["samples"] = qint64(data.limit);
    return json;
}

DataSource readData(const JsonReader& json)
{
    json.allowOnly({"path", "preprocessing", "labels", "samples"});
    DataSource data{.path = readPath(json["path"])};
    if (const auto preprocessing = json.find("preprocessing"))
        data.preprocessing = readPreprocessing(*preprocessing);
    if (const auto labels = json.find("labels"))
        data.labels = readPath(*labels);
    if (const auto samples = json.find("samples")) {
        if (samples->toInteger() < 1)
            samples->fail(Tr::tr("at least 1 is expected."));
        data.limit = std::size_t(samples->toInteger());
    }
    return data;
}

} // namespace

bool isProjectFile(const Path& path)
{
    const QString extension = pathText(path.extension()).toLower();
    return extension == qstr(Project::extension) || extension == ".json";
}

Path statisticsFileOf(const Path& project)
{
    return Path(project).concat(".stats");
}

Project loadProject(const Path& path)
{
    const JsonReader json = JsonReader::open(path);
    json.requireFormat(formatName, formatVersion);
    json.allowOnly({"format", "version", "model", "fixes", "target", "data", "hold_out", "eval_data", "scoring",
                    "statistics", "recipe", "other_recipes", "runs", "measurement", "tuning"});

    const JsonReader model = json["model"];
    model.allowOnly({"path", "hash"});
    Project project{.model = readPath(model["path"])};
    if (const auto hash = model.find("hash"))
        project.modelHash = hash->toString();
    if (const auto target = json.find("target"))
        project.target = readTarget(*target);
    if (const auto fixes = json.find("fixes"))
        for (const JsonReader& fix : fixes->items())
            project.fixes.push_back(readFix(fix, project.target));
    if (const auto data = json.find("data"))
        project.data = readData(*data);
    if (const auto holdOut = json.find("hold_out"))
        project.holdOut = holdOut->to<HoldOut>();
    if (const auto data = json.find("eval_data"))
        project.evaluationData = readData(*data);
    if (const auto scoring = json.find("scoring"))
        project.scoring = readScoringOptions(*scoring, folderOf(path));
    if (const auto statistics = json.find("statistics"))
        project.statistics = readPath(*statistics);
    if (const auto recipe = json.find("recipe"))
        project.recipe = readRecipe(*recipe);
    if (const auto recipes = json.find("other_recipes"))
        for (const auto& [target, recipe] : recipes->members())
            project.otherRecipes[target] = readRecipe(recipe);
    if (const auto runs = json.find("runs"))
        for (const JsonReader& run : runs->items())
            project.runs.push_back(std::make_shared<const ProfileRun>(readProfileRun(run)));
    if (const auto measurement = json.find("measurement"))
        project.measurement = std::make_shared<const Measurement>(readMeasurement(*measurement));
    if (const auto tuning = json.find("tuning"))
        project.tuning = std::make_shared<const TuneResult>(readTuning(*tuning));
    return project;
}

QJsonObject toJson(const Project& project, const Path& folder)
{
    QJsonObject json{
        {"format", formatName},
        {"version", formatVersion},
        {"model", QJsonObject{{"path", relativeText(project.model, folder)}, {"hash", qstr(project.modelHash)}}},
        {"target", writeTarget(project.target, folder)},
        {"recipe", toJson(project.recipe)},
    };
    QJsonObject recipes;
    for (const auto& [target, recipe] : project.otherRecipes)
        if (recipe != project.recipe)
            recipes[qstr(target)] = toJson(recipe);
    if (!recipes.isEmpty())
        json["other_recipes"] = recipes;
    QJsonArray fixes;
    for (const FixStep& fix : project.fixes)
        fixes.append(writeFix(fix, folder));
    if (!fixes.isEmpty())
        json["fixes"] = fixes;
    if (project.data)
        json["data"] = writeData(*project.data, folder);
    if (project.holdOut != HoldOut::Auto)
        json["hold_out"] = wordFor(project.holdOut);
    if (project.evaluationData)
        json["eval_data"] = writeData(*project.evaluationData, folder);
    if (const QJsonObject scoring = toJson(project.scoring, folder); !scoring.isEmpty())
        json["scoring"] = scoring;
    if (!project.statistics.empty())
        json["statistics"] = relativeText(project.statistics, folder);
    QJsonArray runs;
    for (const ProfileRunPtr& run : project.runs)
        runs.append(toJson(*run));
    if (!runs.isEmpty())
        json["runs"] = runs;
    if (project.measurement)
        json["measurement"] = writeMeasurement(*project.measurement);
    if (project.tuning)
        json["tuning"] = writeTuning(*project.tuning);
    return json;
}

void saveProject(Project project, const Statistics* statistics, const Path& path)
{
    if (isSameFile(path, project.model))
        throw Error(path, Tr::tr("this is the model itself. Choose another name for the project."));
    if (statistics)
        project.statistics = statisticsFileOf(path);

    const QByteArray text = QJsonDocument(toJson(project, folderOf(path))).toJson();
    // Both are written before either is replaced, so that a full disk leaves the old pair.
    writeAtomically(path, [&](QIODevice& file) {
        if (file.write(text) == text.size() && statistics)
            saveStatistics(*statistics, project.statistics);
    });
}

} // namespace qs
