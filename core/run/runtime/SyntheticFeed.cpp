#include "core/run/runtime/SyntheticFeed.h"

#include <random>

namespace qs {
namespace {

constexpr std::int64_t maxSyntheticElements = std::int64_t(1) << 28;

} // namespace

Feed syntheticFeed(const Model& model, unsigned seed, const std::map<std::string, std::int64_t>& dims,
                   std::int64_t otherDims)
{
    std::mt19937 random(seed);
    std::map<std::string, std::int64_t> sizes = dims;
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
                shape.push_back(dim.symbol.empty() ? guess : sizes.try_emplace(dim.symbol, guess).first->second);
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
    return feed;
}

} // namespace qs
