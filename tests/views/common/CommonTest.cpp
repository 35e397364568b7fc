#include "tests/support/Support.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/theme/Icons.h"
#include "views/theme/Theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QTreeWidget>

namespace qs::test {
namespace {

TEST(Tables, CopiedNamesAreNoFormulas)
{
    QTreeWidget table;
    table.setColumnCount(2);
    styleTable(&table, "Table", {1});
    table.setCurrentItem(new QTreeWidgetItem(&table, {"=1+1\tx", "-3"}));
    table.actions().constFirst()->trigger();
    EXPECT_EQ(QApplication::clipboard()->text(), "'=1+1 x\t-3");
}

TEST(Theme, EveryIconIsDrawnInTheColourOfEachTheme)
{
    for (const auto mode : {Theme::Mode::Dark, Theme::Mode::Light}) {
        Theme::instance().apply(mode);
        for (const auto& [icon, name] : spellings(Icon{})) {
            const QImage image = iconOf(icon).pixmap(60, 60).toImage();
            int inked = 0;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    inked += image.pixelColor(x, y) == Theme::colors().text;
            EXPECT_GT(inked, 20) << name;
        }
    }
}

TEST(Theme, TextMeetsTheContrastOfWcagAA)
{
    for (const auto mode : {Theme::Mode::Dark, Theme::Mode::Light}) {
        Theme::instance().apply(mode);
        const ThemeColors& colors = Theme::colors();
        for (const QColor& ink : {colors.text, colors.mutedText, colors.accent})
            for (const QColor& ground : {colors.window, colors.surface, colors.subtle, colors.selection})
                EXPECT_GE(contrast(ink, ground), 4.5) << ink.name().toStdString() << ground.name().toStdString();
        EXPECT_GE(contrast(colors.onAccent, Theme::accentFill()), 4.5);
    }
}

TEST(Names, AShortenedPathKeepsItsNumberAndItsEnd)
{
    const QFontMetrics metrics{QFont()};
    const QString name = "/encoder/layer.3/attention/self/query/MatMul";
    for (const QString& expected : {name, QString("…/layer.3/…/query/MatMul"), QString("…/layer.3/…/MatMul")})
        EXPECT_EQ(elidedName(name, metrics, metrics.horizontalAdvance(expected) + 1), expected);
    const QString inner = "blocks.4.0/conv_pw/Conv";
    EXPECT_EQ(elidedName("/blocks/blocks.4/" + inner, metrics, metrics.horizontalAdvance(inner) + 1), inner);
    EXPECT_LE(metrics.horizontalAdvance(elidedName(name, metrics, 50)), 50);
}

} // namespace
} // namespace qs::test
