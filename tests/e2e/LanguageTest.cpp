#include "core/base/Language.h"

#include "app/gui/LanguageMenu.h"
#include "tests/e2e/WindowTest.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QScopeGuard>

#include <future>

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

TEST_F(Languages, ThreadsThatTranslateAtOnceAllGetTheirText)
{
    const auto backToEnglish = qScopeGuard([] { useLanguage(Language::English); });
    useLanguage(Language::German);
    const auto countMisses = [] {
        return std::ranges::count_if(std::views::iota(0, 100'000),
                                     [](int) { return Tr::tr("Blocks %1–%2") != u"Blöcke %1–%2"; });
    };
    auto other = std::async(std::launch::async, countMisses);
    EXPECT_EQ(countMisses(), 0);
    EXPECT_EQ(other.get(), 0);
}

} // namespace
} // namespace qs::test
