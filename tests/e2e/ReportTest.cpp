#include "tests/e2e/WindowTest.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace qs::test {
namespace {

using testing::HasSubstr;
using Reporting = WindowTest;

TEST_F(Reporting, ThePagesCommandWritesTheFileThatTheWindowExports)
{
    openSample();
    calibrate();
    clickNode("/residual/first/conv/Conv");
    click("Keep in float");
    const Path exported = exportAs("out.onnx");

    expectFileDialog(scratch / "page.html");
    runCommand("Export Report");
    waitFor([&] { return message().contains("Wrote page.html"); }, "the report");
    const QString page = QString::fromUtf8(contentsOf(scratch / "page.html"));
    EXPECT_THAT(page.toStdString(), testing::Not(HasSubstr("Not measured")));
    EXPECT_FALSE(exists(scratch / "page.html.stats"));

    const QRegularExpression element("<pre id=\"quantize-command\">[^<]*</pre>");
    const QString command = QTextDocumentFragment::fromHtml(element.match(page).captured()).toPlainText();
    QProcess shell;
    shell.setWorkingDirectory(pathText(exported.parent_path()));
    shell.start("sh", {"-ec", "PATH=$0:$PATH\n" + command, QCoreApplication::applicationDirPath()});
    ASSERT_TRUE(shell.waitForFinished(120'000));
    ASSERT_EQ(shell.exitCode(), 0) << shell.readAllStandardError().toStdString();
    EXPECT_TRUE(contentsOf(scratch / "shapes.reproduced.onnx") == contentsOf(exported));
}

} // namespace
} // namespace qs::test
