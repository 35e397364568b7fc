// Reads a target file into a TargetTable; docs/targets.md describes the format. The table is built in layers, each of
// which changes only what it names:
//
//     the built-in file that it extends → that file's variants → the file itself → its variants
//
// The options of all layers are read first, because they decide which variants apply. A variant that does not apply is
// still read, into a table that is thrown away, so that a mistake shows whatever the options are.
#include "core/quantize/recipe/RecipeFile.h"
#include "core/targets/target/TargetMigration.h"
#include "core/targets/target/TargetTable.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace qs {
namespace {

/// The texts of the built-in files are in the program's translations.
QString translated(const JsonReader& json)
{
    return QCoreApplication::translate("QuantScope", json.toString().c_str());
}

template <Spelled Enum>
std::vector<Enum> readList(const JsonReader& json)
{
    std::vector<Enum> list;
    for (const JsonReader& item : json.items())
        list.push_back(item.to<Enum>());
    return list;
}

template <Spelled Enum>
std::set<Enum> readSet(const JsonReader& json)
{
    const auto list = readList<Enum>(json);
    return {list.begin(), list.end()};
}

template <Spelled Enum>
std::optional<Enum> readOptional(const JsonReader& json, std::string_view key)
{
    const auto member = json.find(key);
    return member ? std::optional(member->to<Enum>()) : std::nullopt;
}

void readFlag(const JsonReader& json, std::string_view key, bool& flag)
{
    if (const auto member = json.find(key))
        flag = member->toBool();
}

/// One string of names with spaces or commas between them, which keeps long lists readable.
std::set<std::string, std::less<>> readOps(const JsonReader& json)
{
    std::set<std::string, std::less<>> ops;
    for (const JsonReader& item : json.value().isArray() ? json.items() : std::vector{json})
        for (const QString& op : item.toText().replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts))
            ops.insert(op.toStdString());
    return ops;
}

std::size_t readIndex(const JsonReader& json)
{
    const std::int64_t index = json.toInteger();
    if (index < 0)
        json.fail(Tr::tr("An input's position cannot be negative."));
    return std::size_t(index);
}

QString readScalar(const JsonReader& json)
{
    return json.value().isDouble() ? QString::number(json.toNumber()) : json.toText();
}

std::optional<QVersionNumber> parseVersion(const QString& text)
{
    qsizetype end = 0;
    const QVersionNumber version = QVersionNumber::fromString(text, &end);
    return version.isNull() || end != text.size() ? std::nullopt : std::optional(version.normalized());
}

QVersionNumber readVersion(const JsonReader& json)
{
    const auto version = parseVersion(json.toText());
    if (!version)
        json.fail(Tr::tr("“%1” is not a release number such as 2.4.").arg(json.toText()));
    return *version;
}

UnitShape readUnit(const JsonReader& json)
{
    json.allowOnly({"data", "weight", "bias", "others_may_be_quantized", "output", "equal_parameters",
                    "ignores_zero_points", "signed_needs_signed", "schema_versions"});
    UnitShape unit;
    if (const auto data = json.find("data")) {
        unit.data.clear();
        if (data->value() != QLatin1String("all"))
            for (const JsonReader& item : data->items())
                unit.data.push_back(readIndex(item));
    }
    if (const auto weight = json.find("weight"))
        unit.weight = readIndex(*weight);
    if (const auto bias = json.find("bias"))
        unit.bias = readIndex(*bias);
    unit.output = readOptional<UnitShape::Output>(json, "output").value_or(unit.output);
    readFlag(json, "others_may_be_quantized", unit.othersMayBeQuantized);
    readFlag(json, "equal_parameters", unit.equalParameters);
    readFlag(json, "ignores_zero_points", unit.ignoresZeroPoints);
    readFlag(json, "signed_needs_signed", unit.signedNeedsSigned);
    if (const auto versions = json.find("schema_versions"))
        for (const JsonReader& item : versions->items())
            unit.schemaVersions.push_back(int(item.toInteger()));
    return unit;
}

