// A Target is a target file with its options chosen. objection() answers from the table alone whether an operator would
// run quantized with some settings, so that a picker or `tune` can ask before there is a graph to diagnose.
#include "core/targets/target/Target.h"

#include "core/targets/target/TargetTable.h"

namespace qs {

struct Target::State {
    QString source;
    JsonReader file;
    TargetSettings settings;
    TargetTable table;

    State(QString from, JsonReader json, TargetSettings chosen)
        : source(std::move(from)), file(std::move(json)), settings(std::move(chosen)),
          table(readTargetTable(file, settings))
    {
        for (auto& [key, value] : settings)
            value = table.values.at(key);
    }
};

namespace {

std::optional<QString> weightOnlyObjection(const TargetTable& table, std::string_view op, const Settings& settings)
{
    const WeightOnlySupport& support = table.weightOnly;
    if (table.scheme.packsWeights && (op.empty() || isOneOf(op, {"MatMul", "Gemm", "Gather"})) &&
        canPack(settings.weights, settings.granularity))
        return std::nullopt;
    if (!op.empty() && !support.ops.contains(op))
        return Tr::tr("%1 has no weight-only kernel for %2: the file shrinks, but the work is done in float.")
            .arg(table.title, qstr(op));
    if (!std::ranges::contains(support.types, settings.weights))
        return Tr::tr("The weight-only kernels of %1 take %2, not %3.")
            .arg(table.title, wordsFor(support.types), wordFor(settings.weights));
    if (settings.granularity.kind != Granularity::Kind::Block ||
        !std::ranges::contains(support.blockSizes, settings.granularity.blockSize)) {
        QStringList sizes;
        for (const std::int64_t size : support.blockSizes)
            sizes << QString::number(size);
        return Tr::tr("The weight-only kernels of %1 need blocks of one of these sizes: %2.")
            .arg(table.title, sizes.join(", "));
    }
    return std::nullopt;
}

/// The operator that the file would hold.
std::string_view writtenOperator(std::string_view op, Format format)
{
    if (format == Format::Dynamic)
        return op == "Conv" ? "ConvInteger" : op == "MatMul" || op == "Gemm" ? "MatMulInteger" : "";
    const std::string_view counterpart = qOperatorOf(op);
    return format == Format::QOperator && !counterpart.empty() ? counterpart : op;
}

/// True if the settings alone meet all the limit's conditions.
bool settingsBreak(const Limit& limit, const Settings& settings, const Scheme& scheme)
{
    return std::ranges::all_of(limit.conditions, [&](const Condition& condition) {
        switch (condition.property) {
        case Condition::Property::Type: return condition.holdsFor(wordFor(settings.activations));
        case Condition::Property::WeightType: return condition.holdsFor(wordFor(settings.weights));
        case Condition::Property::WeightGranularity:
            return condition.holdsFor(
                hasTwoLevelBlocks(settings, scheme) ? "two-level" : settings.granularity.text().section(':', 0, 0));
        case Condition::Property::WeightZeroPoint:
            return condition.holdsFor(settings.symmetricWeights && isSignedInteger(settings.weights) ? "0" : "1");
        default: return false;
        }
    });
}

std::optional<QString> weightObjection(const TargetTable& table, const OperatorSupport* support,
                                       const Settings& settings)
{
    const std::vector<DataType>& types = support ? support->weightTypes : table.weightTypes;
    if (!std::ranges::contains(types, settings.weights))
        return Tr::tr("%1 takes weights of type %2 here, not %3.")
            .arg(table.title, wordsFor(types), wordFor(settings.weights));
    if (settings.granularity.kind == Granularity::Kind::Block && !hasTwoLevelBlocks(settings, table.scheme))
        return Tr::tr("%1 has no kernel for weights in blocks together with quantized activations.").arg(table.title);
    if (table.has(Trait::Symmetric) && !settings.symmetricWeights)
        return Tr::tr("%1 needs symmetric weights.").arg(table.title);
    if (support && support->unit.signedNeedsSigned && settings.activations == DataType::Int8 &&
        settings.weights != DataType::Int8 && !table.has(Trait::SignedToUnsigned))
        return Tr::tr("On %1, int8 activations need int8 weights.").arg(table.title);
    return std::nullopt;
}

} // namespace

Target::Target(std::shared_ptr<const State> state) : m_state(std::move(state)) {}

Target::Target() : Target(load(qstr(defaultId))) {}

Target Target::load(const QString& idOrFile, const TargetSettings& settings)
{
    const Path path = toPath(idOrFile);
    std::error_code ignored;
    const bool isFile = !std::ranges::contains(builtInIds(), idOrFile.toStdString()) &&
                        (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, ignored));
    if (!isFile)
        return Target(std::make_shared<State>(idOrFile, builtInTargetFile(idOrFile.toStdString()), settings));
    return Target(std::make_shared<State>(pathText(std::filesystem::absolute(path)), JsonReader::open(path), settings));
}

