#include "core/base/Files.h"
#include "core/targets/target/Rules.h"
#include "core/targets/target/TargetTable.h"
#include "tests/support/Support.h"

/// Makes docs/rules.md from the tables that the diagnoser reads.
namespace qs::test {
namespace {

using Row = QStringList;

template <typename Items>
QString listed(const Items& items)
{
    QStringList words;
    for (const auto& item : items) {
        if constexpr (Spelled<typename Items::value_type>)
            words << qstr(nameOf(item));
        else
            words << qstr(item);
    }
    return words.join(", ");
}

QString markdown(const Row& titles, const std::vector<Row>& rows)
{
    QString text = "| " + titles.join(" | ") + " |\n|" + QString("---|").repeated(titles.size()) + '\n';
    for (const Row& row : rows)
        text += "| " + row.join(" | ") + " |\n";
    return text + '\n';
}

QString conditionText(const Condition& condition)
{
    using enum Condition::Test;
    using enum Condition::Property;
    const std::map<Condition::Property, QString> subjects{{Attribute, '`' + qstr(condition.attribute) + '`'},
                                                          {GivenInput, "the position of an input"},
                                                          {ComputedInput, "the position of a computed input"},
                                                          {ConstantInput, "the position of a constant input"},
                                                          {ResizedAxis, "a resized axis"},
                                                          {InnerAxis, "an axis other than the last"},
                                                          {MissingAttribute, "a missing attribute"}};
    const QString subject = subjects.contains(condition.property) ? subjects.at(condition.property)
                                                                  : qstr(nameOf(condition.property)).replace('_', ' ');
    const std::map<Condition::Test, QString> tests{{In, "is"}, {NotIn, "is not"}, {Above, ">"}, {Below, "<"}};
    return subject + ' ' + tests.at(condition.test) + ' ' +
           condition.values.join(condition.test == NotIn ? " nor " : " or ");
}

/// The first cell of each row is one operator.
std::vector<Row> operatorRows(const TargetTable& table)
{
    std::vector<Row> rows;
    for (const auto& [op, support] : table.operators) {
        const bool isQuantized = support.forms.contains(Form::Qdq) || support.forms.contains(Form::Integer);
        QStringList remarks;
        if (isQuantized && support.unit.equalParameters)
            remarks << "keeps its input's scale";
        if (support.commutes)
            remarks << "Q and DQ move through it";
        if (support.onHost)
            remarks << "integers run on the host";
        if (support.inFloat)
            remarks << "computes in float";
        if (!support.forms.empty())
            rows.push_back(
                {qstr(op), listed(support.forms), isQuantized ? listed(support.types) : "", remarks.join("; ")});
    }
    return rows;
}

std::vector<Row> limitRows(const TargetTable& table)
{
    std::vector<Row> rows;
    for (const Limit& limit : table.limits) {
        QStringList conditions;
        if (!limit.forms.empty())
            conditions << "form is " + listed(limit.forms).replace(", ", " or ");
        for (const Condition& condition : limit.conditions)
            conditions << conditionText(condition);
        rows.push_back({'`' + qstr(limit.rule) + '`', limit.ops.empty() ? "all" : listed(limit.ops),
                        conditions.join(", and "), qstr(nameOf(limit.status.value_or(table.unsupportedStatus()))),
                        limit.fix ? '`' + qstr(nameOf(*limit.fix)) + '`' : ""});
    }
    return rows;
}

/// The rows under every value of each option, with a last cell for the values that a row depends on.
std::vector<Row> underAllOptions(const Target& target, std::vector<Row> (*rowsOf)(const TargetTable&))
{
    std::map<Row, std::map<std::string, std::vector<std::string>>> valuesByRow;
    for (const TargetOption& option : target.options())
        for (const TargetOption::Value& value : option.values)
            for (const Row& row : rowsOf(target.with(option.key, value.name).table()))
                if (auto& values = valuesByRow[row][option.key]; !std::ranges::contains(values, value.name))
                    values.push_back(value.name);

    std::vector<Row> rows;
    for (auto& [row, values] : valuesByRow) {
        QStringList needs;
        for (const TargetOption& option : target.options())
            if (const auto& names = values[option.key]; !names.empty() && names.size() < option.values.size())
                needs << qstr(option.key) + ' ' + listed(names);
        rows.push_back(row + Row{needs.join("; ")});
    }
    return rows;
}

std::vector<Row> joinOperators(const std::vector<Row>& rows)
{
    std::map<Row, QStringList> operators;
    for (const Row& row : rows)
        operators[Row{row.last()} + row.sliced(1, row.size() - 2)] << row.first();
    std::vector<Row> joined;
    joined.reserve(operators.size());
    for (const auto& [cells, names] : operators)
        joined.push_back(Row{names.join(", ")} + cells.sliced(1) + Row{cells.first()});
    return joined;
}

QString sectionOf(const Target& builtIn)
{
    // The page must not depend on the computer that makes it.
    const Target target = builtIn.option("cpu").empty() ? builtIn : builtIn.with("cpu", "x86");
    const TargetTable& table = target.table();
    std::vector<Row> options;
    for (const TargetOption& option : target.options()) {
        QStringList values;
        for (const TargetOption::Value& value : option.values)
            values << QString(value.name == option.defaultValue ? "**%1**" : "%1").arg(qstr(value.name));
        options.push_back({'`' + qstr(option.key) + '`', values.join(", "),
                           option.description.isEmpty() ? option.title : option.description});
    }
    const QString unlisted = table.has(Trait::AllOperators)       ? "float"
                             : table.engine == EngineKind::OpenCv ? "rejected"
                                                                  : qstr(nameOf(table.unsupportedStatus()));
    return QString("## %1\n\n%2\n\n").arg(qstr(table.id), table.description) +
           markdown({"Option", "Values", "Meaning"}, options) +
           QString("Formats: %1. Weights: %2. An operator that is not listed is `%3`.\n\n")
               .arg(listed(table.formats), listed(table.weightTypes), unlisted) +
           markdown({"Operators", "Forms", "Quantized types", "Remarks", "Only with"},
                    joinOperators(underAllOptions(target, operatorRows))) +
           markdown({"Limit", "Operators", "When", "Status", "Fix", "Only with"}, underAllOptions(target, limitRows));
}

QString page()
{
    std::vector<Row> rules;
    std::vector<std::string> harmless;
    for (const auto& [rule, name] : spellings(RuleId())) {
        if (titleOf(rule).isEmpty())
            harmless.push_back('`' + std::string(name) + '`');
        else if (rule != RuleId::Limit)
            rules.push_back({'`' + qstr(name) + '`', titleOf(rule), remedyOf(rule)});
    }
    QString text = R"(# Rules, operators and limits

This page is made from `resources/targets` and `core/targets/target/Rules.cpp` by `./dev manual`.
[Targets](targets.md) explains the statuses, the fixes, and how well each table is confirmed.

An operator's forms are `float`; `qdq`, between Q and DQ nodes; and `integer`, reading codes itself. Default values of
options are bold. Inputs and axes count from 0.

)";
    for (const Target& target : Target::builtIn())
        text += sectionOf(target);
    return text + "## Rules of all targets\n\n" + markdown({"Rule", "Finding", "Remedy"}, rules) +
           "These say that nothing is wrong: " + listed(harmless) + ".\n";
}

TEST(Manual, TheRulesPageIsUpToDate)
{
    const Path file = sourceFile("docs/rules.md");
    if (qEnvironmentVariableIsSet("QUANTSCOPE_UPDATE_MANUAL"))
        writeAtomically(file, page().toUtf8());
    EXPECT_EQ(contentsOf(file).toStdString(), page().toStdString()) << "Run ./dev manual";
}

} // namespace
} // namespace qs::test
