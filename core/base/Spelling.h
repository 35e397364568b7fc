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

/// Ignores letter case. Throws an Error that lists the words.
template <std::ranges::range Values>
auto parseAmong(const QString& word, const Values& values)
{
    QStringList known;
    for (const auto value : values) {
        known << qstr(nameOf(value));
        if (word.trimmed().compare(known.last(), Qt::CaseInsensitive) == 0)
            return value;
    }
    throw Error(Tr::tr("“%1” is not one of: %2.").arg(word, known.join(", ")));
}

template <Spelled Enum>
Enum parse(const QString& word)
{
    return parseAmong(word, spellings(Enum{}) | std::views::transform(&Spelling<Enum>::value));
}

} // namespace qs
