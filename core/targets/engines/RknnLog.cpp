// rknn-toolkit2 prints a table of its layers, with the processor and the type of each. A layer has its node's name,
// unless a rewrite made it. The log also lists what each rewrite removed and added, which leads such a name back to the
// nodes that it stands for.

#include "core/targets/engines/RknnLog.h"

#include "core/base/Text.h"
#include "core/graph/operators/Operators.h"

#include <QRegularExpression>

namespace qs {
namespace {

using Positions = std::set<std::size_t>;

QStringList namesIn(const QString& list)
{
    static const QRegularExpression quoted("'([^']*)'");
    QStringList names;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(list))
        names << match.captured(1);
    return names;
}

class LogReader {
public:
    explicit LogReader(const Model& model)
    {
        forEachNode(model.graph, [this](const Node& node) {
            m_sources[qstr(node.name)] =
                node.isQuantize() || node.isDequantize() ? Positions() : Positions{m_nodes.size()};
            m_nodes.push_back(&node);
        });
    }

    Observation read(const QString& log) &&
    {
        static const QRegularExpression rewrite(R"(remove node = \[(.*)\], add node = \[(.*)\])");
        static const QRegularExpression layer(R"((?:^|\] )\s*\d+ +(\w+) +([A-Z]+\d*) +(NPU|CPU|GPU) .* \w+:(\S.*))");
        for (const QString& line : log.split('\n')) {
            if (const auto changed = rewrite.match(line); changed.hasMatch())
                follow(namesIn(changed.captured(1)), namesIn(changed.captured(2)));
            else if (const auto row = layer.match(line); row.hasMatch())
                record(row.captured(1), row.captured(2), row.captured(3), row.captured(4).trimmed());
        }
        return std::move(m_observation);
    }

private:
    void follow(const QStringList& removed, const QStringList& added)
    {
        Positions all;
        for (const QString& name : removed)
            all.insert_range(sourcesOf(name));
        for (const QString& name : added)
            if (!removed.contains(name))
                m_sources[name] = all;
    }

    /// The compiler's last stage appends words and numbers to a name, and lists no rewrites.
    Positions sourcesOf(const QString& name) const
    {
        for (qsizetype end = name.size(); end > 0; --end)
            if (end == name.size() || QStringLiteral("_#-:").contains(name[end]))
                if (const auto found = m_sources.find(name.left(end)); found != m_sources.end())
                    return *found;
        return {};
    }

    void record(const QString& kernel, const QString& type, const QString& processor, const QString& name)
    {
        if (kernel.endsWith("Operator") || kernel == "exDataConvert")
            return;
        const bool isInteger = type.contains("INT");
        const Status status = processor != "NPU" ? Status::Fallback : isInteger ? Status::Integer : Status::Float;
        const QString text = Tr::tr("%1 on the %2, in %3").arg(kernel, processor, type.toLower());
        // Rewrites put these around anything.
        const bool onlyMoves = kernel == "Reshape" || kernel == "Transpose";
        for (const std::size_t position : sourcesOf(name))
            if (!onlyMoves || ruleFor(*m_nodes[position]).family == OpFamily::Movement)
                m_observation.record(position, {status, text});
    }

    std::vector<const Node*> m_nodes;
    QHash<QString, Positions> m_sources;
    Observation m_observation{.listsFusedNodes = true};
};

} // namespace

Observation readRknnLog(const QString& log, const Model& model)
{
    return LogReader(model).read(log);
}

} // namespace qs
