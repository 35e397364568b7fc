#include "core/base/Language.h"

#include "app/gui/LanguageMenu.h"
#include "tests/e2e/WindowTest.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QScopeGuard>

namespace qs::test {
namespace {

using Languages = WindowTest;

TEST_F(Languages, TheChosenOneHoldsFromTheNextStartOnAlsoInQtsDialogs)
{
    const auto backToEnglish = qScopeGuard([] { useLanguage(Language::English); });
    const auto firstMenu = [this] { return window->menuBar()->actions().front()->text().toStdString(); };
    runCommand("Deutsch");
    EXPECT_THAT(message().toStdString(), testing::HasSubstr("starts again"));
    EXPECT_EQ(firstMenu(), "&File");

    restoreLanguage();
    restart();
    EXPECT_EQ(firstMenu(), "&Datei");
    const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
    EXPECT_EQ(buttons.button(QDialogButtonBox::Cancel)->text().remove('&').toStdString(), "Abbrechen");
}

} // namespace
} // namespace qs::test
