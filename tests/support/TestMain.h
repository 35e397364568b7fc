#pragma once

#include "core/base/Language.h"
#include "tests/support/Isolation.h"

#include <gmock/gmock.h>

namespace qs::test {

/// Runs the tests in English, with no display, and apart from the user's own settings.
template <typename Application>
int runTests(int argc, char** argv)
{
    const QTemporaryDir home;
    isolateIn(home);
    testing::InitGoogleMock(&argc, argv);
    const Application application(argc, argv);
    Application::setOrganizationName("QuantScope");
    Application::setApplicationName("QuantScope");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    useLanguage(QLocale());
    return RUN_ALL_TESTS();
}

} // namespace qs::test
