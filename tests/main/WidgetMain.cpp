#include "tests/support/TestMain.h"

#include <QApplication>

int main(int argc, char** argv)
{
    return qs::test::runTests<QApplication>(argc, argv);
}
