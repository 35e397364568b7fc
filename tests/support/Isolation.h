#pragma once

#include <QTemporaryDir>

namespace qs::test {

/// Keeps the program away from the user's settings, and from the display unless QUANTSCOPE_TEST_PLATFORM names a Qt
/// platform. Call it before the application is made.
inline void isolateIn(const QTemporaryDir& home)
{
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QUANTSCOPE_TEST_PLATFORM", "offscreen").toUtf8());
}

} // namespace qs::test