std::vector<Target> Target::builtIn()
{
    std::vector<Target> targets;
    for (const std::string& id : builtInIds())
        targets.push_back(load(qstr(id)));
    return targets;
}

const std::string& Target::id() const
{
    return m_state->table.id;
}

QString Target::source() const
{
    return m_state->source;
}

QString Target::title() const
{
    return m_state->table.title;
}

QString Target::description() const
{
    return m_state->table.description;
}

const std::vector<TargetOption>& Target::options() const
{
    return m_state->table.options;
}

const TargetSettings& Target::settings() const
{
    return m_state->settings;
}

Scheme Target::scheme() const
{
    return m_state->table.scheme;
}

const TargetTable& Target::table() const
{
    return m_state->table;
}

std::string Target::option(const std::string& key) const
{
    const auto found = table().values.find(key);
    return found == table().values.end() ? std::string() : found->second;
}

Target Target::with(const std::string& key, const std::string& value) const
{
    TargetSettings changed = settings();
    changed[key] = value;
    return Target(std::make_shared<State>(source(), m_state->file, std::move(changed)));
}

bool Target::operator==(const Target& other) const
{
    return m_state == other.m_state || (source() == other.source() && table().values == other.table().values &&
                                        m_state->file.value() == other.m_state->file.value());
}

std::optional<QString> Target::objection(std::string_view op, const Settings& settings) const
{
    const TargetTable& rules = table();
    if (settings.format == Format::Float)
        return std::nullopt;
    if (!std::ranges::contains(rules.formats, settings.format))
        return Tr::tr("%1 does not run the %2 format quantized.").arg(title(), wordFor(settings.format));
    if (settings.format == Format::WeightOnly)
        return weightOnlyObjection(rules, op, settings);

    const std::string_view written = writtenOperator(op, settings.format);
    const Form form = settings.format == Format::Qdq ? Form::Qdq : Form::Integer;
    const OperatorSupport* support = rules.support(written);
    // A Relu or Clip melts into the range of the Q behind it, so it needs no kernel.
    const bool melts = (op == "Relu" || op == "Clip") && settings.format != Format::Dynamic;
    if (!op.empty() && !melts && (!support || !support->forms.contains(form)))
        return Tr::tr("%1 has no quantized kernel for %2 in the %3 format.")
            .arg(title(), qstr(op), wordFor(settings.format));
    if (support && support->onHost)
        return Tr::tr("%1 runs a quantized %2 on the host CPU.").arg(title(), qstr(op));

    const std::vector<DataType>& types = support ? support->types : rules.types;
    if (settings.format != Format::Dynamic && !std::ranges::contains(types, settings.activations))
        return Tr::tr("%1 takes activations of type %2 here, not %3.")
            .arg(title(), wordsFor(types), wordFor(settings.activations));
    if (rules.has(Trait::Symmetric) && !settings.symmetricActivations && isInteger(settings.activations))
        return Tr::tr("%1 needs symmetric activations.").arg(title());
    if (op.empty() || (support && support->unit.weight))
        if (auto objection = weightObjection(rules, support, settings))
            return objection;
    for (const Limit& limit : rules.limits)
        if (!op.empty() && limit.covers(written, form) && settingsBreak(limit, settings, rules.scheme))
            return Tr::tr("%1 does not run %2 with these types and this granularity (rule %3).")
                .arg(title(), qstr(op), qstr(limit.rule));
    return std::nullopt;
}

} // namespace qs
