#include "tests/support/suite.h"
#include "ui/widgets/theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    sw::test::isolateProcess();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    sw::ui::applyTheme(sw::ui::Theme::Light);
    return sw::test::runSuites(QApplication::arguments());
}
