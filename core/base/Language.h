#pragma once

#include "core/base/Spelling.h"

#include <QLocale>

#include <span>

namespace qs {

enum class Language { English, German, Chinese };
/// As in the names of the files in translations/.
std::span<const Spelling<Language>> spellings(Language);
/// In that language itself.
QString titleOf(Language language);

/// Translates QuantScope's texts and Qt's own. Numbers go by the default QLocale whatever the language.
void useLanguage(Language language);
/// The first of the locale's languages that QuantScope has, or else English.
void useLanguage(const QLocale& locale);

} // namespace qs
