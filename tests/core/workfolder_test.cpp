#include "core/run/runner.h"
#include "core/work/projectreview.h"
#include "core/work/workstore.h"
#include "tests/support/gitrepository.h"
#include "tests/support/workrig.h"

#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;

class WorkFolderTest final : public QObject
{
    Q_OBJECT

    std::optional<WorkRig> rig;

    std::unique_ptr<ProjectReview> review() const
    {
        const Run run = rig->lastRun();
        return ProjectReview::open(rig->services->runner().workFolderOf(run), run.id).value();
    }

    QString resendWith(qsizetype index, const QString &command)
    {
        rig->server.play({bash(command), answering("Done")});
        if (!rig->session.resend(rig->session.turns().at(index).id, {"Again"}, rig->skills())
            || !QTest::qWaitFor([this] { return !rig->session.activeRun(); }))
            return "It did not end.";
        return rig->lastRun().toolUses().value(0).result.text;
    }

private slots:
    void init() { rig.emplace(); }

    void cleanup() { rig.reset(); }

    void retryGoesBackToTheFolderOfThatTurn()
    {
        rig->turn({bash("echo 1 >a; mkdir d; echo x >d/b; chmod 700 a; ln -s a link")});
        rig->turn({bash("echo 2 >a; rm -r d link; echo 3 >c; mkdir locked; chmod 0 locked")});
        using enum FileChange::Kind;
        QCOMPARE(rig->lastRun().changes(),
                 (QList<FileChange>{
                     {"a", Modified}, {"c", Added}, {"d/b", Deleted}, {"link", Deleted}}));
        QCOMPARE(resendWith(1, "ls; cat link d/b; stat -c %a a"), "a\nd\nlink\n1\nx\n700");
        QCOMPARE(resendWith(0, "ls -A | wc -l"), "0");
        QCOMPARE(QDir(rig->scratch.home().workFolder()).count(), 3u);
    }

    void aChangeOfTheSameSizeAndTimeIsSeen()
    {
        rig->turn({bash("echo 1 >a; touch -d 2020-01-01 a")});
        rig->turn({bash("echo 2 >a; touch -d 2020-01-01 a")});
        QCOMPARE(rig->lastRun().changes(), (QList<FileChange>{{"a", FileChange::Kind::Modified}}));
    }

    void attachmentsArriveByteForByte()
    {
        const QByteArray text = "\xef\xbb\xbf"
                                "a\r\nb";
        const QByteArray binary("\0\xff\x01", 3);
        rig->server.play({bash("cat 表.csv b.bin | od -An -tx1"), answering("Done")});
        VERIFY_OK(rig->session.send({"Go",
                                     {attachmentOf("表.csv", text, true).value(),
                                      attachmentOf("b.bin", binary, true).value()}},
                                    rig->skills()));
        QTRY_VERIFY(!rig->session.activeRun());
        QCOMPARE(rig->lastRun().toolUses().value(0).result.text, ' ' + (text + binary).toHex(' '));
        VERIFY_CONTAINS(rig->server.posts[0].dialogue().first(), "/work/表.csv");
        QVERIFY(rig->lastRun().changes().isEmpty());
    }

    void aRemovedFolderIsSaidToBeGone()
    {
        rig->turn({writing("a", "1")});
        const QString parent = rig->scratch.home().workFolder();
        const QDateTime later = QDateTime::currentDateTime().addSecs(60);
        pruneWorkFolders(parent, {rig->lastRun().workFolder}, later);
        QCOMPARE(rig->resultOf(bash("cat a")), "1");
        pruneWorkFolders(parent, {}, later);
        QVERIFY(QDir(parent).isEmpty());
        QCOMPARE(rig->resultOf(bash("cat a")), "1"); // From the answer that made it.
        VERIFY_CONTAINS(rig->lastRun().notes().join(u' '), "was removed");
    }

