#include "core/run/data/ModelInputs.h"

#include "core/base/Files.h"
#include "core/run/data/Arrays.h"

namespace qs {
namespace {

Tensor startOf(const StateLink& link, const ValueType& type, std::int64_t batch)
{
    if (!type.dims || bitWidth(type.element) == 0)
        throw Error(Tr::tr("The state “%1” has no type and rank to start from. Save its first value with each sample.")
                        .arg(qstr(link.input)));
    Shape shape;
    for (const Dim& dim : *type.dims) {
        const bool isLength = isCache(link) && std::ssize(shape) == std::ssize(*type.dims) - 2;
        shape.push_back(dim.isFixed() ? dim.size : isLength ? 0 : batch);
    }
    requireSampleSize(type.element, shape);
    return Tensor::adopt(type.element, shape, std::vector<std::byte>(byteSize(type.element, elementCount(shape))));
}

} // namespace

ModelInputs ModelInputs::of(const Model& model, const Preprocessing& preprocessing)
{
    ModelInputs inputs{.names = model.graph.inputs, .tokens = TokenPorts::of(model.graph)};
    for (const std::string& input : inputs.names)
        inputs.types[input] = declaredType(model.graph, input);
    for (const auto& [input, output] : preprocessing.state)
        inputs.state.push_back(linkState(model.graph, output, input));
    for (const StateLink& link : guessState(model.graph))
        if (!inputs.isState(link.input) && !std::ranges::contains(inputs.state, link.output, &StateLink::output))
            inputs.state.push_back(link);
    return inputs;
}

std::vector<std::string> ModelInputs::dataInputs() const
{
    std::vector<std::string> data = names;
    std::erase_if(data, [this](const std::string& input) {
        return isState(input) || (tokens && tokens->has(input) && input != tokens->ids);
    });
    return data;
}

Feed ModelInputs::from(const Feed& arrays, const Path& file) const
{
    const std::vector<std::string> needed = dataInputs();
    Feed feed;
    for (const std::string& input : names) {
        const bool isNeeded = std::ranges::contains(needed, input);
        const bool isOnlyOne = needed.size() == 1 && arrays.size() == 1;
        const auto array = !isOnlyOne ? arrays.find(input) : isNeeded ? arrays.begin() : arrays.end();
        if (array != arrays.end()) {
            feed[input] = withFileName(file, [&] { return conformed(array->second, input, types.at(input)); });
        } else if (isNeeded) {
            const auto present = arrays | std::views::keys | std::ranges::to<std::vector>();
            throw Error(file, Tr::tr("There is no array for the input “%1”. The arrays are: %2.")
                                  .arg(qstr(input), present.empty() ? Tr::tr("none") : quotedList(present)));
        }
    }
    // One empty array among others is a cache that has nothing in it yet.
    if (!feed.empty() && std::ranges::all_of(feed, [](const auto& input) { return input.second.size() == 0; }))
        throw Error(file, Tr::tr("The array is empty: its shape is %1.").arg(shapeText(feed.begin()->second.shape())));
    return feed;
}

void ModelInputs::completeTokens(Feed& step, std::int64_t seen, std::int64_t padding) const
{
    if (!tokens || step.at(tokens->ids).rank() == 0)
        return;
    const Shape shape = step.at(tokens->ids).shape();
    const std::int64_t count = shape.back();
    const auto fill = [&](const std::string& input, std::int64_t length, const auto& valueAt) {
        if (input.empty() || step.contains(input))
            return;
        Shape own = shape;
        own.back() = length;
        std::vector<std::int64_t> values(elementCount(own));
        for (std::int64_t i = 0; i < std::ssize(values); ++i)
            values[i] = valueAt(i % length);
        step[input] = Tensor::fromIntegers(own, values, types.at(input).element);
    };
    const auto& maskDims = tokens->mask.empty() ? std::nullopt : types.at(tokens->mask).dims;
    const std::int64_t span = maskDims && maskDims->back().isFixed() ? maskDims->back().size : seen + count;
    // A cache of a fixed length fills from its end.
    fill(tokens->mask, span, [&](std::int64_t at) { return at >= span - count - seen && at < span - padding; });
    fill(tokens->positions, count, [&](std::int64_t at) { return seen + at; });
    fill(tokens->types, count, [](std::int64_t) { return 0; });
    if (const std::string& input = tokens->usesCache; !input.empty())
        step.try_emplace(input, Tensor::fromIntegers(types.at(input).shapeAssuming(1), {seen > 0}, DataType::Bool));
}

Sample ModelInputs::sampleOf(std::vector<Feed> steps) const
{
    Feed& first = steps.front();
    const std::vector<std::string> data = dataInputs();
    const Shape shape = data.empty() ? Shape() : first.at(data.front()).shape();
    std::int64_t seen = 0;
    for (const StateLink& link : state) {
        if (const auto given = first.find(link.input); given == first.end())
            first[link.input] = startOf(link, types.at(link.input), shape.size() > 1 ? shape.front() : 1);
        else if (isCache(link) && given->second.rank() > 1 && seen == 0)
            seen = given->second.shape().rbegin()[1];
    }
    for (Feed& step : steps) {
        completeTokens(step, seen);
        if (tokens && step.at(tokens->ids).rank() > 0 && std::ranges::any_of(state, isCache))
            seen += step.at(tokens->ids).shape().back();
    }
    return {.steps = std::move(steps), .state = state};
}

QString quotedList(const std::vector<std::string>& names)
{
    constexpr std::size_t most = 12;
    QStringList quoted;
    for (const auto& name : names | std::views::take(most))
        quoted << Tr::tr("“%1”").arg(qstr(name));
    if (names.size() > most)
        quoted << Tr::tr("and %n more", nullptr, int(names.size() - most));
    return quoted.join(", ");
}

} // namespace qs
