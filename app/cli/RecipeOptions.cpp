#include "app/cli/RecipeOptions.h"

#include "core/graph/model/GraphIndex.h"
#include "core/quantize/recipe/RecipeFile.h"

#include <QRegularExpression>

namespace qs::cli {
namespace {

QJsonValue valueOf(const QString& text)
{
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber)
        return number;
    if (text == "true" || text == "false")
        return text == "true";
    if (const QStringList ends = text.split(".."); ends.size() == 2)
        return QJsonArray{valueOf(ends[0]), valueOf(ends[1])};
    return text;
}

/// "KEY=VALUE,…" has the keys and values of a recipe file, so one reader checks both.
JsonReader assignments(const QString& option, const QString& text)
{
    QJsonObject json;
    for (const QString& pair : text.split(',')) {
        if (!pair.contains('='))
            Arguments::fail(option, Tr::tr("“%1” does not have the form KEY=VALUE.").arg(pair));
        json[pair.section('=', 0, 0).trimmed().replace('-', '_')] = valueOf(pair.section('=', 1).trimmed());
    }
    return {json, toPath("--" + option)};
}

/// Names may hold colons, and so may a value ("block:32"); the one that counts comes before a key.
std::pair<std::string, JsonReader> namedAssignments(const QString& option, const QString& text)
{
    static const QRegularExpression form(QStringLiteral("^(.+):([a-z_-]+=.*)$"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        Arguments::fail(option, Tr::tr("“%1” does not have the form NAME:KEY=VALUE,…").arg(text));
    return {match.captured(1).toStdString(), assignments(option, match.captured(2))};
}

void requireMatch(const QString& option, const std::string& name, const Model& model,
                  const std::function<bool(const Node&)>& matches)
{
    bool found = false;
    forEachNode(model.graph, [&](const Node& node) { found = found || matches(node); });
    if (!found)
        Arguments::fail(option, Tr::tr("nothing in %1 matches “%2”. “inspect --nodes” lists the names.")
                                    .arg(pathText(model.path().filename()), qstr(name)));
}

std::int64_t parseSize(const QString& text)
{
    static const QRegularExpression form(R"(\A\s*(\d{1,12}(?:\.\d+)?)\s*(?:([kmg])(i?)b?|b)\s*\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const double unit = std::pow(match.captured(3).isEmpty() ? 1000 : 1024,
                                 match.hasCaptured(2) ? QString("kmg").indexOf(match.captured(2).toLower()) + 1 : 0);
    const double bytes = match.captured(1).toDouble() * unit;
    if (bytes < 1 || bytes > 1e15)
        throw Error(Tr::tr("“%1” is not a size such as 110MB or 1.5GB.").arg(text));
    return std::int64_t(bytes);
}

Choices readDefaults(const Arguments& arguments)
{
    Choices choices{.format = arguments.choice<Format>("format"),
                    .activations = arguments.parsed("activations", parseActivationType),
                    .weights = arguments.parsed("weights", parseWeightType),
                    .granularity = arguments.parsed("granularity", Granularity::parse),
                    .method = arguments.choice<Method>("method")};
    for (const QString& text : arguments.texts("set"))
        choices = choices.overlaid(readChoices(assignments("set", text)));
    return choices;
}

void readRules(const Arguments& arguments, const Model& model, Recipe& recipe)
{
    for (const QString& option : QStringList{"op", "group", "match"}) {
        for (const QString& text : arguments.texts(option)) {
            const auto [name, json] = namedAssignments(option, text);
            Rule rule{.choices = readChoices(json)};
            if (option == "op")
                rule.ops = {name};
            else
                (option == "group" ? rule.group : rule.namePattern) = name;
            requireMatch(option, name, model,
                         [&](const Node& node) { return rule.matches(node.name, node.op, node.scope); });
            recipe.rules.push_back(std::move(rule));
        }
    }
}

void readOverrides(const Arguments& arguments, const Model& model, Recipe& recipe)
{
    const auto choose = [&](const QString& option, const std::string& name, const Choices& choices) {
        requireMatch(option, name, model, [&](const Node& node) { return node.name == name; });
        recipe.nodes[name] = recipe.nodes[name].overlaid(choices);
    };
    for (const QString& text : arguments.texts("node")) {
        const auto [name, json] = namedAssignments("node", text);
        choose("node", name, readChoices(json));
    }
    for (const QString& name : arguments.texts("keep-float"))
        choose("keep-float", name.toStdString(), {.format = Format::Float});
    for (const QString& text : arguments.texts("tensor")) {
        const auto [name, json] = namedAssignments("tensor", text);
        requireMatch("tensor", name, model, [&](const Node& node) {
            return std::ranges::contains(node.inputs, name) || std::ranges::contains(node.outputs, name);
        });
        recipe.tensors[name] = readTensorChoices(json);
    }
}

void readRecovery(const Arguments& arguments, Recipe& recipe)
{
    for (const QString& option : QStringList{"without", "with"}) {
        for (const QString& name : arguments.texts(option).join(',').split(',', Qt::SkipEmptyParts)) {
            if (name == "all")
                for (const auto& each : spellings(Recovery()))
                    recipe.recovery[each.value] = option == "with";
            else
                recipe.recovery[JsonReader(name, toPath("--" + option)).to<Recovery>()] = option == "with";
        }
    }
}

} // namespace

QList<QCommandLineOption> recipeOptions()
{
    return {
        {"format", Tr::tr("qdq, qoperator, dynamic or weight-only."), "FORMAT"},
        {"activations", Tr::tr("uint8, int8, uint16, int16, float16 or float8e4m3fn."), "TYPE"},
        {"weights", Tr::tr("As for activations, or int4 or uint4."), "TYPE"},
        {"granularity", Tr::tr("Of the weights' scales: tensor, channel or block:N."), "KIND"},
        {"method",
         Tr::tr("How ranges are picked: auto, minmax, percentile, entropy or mse. All but auto also turn off the "
                "recovery that --with does not name."),
         "METHOD"},
        {"set", Tr::tr("Other defaults: percentile, symmetric_activations, symmetric_weights, reduced_range."),
         "KEY=VALUE,…"},
        {"max-size",
         Tr::tr("The file's size, such as 110MB. Within it, the 4-bit weights that matter most get 8 bits."), "SIZE"},
        {"op", Tr::tr("Choices for one operator type, as in Conv:weights=int4,granularity=block:32."),
         "OP:KEY=VALUE,…"},
        {"group", Tr::tr("Choices for the nodes in a module, such as /encoder/layer.0."), "SCOPE:KEY=VALUE,…"},
        {"match", Tr::tr("Choices for the nodes whose names match a pattern with * and ?."), "PATTERN:KEY=VALUE,…"},
        {"node", Tr::tr("Choices for one node."), "NAME:KEY=VALUE,…"},
        {"keep-float", Tr::tr("Keep a node in float."), "NAME"},
        {"tensor", Tr::tr("Choices for one tensor: type, granularity, method, symmetric, range=MIN..MAX."),
         "NAME:KEY=VALUE,…"},
        {"with",
         Tr::tr("Turn recovery on: equalization, bias-correction, smoothquant, weight-rounding, float-edges, "
                "integer-chains, range-search, mixed-precision or all."),
         "NAMES"},
        {"without", Tr::tr("Turn recovery off."), "NAMES"},
        {"recipe", Tr::tr("Start from a recipe file."), "FILE"},
        {"save-recipe", Tr::tr("Also write the recipe that was used."), "FILE"},
    };
}

Recipe readRecipeOptions(const Arguments& arguments, const Model& model, Recipe base)
{
    Recipe recipe = arguments.has("recipe") ? loadRecipe(arguments.path("recipe")) : std::move(base);
    recipe.defaults = recipe.defaults.overlaid(readDefaults(arguments));
    readRules(arguments, model, recipe);
    readOverrides(arguments, model, recipe);
    readRecovery(arguments, recipe);
    if (arguments.has("max-size"))
        recipe.maxBytes = arguments.parsed("max-size", parseSize);
    return recipe;
}

} // namespace qs::cli
