#include "core/present/diff/Properties.h"

#include "core/graph/model/Limits.h"

#include <QMap>
#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace qs {
namespace {

QMap<QString, QString> propertiesOf(const Model& model)
{
    QMap<QString, QString> properties{
        {"ir_version", QString::number(model.irVersion)},
        {"producer", qstr(model.producer + ' ' + model.producerVersion).trimmed()},
        {"domain", qstr(model.domain)},
        {"model_version", model.version == 0 ? QString() : QString::number(model.version)},
        {"doc", qstr(model.doc)}};
    properties.removeIf([](QMap<QString, QString>::iterator entry) { return entry->isEmpty(); });
    for (const auto& [domain, version] : model.opsets)
        properties["opset:" + (domain.empty() ? QStringLiteral("ai.onnx") : qstr(domain))] = QString::number(version);
    for (const auto& [key, value] : model.metadata)
        properties["metadata:" + qstr(key)] = qstr(value);
    return properties;
}

} // namespace

QString PropertyChange::text() const
{
    constexpr qsizetype longest = 80;
    const auto shown = [](const std::optional<QString>& value) {
        const QString line = value ? value->simplified() : Tr::tr("none");
        return line.size() > longest ? line.left(longest) + u'…' : line;
    };
    return shown(before) + QStringLiteral(" → ") + shown(after);
}

std::vector<PropertyChange> diffProperties(const Model& before, const Model& after)
{
    const QMap<QString, QString> own = propertiesOf(before);
    const QMap<QString, QString> other = propertiesOf(after);
    QMap<QString, QString> all = own;
    all.insert(other);

    std::vector<PropertyChange> changes;
    for (const QString& key : all.keys()) {
        const auto valueIn = [&](const auto& side) {
            return side.contains(key) ? std::optional(side[key]) : std::nullopt;
        };
        if (valueIn(own) != valueIn(other))
            changes.push_back({key, valueIn(own), valueIn(other)});
    }
    return changes;
}

bool FunctionComparer::callAlike(const Node& before, const Node& after)
{
    const Function* own = m_before.calledBy(before);
    const Function* other = m_after.calledBy(after);
    if (!own || !other)
        return own == other;
    // Alike until shown otherwise, which also ends a function's call of itself. Loading refuses deeper calls.
    const auto [known, isNew] = m_known.try_emplace({own, other}, true);
    if (isNew && m_depth < maxNesting) {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        known->second = areAlike(own->body, other->body, {});
    }
    return known->second;
}

bool FunctionComparer::areAlike(const Graph& before, const Graph& after, Partners partners)
{
    const auto pair = [&](const std::vector<std::string>& own, const std::vector<std::string>& other) {
        for (const auto& [name, partner] : std::views::zip(own, other))
            partners[name] = partner;
        return own.size() == other.size();
    };
    if (before.nodes.size() != after.nodes.size() || before.initializers != after.initializers ||
        !pair(before.inputs, after.inputs))
        return false;
    for (const auto& [own, other] : std::views::zip(before.nodes, after.nodes))
        if (!areAlike(own, other, partners) || !pair(own.outputs, other.outputs))
            return false;
    return areAlike(Node{.inputs = before.outputs}, Node{.inputs = after.outputs}, partners);
}

bool FunctionComparer::areAlike(const Node& before, const Node& after, const Partners& partners)
{
    const auto isSameTensor = [&](const std::string& own, const std::string& other) {
        const auto partner = partners.find(own);
        return other == (partner == partners.end() ? std::string_view(own) : partner->second);
    };
    const auto isSameAttribute = [&](const auto& own, const auto& other) {
        const Subgraph* first = std::get_if<Subgraph>(&own.second);
        const Subgraph* second = std::get_if<Subgraph>(&other.second);
        return own.first == other.first &&
               (first && second ? areAlike(**first, **second, partners) : own.second == other.second);
    };
    return before.op == after.op && before.domain == after.domain &&
           std::ranges::equal(before.inputs, after.inputs, isSameTensor) &&
           std::ranges::equal(before.attributes, after.attributes, isSameAttribute) && callAlike(before, after);
}

} // namespace qs
