#include "core/run/runtime/SyntheticFeed.h"

#include <cmath>
#include <random>

namespace qs {
namespace {

constexpr std::int64_t maxSyntheticElements = std::int64_t(1) << 28;

using Sizes = std::map<std::string, std::int64_t>;

/// Exporters write a size that follows from others as a formula, such as "past + seq" or "2*n".
class Formula {
public:
    Formula(std::string_view text, std::function<std::int64_t(const std::string&)> sizeOf)
        : m_rest(text), m_sizeOf(std::move(sizeOf))
    {
    }

    /// Absent if the text is no formula of whole numbers, names, + − * / and brackets.
    std::optional<std::int64_t> value() &&
    {
        constexpr std::size_t longest = 200;
        const double size = m_rest.size() <= longest ? sum() : NAN;
        return m_rest.empty() && size >= 0 && size <= maxSyntheticElements ? std::optional(std::int64_t(size))
                                                                           : std::nullopt;
    }

private:
    bool take(std::string_view token)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
        const bool isNext = m_rest.starts_with(token);
        m_rest.remove_prefix(isNext ? token.size() : 0);
        return isNext;
    }

    double sum()
    {
        for (double total = product();;) {
            if (take("+"))
                total += product();
            else if (take("-"))
                total -= product();
            else
                return total;
        }
    }

    double product()
    {
        for (double total = operand();;) {
            if (take("*"))
                total *= operand();
            else if (take("//") || take("/"))
                total = std::floor(total / operand());
            else
                return total;
        }
    }

    double operand()
    {
        if (take("(") || take("floor(")) {
            const double inner = sum();
            return take(")") ? inner : NAN;
        }
        const std::string word(m_rest.substr(0, m_rest.find_first_of(" +-*/()")));
        m_rest.remove_prefix(word.size());
        bool isNumber = false;
        const double number = QByteArrayView(word).toUInt(&isNumber);
        return isNumber ? number : word.empty() ? NAN : double(m_sizeOf(word));
    }

    std::string_view m_rest;
    std::function<std::int64_t(const std::string&)> m_sizeOf;
};

std::int64_t sizeOfSymbol(const std::string& symbol, std::int64_t guess, Sizes& sizes)
{
    if (const auto known = sizes.find(symbol); known != sizes.end())
        return known->second;
    const auto sizeOf = [&](const std::string& name) {
        return sizes.try_emplace(name, name.starts_with("batch") ? 1 : guess).first->second;
    };
    // A decoder's mask spans its cache and the new tokens.
    if (symbol == "total_sequence_length")
        return sizes[symbol] = sizeOf("past_sequence_length") + sizeOf("sequence_length");
    const bool hasOperator = symbol.find_first_of("+-*/") != std::string::npos;
    const auto computed = hasOperator ? Formula(symbol, sizeOf).value() : std::nullopt;
    // A name with a hyphen reads as a difference that comes to nothing.
    return sizes[symbol] = computed.value_or(0) > 0 ? *computed : guess;
}

} // namespace

Feed syntheticFeed(const Model& model, unsigned seed, const std::map<std::string, std::int64_t>& dims,
                   std::int64_t otherDims)
{
    std::mt19937 random(seed);
    Sizes sizes = dims;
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
