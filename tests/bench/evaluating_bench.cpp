#include "tests/bench/measuring.h"
#include "tests/support/check.h"
#include "tests/support/scriptedjudge.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QProcess>
#include <QTimer>

using namespace sw;
using namespace sw::test;

namespace {

/// Sends `bodies` with that many at once, and reads each answer to its end.
void sendBare(const QUrl &url, QByteArrayList bodies, int jobs)
{
    QEventLoop loop;
    QNetworkAccessManager manager;
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    qsizetype left = bodies.size();
    QObject::connect(&manager, &QNetworkAccessManager::finished, [&](QNetworkReply *reply) {
        reply->readAll();
        reply->deleteLater();
        if (!bodies.isEmpty())
            manager.post(request, bodies.takeLast());
        if (--left == 0)
            loop.quit();
    });
    for (int i = 0; i < jobs; ++i)
        manager.post(request, bodies.takeLast());
    loop.exec();
}

} // namespace

class EvaluatingBench final : public QObject
{
    Q_OBJECT

    struct Measured
    {
        double ms = 0;
        double peakMiB = 0;
    };

    /// The server answers on this thread meanwhile.
    static Measured evaluate(ScriptedServer &server, int cases, int jobs, int skills = 1)
    {
        const Scratch scratch;
        for (int number = 0; number < skills; ++number) {
            const QString name = u"s%1"_s.arg(number);
            scratch.writeSkill(name, instructionsOfSize(3000) + name);
            scratch.write("home/skills/" + name + "/evals/evals.json",
                          casesJson(cases / skills, containsGood));
        }
        server.posts.clear();
        QProcess cli;
        QEventLoop loop;
        QObject::connect(&cli, &QProcess::finished, &loop, &QEventLoop::quit);
        QElapsedTimer clock;
        clock.start();
        cli.start("/usr/bin/time",
                  {"-f", "%M", CLI_PROGRAM, "eval", skills == 1 ? "s0" : "--all", "--no-baseline",
                   "--min-pass", "1", "--jobs", QString::number(jobs), "--base-url",
                   server.baseUrl(), "--model", "small"});
        loop.exec();
        if (cli.exitCode() != 0 || server.postCount() != cases)
            qFatal("The evaluation failed: %s", cli.readAllStandardError().constData());
        return {elapsedMs(clock),
                cli.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024};
    }

private slots:
    void againstAnInstantServer()
    {
        ScriptedServer server;
        server.answerWith("good");
        Samples ours;
        Samples bare;
        double peakMiB = 0;
        for (int round = 0; round < 5; ++round) {
            const Measured measured = evaluate(server, 1000, 4);
            ours.append(measured.ms);
            peakMiB = std::max(peakMiB, measured.peakMiB);
            QByteArrayList bodies;
            for (const Exchange &request : server.posts)
                bodies.append(request.body);
            const std::unique_ptr<QThread> client(
                QThread::create(sendBare, QUrl(server.baseUrl()), bodies, 4));
            QEventLoop loop;
            connect(client.get(), &QThread::finished, &loop, &QEventLoop::quit);
            QElapsedTimer clock;
            clock.start();
            client->start();
            loop.exec();
            bare.append(elapsedMs(clock));
            client->wait();
        }
        report("1,000 requests from a bare QNetworkAccessManager", quantile(bare, 0.5), "ms");
        report("eval of 1,000 cases, against that", quantile(ours, 0.5) / quantile(bare, 0.5), "×",
               2);
        report("  peak memory", peakMiB, "MiB", 80);
        const Measured many = evaluate(server, 10'000, 4);
        report("eval of 10,000 cases, against 1,000", many.ms / quantile(ours, 0.5), "×", 11);
        report("  peak memory", many.peakMiB, "MiB");
    }

    void manySkillsAgainstOne()
    {
        ScriptedServer server;
        server.answerWith("good");
        Samples ratios;
        for (int round = 0; round < 7; ++round)
            ratios.append(evaluate(server, 1200, 4, 300).ms / evaluate(server, 1200, 4).ms);
        report("300 skills of 4 cases, against one of 1,200", quantile(ratios, 0.5), "×", 1.3);
    }

    void againstASlowServer()
    {
        ScriptedServer server;
        server.onPost = [](const Exchange &e) {
            QTimer::singleShot(500, Qt::PreciseTimer, [e] { e.answer("good"); });
        };
        report("64 cases of 500 ms with 32 jobs, against the ideal",
               evaluate(server, 64, 32).ms / 1000, "×", 1.25);
    }
};

SW_SUITE(EvaluatingBench)
#include "evaluating_bench.moc"
