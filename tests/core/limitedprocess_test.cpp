#include "core/sandbox/limitedprocess.h"
#include "core/sandbox/processtree.h"
#include "tests/support/awaiting.h"
#include "tests/support/scriptrig.h"

using namespace sw;
using namespace sw::test;

/// The limits of a command, in the real bubblewrap.
class LimitedProcessTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    QByteArray output;

    Result<int> run(const QString &code)
    {
        const QString folder = scratch->path("quota");
        QDir().mkpath(folder);
        const Sandbox box{{{folder, "/tmp", true}, {folder, "/dev/shm", true}}};
        LimitedProcess process(box.around({"bash", {"-c", code}, cleanEnvironment(), "/tmp"}),
                               {folder, 8 * limits::MiB, 50}, 1000);
        output.clear();
        connect(&process, &LimitedProcess::printed, this,
                [this](QProcess::ProcessChannel, const QByteArray &bytes) { output += bytes; });
        return awaited<Result<int>>([&](QObject *context, const auto &done) {
            connect(&process, &LimitedProcess::finished, context, done);
        });
    }

private slots:
    void init() { scratch.emplace(); }

    void aBreachIsNamed_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("errorCode");
        QTest::addColumn<QString>("message");
        const QString fill = "head -c 5M /dev/zero";
        QTest::newRow("output") << "yes" << "limit" << "of output";
        QTest::newRow("processes")
            << "for i in {1..400}; do sleep 60 & done; wait" << "limit" << "256 processes";
        QTest::newRow("files") << "touch {1..60}; sleep 60" << "disk" << "50 files";
        QTest::newRow("quickly") << fill + " >a; " + fill + " >/dev/shm/b" << "disk" << "8 MiB";
        QTest::newRow("later") << "sleep 0.5; " + fill + " | tee a >b; sleep 60" << "disk"
                               << "8 MiB";
        QTest::newRow("one endless file") << "cat /dev/zero >a" << "disk" << "8 MiB";
        QTest::newRow("unlisted") << "mkdir -m 300 d; " + fill + " | tee d/a >d/b" << "disk"
                                  << "8 MiB";
        QTest::newRow("unlinked") << "exec 3>a 4>b; rm a b; " + fill + " >&3; " + fill
                                         + " >&4; sleep 60"
                                  << "disk" << "8 MiB";
    }

    void aBreachIsNamed()
    {
        QFETCH(QString, code);
        QFETCH(QString, errorCode);
        QFETCH(QString, message);
        const Result<int> outcome = run(code);
        QVERIFY(!outcome);
        QCOMPARE(outcome.error().code, errorCode);
        VERIFY_CONTAINS(outcome.error().message, message);
        QVERIFY(output.size() <= 1000);
    }

    void aFullFolderCanBeEmptied()
    {
        QVERIFY(!run("touch {1..60}"));
        QCOMPARE(run("rm *; exit 3").value_or(-1), 3);
    }

    void theKernelBoundsTheNumberOfTasks()
    {
        if (QVersionNumber::fromString(QSysInfo::kernelVersion()) < QVersionNumber(5, 14))
            QSKIP("This kernel counts all of a user's processes together.");
        QCOMPARE(run("ulimit -Hu").value_or(-1), 0);
        QCOMPARE(output.trimmed().toInt(), limits::sandboxTasks);
    }

    void sharedMemoryCountsOnce()
    {
        QProcess python;
        python.start("/usr/bin/python3",
                     {"-c", "import os, sys\ndata = b'x' * (100 << 20)\n"
                            "if all(os.fork() for _ in range(4)): print(flush=True)\n"
                            "sys.stdin.read()"});
        QVERIFY(python.waitForReadyRead());
        QTRY_COMPARE(listTree(python.processId(), 10).size(), 5);
        const QList<TreeMember> tree = listTree(python.processId(), 10);
        QVERIFY(!exceedsMemory(tree, 200 * limits::MiB));
        QVERIFY(exceedsMemory(tree, 90 * limits::MiB));
        python.closeWriteChannel();
        QVERIFY(python.waitForFinished());
    }
};

SW_SUITE(LimitedProcessTest)
#include "limitedprocess_test.moc"
