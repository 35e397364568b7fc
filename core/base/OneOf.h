#pragma once

#include <algorithm>
#include <string_view>

namespace qs {

inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::contains(words, word);
}

} // namespace qs
