#include "tests/bench/measuring.h"
#include "tests/support/check.h"

#include <QDirIterator>

using namespace sw;
using namespace sw::test;

class InstallingBench final : public QObject
{
    Q_OBJECT

    struct Cost
    {
        double seconds = 0; ///< Of processor time.
        double mebibytes = 0;
    };

    static Cost costOf(const Scratch &scratch, const QStringList &command)
    {
        millisecondsOf(
            QStringList{"/usr/bin/time", "-q", "-o", scratch.path("cost"), "-f", "%U %S %M"}
            + command);
        const QByteArrayList fields = scratch.read("cost").trimmed().split(' ');
        return {fields.value(0).toDouble() + fields.value(1).toDouble(),
                fields.value(2).toDouble() / 1024};
    }

    /// Of `cp -r`, `install`, `update` and `lint --fix`.
    static QList<double> secondsFor(int count)
    {
        const Scratch scratch;
        const QString source = scratch.path("source");
        writeLibrary(scratch, "source", count);
        QList<double> seconds = {
            costOf(scratch, {"cp", "-r", source, scratch.path("copy")}).seconds,
            costOf(scratch, {CLI_PROGRAM, "install", source, "--all"}).seconds};
        for (QDirIterator files(source, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            scratch.write(path,
                          scratch.read(path) + "A new line, with an invisible\u200B character.\n");
        }
        return seconds << costOf(scratch, {CLI_PROGRAM, "update"}).seconds
                       << costOf(scratch, {CLI_PROGRAM, "lint", "--fix"}).seconds;
    }

private slots:
    void manySkillsBesideCp()
    {
        const QList<double> few = secondsFor(200);
        const QList<double> many = secondsFor(2000);
        report("cp -r of 2,000 skills", many[0], "s");
        report("installing them, over that", many[1] / many[0], "x", 10);
        report("updating them, over that", many[2] / many[0], "x", 10);
        report("installing 2,000, over 200", many[1] / few[1], "x", 12);
        report("updating 2,000, over 200", many[2] / few[2], "x", 12);
        report("fixing 2,000, over 200", many[3] / few[3], "x", 12);
    }

    void oneFileOfALargeSkill()
    {
        const Scratch scratch;
        scratch.write("s/SKILL.md", skillText("s", "One").toUtf8());
        scratch.write("s/model.bin", QByteArray(qsizetype(240) << 20, 'x'));
        costOf(scratch, {CLI_PROGRAM, "install", scratch.path("s")});
        scratch.write("s/SKILL.md", skillText("s", "Two").toUtf8());
        const Cost update = costOf(scratch, {CLI_PROGRAM, "update"});
        QVERIFY(scratch.read("home/skills/s/SKILL.md").contains("Two"));
        report("updating one file of a 240 MiB skill", update.seconds, "s");
        report("its memory", update.mebibytes, "MiB", 64);
    }
};

SW_SUITE(InstallingBench)
#include "installing_bench.moc"
