#pragma once

#include "core/base/Language.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace qs::test {

/// Runs the tests in English, with no display, and apart from the user's own settings.
template <typename Application>
int runTests(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QUANTSCOPE_TEST_PLATFORM", "offscreen").toUtf8());
    testing::InitGoogleMock(&argc, argv);
    const Application application(argc, argv);
    Application::setOrganizationName("QuantScope");
    Application::setApplicationName("QuantScope");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    useLanguage(QLocale());
    return RUN_ALL_TESTS();
}

} // namespace qs::test
