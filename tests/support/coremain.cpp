#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    sw::test::isolateProcess();
    const QCoreApplication application(argc, argv);
    return sw::test::runSuites(QCoreApplication::arguments());
}
