#include "tests/bench/measuring.h"
#include "tests/support/check.h"

#include <QElapsedTimer>
#include <QProcess>

using namespace sw;
using namespace sw::test;

namespace {

constexpr int skills = 10'000;
constexpr int repeats = 7;

QStringList listing(const QString &folder)
{
    return {CLI_PROGRAM, "list", "--json", "--library", folder};
}

} // namespace

class ScanningBench final : public QObject
{
    Q_OBJECT

    Scratch scratch;
    double floorMs = 0;

private slots:
    void initTestCase()
    {
        writeLibrary(scratch, "full", skills);
        writeLibrary(scratch, "quarter", skills / 4);
    }

    void listBesideFindAndCat()
    {
        Samples floor;
        Samples full;
        Samples quarter;
        for (int i = 0; i < repeats; ++i) {
            floor.append(millisecondsOf(
                {"find", scratch.path("full"), "-name", "SKILL.md", "-exec", "cat", "{}", "+"}));
            full.append(millisecondsOf(listing(scratch.path("full"))));
            quarter.append(millisecondsOf(listing(scratch.path("quarter"))));
        }
        floorMs = quantile(floor, 0.5);
        report("find and cat, 10,000 skills", floorMs, "ms");
        report("list --json, 10,000 skills", quantile(full, 0.5), "ms");
        report("  beside find and cat", quantile(full, 0.5) / floorMs, "×", 1.5);
        report("  beside 2,500 skills", quantile(full, 0.5) / quantile(quarter, 0.5), "×", 4.4);

        QProcess timed;
        timed.start("time", QStringList{"-f", "%M"} + listing(scratch.path("full")));
        QVERIFY(timed.waitForFinished());
        QCOMPARE(timed.readAllStandardOutput().count("\"available\":true"), skills);
        report("  peak memory", timed.readAllStandardError().trimmed().toDouble() / 1024, "MiB",
               150);
    }

    void peers()
    {
        const QString tools = qEnvironmentVariable("SKILLWRIGHT_PEERS");
        if (tools.isEmpty())
            QSKIP("SKILLWRIGHT_PEERS names no folder with skills-ref and agnix.");
        const QString read = "import sys, pathlib, skills_ref\n"
                             "for file in pathlib.Path(sys.argv[1]).rglob('SKILL.md'): "
                             "skills_ref.read_properties(file.parent)";
        const QString library = scratch.path("full");
        report("skills-ref read_properties, beside find and cat",
               millisecondsOf({tools + "/python", "-c", read, library}) / floorMs, "×");
        report("agnix, beside find and cat",
               millisecondsOf({tools + "/agnix", "--max-files", "0", library}) / floorMs, "×");
        report("lint, beside find and cat",
               millisecondsOf({CLI_PROGRAM, "lint", library}) / floorMs, "×");
    }
};

SW_SUITE(ScanningBench)
#include "scanning_bench.moc"
