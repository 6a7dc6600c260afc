#include "core/base/tr.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/gitrepository.h"
#include "tests/support/scriptedserver.h"

#include <QCryptographicHash>

using namespace sw;
using namespace sw::test;

/// Installing and updating from repositories as people lay them out.
class RepositoriesTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<GitRepository> repository;
    std::optional<CliRun> cli;

    int run(const QStringList &words)
    {
        cli.emplace(words);
        return cli->exitCode();
    }

    int install(const QStringList &options = {})
    {
        repository->commit();
        return run(QStringList{"install", repository->url()} + options);
    }

    void put(const QString &folder, const QString &body) const
    {
        scratch->write("repo/" + folder + "/SKILL.md",
                       skillText(folder.section(u'/', -1), body).toUtf8());
    }

    QByteArray bodyOf(const QString &name) const
    {
        return scratch->read("home/skills/" + name + "/SKILL.md").trimmed().split('\n').last();
    }

private slots:
    void init()
    {
        scratch.emplace();
        repository.emplace(*scratch);
    }

    void copiesAreOneSkillAndOfNamesakesTheCanonicalOneIsTaken()
    {
        for (const char *folder :
             {".claude/skills/a", ".cursor/skills/a", ".claude/skills/b", "examples/b"})
            put(folder, "Copy");
        put("skills/b", "Canonical");
        QCOMPARE(install({"--skill", "a"}), 0);
        QCOMPARE(run({"install", repository->url(), "--skill", "b"}), 2);
        QCOMPARE(run({"install", repository->url(), "--all"}), 0);
        VERIFY_CONTAINS(cli->err(), "are in: .claude/skills/b, examples/b.");
        QCOMPARE(bodyOf("b"), "Canonical");
    }

    void aSkillAtTheTopHidesNoOthersAndASharedFileIsCopied()
    {
        scratch->write("repo/SKILL.md", skillText("index", "Top").toUtf8());
        put("skills/a", "A");
        scratch->write("repo/common/style.md", "Brief");
        QVERIFY(QFile::link("../../common", scratch->path("repo/skills/a/shared")));
        QCOMPARE(install({"--all"}), 0);
        QCOMPARE(bodyOf("index"), "Top");
        QCOMPARE(scratch->read("home/skills/a/shared/style.md"), "Brief");
    }

    void aPageOnABranchWithASlashInstallsItsSkill()
    {
        put("skills/b", "B");
        repository->commitSkill("a", "Main");
        repository->git({"checkout", "-q", "-b", "feature/x"});
        repository->commitSkill("a", "Feature");
        repository->git({"checkout", "-q", "main"});
        QCOMPARE(run({"install",
                      repository->publishAs("acme/kit") + "/blob/feature/x/skills/a/SKILL.md"}),
                 0);
        QCOMPARE(bodyOf("a"), "Feature");
    }

    void aSubmoduleIsNamedAndBroughtOnlyFromAServerThatTheUserGives()
    {
        const QString address = repository->publishAs("lib");
        const QString commit = repository->commit();
        repository->addSubmodule("skills/a/lib", address, commit);
        repository->addSubmodule("skills/a/local", repository->url(), commit);
        put("skills/a", "A");
        QCOMPARE(install(), 0);
        VERIFY_CONTAINS(cli->err(), "--bring " + address);
        QVERIFY(!scratch->has("home/skills/a/lib"));
        QCOMPARE(run({"install", repository->url(), "--replace", "--bring", address, "--bring",
                      repository->url()}),
                 0);
        VERIFY_CONTAINS(cli->err(), "is not on a server");
        QVERIFY(scratch->has("home/skills/a/lib/README.md")
                && !scratch->has("home/skills/a/local"));
    }

    void anLfsFileIsNamedAndBroughtAndNeverItsPointer()
    {
        const QByteArray real = "The real template";
        const QByteArray hash = QCryptographicHash::hash(real, QCryptographicHash::Sha256).toHex();
        const QByteArray size = QByteArray::number(real.size());
        ScriptedServer server;
        server.onPost = responding(200,
                                   QByteArray("{'objects':[{'oid':'" + hash + "','size':" + size
                                              + ",'actions':{'download':{'href':'"
                                              + server.origin().toUtf8() + "/file'}}}]}")
                                       .replace('\'', '"'),
                                   "application/vnd.git-lfs+json");
        server.onGet = responding(200, real, "application/octet-stream");
        scratch->write("repo/.lfsconfig", "[lfs]\nurl = " + server.origin().toUtf8());
        scratch->write("repo/skills/a/t.docx",
                       "version https://git-lfs.github.com/spec/v1\noid sha256:" + hash + "\nsize "
                           + size + '\n');
        put("skills/a", "A");
        QCOMPARE(install(), 0);
        VERIFY_CONTAINS(cli->err(), "t.docx is kept in Git LFS");
        QVERIFY(server.posts.empty() && !scratch->has("home/skills/a/t.docx"));
        QVERIFY2(run({"install", repository->url(), "--replace", "--bring", server.origin()}) == 0,
                 qPrintable(cli->err()));
        QCOMPARE(scratch->read("home/skills/a/t.docx"), real);
    }

    void anUpdateFollowsAMoveAndNeverTakesANamesake()
    {
        put("web/a", "Shared\n\nlines\n\nWeb");
        put("legal/a", "Shared\n\nlines\n\nLegal");
        QCOMPARE(install({"--path", "web"}), 0);
        repository->git({"mv", "web", "sites"});
        put("sites/a", "Shared\n\nlines\n\nSites");
        repository->commit();
        QVERIFY(QDir().rename(scratch->path("home/skills/a"), scratch->path("home/skills/moved")));
        QCOMPARE(run({"update"}), 0);
        QCOMPARE(bodyOf("moved"), "Sites");
        repository->git({"rm", "-rq", "sites"});
        repository->commit();
        QCOMPARE(run({"update"}), 1);
        QCOMPARE(bodyOf("moved"), "Sites");
    }

    void anUpdateKeepsModesAndSparesANewSkillOfTheName()
    {
        put("skills/a", "One");
        put("skills/b", "One");
        QCOMPARE(install({"--all"}), 0);
        const QString own = scratch->path("home/skills/a/SKILL.md");
        QVERIFY(QFile::setPermissions(own, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QDir(scratch->path("home/skills/b")).removeRecursively());
        scratch->writeSkill("b", "Mine");
        scratch->write("repo/skills/b/run.py", "x");
        repository->commitSkill("a", "Two");
        QCOMPARE(run({"update"}), 0);
        QCOMPARE(bodyOf("a"), "Two");
        QVERIFY(!QFile::permissions(own).testFlag(QFile::ReadOther));
        QVERIFY(!scratch->has("home/skills/b/run.py"));
        QCOMPARE(run({"install", "--undo", "b"}), 2);
    }
};

SW_SUITE(RepositoriesTest)
#include "repositories_test.moc"
