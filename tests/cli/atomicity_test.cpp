#include "core/base/tr.h"
#include "core/store/database.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scratch.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sw;
using namespace sw::test;

/// Each command that changes skills is cut short at one system call after another, by strace.
class AtomicityTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;

    /// -1 if it was killed.
    int run(const QString &command, const QStringList &tracing = {}) const
    {
        const QStringList words = tracing + QStringList{CLI_PROGRAM} + command.split(u' ');
        QProcess process;
        process.setWorkingDirectory(scratch->path());
        process.start(words.first(), words.sliced(1));
        process.waitForFinished();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    void writeSkillAt(const QString &folder, const QByteArray &word) const
    {
        scratch->write(folder + "/SKILL.md", skillText("s", word).toUtf8());
        scratch->write(folder + "/both.md", word);
        scratch->write(folder + u'/' + word + "/only.md", word);
    }

    /// The source's skill is installed and delivered, and both it and the source have changed
    /// since.
    void prepare()
    {
        scratch.emplace();
        writeSkillAt("source/s", "one");
        QCOMPARE(run("install source/s"), 0);
        QCOMPARE(run("deliver s --client agents"), 0);
        scratch->write("home/skills/s/mine/a.md", "mine");
        scratch->write("home/skills/s/one/only.md", "edited");
        writeSkillAt("source/s", "two");
    }

    /// The files and the records, without what differs from one home to the next.
    QString state() const
    {
        QStringList lines;
        for (const char *place : {"home/skills", "home/releases", "home/journal", ".agents"}) {
            for (QDirIterator files(scratch->path(place),
                                    QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QFileInfo file = files.nextFileInfo();
                const bool hasText = file.suffix() == "md";
                lines.append(place
                             + (u' ' + file.fileName().remove(QRegularExpression("[\\da-f]{32}")))
                             + u' ' + (hasText ? scratch->read(file.filePath()) : ""));
            }
        }
        lines.sort();
        const auto records =
            Database::open(scratch->home().databaseFile())
                .value()
                ->select("SELECT (SELECT count(*) FROM installs) || ' ' || (SELECT "
                         "group_concat(body) FROM deliveries) || ' ' || count(*)"
                         " FROM revisions WHERE is_kept OR cause != 'seen'");
        return lines.join(u'\n') + u'\n' + records->first().value(0).toString();
    }

private slots:
    void itIsAllOrNothing_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"install source/s --replace", "update", "install --undo s",
                                    "restore s 1", "release s", "deliver s --client agents"})
            QTest::newRow(command) << command;
    }

    void itIsAllOrNothing()
    {
        QFETCH(QString, command);
        prepare();
        const QString before = state();
        QCOMPARE(run(command), 0);
        const QString after = state();
        QVERIFY(before != after);

        // strace counts each call by itself. SQLite writes so often that a sample has to do.
        const QList<std::pair<QString, int>> faults = {
            {"rename:signal=KILL", 1},    {"renameat2:signal=KILL", 1}, {"mkdir:signal=KILL", 4},
            {"unlink:signal=KILL", 4},    {"pwrite64:signal=KILL", 17}, {"write:error=ENOSPC", 2},
            {"pwrite64:error=ENOSPC", 17}};
        int interruptions = 0;
        for (const auto &[fault, stride] : faults) {
            for (int when = 1;; when += stride) {
                if (state() != before)
                    prepare();
                const QString injection = u"inject=%1:when=%2+"_s.arg(fault).arg(when);
                const int status = run(command, {"strace", "-qq", "-o", "/dev/null", "-E",
                                                 "ASAN_OPTIONS=detect_leaks=0", "-e", injection});
                QCOMPARE(run("deliver"), 0); // The next start.
                const QString now = state();
                QVERIFY2(now == after || (status != 0 && now == before),
                         qPrintable(injection + u'\n' + now));
                if (status == 0)
                    break;
                ++interruptions;
            }
        }
        QVERIFY(interruptions > 5);
    }
};

SW_SUITE(AtomicityTest)
#include "atomicity_test.moc"
