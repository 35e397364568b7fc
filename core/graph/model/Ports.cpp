#include "core/graph/model/Ports.h"

#include "core/base/Error.h"

#include <QRegularExpression>

namespace qs {
namespace {

bool mentions(const std::string& name, const char* pattern)
{
    return qstr(name).contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// The names that the input of this output may have, the likeliest first.
QStringList inputNamesFor(const QString& output)
{
    static const std::vector<std::pair<QRegularExpression, QStringList>> conventions{
        {QRegularExpression("^present(?:_key_values?)?(.*)$"), {"past_key_values%1", "past%1", "past_key_value%1"}},
        {QRegularExpression("^(.+?)[_.]?(?:out|output|next|new|n|N)([_.]?\\d*)$"),
         {"%1%2", "%1_in%2", "%1in%2", "%1_input%2", "%1_prev%2", "%10%2", "%1_0%2"}},
        {QRegularExpression("^(?:out|output|next|new|updated)[_.](.+)$"), {"%1", "in_%1", "input_%1", "prev_%1"}},
        {QRegularExpression("^[rR]_(.+cache.*)$"), {"%1"}},
        {QRegularExpression("^(r\\d)o$"), {"%1i"}}};
    QStringList names;
    for (const auto& [form, inputs] : conventions)
        if (const QRegularExpressionMatch match = form.match(output); match.hasMatch())
            for (QString input : inputs)
                names << input.replace("%2", match.captured(2)).replace("%1", match.captured(1));
    return names;
}

std::optional<StateLink> tryLink(const Graph& graph, const std::string& output, const std::string& input)
{
    StateLink link{output, input};
    const ValueType& from = declaredType(graph, output);
    const ValueType& to = declaredType(graph, input);
    if (from.element != to.element && from.element != DataType::Undefined)
        return std::nullopt;
    if (!from.dims || !to.dims)
        return link;
    if (from.dims->size() != to.dims->size())
        return std::nullopt;
    for (int axis = 0; axis < std::ssize(*to.dims); ++axis) {
        const Dim& made = (*from.dims)[axis];
        const Dim& taken = (*to.dims)[axis];
        if (!made.isFixed() || !taken.isFixed() || made.size == taken.size)
            continue;
        if (!isCache(link) || link.slidingAxis)
            return std::nullopt;
        link.slidingAxis = axis;
    }
    return link;
}

} // namespace

const ValueType& declaredType(const Graph& graph, const std::string& tensor)
{
    static const ValueType unknown;
    const auto found = graph.types.find(tensor);
    return found == graph.types.end() ? unknown : found->second;
}

bool isCache(const StateLink& link)
{
    return link.input.starts_with("past");
}

bool hasCache(const Graph& graph)
{
    return std::ranges::any_of(guessState(graph), isCache);
}

bool isNamedLikeState(const std::string& input)
{
    return mentions(input, "past|cache|state|hidden|mem|buf|^[hcr][_.]?(in|\\d+i?)?$");
}

std::vector<StateLink> guessState(const Graph& graph)
{
    std::set<std::string> open(graph.inputs.begin(), graph.inputs.end());
    // A filter's "audio" and "audio_out" are no state.
    if (!open.empty() && !isNamedLikeState(graph.inputs.front()))
        open.erase(graph.inputs.front());
    std::vector<StateLink> links;
    for (const std::string& output : graph.outputs) {
        for (const QString& name : open.empty() ? QStringList() : inputNamesFor(qstr(output))) {
            const std::string input = name.toStdString();
            if (const auto link = open.contains(input) ? tryLink(graph, output, input) : std::nullopt) {
                links.push_back(*link);
                open.erase(input);
                break;
            }
        }
    }
    if (!links.empty() && links.size() == graph.inputs.size())
        std::erase_if(links, [&](const StateLink& link) { return link.input == graph.inputs.front(); });
    return links;
}

StateLink linkState(const Graph& graph, const std::string& output, const std::string& input)
{
    if (!std::ranges::contains(graph.outputs, output))
        throw Error(Tr::tr("The model has no output “%1” to feed the input “%2” with.").arg(qstr(output), qstr(input)));
    if (!std::ranges::contains(graph.inputs, input))
        throw Error(Tr::tr("The model has no input “%1” for the output “%2” to feed.").arg(qstr(input), qstr(output)));
    const auto link = tryLink(graph, output, input);
    if (!link)
        throw Error(
            Tr::tr("The output “%1” is %2, so it cannot feed the input “%3”, which takes %4.")
                .arg(qstr(output), declaredType(graph, output).text(), qstr(input), declaredType(graph, input).text()));
    return *link;
}

std::optional<TokenPorts> TokenPorts::of(const Graph& graph)
{
    TokenPorts ports;
    for (const std::string& input : graph.inputs) {
        const ValueType& type = declaredType(graph, input);
        const std::size_t rank = type.dims ? type.dims->size() : 2;
        const bool isWhole = isInteger(type.element) && bitWidth(type.element) >= 32;
        const auto take = [&](std::string& role) { role = role.empty() ? input : role; };
        if (input == "use_cache_branch")
            take(ports.usesCache);
        else if (rank < 1 || rank > 2)
            continue;
        else if (mentions(input, "mask") && !mentions(input, "^encoder"))
            take(ports.mask);
        else if (isWhole && mentions(input, "position"))
            take(ports.positions);
        else if (isWhole && mentions(input, "type|segment"))
            take(ports.types);
        else if (isWhole && mentions(input, "ids|token|text|^input$|^x$"))
            take(ports.ids);
    }
    return ports.ids.empty() ? std::nullopt : std::optional(ports);
}

bool TokenPorts::has(const std::string& input) const
{
    return input == ids || input == mask || input == positions || input == types || input == usesCache;
}

} // namespace qs
