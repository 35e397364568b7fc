#include "core/base/Language.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTranslator>

#include <clocale>
#include <mutex>

namespace qs {
namespace {

/// Source strings are English already; only a count's "(s)" is left to resolve.
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int count) const override
    {
        if (count < 0)
            return {};
        return QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s").replace("(es)", count == 1 ? "" : "es");
    }
};

/// Qt 6.12's translator gives no text to a thread that asks while another one does, so they take turns.
class SharedTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        const std::scoped_lock lock(m_mutex);
        return QTranslator::translate(context, source, comment, count);
    }

private:
    mutable std::mutex m_mutex;
};

Language languageOf(const QLocale& locale)
{
    for (const QString& tag : locale.uiLanguages())
        for (const auto& [language, name] : spellings(Language()))
            if (QLocale(tag).language() == QLocale(qstr(name)).language())
                return language;
    return Language::English;
}

} // namespace

std::span<const Spelling<Language>> spellings(Language)
{
    using enum Language;
    static constexpr Spelling<Language> all[]{{English, "en"}, {German, "de"}, {Chinese, "zh_CN"}};
    return all;
}

QString titleOf(Language language)
{
    return language == Language::English ? "English" : QLocale(wordFor(language)).nativeLanguageName();
}

void useLanguage(Language language)
{
    // Qt takes over the system's C locale, in which libraries would read and write decimal commas.
    std::setlocale(LC_NUMERIC, "C");

    static QPointer<QTranslator> english;
    delete english;
    english = new EnglishPlurals(QCoreApplication::instance());
    QCoreApplication::installTranslator(english);
    auto* translation = new SharedTranslator(english);
    if (translation->load(":/translations/quantscope_" + wordFor(language)))
        QCoreApplication::installTranslator(translation);
}

void useLanguage(const QLocale& locale)
{
    useLanguage(languageOf(locale));
}

} // namespace qs
