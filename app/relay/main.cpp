#include "core/llm/keyedrelay.h"

#include <QCoreApplication>
#include <QProcess>

#include <cstdio>

/// Runs the server that its arguments name, and relays to it from the listening socket that is its
/// standard input. See OllamaEngine.
int main(int argc, char *argv[])
{
    using sw::KeyedRelay;
    const QCoreApplication application(argc, argv);
    const QStringList command = QCoreApplication::arguments().mid(1);
    const QByteArray key = qgetenv(KeyedRelay::keyVariable);
    KeyedRelay relay(key, KeyedRelay::innerPort);
    if (command.isEmpty() || key.isEmpty() || !relay.setSocketDescriptor(fileno(stdin))) {
        qCritical("Skillwright starts this program by itself, for a local model.");
        return 2;
    }
    qunsetenv(KeyedRelay::keyVariable);

    QProcess server;
    server.setProcessChannelMode(QProcess::ForwardedChannels);
    QObject::connect(&server, &QProcess::finished, &QCoreApplication::quit);
    server.start(command.first(), command.mid(1));
    if (!server.waitForStarted()) {
        qCritical("%s", qUtf8Printable(server.errorString()));
        return 1;
    }
    return QCoreApplication::exec();
}
