#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace sw::test {
namespace {

QMap<QString, std::unique_ptr<QObject> (*)()> &suites()
{
    static QMap<QString, std::unique_ptr<QObject> (*)()> registered;
    return registered;
}

} // namespace

bool registerSuite(const char *sourceFile, std::unique_ptr<QObject> (*create)())
{
    suites().insert(QFileInfo(sourceFile).baseName().section(u'_', 0, -2), create);
    return true;
}

void isolateProcess()
{
    if (!qEnvironmentVariableIsSet("SKILLWRIGHT_TEST_KEYRING"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent");
    qputenv("XDG_CURRENT_DESKTOP", "GNOME"); // It decides which keychain is asked.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const QTemporaryDir runtimeFolder;
    qputenv("XDG_RUNTIME_DIR", runtimeFolder.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    for (const char *name : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "LANGUAGE",
                             "SKILLWRIGHT_API_KEY", "HF_ENDPOINT"})
        qunsetenv(name);

    // These lead the programs that tests start to other folders and servers. A git hook, for one,
    // sets GIT_DIR to the developer's repository.
    const QRegularExpression leadsOutside(
        "^(GIT_.*|PIP_.*|XDG_(CACHE|STATE)_HOME|DESTDIR|(?i:.*_proxy))$");
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys().filter(leadsOutside))
        qunsetenv(qPrintable(name));
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
}

int runSuites(QStringList arguments)
{
    if (const auto create = suites().value(arguments.value(1))) {
        arguments.removeAt(1);
        return QTest::qExec(create().get(), arguments) == 0 ? 0 : 1;
    }

    // A process for each, or the memory that one has freed would hide the growth of the next.
    bool hasFailed = false;
    for (const QString &name : suites().keys()) {
        arguments.first() = name;
        hasFailed |= QProcess::execute(QCoreApplication::applicationFilePath(), arguments) != 0;
    }
    return hasFailed ? 1 : 0;
}

} // namespace sw::test
