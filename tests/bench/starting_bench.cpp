#include "tests/bench/measuring.h"
#include "tests/support/check.h"
#include "tests/support/windowdriver.h"

#include <QFileInfo>
#include <QProcess>

using namespace sw;
using namespace sw::test;

namespace {

constexpr int startRepeats = 9;

QByteArray statusOf(qint64 process, const QString &part)
{
    QFile file(u"/proc/%1/%2"_s.arg(process).arg(part));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

double residentMiBOf(qint64 process)
{
    return statusOf(process, "statm").split(' ').value(1).toDouble() * 4096 / (1024 * 1024);
}

/// The kernel counts in hundredths of a second.
double processorMsOf(qint64 process)
{
    const QByteArrayList fields = statusOf(process, "stat").split(' ');
    return 10 * (fields.value(13).toDouble() + fields.value(14).toDouble());
}

/// Qt's own log says when a window is first put on the screen.
double msToFirstPaint(const QString &program)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    QElapsedTimer clock;
    clock.start();
    process.start(program, {});
    for (QByteArray log; !log.contains("Flushing"); log = log.right(16) + process.readAll()) {
        if (!process.waitForReadyRead())
            qFatal("%s did not paint", qPrintable(program));
    }
    const double elapsed = elapsedMs(clock);
    process.kill();
    process.waitForFinished();
    return elapsed;
}

} // namespace

class StartingBench final : public QObject
{
    Q_OBJECT

    const QString window = QFileInfo(CLI_PROGRAM).path() + "/skillwright";
    const QString floors = QCoreApplication::applicationDirPath();

private slots:
    void firstPaint()
    {
        const Scratch scratch;
        Samples floor;
        Samples ours;
        for (int i = 0; i < startRepeats; ++i) {
            floor.append(msToFirstPaint(floors + "/bare_window"));
            ours.append(msToFirstPaint(window));
        }
        report("first paint of a bare window with an editor", quantile(floor, 0.5), "ms");
        report("  ours, against that", quantile(ours, 0.5) / quantile(floor, 0.5), "×", 2);
    }

    void idle()
    {
        const Scratch scratch;
        QProcess floor;
        QProcess ours;
        floor.start(floors + "/bare_window", {});
        ours.start(window, {});
        QTest::qWait(5000);
        const double before = processorMsOf(ours.processId());
        QTest::qWait(10'000);
        QCOMPARE(ours.state(), QProcess::Running);
        const double floorMiB = residentMiBOf(floor.processId());
        report("its memory when idle", floorMiB, "MiB");
        report("  ours, against that", residentMiBOf(ours.processId()) / floorMiB, "×", 2.5);
        report("our processor time in ten idle seconds", processorMsOf(ours.processId()) - before,
               "ms", 10);
        for (QProcess *process : {&floor, &ours}) {
            process->kill();
            process->waitForFinished();
        }
    }

    void version()
    {
        Samples floor;
        Samples ours;
        for (int i = 0; i < 5 * startRepeats; ++i) {
            floor.append(millisecondsOf({floors + "/empty_program"}));
            ours.append(millisecondsOf({CLI_PROGRAM, "--version"}));
        }
        report("an empty QCoreApplication", quantile(floor, 0.5), "ms");
        report("  --version, against that", quantile(ours, 0.5) / quantile(floor, 0.5), "×", 2);
    }

    /// A thousand each of answers, edits and changes of the page.
    void soak()
    {
        WindowDriver app;
        app.addProvider();
        app.server.answerWith("An answer with **weight** and `code`.");
        app.scratch.writeSkill("a", "Round 0.");
        app.start();
        double warmMiB = 0;
        for (int round = 1; round <= 1000; ++round) {
            app.editSource(u"Round %1."_s.arg(round - 1), u"Round %1."_s.arg(round));
            app.say("Hi");
            app.press(QKeySequence(u"Ctrl+%1"_s.arg(2 + round % 5)));
            app.press(QKeySequence("Ctrl+1"));
            if (round % 20 == 0) {
                app.press(QKeySequence::Save);
                app.press(QKeySequence("Ctrl+Shift+N"));
                // The server is in this process, and what it keeps is not the window's.
                for (const Exchange &exchange : app.server.posts)
                    exchange.socket->deleteLater();
                app.server.posts.clear();
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (round == 200)
                warmMiB = residentMiBOf(QCoreApplication::applicationPid());
        }
        report("memory after 200 rounds of a soak", warmMiB, "MiB");
        report("  after 1,000, against that",
               residentMiBOf(QCoreApplication::applicationPid()) / warmMiB, "×", 1.1);
    }
};

SW_SUITE(StartingBench)
#include "starting_bench.moc"
