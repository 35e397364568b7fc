#pragma once

#include <QLocale>

namespace qs {

/// Translates to the language of the locale, or else to English, in which "%n node(s)" gets its plural.
void useLanguage(const QLocale& locale);

} // namespace qs
