#include "app/gui/LanguageMenu.h"

#include "app/gui/Feedback.h"
#include "core/base/Language.h"

#include <QActionGroup>
#include <QSettings>

namespace qs {
namespace {

constexpr auto languageKey = "language";

std::optional<Language> chosenLanguage()
{
    const QString saved = QSettings().value(languageKey).toString();
    for (const auto& [language, name] : spellings(Language()))
        if (saved == qstr(name))
            return language;
    return std::nullopt;
}

} // namespace

LanguageMenu::LanguageMenu(Feedback& feedback, QWidget* parent) : QMenu(parent)
{
    //: Keep the English word too, for those who cannot read the present language.
    setTitle(tr("Lan&guage"));
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& title, std::optional<Language> language) {
        QAction* action = group->addAction(addAction(title, this, [&feedback, language] {
            QSettings().setValue(languageKey, language ? wordFor(*language) : QString());
            feedback.inform(tr("The language changes when QuantScope starts again."));
        }));
        action->setCheckable(true);
        action->setChecked(language == chosenLanguage());
    };
    add(tr("The System's Language"), std::nullopt);
    for (const auto& [language, name] : spellings(Language()))
        add(language == Language::English ? titleOf(language) : tr("%1 (model-translated)").arg(titleOf(language)),
            language);
}

void restoreLanguage()
{
    if (const auto language = chosenLanguage())
        useLanguage(*language);
    else
        useLanguage(QLocale());
}

} // namespace qs
