// The few operators with which exporters compute one tensor's shape from another's. The output's shape is known from
// ONNX's inference, so each only says where an element of it comes from.

#include "core/graph/onnx/SizeArithmetic.h"

namespace qs {
namespace {

using Inputs = std::span<const SizeList* const>;
using Element = std::function<double(const Shape& position)>;

/// Broadcasts. NaN outside the list.
double at(const SizeList& list, const Shape& position, bool broadcasts = true)
{
    if (position.size() < list.shape.size())
        return NAN;
    std::int64_t offset = 0;
    for (const auto& [size, wanted] :
         std::views::zip(list.shape, position | std::views::drop(position.size() - list.shape.size()))) {
        const std::int64_t index = size == 1 && broadcasts ? 0 : wanted;
        if (index < 0 || index >= size)
            return NAN;
        offset = (offset * size) + index;
    }
    return list.values[offset];
}

std::int64_t whole(double value)
{
    return std::int64_t(std::clamp(value, -1e15, 1e15));
}

/// Counts a negative index from the end.
std::int64_t wrapped(std::int64_t index, std::size_t size)
{
    return index < 0 ? index + std::int64_t(size) : index;
}

Element pointwise(const Node& node, Inputs inputs, bool isWhole)
{
    using Operation = double (*)(double, double);
    static const std::map<std::string_view, Operation> operations{
        {"Add", [](double a, double b) { return a + b; }},
        {"Sub", [](double a, double b) { return a - b; }},
        {"Mul", [](double a, double b) { return a * b; }},
        {"Div", [](double a, double b) { return a / b; }},
        {"Mod", [](double a, double b) { return a - (b * std::floor(a / b)); }},
        {"Pow", [](double a, double b) { return std::pow(a, b); }},
        {"Min", [](double a, double b) { return std::min(a, b); }},
        {"Max", [](double a, double b) { return std::max(a, b); }},
        {"Equal", [](double a, double b) { return double(a == b); }},
        {"Less", [](double a, double b) { return double(a < b); }},
        {"Greater", [](double a, double b) { return double(a > b); }},
        {"LessOrEqual", [](double a, double b) { return double(a <= b); }},
        {"GreaterOrEqual", [](double a, double b) { return double(a >= b); }},
        {"And", [](double a, double b) { return double(a != 0 && b != 0); }},
        {"Or", [](double a, double b) { return double(a != 0 || b != 0); }},
        {"Not", [](double a, double) { return double(a == 0); }},
        {"Neg", [](double a, double) { return -a; }},
        {"Abs", [](double a, double) { return std::abs(a); }},
        {"Floor", [](double a, double) { return std::floor(a); }},
        {"Ceil", [](double a, double) { return std::ceil(a); }},
        {"Sqrt", [](double a, double) { return std::sqrt(a); }},
        {"Cast", [](double a, double) { return a; }}};
    const auto found = operations.find(node.op);
    if (found == operations.end() || inputs.size() > 2 || !inputs.back() || node.intOr("fmod", 0) != 0)
        return {};
    return [=, operation = found->second](const Shape& position) {
        const double value = operation(at(*inputs.front(), position), at(*inputs.back(), position));
        return isWhole ? std::trunc(value) : value;
    };
}

Element slice(Inputs inputs)
{
    const SizeList& data = *inputs[0];
    Shape starts(data.shape.size());
    Shape steps(data.shape.size(), 1);
    const auto given = [&](std::size_t input, std::size_t i, std::int64_t fallback) {
        return input < inputs.size() && inputs[input] && i < inputs[input]->values.size()
                   ? whole(inputs[input]->values[i])
                   : fallback;
    };
    for (std::size_t i = 0; i < inputs[1]->values.size(); ++i) {
        const auto axis = std::size_t(wrapped(given(3, i, std::int64_t(i)), data.shape.size()));
        if (axis >= starts.size())
            return {};
        steps[axis] = given(4, i, 1);
        starts[axis] = std::max<std::int64_t>(
            std::min(wrapped(given(1, i, 0), data.shape[axis]), data.shape[axis] - (steps[axis] < 0 ? 1 : 0)), 0);
    }
    return [=, &data](Shape position) {
        for (auto&& [index, start, step] : std::views::zip(position, starts, steps))
            index = start + (index * step);
        return at(data, position, false);
    };
}

Element movement(const Node& node, Inputs inputs, const Shape& shape)
{
    const SizeList& data = *inputs[0];
    const auto axis = std::size_t(wrapped(node.intOr("axis", 0), data.shape.size()));
    const bool hasSecond = inputs.size() > 1 && inputs[1];
    if (node.is("Expand"))
        return [&](const Shape& position) { return at(data, position); };
    if (node.is("Slice") && hasSecond)
        return slice(inputs);
    if (node.is("Gather") && hasSecond && data.shape.size() == 1)
        return [&data, inputs](const Shape& position) {
            const double index = at(*inputs[1], position);
            return std::isnan(index) ? index : at(data, {wrapped(whole(index), data.values.size())}, false);
        };
    if (node.is("Transpose") && shape.size() == 2 && node.intsOr("perm", {1, 0}) == Shape{1, 0})
        return [&](const Shape& position) { return at(data, {position[1], position[0]}); };
    if (!node.is("Concat") || axis >= shape.size())
        return {};
    return [=](Shape position) -> double {
        for (const SizeList* part : inputs) {
            if (!part || axis >= part->shape.size())
                break;
            if (position[axis] < part->shape[axis])
                return at(*part, position);
            position[axis] -= part->shape[axis];
        }
        return NAN;
    };
}

Element elementOf(const Node& node, Inputs inputs, const Shape& shape, DataType type)
{
    const bool hasThree = inputs.size() == 3 && inputs[1] && inputs[2];
    if (node.is("Where") && hasThree)
        return [=](const Shape& position) { return at(*inputs[at(*inputs[0], position) != 0 ? 1 : 2], position); };
    if (node.is("Range") && hasThree && shape.size() == 1)
        return [=](const Shape& position) { return at(*inputs[0], {0}) + (double(position[0]) * at(*inputs[2], {0})); };
    if (const auto* value = node.attribute<Tensor>("value"); node.is("ConstantOfShape"))
        return [value](const Shape&) {
            return value && value->size() == 1 && bitWidth(value->type()) >= 8 ? value->at(0) : 0;
        };
    if (node.is("ReduceProd") && elementCount(shape) == 1)
        return [=](const Shape&) { return std::ranges::fold_left(inputs[0]->values, 1.0, std::multiplies()); };
    const Element element = pointwise(node, inputs, isInteger(type));
    return element ? element : movement(node, inputs, shape);
}

} // namespace

std::optional<SizeList> computeSizes(const Node& node, Inputs inputs, const Shape& shape, DataType type)
{
    if (!node.domain.empty() || inputs.empty() || !inputs[0])
        return std::nullopt;
    const std::int64_t count = elementCount(shape);
    if (node.isAnyOf({"Identity", "Reshape", "Squeeze", "Unsqueeze", "Flatten"}))
        return std::ssize(inputs[0]->values) == count ? std::optional(SizeList{shape, inputs[0]->values})
                                                      : std::nullopt;
    const Element element = elementOf(node, inputs, shape, type);
    if (!element)
        return std::nullopt;
    SizeList result{shape};
    Shape position(shape.size());
    for (std::int64_t offset = 0; offset < count; ++offset) {
        std::int64_t rest = offset;
        for (std::size_t axis = shape.size(); axis-- > 0; rest /= shape[axis])
            position[axis] = rest % shape[axis];
        const double value = element(position);
        if (!(std::abs(value) < 1e30))
            return std::nullopt;
        result.values.push_back(type == DataType::Bool      ? double(value != 0)
                                : type == DataType::Float32 ? float(value)
                                                            : value);
    }
    return result;
}

} // namespace qs
