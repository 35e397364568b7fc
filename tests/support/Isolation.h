#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace qs::test {

/// Keeps the program away from the user's settings, and from the display unless QUANTSCOPE_TEST_PLATFORM names a Qt
/// platform. Call it before the application is made.
inline void isolateIn(const QTemporaryDir& home)
{
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    // On the default screen of 800 × 800, the window would start maximized and ignore the size that a test asks for.
    QFile screen(home.filePath("screen.json"));
    if (!screen.open(QIODevice::WriteOnly))
        qFatal("%s", qPrintable(screen.errorString()));
    screen.write(R"({"screens": [{"width": 3840, "height": 2160, "logicalDpi": 96, "logicalBaseDpi": 96}]})");
    const QString offscreen = "offscreen:configfile=" + screen.fileName();
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QUANTSCOPE_TEST_PLATFORM", offscreen).toUtf8());
}

} // namespace qs::test
