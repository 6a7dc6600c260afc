#include "core/base/tr.h"
#include "core/services/logfile.h"
#include "core/services/services.h"
#include "ui/shell/language.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/themechoice.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace sw;

namespace {

QStringList pathsToOpen(const QCoreApplication &application)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A workbench for the skills of language models."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH", Tr::tr("Folders to add to the library, or skill files to open."), "[PATH...]");
    parser.process(application);
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("skillwright");
    QCoreApplication::setApplicationVersion(SKILLWRIGHT_VERSION);
    QGuiApplication::setApplicationDisplayName("Skillwright");
    QGuiApplication::setDesktopFileName("org.skillwright.Skillwright");

    // These options print and exit, and must work without a display.
    const QByteArrayList infoOptions = {"-h", "--help", "-v", "--version"};
    if (std::any_of(argv + 1, argv + argc,
                    [&](const char *argument) { return infoOptions.contains(argument); }))
        pathsToOpen(QCoreApplication(argc, argv));

    QApplication application(argc, argv);
    ui::installTranslations(QLocale::system(), &application);
    const QStringList paths = pathsToOpen(application);
    startLogFile(Home::standard());
    const auto services = Services::open(Home::standard());
    if (!services) {
        qCritical().noquote() << services.error().message;
        ui::makeMessageBox(nullptr, Tr::tr("Skillwright cannot start."), services.error().message)
            ->exec();
        return 1;
    }

    ui::applyStoredTheme((*services)->settings());
    ui::MainWindow window(**services);
    for (const QString &path : paths)
        window.openPath(path);
    window.show();
    return QApplication::exec();
}