/// An entry changes only what it names, so that a later one can amend an earlier one.
void readOperators(const JsonReader& json, TargetTable& table)
{
    json.allowOnly(
        {"ops", "forms", "unit", "types", "weight_types", "kernel", "on_host", "in_float", "commutes", "confidence"});
    for (const std::string& op : readOps(json["ops"])) {
        const OperatorSupport fresh{.types = table.types, .weightTypes = table.weightTypes, .kernel = op};
        OperatorSupport& support = table.operators.try_emplace(op, fresh).first->second;
        if (const auto forms = json.find("forms"))
            support.forms = readSet<Form>(*forms);
        if (const auto unit = json.find("unit"))
            support.unit = readUnit(*unit);
        if (const auto types = json.find("types"))
            support.types = readList<DataType>(*types);
        if (const auto types = json.find("weight_types"))
            support.weightTypes = readList<DataType>(*types);
        if (const auto kernel = json.find("kernel"))
            support.kernel = kernel->toText().replace('*', qstr(op)).toStdString();
        readFlag(json, "on_host", support.onHost);
        readFlag(json, "in_float", support.inFloat);
        readFlag(json, "commutes", support.commutes);
        if (const auto confidence = readOptional<Confidence>(json, "confidence"))
            support.confidence = confidence;
    }
}

Condition readCondition(const JsonReader& json)
{
    json.allowOnly({"property", "attribute", "default", "in", "not_in", "above", "below"});
    Condition condition;
    if (const auto attribute = json.find("attribute"))
        condition.attribute = attribute->toString();
    else
        condition.property = json["property"].to<Condition::Property>();
    if (const auto fallback = json.find("default"))
        condition.fallback = readScalar(*fallback);

    using enum Condition::Test;
    int tests = 0;
    for (const auto& [key, test] : {std::pair{"in", In}, {"not_in", NotIn}, {"above", Above}, {"below", Below}}) {
        const auto operand = json.find(key);
        if (!operand)
            continue;
        ++tests;
        condition.test = test;
        if (test == Above || test == Below)
            condition.values << QString::number(operand->toNumber());
        else
            for (const JsonReader& item : operand->items())
                condition.values << readScalar(item);
    }
    if (tests != 1)
        json.fail(Tr::tr("A condition needs exactly one of “in”, “not_in”, “above” and “below”."));
    if (condition.property == Condition::Property::Type || condition.property == Condition::Property::WeightType)
        readList<DataType>(json[condition.test == NotIn ? "not_in" : "in"]);
    return condition;
}

/// A limit takes the place of earlier files' or variants' limits of the same rule; without conditions, it lifts them.
void readLimits(const JsonReader& json, TargetTable& table)
{
    std::vector<Limit> added;
    for (const JsonReader& item : json.items()) {
        item.allowOnly({"rule", "ops", "forms", "if", "status", "confidence", "fix"});
        Limit limit{.rule = item["rule"].toString(),
                    .status = readOptional<Status>(item, "status"),
                    .confidence = readOptional<Confidence>(item, "confidence"),
                    .fix = readOptional<FixKind>(item, "fix")};
        if (limit.status && severityOf(*limit.status) < severityOf(Status::Float))
            item["status"].fail(Tr::tr("A limit's status is one of: float, fallback, unsafe, rejected."));
        if (const auto ops = item.find("ops"))
            limit.ops = readOps(*ops);
        if (const auto forms = item.find("forms"))
            limit.forms = readSet<Form>(*forms);
        if (const auto conditions = item.find("if"))
            for (const JsonReader& condition : conditions->items())
                limit.conditions.push_back(readCondition(condition));
        std::erase_if(table.limits, [&](const Limit& earlier) { return earlier.rule == limit.rule; });
        if (!limit.conditions.empty())
            added.push_back(std::move(limit));
    }
    table.limits.insert(table.limits.end(), added.begin(), added.end());
}

