#include "core/sandbox/sandbox.h"
#include "tests/bench/measuring.h"
#include "tests/support/clientrig.h"
#include "tests/support/realclients.h"

#include <QEventLoop>

using namespace sw;
using namespace sw::test;

class ClientSpeedTest final : public QObject
{
    Q_OBJECT

    /// Keeps this process's server answering meanwhile.
    static double timeOf(QProcess &process, const QString &program, const QStringList &arguments)
    {
        QEventLoop loop;
        connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
        QElapsedTimer clock;
        clock.start();
        process.start(program, arguments);
        process.write("Hello");
        process.closeWriteChannel();
        loop.exec();
        if (process.exitCode() != 0)
            qFatal("The run failed: %s", process.readAllStandardError().constData());
        return elapsedMs(clock);
    }

    /// The same client with the same settings, without a sandbox or a relay.
    static double timeOfBare(const ClientRig &rig, const QString &client, const QString &folder)
    {
        const auto adapter = ClientAdapter::create(client);
        const ClientLaunch launch{"small"};
        const QString home = rig.scratch.path(folder + "/home");
        for (const auto &[name, text] : adapter->files(launch).toStdMap())
            rig.scratch.write(home + u'/' + name, text.toUtf8());
        rig.scratch.write(home + "/skills/demo/SKILL.md", skillText("demo", "Rhyme.").toUtf8());
        QProcessEnvironment environment = cleanEnvironment();
        environment.insert("HOME", home);
        environment.insert("CLIENT", realClient(client));
        environment.insert("RELAY_URL", rig.server.origin());
        environment.insert("RELAY_TOKEN", "made-up");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(rig.scratch.path(folder));
        return timeOf(process, "bash",
                      {"-c", adapter->command(launch).replace(ClientAdapter::homePath, home)});
    }

private slots:
    void aRunBesideTheBareClient()
    {
        for (const QString &client : runnableClientIds()) {
            ClientRig rig;
            rig.use(client, realClient(client));
            const QList<Script> errand = {clientCommand(client, "echo a >a.txt"),
                                          clientCommand(client, "cat a.txt"), clientReply("Done.")};
            Samples ours;
            Samples bare;
            for (int round = 0; round < 7; ++round) {
                QProcess cli;
                rig.server.play(errand);
                ours.append(
                    timeOf(cli, CLI_PROGRAM, {"chat", "--skill", "demo", "--client", client, "-"}));
                rig.server.play(errand);
                bare.append(timeOfBare(rig, client, "bare" + QString::number(round)));
            }
            report(qPrintable(client + " by itself"), quantile(bare, 0.5), "ms");
            report(qPrintable("A run in " + client), quantile(ours, 0.5) / quantile(bare, 0.5), "x",
                   1.3);
        }
    }
};

SW_SUITE(ClientSpeedTest)
#include "clientspeed_test.moc"
