#include "core/run/runtime/SyntheticFeed.h"

#include "core/graph/model/Ports.h"
#include "core/graph/model/Sizes.h"

#include <cmath>
#include <random>

namespace qs {
namespace {

constexpr std::int64_t maxSyntheticElements = std::int64_t(1) << 28;

std::int64_t sizeOfSymbol(const std::string& symbol, std::int64_t guess, Sizes& sizes)
{
    if (const auto known = sizes.find(symbol); known != sizes.end())
        return known->second;
    const auto sizeOf = [&](const std::string& name) {
        return sizes.try_emplace(name, name.starts_with("batch") ? 1 : guess).first->second;
    };
    return sizes[symbol] = derivedSize(symbol, sizeOf).value_or(guess);
}

/// Noise would make a mask that no kernel expects, and positions that no table has.
void makeTokensPlausible(const Graph& graph, const TokenPorts& ports, Feed& feed)
{
    const auto fill = [&](const std::string& input, const std::function<std::int64_t(std::int64_t)>& valueAt) {
        if (input.empty())
            return;
        Tensor& tensor = feed.at(input);
        std::vector<std::int64_t> values(tensor.size());
        for (std::int64_t i = 0; i < tensor.size(); ++i)
            values[i] = valueAt(tensor.rank() > 0 ? i % tensor.shape().back() : 0);
        tensor = Tensor::fromIntegers(tensor.shape(), values, tensor.type());
    };
    const auto lengthOf = [&](const std::string& input) {
        return input.empty() || feed.at(input).rank() == 0 ? 0 : feed.at(input).shape().back();
    };
    const std::int64_t past = std::max<std::int64_t>(lengthOf(ports.mask) - lengthOf(ports.ids), 0);
    fill(ports.mask, [](std::int64_t) { return 1; });
    fill(ports.usesCache, [&](std::int64_t) { return hasCache(graph); });
    fill(ports.positions, [&](std::int64_t column) { return past + column; });
}

} // namespace

Feed syntheticFeed(const Model& model, unsigned seed, const std::map<std::string, std::int64_t>& dims,
                   std::int64_t otherDims)
{
    std::mt19937 random(seed);
    Sizes sizes = dims;
    // A decoder spends its time on one token after another.
    const auto ports = TokenPorts::of(model.graph);
    if (ports && hasCache(model.graph))
        if (const auto& ids = declaredType(model.graph, ports->ids).dims; ids && !ids->back().symbol.empty())
            sizes.try_emplace(ids->back().symbol, 1);
    Feed feed;
    for (const std::string& name : model.graph.inputs) {
        const auto type = model.graph.types.find(name);
        if (type == model.graph.types.end() || type->second.element == DataType::Undefined || !type->second.dims)
            throw Error(model.path(),
                        Tr::tr("input “%1” has no tensor type and rank, so real data is needed.").arg(qstr(name)));
        Shape shape;
        for (const Dim& dim : *type->second.dims) {
            // A fixed size first marks a layout such as a recurrent state's, [layers, batch, features].
            const bool followsFixed = shape.size() == 1 && dim.symbol.empty() && type->second.dims->front().size > 1;
            const bool isBatch = shape.empty() || dim.symbol.starts_with("batch") || followsFixed;
            const std::int64_t guess = isBatch ? 1 : otherDims;
            if (dim.isFixed())
                shape.push_back(dim.size);
            else
                shape.push_back(dim.symbol.empty() ? guess : sizeOfSymbol(dim.symbol, guess, sizes));
        }
        const DataType element = type->second.element;
        const std::int64_t count = elementCount(shape);
        if (count > maxSyntheticElements)
            throw Error(model.path(),
                        Tr::tr("input “%1” of shape %2 is too large to make up.").arg(qstr(name), shapeText(shape)));
        if (element == DataType::String) {
            feed[name] = Tensor::fromStrings(shape, std::vector<std::string>(count, "text"));
            continue;
        }
        const bool isWhole = isInteger(element) || element == DataType::Bool;
        std::vector<float> values(count);
        std::uniform_real_distribution<float> uniform(-1, 1);
        for (float& value : values)
            value = isWhole ? float(random() % 2) : uniform(random);
        feed[name] = Tensor::fromFloats(shape, std::move(values), element);
    }
    if (ports)
        makeTokensPlausible(model.graph, *ports, feed);
    return feed;
}

std::pair<Feed, Feed> runOnSyntheticFeed(const Session& session, const Model& model, const Task& task)
{
    std::optional<Error> firstFailure;
    for (const std::int64_t size : {32, 1, 256, 512}) {
        try {
            Feed inputs = syntheticFeed(model, 0, {}, size);
            Feed outputs = session.run(inputs, task);
            return {std::move(inputs), std::move(outputs)};
        } catch (const Error& error) {
            firstFailure = firstFailure.value_or(error);
        }
    }
    throw Error(*firstFailure);
}

} // namespace qs