void readScheme(const JsonReader& json, Scheme& scheme)
{
    json.allowOnly({"defaults", "operator_defaults", "operators", "wider", "float_bias", "float_weights",
                    "quantize_outputs", "float_outputs", "whole_blocks", "fixed_sixteen_bit_activations",
                    "minimum_range", "channel_alignment", "mixes_float", "fuses_qdq", "constant_weights",
                    "weight_only_blocks", "packs_weights", "two_level_blocks", "half_floats"});
    if (const auto defaults = json.find("defaults"))
        scheme.defaults = scheme.defaults.overlaid(readChoices(*defaults));
    if (const auto byOperator = json.find("operator_defaults"))
        for (const auto& [op, choices] : byOperator->members())
            scheme.operatorDefaults[op] = readChoices(choices);
    if (const auto operators = json.find("operators"))
        scheme.operators = readOps(*operators);
    if (const auto wider = json.find("wider"))
        scheme.wider = readChoices(*wider);
    if (const auto operators = json.find("float_outputs"))
        scheme.floatOutputs = readOps(*operators);
    readFlag(json, "mixes_float", scheme.mixesFloat);
    readFlag(json, "fuses_qdq", scheme.fusesQdq);
    readFlag(json, "constant_weights", scheme.constantWeights);
    readFlag(json, "weight_only_blocks", scheme.weightOnlyBlocks);
    readFlag(json, "packs_weights", scheme.packsWeights);
    readFlag(json, "two_level_blocks", scheme.twoLevelBlocks);
    readFlag(json, "half_floats", scheme.halfFloats);
    readFlag(json, "whole_blocks", scheme.wholeBlocks);
    readFlag(json, "float_bias", scheme.floatBias);
    readFlag(json, "float_weights", scheme.floatWeights);
    readFlag(json, "quantize_outputs", scheme.quantizeOutputs);
    readFlag(json, "fixed_sixteen_bit_activations", scheme.fixedSixteenBitActivations);
    if (const auto alignment = json.find("channel_alignment"))
        scheme.channelAlignment = int(std::clamp(alignment->toNumber(), 0.0, 256.0));
    if (const auto range = json.find("minimum_range"))
        scheme.minimumRange = float(range->toNumber());
}

