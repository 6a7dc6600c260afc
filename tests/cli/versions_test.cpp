#include "core/base/tr.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/gitrepository.h"

#include <QDir>

#include <deque>

using namespace sw;
using namespace sw::test;

/// `history`, `release` and `restore`.
class VersionsTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<CliRun> cli;

    int run(const QStringList &words)
    {
        cli.emplace(words);
        return cli->exitCode();
    }

    QString promptOf(const QString &reference)
    {
        return run({"prompt", "--skill", reference}) == 0 ? cli->out().trimmed().section(u'\n', -1)
                                                          : cli->err();
    }

    void release(const QString &body, const QString &version)
    {
        scratch->writeSkill("s", body);
        QVERIFY2(run({"release", "s", version}) == 0, qPrintable(cli->err()));
    }

private slots:
    void init() { scratch.emplace(); }

    void restoringIsARevisionAndLeavesTheRestAlone()
    {
        const QString folder = "home/skills/s/";
        const QByteArray first = "\xEF\xBB\xBF---\r\nname: s\r\ndescription: 一\r\n---\r\nOne\r\n";
        scratch->write(folder + "SKILL.md", first);
        QFile::setPermissions(scratch->write(folder + "scripts/a.sh", "a"),
                              QFile::Permissions(0x7755));
        scratch->write(folder + "data.bin", "small");
        QCOMPARE(run({"history", "s"}), 0);

        QVERIFY(QDir(scratch->path(folder + "scripts")).removeRecursively());
        const QByteArray large(5 * 1024 * 1024, 'x');
        scratch->write(folder + "data.bin", large);
        const QStringList untouched = {".env", "node_modules/m/i.js", "credentials.json"};
        for (const QString &name : untouched)
            scratch->write(folder + name, "TOP-SECRET");
        scratch->write(folder + "references/new.md", "Never seen before");
        QCOMPARE(run({"restore", "s", "1"}), 0);
        VERIFY_CONTAINS(cli->err(), "What was there is revision 2. Left alone");
        QCOMPARE(scratch->read(folder + "SKILL.md"), first);
        QVERIFY(QFileInfo(scratch->path(folder + "scripts/a.sh")).isExecutable());
        QVERIFY(!scratch->has(folder + "references")
                && scratch->read(folder + "data.bin") == large);
        for (const QString &name : untouched)
            QCOMPARE(scratch->read(folder + name), "TOP-SECRET");
        QVERIFY(!scratch->read("home/skillwright.db").contains("TOP-SECRET"));

        QCOMPARE(run({"restore", "s", "2"}), 0);
        QCOMPARE(scratch->read(folder + "references/new.md"), "Never seen before");
        QCOMPARE(run({"history", "s", "--json"}), 0);
        QCOMPARE(cli->json()[0]["revision"], 4);
        QCOMPARE(cli->json()[0]["cause"], "restored");
        QCOMPARE(run({"restore", "s", "9"}), 2);
    }

    void aSkillAmongOtherThingsOwnsOnlyItsParts()
    {
        const QString path = scratch->write("Downloads/SKILL.md", skillText("s", "One").toUtf8());
        QCOMPARE(run({"set", path, "instructions", "Two"}), 0);
        scratch->write("Downloads/tax.txt", "Mine");
        QCOMPARE(run({"history", path, "--diff", "1"}), 0);
        QCOMPARE(cli->out(), "--- SKILL.md\n@@ 6\n-One\n+Two\n");
        QCOMPARE(run({"restore", path, "1"}), 0);
        QVERIFY(scratch->read("Downloads/SKILL.md").contains("One")
                && scratch->has("Downloads/tax.txt"));
    }

    void restoringSparesTheProjectAroundASkill()
    {
        const QString path = scratch->write("project/SKILL.md", skillText("s", "One").toUtf8());
        scratch->write("project/src/main.c", "Mine");
        QCOMPARE(run({"set", path, "instructions", "Look in src/"}), 0);
        QCOMPARE(run({"restore", path, "1", "--json"}), 0);
        QCOMPARE(cli->json()["left_alone"], QJsonArray{"src/main.c"});
        QCOMPARE(scratch->read("project/src/main.c"), "Mine");
    }

    void restoringChangesNothingThroughALink()
    {
        scratch->writeSkill("s", "One");
        const QString real = scratch->write("home/skills/s/references/a.md", "Old");
        const QString link = scratch->path("home/skills/s/assets");
        QCOMPARE(run({"history", "s"}), 0);
        QVERIFY(QFile::link("references", link));
        QCOMPARE(run({"history", "s"}), 0);
        scratch->write(real, "New");
        QCOMPARE(run({"restore", "s", "2"}), 0);
        QVERIFY(QFileInfo(link).isSymLink() && scratch->read(real) == "Old");
        QCOMPARE(run({"restore", "s", "1"}), 0);
        QVERIFY(!QFileInfo::exists(link) && scratch->read(real) == "Old");
    }

    void aReleaseSaysWhatItLacks()
    {
        scratch->write("home/skills/s/scripts/scan_secrets.ts", "x");
        scratch->write("home/skills/s/a.p12", "x");
        release("One", "1.0.0");
        VERIFY_CONTAINS(cli->err(), "Left out. Credentials: a.p12.");
        QCOMPARE(run({"release", "s", "--include", "a.p12"}), 0);
        QVERIFY(QFile::remove(scratch->path("home/skills/s/a.p12")));
        QCOMPARE(run({"restore", "s", "1.0.1"}), 0);
        QVERIFY(scratch->has("home/skills/s/a.p12"));
    }

    void versionsCoexistAsReleasesAndFolders()
    {
        release("One", "1.2.0");
        release("Two", "v1.10.0");
        release("Beta", "1.11.0-beta.1");
        scratch->write("home/skills/old/s/SKILL.md",
                       skillText("s", "Three", "version: 3.0.0").toUtf8());
        scratch->writeSkill("s", "Edited since", "version: 1.10.0");
        scratch->writeSkill("user", "Uses", ownFields("uses: [{name: s, version: ~1.2}]"));
        QCOMPARE(promptOf("s@1.2.0"), "One");
        QCOMPARE(promptOf("s@^1.2"), "Two");
        QCOMPARE(promptOf("s@1.11.0-beta.1"), "Beta");
        QCOMPARE(promptOf("s@^3"), "Three");
        QCOMPARE(promptOf(scratch->path("home/skills/s@1.2")), "One");
        VERIFY_CONTAINS(promptOf("s@^2"), "1.2.0, 1.10.0, 1.11.0-beta.1, 3.0.0");
        QCOMPARE(run({"prompt", "--skill", "user"}), 0);
        VERIFY_CONTAINS(cli->out(), "\nOne\n");

        QCOMPARE(run({"release", scratch->path("home/skills/s"), "1.2.0"}), 2);
        VERIFY_CONTAINS(cli->err(), "never changes");
        QCOMPARE(run({"release", "s@1.2.0", "1.2.0", "--deprecate", "Use 1.10"}), 0);
        QCOMPARE(promptOf("s@1.2.0"), "One");
        VERIFY_CONTAINS(cli->err(), "s 1.2.0 is deprecated. Use 1.10");
    }

    void releasesFollowASkillThatWasMoved()
    {
        release("One", "1.0.0");
        QVERIFY(QDir().mkpath(scratch->path("home/skills/work")));
        QVERIFY(QDir().rename(scratch->path("home/skills/s"), scratch->path("home/skills/work/s")));
        scratch->write("home/skills/work/s/SKILL.md", skillText("s", "Two").toUtf8());
        QCOMPARE(promptOf("s@1"), "One");
        QCOMPARE(run({"restore", "s", "1.0.0"}), 0);
        QCOMPARE(promptOf("s"), "One");
    }

    void aNamesakeInheritsNoRelease()
    {
        release("Private", "1.0.0");
        QVERIFY(QDir(scratch->path("home/skills/s")).removeRecursively());
        scratch->write("home/skills/work/s/SKILL.md", "---\nname: s\ndescription: Other\n---\nTwo");
        VERIFY_CONTAINS(promptOf("s@1"), "No version");
    }

    void aDeletedFileComesBack()
    {
        release("One", "1.0.0");
        QVERIFY(QFile::remove(scratch->path("home/skills/s/SKILL.md")));
        QVERIFY2(run({"restore", "s", "1.0.0"}) == 0, qPrintable(cli->err()));
        QCOMPARE(promptOf("s"), "One");
        QVERIFY(QDir(scratch->path("home/skills/s")).removeRecursively());
        QCOMPARE(run({"restore", "s", "1"}), 0);
        QCOMPARE(promptOf("s"), "One");
    }

    void aMovedSkillHasItsHistoryInBothPlaces()
    {
        QCOMPARE(run({"set", scratch->writeSkill("s", "One"), "instructions", "Two"}), 0);
        const QStringList places = {scratch->path("home/skills/s"), scratch->path("s")};
        for (const int to : {1, 0}) {
            QVERIFY(QDir().rename(places[1 - to], places[to]));
            QCOMPARE(run({"history", places[to], "--json"}), 0);
            QCOMPARE(cli->json().toArray().size(), 2);
        }
    }

    void aLargeFileCountsAsAChange()
    {
        scratch->write("home/skills/s/model.bin", QByteArray(5 * 1024 * 1024, 'a'));
        release("One", "1.0.0");
        QCOMPARE(run({"release", "s"}), 2);
        QCOMPARE(run({"release", "s", "1.0.0", "--dry-run"}), 2);
        scratch->write("home/skills/s/model.bin", QByteArray(5 * 1024 * 1024, 'b'));
        QCOMPARE(run({"release", "s"}), 0);
        QCOMPARE(cli->out(), "s@1.0.1\n");
    }

    void theBumpIsProposedWithItsReason()
    {
        scratch->writeSkill("s", "One {a}", "parameters: {a: {default: x}}");
        QCOMPARE(run({"release", "s", "--note", "First"}), 0);
        QCOMPARE(cli->out(), "s@1.0.0\n");
        VERIFY_CONTAINS(scratch->read("home/skills/s/SKILL.md"), "version: 1.0.0");
        QCOMPARE(run({"release", "s"}), 2);
        scratch->writeSkill("s", "Two");
        QCOMPARE(run({"release", "s", "--dry-run", "--json"}), 0);
        QCOMPARE(cli->json()["version"], "2.0.0");
        QCOMPARE(cli->json()["reasons"][0], "The parameter “a” was removed.");
        QCOMPARE(run({"release", "s", "1.0.1"}), 0);
        VERIFY_CONTAINS(cli->err(), "understates");
        QCOMPARE(run({"release", "s", "../1.0"}), 2);
        QCOMPARE(run({"restore", "s", "1.0.0"}), 0);
        QCOMPARE(promptOf("s"), "One x");
    }

    void gitsStatusIsShownAndItsRepositoryLeftAlone()
    {
        const GitRepository repository(*scratch);
        scratch->write("repo/.gitattributes", "*.md filter=spy");
        repository.commitSkill("s", "One");
        const QString spy = "touch " + scratch->path("ran");
        repository.git({"config", "filter.spy.clean", spy});
        repository.git({"config", "core.fsmonitor", spy});
        const QByteArray index = scratch->read("repo/.git/index");
        const QString path = scratch->path("repo/skills/s");
        QCOMPARE(run({"history", path}), 0);
        QCOMPARE(cli->err(), "In git, on main: committed\n");
        QCOMPARE(run({"release", path}), 0);
        QCOMPARE(run({"history", path}), 0);
        QCOMPARE(cli->err(), "In git, on main: modified\n");
        QVERIFY(!scratch->has("ran") && scratch->read("repo/.git/index") == index);
    }

    void aVersionStaysReleasedThroughARenameAndAnEdit()
    {
        release("One", "1.0.0");
        QVERIFY(QDir().rename(scratch->path("home/skills/s"), scratch->path("home/skills/t")));
        scratch->write("home/skills/t/SKILL.md",
                       "---\nname: t\ndescription: New\nversion: 1.1.0\n---\nHalf done");
        QCOMPARE(promptOf("t@^1"), "One");
        QCOMPARE(run({"release", "t", "1.0.0"}), 2);
        QCOMPARE(run({"history", "t", "--json"}), 0);
        QCOMPARE(cli->json()[1]["releases"][0]["version"], "1.0.0");
    }

    void aReleaseIsRestoredFromItsOwnFilesWithoutItsDatabase()
    {
        const QByteArray old(5 * 1024 * 1024, 'a');
        scratch->write("home/skills/s/big.bin", old);
        release("Released", "1.0.0");
        QVERIFY(QFile::remove(scratch->path("home/skillwright.db")));
        scratch->write("home/skills/s/big.bin", old + 'b');
        for (const char *draft : {"A", "B", "C"})
            QCOMPARE(run({"set", scratch->path("home/skills/s"), "instructions", draft}), 0);
        QCOMPARE(run({"restore", "s", "1.0.0"}), 0);
        QCOMPARE(promptOf("s"), "Released");
        QVERIFY(scratch->read("home/skills/s/big.bin") == old);
        QVERIFY(scratch->read("data/Trash/files/big.bin") == old + 'b');
    }

    void programsThatWriteAtOnceLoseNothing()
    {
        const QString path = scratch->writeSkill("s", "One");
        std::deque<CliRun> runs;
        for (int i = 0; i < 6; ++i)
            runs.emplace_back(QStringList{"set", path, u"metadata.k%1"_s.arg(i), "value"});
        for (CliRun &each : runs)
            QCOMPARE(each.exitCode(), 0);
        QCOMPARE(scratch->read(path).count("value"), 6);
        CliRun first({"release", "s", "1.0.0"});
        CliRun second({"release", "s", "1.0.0"});
        QCOMPARE(first.exitCode() + second.exitCode(), 2);
    }

    void skillsThatSwapFoldersKeepTheirOwnReleases()
    {
        release("S", "1.0.0");
        scratch->writeSkill("t", "T");
        QCOMPARE(run({"release", "t"}), 0);
        QDir own(scratch->path("home/skills"));
        QVERIFY(own.rename("s", "x") && own.rename("t", "s") && own.rename("x", "t"));
        QCOMPARE(run({"release", "t", "2.0.0"}), 0);
        QCOMPARE(promptOf("t@2"), "T");
        QCOMPARE(promptOf("s@>=1"), "S");
        QCOMPARE(run({"restore", "s", "1"}), 0);
        QCOMPARE(promptOf("s"), "S");
    }

    void whatGitIgnoresStaysBackThroughRestoresAndOldRevisions()
    {
        const GitRepository repository(*scratch);
        repository.commitSkill("s", "One");
        const QString path = scratch->path("repo/skills/s");
        const QString diary = scratch->write("repo/skills/s/diary.md", "Mine");
        QCOMPARE(run({"history", path}), 0);
        scratch->write("repo/skills/s/.gitignore", "diary.md");
        QVERIFY(QFile::remove(diary));
        QCOMPARE(run({"release", path, "--revision", "1"}), 0);
        VERIFY_CONTAINS(cli->err(), "Ignored by git: diary.md");
        QCOMPARE(run({"restore", path, "1"}), 0);
        QVERIFY(scratch->has("repo/skills/s/.gitignore"));
        scratch->write("repo/skills/s/a.sh", "ls /skill");
        QCOMPARE(run({"script", path, "a.sh"}), 0);
        QVERIFY(cli->out().contains("a.sh") && !cli->out().contains("diary.md"));
        VERIFY_CONTAINS(cli->err(), "diary.md");
    }
};

SW_SUITE(VersionsTest)
#include "versions_test.moc"
