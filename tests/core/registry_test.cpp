#include "core/library/library.h"
#include "core/library/pythonversion.h"
#include "core/library/scan.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptrig.h"

#include <QDir>
#include <QProcess>
#include <QSaveFile>
#include <QSignalSpy>
#include <QStringEncoder>

using namespace sw;
using namespace sw::test;

class RegistryTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::unique_ptr<QSettings> settings;
    std::optional<Library> library;

    Catalog scan() const
    {
        return scanSources(
            {{scratch->home().skillsFolder()}},
            {.environment = std::make_shared<Environment>(Toolchain::of(scratch->home()))});
    }

    QString standingOf(const QString &name) const
    {
        const Catalog catalog = scan();
        QStringList messages;
        for (const Diagnostic &diagnostic :
             catalog.entryAt(catalog.locate(name).value())->libraryDiagnostics())
            messages.append(diagnostic.message);
        return messages.join(u'\n');
    }

    void startLibrary()
    {
        settings = scratch->home().openSettings().value();
        library.emplace(scratch->home(), *settings);
        library->rescan();
        QTRY_VERIFY(!library->isScanning());
    }

    /// The names and versions of the user's skills, such as "a=1 b=2".
    QString listed() const
    {
        QStringList skills;
        for (const CatalogEntry &entry : library->catalog().entries()) {
            if (!entry.isBundled())
                skills.append(entry.skill.name + u'=' + entry.skill.version);
        }
        return skills.join(u' ');
    }

