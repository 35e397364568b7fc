#include "tests/support/TestMain.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    return qs::test::runTests<QGuiApplication>(argc, argv);
}
