#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/gitrepository.h"
#include "tests/support/variable.h"

#include <QDir>
#include <QDirIterator>

using namespace sw;
using namespace sw::test;

/// `pack`, `install`, `update` and `deliver`, with real git and Python's zipfile.
class SharingTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<CliRun> cli;
    const QString installed = "home/skills/s/SKILL.md";

    int run(const QStringList &words)
    {
        cli.emplace(words);
        return cli->exitCode();
    }

    /// `code` adds to the archive `z`, which has the skill "s". `link()` adds a link.
    QString zip(const QString &code) const
    {
        const QString path = scratch->path("a.zip");
        QProcess::execute("python3", {"-W", "ignore", "-c", R"(import sys, zipfile
def link(name, target):
    info = zipfile.ZipInfo(name); info.external_attr = 0o120777 << 16; z.writestr(info, target)
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z:
    z.writestr('s/SKILL.md', sys.argv[2])
    )" + code,
                                      path, skillText("s", "Zipped")});
        return path;
    }

    QStringList filesIn(const QString &folder) const
    {
        QStringList names;
        for (QDirIterator files(scratch->path(folder), QDir::Files | QDir::Hidden,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            names.append(QDir(scratch->path(folder)).relativeFilePath(files.next()));
        names.sort();
        return names;
    }

private slots:
    void init() { scratch.emplace(); }

    void aSkillSurvivesPackAndInstallWithoutItsSecrets()
    {
        const QByteArray text =
            "\xEF\xBB\xBF---\r\nname: s\r\ndescription: Use when: 好\r\n---\r\nBody";
        scratch->write(installed, text);
        scratch->write("home/skills/s/assets/图.bin", "\0\xFF"_ba);
        QFile::setPermissions(scratch->write("home/skills/s/scripts/a.sh", "a"),
                              QFile::Permissions(0x7755));
        for (const char *name :
             {".env", "scripts/.token", "evals/evals.json", "prod.env", "__pycache__/a.pyc"})
            scratch->write("home/skills/s/"_L1 + name, "TOKEN=hunter2");
        QVERIFY(QFile::link(".env", scratch->path("home/skills/s/settings.txt")));
        QVERIFY(QFile::link(scratch->write("diary.txt", "x"),
                            scratch->path("home/skills/s/notes.txt")));
        scratch->write("home/skills/s/deploy", "-----BEGIN OPENSSH PRIVATE KEY-----\nx");
        QCOMPARE(run({"pack", "s", "--output", scratch->path(installed)}), 1);
        const QString packed = scratch->path("s.skill");
        QCOMPARE(run({"pack", "s", "--output", packed}), 0);
        VERIFY_CONTAINS(cli->err(), "Strict clients will reject it");
        QCOMPARE(QProcess::execute("python3",
                                   {"-m", "zipfile", "-e", packed, scratch->path("unzipped")}),
                 0);
        QCOMPARE(run({"install", packed, "--into", scratch->path("out")}), 0);
        VERIFY_CONTAINS(cli->err(), "Scripts: scripts/a.sh");
        for (const QString folder : {"out", "unzipped"}) {
            QCOMPARE(filesIn(folder),
                     (QStringList{"s/SKILL.md", "s/assets/图.bin", "s/scripts/a.sh"}));
            QCOMPARE(scratch->read(folder + "/s/SKILL.md"), text);
        }
        QVERIFY(QFileInfo(scratch->path("out/s/scripts/a.sh")).isExecutable());

        QCOMPARE(run({"pack", "s", "--output", packed, "--make-valid"}), 0);
        QCOMPARE(run({"install", packed, "--into", scratch->path("valid")}), 0);
        QCOMPARE(run({"lint", "--client", "spec", scratch->path("valid")}), 0);
    }

    void aHarmfulEntryIsNamedAndRefusesOnlyItself_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("named");
        QTest::newRow("upward") << "z.writestr('s/../../x', '')" << "UTF-8: ../../x";
        QTest::newRow("backslashes") << "z.writestr('s\\\\..\\\\..\\\\x', '')" << "UTF-8: ../../x";
        QTest::newRow("absolute") << "z.writestr('/x', '')" << "UTF-8: /x";
        QTest::newRow("link") << "link('s/l', '../../diary')" << "private: l.";
        QTest::newRow("absolute link") << "link('s/l', '/diary')" << "private: l.";
        QTest::newRow("link to a key")
            << "z.writestr('a.p12', ''); link('s/l', '../a.p12')" << "Credentials: l.";
        QTest::newRow("through a link")
            << "link('s/l', 'd'); z.writestr('s/l/x', '')" << "private: l.";
        QTest::newRow("circle") << "link('s/a', '.'); link('s/b', 'b')" << "private: a, b.";
    }

    void aHarmfulEntryIsNamedAndRefusesOnlyItself()
    {
        QFETCH(QString, code);
        QFETCH(QString, named);
        QCOMPARE(run({"install", zip(code), "--into", scratch->path("out")}), 0);
        VERIFY_CONTAINS(cli->err(), named);
        QCOMPARE(filesIn("out"), QStringList{"s/SKILL.md"});
        QVERIFY(!scratch->has("x"));
    }

    void aSkillPastALimitIsRefusedAndTheOthersInstalled_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("reason");
        QTest::newRow("twice") << "z.writestr('t/SKILL.md', '')" << "twice";
        QTest::newRow("many") << "[z.writestr(f't/{i}', '') for i in range(10000)]"
                              << "10,000 entries";
        QTest::newRow("large") << "z.writestr('t/0', bytes(257 << 20))" << "256 MiB";
    }

    void aSkillPastALimitIsRefusedAndTheOthersInstalled()
    {
        QFETCH(QString, code);
        QFETCH(QString, reason);
        const QString archive = zip("z.writestr('t/SKILL.md', 'T'); " + code);
        QCOMPARE(run({"install", archive, "--all", "--dry-run"}), 1);
        QCOMPARE(run({"install", archive, "--all"}), 1);
        VERIFY_CONTAINS(cli->err().replace("10000", "10,000"), reason);
        QCOMPARE(filesIn("home/skills"), QStringList{"s/SKILL.md"});
    }

    void anArchiveFromAnotherSystemInstallsClean()
    {
        QCOMPARE(
            run({"install",
                 zip("z.writestr('s\\\\references\\\\a.md', 'A'); link('s/b.md', "
                     "'references/a.md'); "
                     "z.writestr('__MACOSX/s/._SKILL.md', ''); z.writestr('s/.git/config', '')")}),
            0);
        QCOMPARE(filesIn("home/skills"),
                 (QStringList{"s/SKILL.md", "s/b.md", "s/references/a.md"}));
        QCOMPARE(scratch->read("home/skills/s/b.md"), "A");
        QCOMPARE(run({"install", scratch->write("cut.zip", scratch->read("a.zip").left(90))}), 2);
    }

    void replacingNeedsAFlagAndCanBeUndone()
    {
        scratch->writeSkill("s", "Mine");
        for (const char *name : {".env", "evals/evals.json", "notes.md"})
            scratch->write("home/skills/s/"_L1 + name, "Mine");
        const QStringList before = filesIn("home/skills");
        QCOMPARE(run({"install", zip("pass")}), 2);
        QCOMPARE(run({"install", zip("pass"), "--replace"}), 0);
        QCOMPARE(filesIn("home/skills"),
                 (QStringList{"s/.env", "s/SKILL.md", "s/evals/evals.json"}));
        QCOMPARE(run({"install", zip("pass")}), 0); // It changes nothing, and keeps the undo.
        scratch->writeSkill("s", "Edited since");
        scratch->write("home/skills/s/.env", "A newer key");
        QCOMPARE(run({"install", "--undo", "s"}), 0);
        QCOMPARE(scratch->read("home/skills/s/.env"), "A newer key");
        QCOMPARE(filesIn("home/skills"), before);
        VERIFY_CONTAINS(scratch->read(installed), "Mine");
        VERIFY_CONTAINS(scratch->read("data/Trash/files/s/SKILL.md"), "Edited since");
        QCOMPARE(run({"install", "--undo", "s"}), 2);
    }

    void installingOntoTheSourceLosesNothing()
    {
        scratch->writeSkill("s", "Mine");
        scratch->write("home/skills/s/.env", "x");
        QVERIFY(QFile::link("home/skills", scratch->path("alias")));
        for (const char *into : {"home/skills", "alias"})
            QCOMPARE(run({"install", scratch->path("home/skills/s"), "--into", scratch->path(into),
                          "--replace"}),
                     0);
        QCOMPARE(run({"install", scratch->path("home/skills/s"), "--into",
                      scratch->path("home/skills/s/in")}),
                 2);
        QCOMPARE(filesIn("home/skills"), (QStringList{"s/.env", "s/SKILL.md"}));
    }

    void gitIsReadAtACommitAndRunsNothing()
    {
        const GitRepository repository(*scratch);
        scratch->write("repo/.gitattributes", "* filter=spy");
        const QString first = repository.commitSkill("s", "One");
        repository.commitSkill("t", "Other");
        const QString last = repository.commitSkill("s", "Two");
        const QByteArray spy = "touch " + scratch->path("ran").toUtf8();
        for (const char *hook : {"post-checkout", "reference-transaction"})
            QFile::setPermissions(scratch->write("hooks/"_L1 + hook, "#!/bin/sh\n" + spy),
                                  QFile::Permissions(0x7755));
        scratch->write(".gitconfig", "[core]\nhooksPath=" + scratch->path("hooks").toUtf8()
                                         + "\n[filter \"spy\"]\nsmudge=" + spy);

        QCOMPARE(run({"install", repository.url()}), 2);
        VERIFY_CONTAINS(cli->err(), "It holds: s, t.");
        QCOMPARE(run({"install", repository.url(), "--skill", "s", "--json", "--dry-run"}), 0);
        QCOMPARE(cli->json()["skills"][0]["commit"], last);
        QVERIFY(!scratch->has(installed));
        QCOMPARE(run({"install", repository.url() + u'#' + first.left(8)}), 0);
        QCOMPARE(run({"update"}), 0);
        VERIFY_CONTAINS(scratch->read(installed), "One");
        for (const QByteArray &address :
             {"--upload-pack=" + spy, "ext::" + spy, "ssh://-oProxyCommand=x/y"_ba})
            QCOMPARE(run({"install", "--", address}), 2);
        QCOMPARE(run({"install", repository.url(), "--ref=--upload-pack=" + spy}), 2);
        QVERIFY(!scratch->has("ran"));
    }

    void aLinkOutOfARepositoryIsNotFollowed()
    {
        const GitRepository repository(*scratch);
        repository.commitSkill("s", "One");
        QVERIFY(QFile::link(scratch->write("diary", "x"), scratch->path("repo/skills/s/notes.md")));
        repository.commit();
        for (const QString &source : {repository.url(), scratch->path("repo/skills/s")}) {
            QCOMPARE(run({"install", source}), 0);
            VERIFY_CONTAINS(cli->err(), "private: notes.md");
        }
        QCOMPARE(filesIn("home/skills"), QStringList{"s/SKILL.md"});
    }

    void anUpdateMergesOrShowsTheConflict()
    {
        const GitRepository repository(*scratch);
        repository.commitSkill("s", "A\n\nB\n\nC");
        QCOMPARE(run({"install", repository.url()}), 0);
        scratch->write(installed, skillText("s", "Mine\n\nB\n\nC").toUtf8().replace('\n', "\r\n"));
        scratch->write("home/skills/s/mine.md", "x");
        repository.commitSkill("s", "A\n\nB\n\nTheirs");
        QCOMPARE(run({"update", "--check"}), 0);
        VERIFY_CONTAINS(cli->out(), "-C\n+Theirs\n");
        QCOMPARE(run({"update", "s"}), 0);
        const QByteArray merged = scratch->read(installed);
        VERIFY_CONTAINS(merged, "Mine\r\n\r\nB\r\n\r\nTheirs");

        repository.commitSkill("s", "Clash\n\nB2\n\nTheirs");
        QCOMPARE(run({"update"}), 1);
        VERIFY_CONTAINS(cli->out(), "-Mine\n+Clash\n");
        QCOMPARE(scratch->read(installed), merged);
        QCOMPARE(run({"update", "--keep-mine"}), 0);
        VERIFY_CONTAINS(scratch->read(installed), "Mine\r\n\r\nB2");
        QCOMPARE(run({"update", "--json"}), 0);
        QCOMPARE(cli->json()[0]["state"], "current");
        QCOMPARE(run({"install", "--undo", "s"}), 0);
        QCOMPARE(scratch->read(installed), merged);
        QCOMPARE(run({"update", "--take-theirs"}), 0);
        QVERIFY(scratch->read(installed).contains("Clash")
                && scratch->has("home/skills/s/mine.md"));
    }

    void aDeliveryIsValidFilledInAndKnownToBeStale()
    {
        const QString fields = "version: 1.10\ntags: [a]\nparameters: {price: {required: true}, "
                               "text: {source: message}}";
        scratch->writeSkill("s", "Sell {text} for {price}.", fields);
        const QString copy = ".claude/skills/s/SKILL.md";
        QCOMPARE(run({"deliver", "s", "--client", "claude-code"}), 2);
        QCOMPARE(run({"deliver", "s", "--client", "claude-code", "--set", "s.price=$1,200"}), 0);
        VERIFY_CONTAINS(scratch->read(copy), "---\n\nSell $ARGUMENTS for \\$1,200.\n");
        QCOMPARE(run({"lint", "--client", "spec", scratch->path(copy)}), 0);
        QCOMPARE(run({"deliver", "s", "--client", "codex", "--link", "--set", "s.price=1"}), 2);

        scratch->writeSkill("s", "Buy {text} for {price}.", fields);
        QCOMPARE(run({"deliver", "--json"}), 0);
        QCOMPARE(cli->json()[0]["state"], "stale");
        QCOMPARE(run({"deliver", "--stale"}), 0);
        VERIFY_CONTAINS(scratch->read(copy), "Buy $ARGUMENTS for \\$1,200.");
        scratch->write(copy, "Edited there");
        QCOMPARE(run({"deliver", "s", "--client", "claude-code", "--set", "s.price=1"}), 2);
        QCOMPARE(scratch->read(copy), "Edited there");
    }

    void aCopyOverALinkLeavesTheSkillAlone()
    {
        scratch->writeSkill("s", "One");
        scratch->write("home/skills/s/evals/evals.json", "[]");
        QCOMPARE(run({"deliver", "s", "--client", "agents", "--link"}), 0);
        QVERIFY(QFileInfo(scratch->path(".agents/skills/s")).isSymLink());
        QCOMPARE(run({"deliver", "s", "--client", "agents"}), 0);
        QCOMPARE(filesIn(".agents/skills"), QStringList{"s/SKILL.md"});
        QVERIFY(scratch->has("home/skills/s/evals/evals.json"));
        QCOMPARE(run({"deliver", "s", "--client", "openclaw", "--project", scratch->path("home"),
                      "--replace"}),
                 2);
    }

    void aSkillThatIsListedThroughTheClientsLinkKeepsIt()
    {
        scratch->write("repo/s/SKILL.md", skillText("s", "One").toUtf8());
        const QString link = scratch->path(".claude/skills/s");
        QVERIFY(QDir().mkpath(QFileInfo(link).path()) && QFile::link("../../repo/s", link));
        QCOMPARE(
            run({"deliver", "s", "--library", QFileInfo(link).path(), "--client", "claude-code"}),
            2);
        QVERIFY(QFileInfo(link).isSymLink() && scratch->has(".claude/skills/s/SKILL.md"));
    }

    void aDeliveryInheritsNoSecretAndWarnsOfItsOwn()
    {
        scratch->writeSkill("s", "Use ghp_" + QString("aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"));
        scratch->write(".agents/skills/s/SKILL.md", "Another");
        scratch->write(".agents/skills/s/.env", "Its key");
        QCOMPARE(run({"deliver", "s", "--client", "agents", "--replace"}), 0);
        VERIFY_CONTAINS(cli->err(), "looks like a real key");
        QCOMPARE(filesIn(".agents/skills"), QStringList{"s/SKILL.md"});
    }

    void aDeliveredRangeFollowsItsReleases()
    {
        scratch->writeSkill("s", "One");
        QCOMPARE(run({"release", "s"}), 0);
        QCOMPARE(run({"deliver", "s@^1", "--client", "agents"}), 0);
        QCOMPARE(run({"set", scratch->path(installed), "instructions", "Two"}), 0);
        QCOMPARE(run({"deliver", "--json"}), 0);
        QCOMPARE(cli->json()[0]["state"], "current");
        QCOMPARE(run({"release", "s"}), 0);
        QCOMPARE(run({"deliver", "--stale"}), 0);
        VERIFY_CONTAINS(scratch->read(".agents/skills/s/SKILL.md"), "Two");

        scratch->writeSkill("s", "Unreleased", "version: 1.2.0");
        QCOMPARE(run({"deliver", "s@^1", "--client", "agents"}), 0);
        scratch->writeSkill("s", "Breaking", "version: 2.0.0");
        QCOMPARE(run({"deliver", "--stale"}), 0);
        VERIFY_CONTAINS(scratch->read(".agents/skills/s/SKILL.md"), "Two");
    }

    void aSkillInsideAnotherUpdatesFromABranchThatLooksLikeACommit()
    {
        const GitRepository repository(*scratch);
        repository.git({"checkout", "-q", "-b", "20260101"});
        scratch->write("repo/SKILL.md", skillText("outer", "Outer").toUtf8());
        repository.commitSkill("s", "One");
        QCOMPARE(run({"install", repository.url() + "#20260101", "--path", "skills/s"}), 0);
        repository.commitSkill("s", "Two");
        QCOMPARE(run({"update"}), 0);
        VERIFY_CONTAINS(scratch->read(installed), "Two");
    }

    void aGuardIsNeverDroppedUnasked()
    {
        scratch->writeSkill("s", "Deploy.", "disable-model-invocation: true");
        QCOMPARE(run({"deliver", "s", "--client", "claude-code"}), 2);
        QCOMPARE(run({"deliver", "s", "--client", "claude-code", "--keep-client-keys"}), 0);
        VERIFY_CONTAINS(scratch->read(".claude/skills/s/SKILL.md"),
                        "\ndisable-model-invocation: true\n");
    }

    void contentGoesEverywhereAndWhatIsHeldBackIsNamed()
    {
        const GitRepository repository(*scratch);
        repository.commitSkill("s", "One");
        const QStringList content = {".env.example", "SKILL.md", "assets/_rels/.rels",
                                     "assets/reset-password.html"};
        for (const QString &name : {content[0], content[2], content[3], u"notes/mine.md"_s})
            scratch->write("repo/skills/s/" + name, "KEY=");
        scratch->write("repo/.gitignore", "notes/");
        const QString folder = scratch->path("repo/skills/s");
        QCOMPARE(run({"deliver", folder, "--client", "agents"}), 0);
        VERIFY_CONTAINS(cli->err(), "Ignored by git: notes.");
        QCOMPARE(filesIn(".agents/skills/s"), content);
        QCOMPARE(run({"install", folder}), 0);
        VERIFY_CONTAINS(cli->err(), "Ignored by git: notes.");
        QCOMPARE(filesIn("home/skills/s"), content);
        QCOMPARE(run({"deliver", folder, "--client", "agents", "--include", "notes"}), 0);
        QVERIFY(scratch->has(".agents/skills/s/notes/mine.md"));

        scratch->write("repo/.gitignore", "notes/\nskills/t/");
        scratch->write("repo/skills/t/SKILL.md", skillText("t", "Two").toUtf8());
        scratch->write("repo/skills/t/a.md", "A");
        QCOMPARE(run({"deliver", scratch->path("repo/skills/t"), "--client", "agents"}), 0);
        QVERIFY(scratch->has(".agents/skills/t/a.md"));
    }

    void aKeyInProseStopsAPackUntilItIsAgreedTo()
    {
        scratch->writeSkill("s", "Use ghp_" + QString("aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"));
        const QStringList pack = {"pack", "s", "--output", scratch->path("s.skill")};
        QCOMPARE(run(pack), 2);
        QVERIFY(!scratch->has("s.skill"));
        QCOMPARE(run(pack + QStringList{"--include", "SKILL.md"}), 0);
    }

    void aDeliveryGoesWhereTheClientSaysAndTellsItsChanges()
    {
        scratch->write(installed,
                       "---\nname: s\ndescription: \"a --- b\"\nallowed-tools: []\n---\nOne");
        const Variable codex("CODEX_HOME", scratch->path("profile"));
        QCOMPARE(run({"deliver", "s", "--client", "codex"}), 0);
        QVERIFY(scratch->has("profile/skills/s/SKILL.md"));
        VERIFY_CONTAINS(cli->err(), "In “description”, three hyphens");
        VERIFY_CONTAINS(cli->err(), "“allowed-tools” was dropped");
    }

    void outputThatIsLostIsAFailure()
    {
        scratch->writeSkill("s", "One");
        QCOMPARE(
            QProcess::execute("sh", {"-c", "\"$0\" prompt --skill s >/dev/full 2>&1", CLI_PROGRAM}),
            1);
    }

    void theUsersKeysSurviveAnInstallAndItsUndo()
    {
        scratch->writeSkill("s", "Mine");
        scratch->write("home/skills/s/.env", "Mine");
        scratch->write("home/skills/s/a.env", "KEY=hunter2\nTOKEN=hunter2");
        const QString archive =
            zip("z.writestr('s/.env', 'Theirs'); z.writestr('s/a.env', 'TOKEN=')");
        QCOMPARE(run({"install", archive, "--replace", "--include", ".env"}), 0);
        VERIFY_CONTAINS(cli->err(), "Yours stay, since they hold a secret: a.env.");
        QCOMPARE(scratch->read("home/skills/s/.env"), "Theirs");
        zip("z.writestr('s/.env', 'Theirs'); z.writestr('s/a.env', 'NEW=')");
        QCOMPARE(run({"update", "--check"}), 1);
        QVERIFY(!cli->out().contains("hunter2"));
        QCOMPARE(run({"install", "--undo", "s"}), 0);
        QCOMPARE(scratch->read("home/skills/s/.env"), "Mine");
    }

    void aDeliveryMustLoadAndAManualSkillStaysManual()
    {
        scratch->writeSkill("s", "Body", "disable-model-invocation: true");
        QCOMPARE(run({"deliver", "s", "--client", "nanobot"}), 2);
        VERIFY_CONTAINS(cli->err(), "would offer it to the model");
        QCOMPARE(run({"deliver", "s", "--client", "codex"}), 0);
        VERIFY_CONTAINS(scratch->read(".codex/skills/s/agents/openai.yaml"),
                        "allow_implicit_invocation: false");
        QCOMPARE(run({"deliver", "s", "--client", "codex", "--project", scratch->path("home")}), 0);
        QVERIFY(scratch->has("home/.codex/skills/s/SKILL.md") && !scratch->has("home/.agents"));

        scratch->writeSkill("周报", "Body");
        QCOMPARE(run({"deliver", "周报", "--client", "copilot"}), 2);
        VERIFY_CONTAINS(cli->err(), "will not load it");
    }

    /// The figures are those of the real clients.
    void aCatalogIsCutAsTheClientCutsIt()
    {
        for (int i = 100; i < 160; ++i)
            scratch->write(u"many/s%1/SKILL.md"_s.arg(i),
                           u"---\nname: s%1\ndescription: %2\n---\nBody"_s.arg(i)
                               .arg(QString(1000, u'x'))
                               .toUtf8());
        const auto summary = [this](const QString &client) {
            run({"catalog", "--client", client, scratch->path("many")});
            return cli->err();
        };
        VERIFY_CONTAINS(summary("claude-code"), "Whole: 23. Shortened: 0. Name only: 37.");
        VERIFY_CONTAINS(summary("codex"), "Whole: 0. Shortened: 60.");
        VERIFY_CONTAINS(summary("copilot"), "Whole: 13. Shortened: 0. Name only: 47.");
        VERIFY_CONTAINS(summary("nanobot"), "Whole: 60.");
        run({"catalog", "--client", "claude-code", SOURCE_DIR "/skills/meeting-minutes"});
        VERIFY_CONTAINS(cli->err(), "Whole: 0. Shortened: 1.");
    }
};

SW_SUITE(SharingTest)
#include "sharing_test.moc"