private slots:
    void init() { scratch.emplace(); }
    void cleanup() { library.reset(); }

    void skillsAreIndexedByTagAndUse()
    {
        scratch->writeSkill("a", "A", ownFields("tags: [Legal, legal], uses: [b]"));
        scratch->writeSkill("b", "B", "tags: legal, other");
        const Catalog catalog = scan();
        QCOMPARE(catalog.withTag("LEGAL").size(), 2);
        QCOMPARE(catalog.withTag("other").first()->skill.name, "b");
        QCOMPARE(catalog.usersOf("b").first()->skill.name, "a");
        QVERIFY(catalog.usersOf("a").isEmpty());
    }

    void usesAreResolvedWhenAllAreRead()
    {
        scratch->writeSkill("a", "A", ownFields("uses: [z, {name: absent, optional: true}]"));
        scratch->writeSkill("z", "Z", "version: 1.0.0");
        scratch->writeSkill("old", "O", ownFields("uses: [z@^2]"));
        scratch->writeSkill("into", "I", ownFields("uses: [p]"));
        scratch->writeSkill("p", "P", ownFields("uses: [q]"));
        scratch->writeSkill("q", "Q", ownFields("uses: [p]"));
        QCOMPARE(standingOf("a"), "");
        VERIFY_CONTAINS(standingOf("old"), "The library has: 1.0.0");
        for (const char *name : {"into", "p", "q"})
            VERIFY_CONTAINS(standingOf(name), "circle: p → q → p.");
    }

    void requirementsAreCheckedWithoutImportingAnything()
    {
        const QString python = makeOwnPython(*scratch, "My_Pkg-1.10.0");
        scratch->write("python/lib/" + QDir(python + "/lib").entryList({"python*"}).first()
                           + "/site-packages/my_pkg.py",
                       "open('" + scratch->path("imported").toUtf8() + "', 'w')");
        QVERIFY(storeToolFolders(scratch->home(), {python}));

        scratch->writeSkill("met", "M",
                            "requires: {python: [python>=3, 'my.pkg[x]>=1.9,<2', 'w; sys_platform "
                            "== \"win32\"', any editor], bins: sh, env: [HOME]}");
        QCOMPARE(standingOf("met"), "");
        QVERIFY(!scratch->has("imported"));

        scratch->writeSkill(
            "unmet", "U",
            "requires: [python>=99, my-pkg>=2]\n"
            R"(metadata: {"nanobot": {"requires": {"bins": ["no-such-tool", "a; b"], "env": ["NO_SUCH_KEY"]}}})");
        scratch->write("home/skills/unmet/requirements.txt",
                       QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(
                           u"# c\r\n-i x\r\nabsent==1 \\\r\n --hash=a\r\nmy-pkg>=2\r\n"));
        const QString standing = standingOf("unmet");
        QCOMPARE(standing.count(u'\n'), 5);
        for (const char *part :
             {"needs Python >=99", "version 1.10.0 is installed. Run: skillwright-cli environment",
              "absent==1 is not installed", "“no-such-tool” is not on the PATH",
              "“a; b” is not on the PATH.\n", "export NO_SUCH_KEY="})
            VERIFY_CONTAINS(standing, part);
        QVERIFY(!scan().entries().last().isAvailable());
    }

    void versionsCompareAsPipDoes()
    {
        for (const char *specifiers :
             {"", "==1.10", "==1.*", "~=1.9", ">1.10rc1", "!=1.1", "<1.10.post1", ">=1.2,<2"})
            QVERIFY2(meetsSpecifiers("1.10.0+cpu", specifiers), specifiers);
        for (const char *specifiers :
             {"==1.1", "==1.1.*", "~=1.9.0", ">1.10", "!=1.*", "<=1.10.dev1"})
            QVERIFY2(!meetsSpecifiers("1.10.0", specifiers), specifiers);
        QVERIFY(markerHolds("python_version == '3.11' and os_name != 'nt'", "3.11.2"));
        QVERIFY(markerHolds("(os_name == 'nt' or python_version>='3')and sys_platform=='linux'",
                            "3.11.2"));
        QVERIFY(!markerHolds("python_version < '3.9' or extra == 'x'", "3.11.2"));
    }

    void theLibraryFollowsTheDisk()
    {
        startLibrary(); // Its own folder does not exist yet.
        const QString path = scratch->writeSkill("a", "A", "version: 1");
        QTRY_COMPARE(listed(), "a=1");
        scratch->writeSkill("a", "A", "version: 2");
        QTRY_COMPARE(listed(), "a=2");

        for (const char *version : {"3", "4"}) {
            QSaveFile byRenaming(path);
            QVERIFY(byRenaming.open(QIODevice::WriteOnly));
            byRenaming.write(skillText("a", "A", "version: " + QString(version)).toUtf8());
            QVERIFY(byRenaming.commit());
            QTRY_COMPARE(listed(), "a=" + QString(version));
        }

        const QString target =
            scratch->write("elsewhere/b/SKILL.md", skillText("b", "B", "version: 1").toUtf8());
        QVERIFY(QDir().mkpath(scratch->path("home/skills/deep/er/b")));
        QVERIFY(QFile::link(target, scratch->path("home/skills/deep/er/b/SKILL.md")));
        QTRY_COMPARE(listed(), "a=4 b=1");
        scratch->write(target, skillText("b", "B", "version: 2").toUtf8());
        QTRY_COMPARE(listed(), "a=4 b=2");

        QVERIFY(QDir(scratch->path("home/skills/a")).removeRecursively());
        QTRY_COMPARE(listed(), "b=2");
    }

    void anUnrelatedFileChangesNothing()
    {
        scratch->writeSkill("a", "A");
        startLibrary();
        QSignalSpy changed(&*library, &Library::changed);
        QSignalSpy files(&*library, &Library::filesChanged);
        scratch->write("home/skills/a/notes.md", "x");
        QVERIFY(files.wait());
        scratch->writeSkill("b", "B");
        QTRY_COMPARE(listed(), "a= b=");
        QCOMPARE(changed.size(), 1);
    }

    void runningOutOfWatchesIsSaid()
    {
        // The test runs itself again in a user namespace, which has a limit of its own.
        if (!qEnvironmentVariableIsSet("FEW_WATCHES")) {
            const QString lower = "echo 3 >/proc/sys/user/max_inotify_watches";
            if (QProcess::execute("unshare", {"-Ur", "sh", "-c", lower}) != 0)
                QSKIP("User namespaces are not available.");
            QCOMPARE(QProcess::execute(
                         "unshare",
                         {"-Ur", "sh", "-c", lower + " && FEW_WATCHES=1 \"$0\" registry -silent $1",
                          QCoreApplication::applicationFilePath(), QTest::currentTestFunction()}),
                     0);
            return;
        }
        scratch->writeSkill("a", "A");
        startLibrary();
        QCOMPARE(listed(), "a=");
        VERIFY_CONTAINS(library->problems().join(u' '), "run out of file watches");
    }
};

SW_SUITE(RegistryTest)
#include "registry_test.moc"
