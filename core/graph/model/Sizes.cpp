#include "core/graph/model/Sizes.h"

namespace qs {
namespace {

using SizeOf = std::function<std::optional<std::int64_t>(const std::string&)>;

/// Exporters write a size that follows from others as a formula, such as "past + seq" or "2*n".
class Formula {
public:
    Formula(std::string_view text, SizeOf sizeOf) : m_rest(text), m_sizeOf(std::move(sizeOf)) {}

    /// Absent if the text is no formula of whole numbers, names, + − * / and brackets.
    std::optional<std::int64_t> value() &&
    {
        constexpr std::size_t longest = 200;
        const double size = m_rest.size() <= longest ? sum() : NAN;
        return m_rest.empty() && size >= 0 && size <= INT32_MAX ? std::optional(std::int64_t(size)) : std::nullopt;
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
        const auto size = isNumber || word.empty() ? std::nullopt : m_sizeOf(word);
        return isNumber ? number : size ? double(*size) : NAN;
    }

    std::string_view m_rest;
    SizeOf m_sizeOf;
};

} // namespace

std::optional<std::int64_t> derivedSize(const std::string& symbol, const SizeOf& sizeOf)
{
    // A decoder's mask spans its cache and the new tokens.
    const std::string text = symbol == "total_sequence_length" ? "past_sequence_length + sequence_length" : symbol;
    const auto size = text.find_first_of("+-*/") == std::string::npos ? std::nullopt : Formula(text, sizeOf).value();
    // A name with a hyphen reads as a difference that comes to nothing.
    return size == 0 ? std::nullopt : size;
}

} // namespace qs
