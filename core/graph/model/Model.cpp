#include "core/graph/model/Model.h"

namespace qs {
namespace {

const std::string& nameAt(const std::vector<std::string>& names, std::size_t index)
{
    static const std::string none;
    return index < names.size() ? names[index] : none;
}

} // namespace

ValueType ValueType::of(DataType element, const Shape& shape)
{
    ValueType type{.element = element, .dims = std::vector<Dim>()};
    for (const std::int64_t size : shape)
        type.dims->push_back({.size = size});
    return type;
}

std::optional<Shape> ValueType::fixedShape() const
{
    if (!dims || !std::ranges::all_of(*dims, &Dim::isFixed))
        return std::nullopt;
    return shapeAssuming(0);
}

Shape ValueType::shapeAssuming(std::int64_t unknown) const
{
    Shape shape;
    if (dims)
        for (const Dim& dim : *dims)
            shape.push_back(dim.isFixed() ? dim.size : unknown);
    return shape;
}

Shape ValueType::typicalShape() const
{
    Shape shape;
    if (dims)
        for (const Dim& dim : *dims)
            shape.push_back(dim.isFixed() ? dim.size : dim.typical);
    return shape;
}

QString ValueType::dimsText() const
{
    if (!dims)
        return {};
    QStringList sizes;
    for (const Dim& dim : *dims)
        sizes << (dim.isFixed() ? QString::number(dim.size) : qstr(dim.symbol.empty() ? "?" : dim.symbol));
    return '[' + sizes.join(',') + ']';
}

QString ValueType::text() const
{
    if (!opaque.empty())
        return Tr::tr("not a tensor");
    if (element == DataType::Undefined)
        return Tr::tr("unknown type");
    return (wordFor(element) + ' ' + dimsText()).trimmed();
}

const std::string& Node::input(std::size_t index) const
{
    return nameAt(inputs, index);
}

const std::string& Node::output(std::size_t index) const
{
    return nameAt(outputs, index);
}

std::int64_t Node::intOr(std::string_view key, std::int64_t fallback) const
{
    const auto* value = attribute<std::int64_t>(key);
    return value ? *value : fallback;
}

float Node::floatOr(std::string_view key, float fallback) const
{
    const auto* value = attribute<float>(key);
    return value ? *value : fallback;
}

std::string Node::stringOr(std::string_view key, std::string_view fallback) const
{
    const auto* value = attribute<std::string>(key);
    return value ? *value : std::string(fallback);
}

std::vector<std::int64_t> Node::intsOr(std::string_view key, std::vector<std::int64_t> fallback) const
{
    if (const auto* value = attribute<std::vector<std::int64_t>>(key))
        return *value;
    return fallback;
}

std::vector<const Graph*> Node::subgraphs() const
{
    std::vector<const Graph*> graphs;
    for (const auto& [key, value] : attributes)
        if (const auto* subgraph = std::get_if<Subgraph>(&value))
            graphs.push_back(subgraph->get());
    return graphs;
}

std::int64_t Model::opset() const
{
    const auto found = opsets.find("");
    return found == opsets.end() ? 0 : found->second;
}

} // namespace qs