    void aCopyHasTheWorkButNothingPrivate()
    {
        const GitRepository repository(rig->scratch);
        const Scratch &scratch = rig->scratch;
        scratch.write("repo/.gitignore", "build/\nnode_modules/\n");
        scratch.write("repo/main.py", "one\n");
        scratch.write("repo/.env", "A=PRIVATE");
        scratch.write("repo/gone.txt", "PRIVATE");
        repository.commit();
        QFile::remove(scratch.path("repo/gone.txt"));
        repository.commit();
        repository.git({"config", "remote.origin.url", "https://PRIVATE@git.invalid/x"});
        scratch.write("repo/.git/hooks/pre-commit", "PRIVATE");
        scratch.write("repo/build/out", "PRIVATE");
        scratch.write("repo/.my.cnf", "[client]\npassword=PRIVATE9x\n");
        scratch.write("repo/node_modules/left/index.js", "module");
        scratch.write("repo/main.py", "two\n");
        scratch.write("repo/new.py", "new\n");
        rig->setWork({}, scratch.path("repo"));

        const QList<ToolResult> results =
            rig->turn({bash("git status --short"), bash("git diff | tail -2"),
                       bash("grep -r PRIV.TE .; git cat-file --batch-all-objects --batch | grep -a "
                            "PRIV.TE; cat node_modules/left/*"),
                       bash("touch node_modules/x"), writing("main.py", "three\n")});
        QCOMPARE(results.value(0).text, " M main.py\n?? new.py");
        QCOMPARE(results.value(1).text, "-one\n+two");
        QCOMPARE(results.value(2).text, "module");
        QVERIFY(results.value(3).isError);
        VERIFY_CONTAINS(rig->lastRun().notes().join(u' '), ".env");
        QCOMPARE(scratch.read("repo/main.py"), "two\n");
    }

    void applyingSparesWhatIsNotTheModels()
    {
        const Scratch &scratch = rig->scratch;
        for (const char *name : {"a", "b", "old", "sub/c"})
            scratch.write("project/"_L1 + name, "before");
        scratch.write("project/.env", "A=1");
        scratch.write("outside/c", "outside");
        rig->setWork({}, scratch.path("project"));
        rig->turn(
            {bash("for f in a b sub/c .env .envrc; do printf after >$f; done; rm old; mkdir -p "
                  "x/y; printf new >x/y/z; ln -s /etc/passwd out; echo x >.git/hook")});
        scratch.write("project/b", "the user's");
        QDir(scratch.path("project/sub")).removeRecursively();
        QFile::link(scratch.path("outside"), scratch.path("project/sub"));

        QStringList free;
        QStringList sensitive;
        for (const auto &[change, obstacle, isSensitive] : review()->pending()) {
            if (obstacle.isEmpty())
                (isSensitive ? sensitive : free).append(change.path);
            else
                QVERIFY2(!review()->apply({"a", change.path}), qPrintable(change.path));
        }
        QCOMPARE(free, (QStringList{"a", "old", "x/y/z"}));
        QCOMPARE(sensitive, QStringList{".envrc"});
        QCOMPARE(scratch.read("project/a"), "before");

        VERIFY_OK(review()->apply(free));
        QCOMPARE(scratch.read("project/a") + scratch.read("project/x/y/z"), "afternew");
        QVERIFY(!scratch.has("project/old"));
        QCOMPARE(scratch.read("project/b") + scratch.read("project/.env")
                     + scratch.read("outside/c"),
                 "the user'sA=1outside");

        scratch.write("project/a", "later");
        QCOMPARE(review()->undo().value(), QStringList{"a"});
        QCOMPARE(scratch.read("project/a") + scratch.read("project/old"), "laterbefore");
        QVERIFY(!scratch.has("project/x"));
        scratch.write("project/a", "after");
        QCOMPARE(review()->undo().value(), QStringList());
        QCOMPARE(scratch.read("project/a"), "before");
    }

    void aSecondTurnAppliesOnTopOfTheFirst()
    {
        rig->scratch.write("project/a", "1");
        rig->setWork({}, rig->scratch.path("project"));
        for (const char *contents : {"2", "3", "1"}) {
            rig->turn({writing("a", contents)});
            VERIFY_OK(review()->apply({"a"}));
            QCOMPARE(rig->scratch.read("project/a"), contents);
            QVERIFY(review()->pending().isEmpty());
        }
    }

    void theHomeIsNoProject()
    {
        rig->setWork({}, rig->scratch.path());
        QVERIFY(!rig->session.send({"Go"}, rig->skills()));
        QCOMPARE(rig->server.postCount(), 0);
    }

