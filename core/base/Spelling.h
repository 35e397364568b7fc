#pragma once

#include "core/base/Error.h"

#include <QStringList>

#include <ranges>
#include <string_view>

namespace qs {

template <typename Enum>
struct Spelling {
    Enum value;
    std::string_view name;
};

/// An enum gets its words for files and the command line from a function beside it:
/// `std::span<const Spelling<Format>> spellings(Format);`
template <typename Enum>
concept Spelled = requires(Enum value) { spellings(value); };

template <Spelled Enum>
std::string_view nameOf(Enum value)
{
    for (const auto& spelling : spellings(value))
        if (spelling.value == value)
            return spelling.name;
    return {};
}

template <Spelled Enum>
QString wordFor(Enum value)
{
    return qstr(nameOf(value));
}

/// "uint8, int8"
QString wordsFor(const std::ranges::range auto& values)
{
    QStringList words;
    for (const auto value : values)
        words << wordFor(value);
    return words.join(", ");
}

/// Ignores letter case. Throws an Error that lists the words.
template <std::ranges::range Values>
auto parseAmong(const QString& word, const Values& values)
{
    for (const auto value : values)
        if (word.trimmed().compare(wordFor(value), Qt::CaseInsensitive) == 0)
            return value;
    throw Error(Tr::tr("“%1” is not one of: %2.").arg(word, wordsFor(values)));
}

template <Spelled Enum>
Enum parse(const QString& word)
{
    return parseAmong(word, spellings(Enum{}) | std::views::transform(&Spelling<Enum>::value));
}

} // namespace qs
