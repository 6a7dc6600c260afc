#include "core/sandbox/sandbox.h"
#include "core/work/projectcopy.h"
#include "tests/bench/measuring.h"
#include "tests/support/gitrepository.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/windowdriver.h"
#include "tests/support/workrig.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

using namespace sw;
using namespace sw::test;

namespace {

constexpr int caseCount = 100;
constexpr int commandsInCase = 5;
const QString benchCommand = "echo line >>notes.txt; wc -l notes.txt";

/// Sends each case's `bodies` in turn, 8 cases at once, and starts bubblewrap between them.
void workBare(const QUrl &url, const QByteArrayList &bodies, const QString &parent)
{
    QEventLoop loop;
    QNetworkAccessManager manager;
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    int started = 0;
    int ended = 0;
    std::function<void(int, int)> step = [&](int number, int round) {
        QNetworkReply *reply = manager.post(request, bodies[round]);
        QObject::connect(reply, &QNetworkReply::finished, [&, reply, number, round] {
            reply->deleteLater();
            if (round == commandsInCase) {
                if (++ended == caseCount)
                    loop.quit();
                else if (started < caseCount)
                    step(started++, 0);
                return;
            }
            const QString folder = parent + u'/' + QString::number(number);
            QDir().mkpath(folder);
            const CommandLine command = Sandbox{{{folder, "/work", true}}}.around(
                {"/bin/bash", {"-c", benchCommand}, cleanEnvironment(), "/work"});
            auto *process = new QProcess(&manager);
            QObject::connect(process, &QProcess::finished, [&, process, number, round] {
                process->deleteLater();
                step(number, round + 1);
            });
            process->start(command.program, command.arguments);
        });
    };
    while (started < 8)
        step(started++, 0);
    loop.exec();
}

} // namespace

class WorkingBench final : public QObject
{
    Q_OBJECT

private slots:
    void casesWithCommands()
    {
        ScriptedServer server;
        server.onPost = inEachThread(QList<Script>(commandsInCase, bash(benchCommand)));
        Samples ours;
        Samples bare;
        double peakMiB = 0;
        for (int round = 0; round < 3; ++round) {
            const Scratch scratch;
            scratch.writeSkill("s", instructionsOfSize(3000));
            scratch.write(
                "home/skills/s/evals/evals.json",
                casesJson(caseCount, "'checks': [{'type': 'contains', 'value': 'Done'}]"));
            server.posts.clear();
            QProcess cli;
            QEventLoop loop;
            connect(&cli, &QProcess::finished, &loop, &QEventLoop::quit);
            QElapsedTimer clock;
            clock.start();
            cli.start("/usr/bin/time", {"-f", "%M", CLI_PROGRAM, "eval", "s", "--work",
                                        "--no-baseline", "--min-pass", "1", "--jobs", "8",
                                        "--base-url", server.baseUrl(), "--model", "small"});
            loop.exec();
            ours.append(elapsedMs(clock));
            if (cli.exitCode() != 0 || server.postCount() != caseCount * (commandsInCase + 1))
                qFatal("The evaluation failed: %s", cli.readAllStandardError().constData());
            peakMiB = std::max(
                peakMiB, cli.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024);

            QByteArrayList bodies(commandsInCase + 1);
            for (const Exchange &request : server.posts)
                bodies[request.body.count("\"role\":\"tool\"")] = request.body;
            const std::unique_ptr<QThread> client(
                QThread::create(workBare, QUrl(server.baseUrl()), bodies, scratch.path("bare")));
            connect(client.get(), &QThread::finished, &loop, &QEventLoop::quit);
            clock.start();
            client->start();
            loop.exec();
            bare.append(elapsedMs(clock));
            client->wait();
        }
        report("100 cases of 5 commands from a bare client", quantile(bare, 0.5), "ms");
        report("eval --work, against that", quantile(ours, 0.5) / quantile(bare, 0.5), "×", 1.25);
        report("  peak memory", peakMiB, "MiB", 80);
    }

    void aLargeProject()
    {
        const Scratch scratch;
        const GitRepository repository(scratch);
        for (int i = 0; i < 10'000; ++i)
            scratch.write(u"repo/part%1/file%2.md"_s.arg(i / 50).arg(i),
                          QByteArray::number(i) + instructionsOfSize(500 + i % 20 * 500).toUtf8());
        repository.git({"config", "gc.auto", "0"});
        repository.commit();
        repository.git({"gc", "-q"});
        Samples copies;
        Samples scans;
        for (int round = 0; round < 5; ++round) {
            const QString name = QString::number(round);
            const double copyMs =
                millisecondsOf({"cp", "-r", scratch.path("repo"), scratch.path("copy" + name)});
            QElapsedTimer clock;
            clock.start();
            std::unique_ptr<WorkDir> folder = WorkDir::open(scratch.path("work" + name)).value();
            VERIFY_OK(copyProject(scratch.path("repo"), *folder, {}));
            VERIFY_OK(folder->begin(WorkHistory::initialState, 1, {}));
            copies.append(elapsedMs(clock) / copyMs);
            VERIFY_OK(folder->end());
            VERIFY_OK(folder->begin(1, 2, {}));
            scratch.write("work" + name + "/live/work/part0/file1.md", "changed");
            const double statusMs = millisecondsOf({"git", "-C", scratch.path("repo"), "status"});
            clock.start();
            QCOMPARE(folder->end().value().size(), 1);
            scans.append(elapsedMs(clock) / statusMs);
        }
        report("A project of 10,000 files is ready, against cp -r", quantile(copies, 0.5), "×", 3);
        report("A later turn's changes, against git status", quantile(scans, 0.5), "×", 2);
    }

    void aLongRunStreams()
    {
        WindowDriver app;
        app.addProvider();
        app.start();
        app.click("chatWork");
        app.click("editSetup");
        app.retype("value:max_rounds", "500");
        app.click("applySetup");
        app.server.onPost = [&, calls = 0](const Exchange &exchange) mutable {
            (++calls <= 500 ? bash("seq 20") : answering("The end"))(exchange);
        };
        app.send("Go");
        Samples holds;
        while (app.server.postCount() <= 500) {
            const QDeadlineTimer frame(16);
            holds.append(longestHoldUntil([&] { return frame.hasExpired(); }));
        }
        QTRY_COMPARE(app.text("answerText"), "The end");
        report("500 tool calls into the chat, hold at p99", quantile(holds, 0.99), "ms", 16);
        report("  longest", quantile(holds, 1), "ms");
    }
};

SW_SUITE(WorkingBench)
#include "working_bench.moc"