/// A provider would load the library, or overwrite the file, that a stranger's target names.
std::string readProviderSetting(const std::string& name, const JsonReader& value)
{
    static const QRegularExpression place("path|(?<!pro)file|dir|folder|librar|package",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression words(R"(\A([\w|,;: -]|\.\d)*\z)");
    if (qstr(name).contains(place) || !value.toText().contains(words))
        value.fail(Tr::tr("A provider's setting is a word or a number, and may not name a file, folder or library."));
    return value.toString();
}

void readProvider(const JsonReader& json, ProviderSetup& provider)
{
    json.allowOnly({"name", "backend", "options", "session_config", "dumps_qnn_graph"});
    readFlag(json, "dumps_qnn_graph", provider.dumpsQnnGraph);
    if (const auto name = json.find("name"))
        provider.name = name->toString();
    if (const auto backend = json.find("backend")) {
        provider.backend = backend->toString();
        if (Path(provider.backend).has_parent_path())
            backend->fail(Tr::tr("A backend is a file name without a folder."));
    }
    for (auto [key, entries] : {std::pair{"options", &provider.options}, {"session_config", &provider.sessionConfig}})
        if (const auto members = json.find(key))
            for (const auto& [name, value] : members->members())
                (*entries)[name] = readProviderSetting(name, value);
}

void readWeightOnly(const JsonReader& json, WeightOnlySupport& support)
{
    json.allowOnly({"ops", "types", "block_sizes", "other_blocks"});
    support = {.ops = readOps(json["ops"]), .types = readList<DataType>(json["types"])};
    support.otherBlocks = readOptional<Status>(json, "other_blocks").value_or(support.otherBlocks);
    for (const JsonReader& size : json["block_sizes"].items())
        support.blockSizes.push_back(size.toInteger());
}

void readLoads(const JsonReader& json, LoaderLimits& loads)
{
    json.allowOnly({"newest_opset", "newest_ir_version", "domains", "lacks", "extras"});
    loads.newestOpset = json.find("newest_opset").transform(&JsonReader::toInteger).value_or(loads.newestOpset);
    loads.newestIrVersion =
        json.find("newest_ir_version").transform(&JsonReader::toInteger).value_or(loads.newestIrVersion);
    loads.lacks = json.find("lacks").transform(readOps).value_or(loads.lacks);
    loads.extras = json.find("extras").transform(readOps).value_or(loads.extras);
    if (const auto domains = json.find("domains"))
        for (const auto& [domain, ops] : domains->members())
            loads.domains[domain].merge(readOps(ops));
}

/// The members that the file itself and each of its variants may have.
void readRules(const JsonReader& json, TargetTable& table)
{
    table.confidence = readOptional<Confidence>(json, "confidence").value_or(table.confidence);
    if (const auto traits = json.find("traits")) {
        for (const auto& [name, value] : traits->members()) {
            const Trait trait = JsonReader(qstr(name), json.file(), "traits").to<Trait>();
            if (value.toBool())
                table.traits.insert(trait);
            else
                table.traits.erase(trait);
        }
    }
    if (const auto formats = json.find("formats"))
        table.formats = readList<Format>(*formats);
    if (const auto types = json.find("types"))
        table.types = readList<DataType>(*types);
    if (const auto types = json.find("weight_types"))
        table.weightTypes = readList<DataType>(*types);
    if (const auto operators = json.find("operators"))
        for (const JsonReader& entry : operators->items())
            readOperators(entry, table);
    if (const auto limits = json.find("limits"))
        readLimits(*limits, table);
    if (const auto weightOnly = json.find("weight_only"))
        readWeightOnly(*weightOnly, table.weightOnly);
    if (const auto loads = json.find("loads"))
        readLoads(*loads, table.loads);
    if (const auto mended = json.find("mended"))
        table.mended.merge(readSet<RuleId>(*mended));
    if (const auto scheme = json.find("scheme"))
        readScheme(*scheme, table.scheme);
    if (const auto provider = json.find("provider"))
        readProvider(*provider, table.provider);
}

bool offers(const TargetOption& option, const std::string& value)
{
    return std::ranges::contains(option.values, value, &TargetOption::Value::name);
}

TargetOption readOption(const JsonReader& json)
{
    json.allowOnly({"key", "title", "description", "values", "default"});
    TargetOption option{
        .key = json["key"].toString(), .title = translated(json["title"]), .defaultValue = json["default"].toString()};
    if (const auto description = json.find("description"))
        option.description = translated(*description);
    for (const JsonReader& value : json["values"].items()) {
        value.allowOnly({"name", "title"});
        if (option.key == "version")
            readVersion(value["name"]);
        option.values.push_back({value["name"].toString(), translated(value.find("title").value_or(value["name"]))});
    }
    if (!offers(option, option.defaultValue))
        json["default"].fail(Tr::tr("The default is not among the option's values."));
    return option;
}

const TargetOption* findOption(const TargetTable& table, const std::string& key)
{
    const auto found = std::ranges::find(table.options, key, &TargetOption::key);
    return found == table.options.end() ? nullptr : &*found;
}

std::string checkedValue(const TargetTable& table, const std::string& key, const std::string& given)
{
    const TargetOption* option = findOption(table, key);
    QStringList known;
    if (!option) {
        for (const TargetOption& other : table.options)
            known << qstr(other.key);
        throw Error(known.isEmpty() ? Tr::tr("The target %1 has no options.").arg(qstr(table.id))
                                    : Tr::tr("The target %1 has no option “%2”. Its options are: %3.")
                                          .arg(qstr(table.id), qstr(key), known.join(", ")));
    }
    if (offers(*option, given))
        return given;
    for (const auto& [word, digit] : {std::pair{"true", "1"}, {"false", "0"}})
        if (qstr(given).compare(word, Qt::CaseInsensitive) == 0 && offers(*option, digit))
            return digit;

    for (const TargetOption::Value& value : option->values)
        known << qstr(value.name);
    if (key != "version")
        throw Error(Tr::tr("The option “%1” of %2 cannot be “%3”. Its values are: %4.")
                        .arg(qstr(key), qstr(table.id), qstr(given), known.join(", ")));
    const QString oldest = *std::ranges::min_element(known, {}, parseVersion);
    if (parseVersion(qstr(given)) < parseVersion(oldest))
        throw Error(
            Tr::tr("The rules of %1 cover release %2 and later, not “%3”.").arg(qstr(table.id), oldest, qstr(given)));
    return given;
}

bool applies(const JsonReader& variant, const TargetTable& table)
{
    bool holds = true;
    if (const auto when = variant.find("when")) {
        for (const auto& [key, list] : when->members()) {
            const TargetOption* option = findOption(table, key);
            const std::vector<std::string> values = list.toStrings();
            if (!option || !std::ranges::all_of(values, [&](const auto& value) { return offers(*option, value); }))
                list.fail(Tr::tr("The target has no such option or value."));
            const std::string& chosen = table.values.at(key);
            holds &= std::ranges::contains(values, key == "cpu" && chosen == "host" ? hostCpu() : chosen);
        }
    }
    for (const std::string_view bound : {"since", "before"}) {
        const auto release = variant.find(bound);
        if (!release)
            continue;
        if (!findOption(table, "version"))
            release->fail(Tr::tr("A range of releases needs an option named “version”."));
        holds &= (*parseVersion(qstr(table.values.at("version"))) >= readVersion(*release)) == (bound == "since");
    }
    return holds;
}

void readHeading(const JsonReader& file, TargetTable& table)
{
    file.allowOnly({"format",  "version",  "id",           "title",     "description", "order",
                    "extends", "engine",   "options",      "variants",  "confidence",  "traits",
                    "formats", "types",    "weight_types", "operators", "limits",      "weight_only",
                    "scheme",  "provider", "loads",        "mended"});
    table.id = file["id"].toString();
    if (table.id.empty())
        file["id"].fail(Tr::tr("The id cannot be empty."));
    table.title = translated(file.find("title").value_or(file["id"]));
    if (table.title.trimmed().isEmpty())
        table.title = qstr(table.id);
    if (const auto description = file.find("description"))
        table.description = translated(*description);
    if (!file.find("extends") || file.find("engine"))
        table.engine = file["engine"].to<EngineKind>();
    if (const auto options = file.find("options")) {
        for (const JsonReader& json : options->items()) {
            TargetOption option = readOption(json);
            std::erase_if(table.options, [&](const TargetOption& earlier) { return earlier.key == option.key; });
            table.options.push_back(std::move(option));
        }
    }
}

void readBody(const JsonReader& file, TargetTable& table)
{
    readRules(file, table);
    const auto variants = file.find("variants");
    for (const JsonReader& variant : variants ? variants->items() : std::vector<JsonReader>()) {
        variant.allowOnly({"when", "since", "before", "confidence", "traits", "formats", "types", "weight_types",
                           "operators", "limits", "weight_only", "scheme", "provider", "loads", "mended"});
        TargetTable onlyValidated;
        readRules(variant, applies(variant, table) ? table : onlyValidated);
    }
}

void noteIfOutdated(TargetTable& table)
{
    const TargetOption* option = findOption(table, "version");
    if (!option)
        return;
    const auto releaseOf = [](const std::string& name) {
        const QVersionNumber version = QVersionNumber::fromString(qstr(name));
        return std::pair(version.majorVersion(), version.minorVersion());
    };
    const std::string& newest =
        std::ranges::max_element(option->values, {}, [&](const auto& value) { return releaseOf(value.name); })->name;
    if (releaseOf(table.values.at("version")) > releaseOf(newest))
        table.outdatedAfter = qstr(newest);
}

/// A scheme that lists no operators gets all that the target runs quantized in the scheme's format.
void completeScheme(TargetTable& table, bool listsOperators)
{
    Scheme& scheme = table.scheme;
    scheme.fusedWeightTypes = table.weightOnly.types;
    scheme.newestOpset = table.loads.newestOpset;
    scheme.saturates = table.has(Trait::Saturates) && hostCpu() == "x86";
    if (listsOperators)
        std::erase_if(scheme.operators, [&](const std::string& op) {
            return !table.runs(op, Form::Qdq) && !table.runs(op, Form::Integer) &&
                   !table.runs(qOperatorOf(op), Form::Integer);
        });
    else
        for (const auto& [op, support] : table.operators)
            if (support.forms.contains(Form::Qdq))
                scheme.operators.insert(op);
}

} // namespace

TargetTable readTargetTable(const JsonReader& file, const TargetSettings& settings)
{
    const int version = file.requireFormat("quantscope-target", 2);
    std::vector<JsonReader> files;
    if (const auto base = file.find("extends"))
        files.push_back(base->toParsed([](const QString& id) { return builtInTargetFile(id.toStdString()); }));
    files.push_back(file);

    TargetTable table;
    for (const JsonReader& layer : files)
        readHeading(layer, table);
    for (const TargetOption& option : table.options)
        table.values[option.key] = option.defaultValue;
    for (const auto& [key, value] : settings)
        table.values[key] = checkedValue(table, key, value);
    for (const JsonReader& layer : files)
        readBody(layer, table);
    if (version == 1)
        migrateFromVersion1(file, table);
    noteIfOutdated(table);
    completeScheme(table, !table.scheme.operators.empty());
    return table;
}

} // namespace qs
