#include "core/quantize/recipe/RecipeFile.h"

#include <cmath>

namespace qs {
namespace {

const QString recipeFormat = QStringLiteral("quantscope-recipe");
constexpr int recipeVersion = 2;

template <typename T>
void put(QJsonObject& json, const char* key, const std::optional<T>& value)
{
    if (!value)
        return;
    if constexpr (Spelled<T>)
        json[key] = wordFor(*value);
    else if constexpr (std::is_same_v<T, Granularity>)
        json[key] = value->text();
    else if constexpr (std::is_same_v<T, Range>)
        json[key] = QJsonArray{value->min, value->max};
    else
        json[key] = *value;
}

template <typename T, typename Read>
void take(const JsonReader& json, const char* key, std::optional<T>& field, Read read)
{
    if (const auto member = json.find(key))
        field = std::invoke(read, *member);
}

auto parsedBy(auto convert)
{
    return [convert](const JsonReader& json) { return json.toParsed(convert); };
}

double readPercentile(const JsonReader& json)
{
    const double percentile = json.toNumber();
    if (percentile <= 50 || percentile > 100)
        json.fail(Tr::tr("the percentile must be above 50 and at most 100."));
    return percentile;
}

Range readRange(const JsonReader& json)
{
    const auto ends = json.items();
    const Range range = ends.size() == 2 ? Range{float(ends[0].toNumber()), float(ends[1].toNumber())} : Range();
    if (!(range.min < range.max) || !std::isfinite(range.width()))
        json.fail(Tr::tr("a range is [min, max], with min below max."));
    return range;
}

QJsonObject toJson(const TensorChoices& choices)
{
    QJsonObject json;
    put(json, "type", choices.type);
    put(json, "granularity", choices.granularity);
    put(json, "method", choices.method);
    put(json, "range", choices.range);
    put(json, "symmetric", choices.symmetric);
    return json;
}

QJsonObject toJson(const Rule& rule)
{
    QJsonObject json{{"set", qs::toJson(rule.choices)}};
    if (!rule.ops.empty())
        json["ops"] = toJsonArray(rule.ops);
    if (!rule.namePattern.empty())
        json["name"] = qstr(rule.namePattern);
    if (!rule.group.empty())
        json["group"] = qstr(rule.group);
    return json;
}

Rule readRule(const JsonReader& json)
{
    json.allowOnly({"ops", "name", "group", "set"});
    Rule rule{.choices = readChoices(json["set"])};
    if (const auto ops = json.find("ops"))
        rule.ops = ops->toStrings();
    if (const auto name = json.find("name"))
        rule.namePattern = name->toString();
    if (const auto group = json.find("group"))
        rule.group = group->toString();
    return rule;
}

} // namespace

QJsonObject toJson(const Choices& choices)
{
    QJsonObject json;
    put(json, "format", choices.format);
    put(json, "activations", choices.activations);
    put(json, "weights", choices.weights);
    put(json, "granularity", choices.granularity);
    put(json, "method", choices.method);
    put(json, "percentile", choices.percentile);
    put(json, "symmetric_activations", choices.symmetricActivations);
    put(json, "symmetric_weights", choices.symmetricWeights);
    put(json, "reduced_range", choices.reducedRange);
    return json;
}

Choices readChoices(const JsonReader& json)
{
    json.allowOnly({"format", "activations", "weights", "granularity", "method", "percentile", "symmetric_activations",
                    "symmetric_weights", "reduced_range"});
    Choices choices;
    take(json, "format", choices.format, &JsonReader::to<Format>);
    take(json, "activations", choices.activations, parsedBy(parseActivationType));
    take(json, "weights", choices.weights, parsedBy(parseWeightType));
    take(json, "granularity", choices.granularity, parsedBy(Granularity::parse));
    take(json, "method", choices.method, &JsonReader::to<Method>);
    take(json, "percentile", choices.percentile, readPercentile);
    take(json, "symmetric_activations", choices.symmetricActivations, &JsonReader::toBool);
    take(json, "symmetric_weights", choices.symmetricWeights, &JsonReader::toBool);
    take(json, "reduced_range", choices.reducedRange, &JsonReader::toBool);
    return choices;
}

TensorChoices readTensorChoices(const JsonReader& json)
{
    json.allowOnly({"type", "granularity", "method", "range", "symmetric"});
    TensorChoices choices;
    take(json, "type", choices.type, parsedBy(parseWeightType));
    take(json, "granularity", choices.granularity, parsedBy(Granularity::parse));
    take(json, "method", choices.method, &JsonReader::to<Method>);
    take(json, "range", choices.range, readRange);
    take(json, "symmetric", choices.symmetric, &JsonReader::toBool);
    return choices;
}

QJsonObject toJson(const Recipe& recipe)
{
    QJsonArray rules;
    for (const Rule& rule : recipe.rules)
        rules.append(toJson(rule));
    QJsonObject nodes;
    for (const auto& [name, choices] : recipe.nodes)
        nodes[qstr(name)] = toJson(choices);
    QJsonObject tensors;
    for (const auto& [name, choices] : recipe.tensors)
        tensors[qstr(name)] = toJson(choices);
    QJsonObject recovery;
    for (const auto& [method, isOn] : recipe.recovery)
        recovery[wordFor(method)] = isOn;
    QJsonObject json{{"defaults", toJson(recipe.defaults)},
                     {"rules", rules},
                     {"nodes", nodes},
                     {"tensors", tensors},
                     {"recovery", recovery}};
    if (recipe.maxBytes)
        json["max_bytes"] = qint64(*recipe.maxBytes);
    return json;
}

Recipe readRecipe(const JsonReader& json)
{
    json.allowOnly({"format", "version", "defaults", "rules", "nodes", "tensors", "recovery", "max_bytes"});
    Recipe recipe;
    if (const auto limit = json.find("max_bytes")) {
        if (limit->toInteger() < 1)
            limit->fail(Tr::tr("at least 1 is expected."));
        recipe.maxBytes = limit->toInteger();
    }
    if (const auto defaults = json.find("defaults"))
        recipe.defaults = readChoices(*defaults);
    if (const auto rules = json.find("rules"))
        for (const JsonReader& rule : rules->items())
            recipe.rules.push_back(readRule(rule));
    if (const auto nodes = json.find("nodes"))
        for (const auto& [name, choices] : nodes->members())
            recipe.nodes[name] = readChoices(choices);
    if (const auto tensors = json.find("tensors"))
        for (const auto& [name, choices] : tensors->members())
            recipe.tensors[name] = readTensorChoices(choices);
    if (const auto recovery = json.find("recovery"))
        for (const auto& [name, isOn] : recovery->members())
            recipe.recovery[JsonReader(qstr(name), json.file(), "recovery").to<Recovery>()] = isOn.toBool();
    return recipe;
}

Recipe loadRecipe(const Path& path)
{
    const JsonReader json = JsonReader::open(path);
    json.requireFormat(recipeFormat, recipeVersion);
    return readRecipe(json);
}

void saveRecipe(const Recipe& recipe, const Path& path)
{
    // Version 2 added only the size, so that older releases can go on reading the others.
    writeJsonFile(path, recipeFormat, recipe.maxBytes ? recipeVersion : 1, toJson(recipe));
}

} // namespace qs
