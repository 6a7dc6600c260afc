#include "core/library/library.h"
#include "core/library/scan.h"
#include "core/library/skillfiles.h"
#include "core/run/prompt.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QSignalSpy>

using namespace sw;
using namespace sw::test;

class LibraryTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    QString put(const QString &path, const QString &name, const QString &fields = {}) const
    {
        return m_scratch->write(path, skillText(name, "Body", fields).toUtf8());
    }

    Catalog scan(const QStringList &folders = {"lib"}) const
    {
        QList<LibrarySource> sources;
        for (const QString &folder : folders)
            sources.append({m_scratch->path(folder)});
        return scanSources(sources);
    }

    QStringList pathsIn(const Catalog &catalog) const
    {
        QStringList paths;
        for (const CatalogEntry &entry : catalog.entries())
            paths.append(QDir(m_scratch->path()).relativeFilePath(entry.skill.path));
        return paths;
    }

private slots:
    void init() { m_scratch.emplace(); }

    void findsEachSkillOnceAndNothingElse()
    {
        put("lib/a/SKILL.md", "a");
        put("lib/a/references/note.md", "inside-a-skill");
        put("lib/.claude/skills/b/skill.md", "b");
        put("lib/loose.md", "loose");
        put("lib/node_modules/c/SKILL.md", "c");
        put("lib/env/d/SKILL.md", "d");
        m_scratch->write("lib/env/pyvenv.cfg", "");
        m_scratch->write("lib/README.md", "# Skills\n");
        m_scratch->write("lib/ci.yaml", "name: CI\njobs: {}\n");
        m_scratch->write("lib/broken.yaml", "name: \"x\ninstructions: y\n");
        QVERIFY(QFile::link(m_scratch->path("lib"), m_scratch->path("lib/a/circle")));

        const Catalog catalog = scan();
        QCOMPARE(pathsIn(catalog),
                 QStringList({"lib/broken.yaml", "lib/loose.md", "lib/.claude/skills/b/skill.md",
                              "lib/a/SKILL.md"}));
        QVERIFY(!catalog.entries().first().isAvailable());
        QVERIFY(catalog.entries().last().isAvailable());
        QCOMPARE(catalog.problems(), QStringList());
    }

    void limitsAreNamed()
    {
        put("lib/1/2/3/4/5/6/7/8/SKILL.md", "8");
        put("lib/1/2/3/4/5/6/7/other/9/SKILL.md", "9");
        m_scratch->write("lib/huge/SKILL.md", QByteArray(4 * 1024 * 1024 + 1, 'x'));
        const Catalog catalog = scan();
        QCOMPARE(catalog.entries().size(), 2);
        VERIFY_CONTAINS(catalog.problems().value(0), "limit of 8 levels");
        VERIFY_CONTAINS(catalog.entries().last().skill.firstError()->message, "limit of 4 MiB");
    }

    void referencesLeadToFiles()
    {
        const QString first = put("one/s/SKILL.md", "s", "version: 1.2.0");
        const QString second = put("two/s/SKILL.md", "s", "version: 1.10.0");
        const QString outside = put("elsewhere/t/SKILL.md", "t");
        const Catalog catalog = scan({"one", "two"});

        QCOMPARE(catalog.entryAt(second)->shadowedBy, first);
        QCOMPARE(catalog.locate("s").value(), first);
        QCOMPARE(catalog.locate("s@^1").value(), second);
        QCOMPARE(catalog.locate(m_scratch->path("elsewhere/t/")).value(), outside);
        QCOMPARE(catalog.referenceTo(first), "s");
        QCOMPARE(catalog.referenceTo(second), second);
        VERIFY_FAILS(catalog.locate("s@2"), "1.2.0, 1.10.0");
        VERIFY_FAILS(catalog.locate("t"), "no skill named “t”");
        QVERIFY(!catalog.locateByName(outside, {}));
    }

    void aCopyHasTheFilesButFollowsNoLinkOut()
    {
        put("lib/a/SKILL.md", "a");
        m_scratch->write("lib/a/scripts/run.sh", "true");
        m_scratch->write("lib/a/.git/HEAD", "x");
        QVERIFY(QFile::link(m_scratch->write("secret", "x"), m_scratch->path("lib/a/out")));
        QVERIFY(QFile::link("scripts/run.sh", m_scratch->path("lib/a/in")));
        const Catalog catalog = scan();
        const auto copy = [&] {
            return copySkill(catalog.entries().first(), skillText("a", "Draft"),
                             m_scratch->path("own"), "b");
        };

        QCOMPARE(copy().value(), m_scratch->path("own/b/SKILL.md"));
        VERIFY_CONTAINS(m_scratch->read("own/b/SKILL.md"),
                        "name: b\ndescription: About a.\n---\n\nDraft");
        QCOMPARE(QFileInfo(m_scratch->path("own/b/in")).symLinkTarget(),
                 m_scratch->path("own/b/scripts/run.sh"));
        QVERIFY(QFileInfo(m_scratch->path("own/b/out")).isSymLink());
        QVERIFY(!m_scratch->has("own/b/.git"));
        VERIFY_FAILS(copy(), "already exists");
        QCOMPARE(m_scratch->read("own/b/scripts/run.sh"), "true");
    }

    void aLooseSkillMovesWithItsCasesAndLeavesItsNeighbours()
    {
        put("lib/a.md", "a");
        put("lib/z.md", "z");
        m_scratch->write("lib/a.evals.json", "{}");
        m_scratch->write("lib/taken.evals.json", "mine");
        Catalog catalog = scan();

        VERIFY_FAILS(renameSkill(catalog.entries().first(), "taken"), "already exists");
        QVERIFY(m_scratch->has("lib/a.md"));
        VERIFY_OK(renameSkill(catalog.entries().first(), "b"));
        QCOMPARE(m_scratch->read("lib/b.evals.json"), "{}");

        catalog = scan();
        VERIFY_OK(trashSkill(catalog.entries().first()));
        QCOMPARE(QDir(m_scratch->path("lib")).entryList(QDir::Files),
                 QStringList({"taken.evals.json", "z.md"}));
        QVERIFY(m_scratch->has("data/Trash/files/b.md"));
    }

    void aSkillOwnsOnlyAFolderOfItsOwn()
    {
        const QString stray = put("Downloads/SKILL.md", "stray");
        const QString outer = put("lib/outer/SKILL.md", "outer");
        const QString inner = put("lib/outer/inner/SKILL.md", "inner");
        const QString amongOthers = put("lib/Desktop/SKILL.md", "other");
        m_scratch->write("lib/Desktop/tax.pdf", "x");
        const QString repository = put("lib/project/SKILL.md", "project");
        m_scratch->write("lib/project/.git/HEAD", "x");
        const QString misnamed = put("lib/baking/SKILL.md", "bread");
        const Catalog catalog = scan({"Downloads", "lib"});
        QCOMPARE(pathOwnedBy(*catalog.entryAt(amongOthers)), amongOthers);
        QCOMPARE(pathOwnedBy(*catalog.entryAt(repository)), repository);
        QCOMPARE(pathOwnedBy(*catalog.entryAt(misnamed)), m_scratch->path("lib/baking"));
        QCOMPARE(pathOwnedBy(*catalog.entryAt(stray)), stray);
        QCOMPARE(pathOwnedBy(*catalog.entryAt(outer)), outer);
        QCOMPARE(pathOwnedBy(scan({outer}).entries().first()), outer);
        QCOMPARE(pathOwnedBy(*catalog.entryAt(inner)), m_scratch->path("lib/outer/inner"));
    }

    void aRefreshAgreesWithTheNextScan()
    {
        m_scratch->writeSkill("a-b", "Body");
        m_scratch->writeSkill("z", "Body");
        const auto settings = m_scratch->home().openSettings();
        Library library(m_scratch->home(), **settings);
        QSignalSpy scanned(&library, &Library::scanFinished);
        library.rescan();
        QVERIFY(scanned.wait());

        library.refresh({}, m_scratch->writeSkill("a", "Body"));
        library.refresh({}, put("home/skills/y.md", "y"));
        const QStringList refreshed = pathsIn(library.catalog());
        library.rescan();
        QVERIFY(scanned.wait());
        QCOMPARE(refreshed, pathsIn(library.catalog()));
    }

    void everyBundledSkillIsCleanAndRunsWithItsDefaults()
    {
        const SkillSet skills{
            scanSources(configuredSources(m_scratch->home(), **m_scratch->home().openSettings()))};
        QStringList names;
        for (const CatalogEntry &entry : skills.catalog.entries()) {
            names.append(entry.skill.name);
            QCOMPARE(entry.skill.diagnostics.value(0).message, "");
            const QString prompt =
                composePrompt({.skills = {{entry.skill.name}}}, skills, "Hi").value().text;
            for (const Parameter &parameter : entry.skill.parameters)
                QVERIFY2(!prompt.contains(u'{' + parameter.name + u'}')
                             && !prompt.contains("## Parameters"),
                         qPrintable(prompt));
        }
        QCOMPARE(names, QDir(SOURCE_DIR "/skills").entryList(QDir::Dirs | QDir::NoDotAndDotDot));
    }

    void aPrivateFileCannotPoseAsASkill()
    {
        const QString secret = m_scratch->write(".env", "TOKEN=1");
        const QString shared = put("dotfiles/real/SKILL.md", "linked");
        QVERIFY(QDir().mkpath(m_scratch->path("lib/helper"))
                && QDir().mkpath(m_scratch->path("lib/linked")));
        QVERIFY(QFile::link(secret, m_scratch->path("lib/helper/SKILL.md")));
        QVERIFY(QFile::link(shared, m_scratch->path("lib/linked/SKILL.md")));
        const SkillSet skills{scan()};
        const auto prompt = [&](const QString &reference) {
            return composePrompt({.skills = {{reference}}}, skills, {});
        };
        VERIFY_FAILS(prompt("helper"), "which is not a skill");
        VERIFY_FAILS(prompt(secret), "is not a skill");
        VERIFY_OK(prompt("linked"));
    }

    void aFolderAboveTheBundledSkillsDoesNotMakeThemEditable()
    {
        const QString bundled = put("app/share/a/SKILL.md", "a");
        const Catalog catalog =
            scanSources({{m_scratch->path("app")},
                         {m_scratch->path("app/share"), LibrarySource::Kind::Bundled}});
        QCOMPARE(catalog.entries().size(), 1);
        QVERIFY(catalog.entryAt(bundled)->isBundled());
    }
};

SW_SUITE(LibraryTest)
#include "library_test.moc"