    void pastTheLimitTheOldestGo()
    {
        QStringList names;
        for (int i = 0; i < 3; ++i) {
            rig->session.startNew({});
            rig->setWork();
            rig->turn({bash("head -c 100000 /dev/zero >a")});
            names.append(rig->lastRun().workFolder);
        }
        const QString parent = rig->scratch.home().workFolder();
        pruneWorkFolders(parent, {names.begin(), names.end()},
                         QDateTime::currentDateTime().addSecs(60), 500'000);
        QCOMPARE(QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 2);
        QVERIFY(!QDir(parent).exists(names.first()));
    }

    void anEnvironmentBringsOnlyItsPackages()
    {
        for (const char *name : {"api/pyvenv.cfg", "api/lib/package.py", "api/main.py",
                                 ".venv/pyvenv.cfg", ".venv/lib/other.py"})
            rig->scratch.write("project/"_L1 + name, "x");
        for (const char *name : {"api/.env", ".venv/pip.conf"})
            rig->scratch.write("project/"_L1 + name, "A=PRIVATE");
        rig->setWork({}, rig->scratch.path("project"));
        QCOMPARE(rig->resultOf(bash("echo y >api/main.py; find .venv api -type f | sort")),
                 ".venv/lib/other.py\n.venv/pyvenv.cfg\napi/lib/package.py\napi/main.py\napi/"
                 "pyvenv.cfg");
    }

    void aFolderGivesWayAndPermissionsStay()
    {
        const Scratch &scratch = rig->scratch;
        scratch.write("project/pkg/deep/a", "a");
        scratch.write("project/was", "file");
        const QString settings = scratch.write("project/settings", "before");
        rig->setWork({}, scratch.path("project"));
        rig->turn({bash("rm -r pkg; printf file >pkg; printf after >settings; rm was; mkdir t was; "
                        "touch was/x; ln -s t .husky")});
        QFile::setPermissions(settings, QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(review()->pending().first().isSensitive);

        VERIFY_OK(review()->apply({"pkg", "pkg/deep/a", "settings", "was", "was/x"}));
        QCOMPARE(scratch.read("project/pkg") + scratch.read("project/settings"), "fileafter");
        QVERIFY(!QFile::permissions(settings).testFlag(QFile::ReadOther));
        QCOMPARE(review()->undo().value(), QStringList());
        QCOMPARE(scratch.read("project/pkg/deep/a") + scratch.read("project/was"), "afile");
    }

    void anAttachmentDoesNotPassForTheProjectsFile()
    {
        rig->scratch.write("project/notes.md", "mine");
        rig->setWork({}, rig->scratch.path("project"));
        VERIFY_OK(
            rig->session.send({"Go", {{"notes.md", "text/plain", "attached"}}}, rig->skills()));
        QTRY_VERIFY(!rig->session.activeRun());
        VERIFY_CONTAINS(rig->lastRun().error, "Rename the attachment");
        QCOMPARE(rig->resultOf(bash("cat notes.md")), "mine");
    }

    void stagedWorkAndLineEndsShowAsInTheOriginal()
    {
        const GitRepository repository(rig->scratch);
        repository.git({"config", "core.autocrlf", "true"});
        rig->scratch.write("repo/crlf.txt", "a\r\nb\r\n");
        rig->scratch.write("repo/old.txt", "moved\r\n");
        repository.commit();
        repository.git({"mv", "old.txt", "moved.txt"});
        rig->scratch.write("repo/new.txt", "staged\r\n");
        rig->scratch.write("repo/db.ini", "password=PRIVATE9x\r\n");
        repository.git({"add", "-A"});
        rig->scratch.write("repo/new.txt", "edited\r\n");
        rig->scratch.write("repo/db.ini", "password=\r\n");
        rig->setWork({}, rig->scratch.path("repo"));
        QCOMPARE(
            rig->resultOf(bash("git status --short; git cat-file --batch-all-objects --batch | "
                               "grep -a PRIV.TE; true")),
            "R  old.txt -> moved.txt\nAM new.txt\n?? db.ini");
    }

    void anEnvironmentFindsTheCopyAtTheProjectsPath()
    {
        // The sandbox has a /tmp of its own.
        const QTemporaryDir project("/var/tmp/skillwright-XXXXXX");
        QVERIFY(QDir(project.path()).mkdir("node_modules"));
        rig->setWork({}, project.path());
        QCOMPARE(rig->resultOf(bash("echo copy >a; cat " + project.filePath("a"))), "copy");
        QVERIFY(!QFile::exists(project.filePath("a")));
    }
};

SW_SUITE(WorkFolderTest)
#include "workfolder_test.moc"
