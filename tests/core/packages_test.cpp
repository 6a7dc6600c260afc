#include "core/library/declaredpackages.h"
#include "core/library/library.h"
#include "core/library/scan.h"
#include "core/library/virtualenvironment.h"
#include "core/run/failedimports.h"
#include "core/run/run.h"
#include "core/sandbox/toolmounts.h"
#include "core/skill/skillreader.h"
#include "tests/support/scriptrig.h"

using namespace sw;
using namespace sw::test;

/// What skills declare and lack, and the user's tool folders.
class PackagesTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    QString skillPath;

    QString write(const QString &name, const QByteArray &bytes) const
    {
        return scratch->write("home/skills/tool/" + name, bytes);
    }

    Toolchain toolchain() const { return Toolchain::of(scratch->home()); }

    CatalogEntry scanned() const
    {
        return scanSources({{scratch->home().skillsFolder()}},
                           {.environment = std::make_shared<Environment>(toolchain())})
            .entries()
            .first();
    }

    QString standing() const
    {
        QStringList messages;
        for (const Diagnostic &diagnostic : scanned().libraryDiagnostics())
            messages.append(diagnostic.message);
        return messages.join(u'\n');
    }

    QString writeProgram(const QString &path) const
    {
        const QString file = scratch->write(path, "#!/bin/sh\n");
        QFile::setPermissions(file, QFile::ReadOwner | QFile::ExeOwner);
        return file;
    }

private slots:
    void init()
    {
        scratch.emplace();
        skillPath = scratch->writeSkill("tool", "Run it.");
    }

    void versionsFollowPep440_data()
    {
        QTest::addColumn<QString>("specifiers");
        QTest::addColumn<QString>("meeting");
        QTest::addColumn<QString>("failing");
        const auto row = [](const char *specifiers, const char *meeting, const char *failing) {
            QTest::newRow(specifiers) << specifiers << meeting << failing;
        };
        row("==2.0+cu121", "2.0+cu121 2.0.0+CU121", "2.0+cpu 2.0");
        row("==2.0", "2 v2.0.0 2.0+cpu", "2.0.post1 2.0rc1 1!2.0 nonsense");
        row("!=2.0+a.01", "2.0 2.0+a.2", "2.0+a-1");
        row("<2.0", "1.9 1.9rc1 1.9.post3", "2.0rc1 2.0.dev1 2.0");
        row("<2.0rc2", "2.0rc1 2.0b5 2.0.dev1", "2.0c2 2.0rc2.post1");
        row(">2.0", "2.0.1 2.1.dev1 1!0.1", "2.0.post1 2.0+cpu 2.0-3");
        row(">2.0.post1", "2.0.post2", "2.0.post1+cpu 2.0.post1.dev1");
        row("<=2.0", "2.0+cpu 2.0a1", "2.0.post0");
        row("~=3.4.5", "3.4.5 3.4.9rc1", "3.5 3.4.5a1");
        row("==4.0.*", "4 4.0.7 4.0a1", "4.1 1!4.0");
        row("===1.0", "1.0", "1.0.0");
        row(">=20240101120000", "20240101120001", "20240101115959");
    }

    void versionsFollowPep440()
    {
        QFETCH(QString, specifiers);
        QFETCH(QString, meeting);
        QFETCH(QString, failing);
        for (const QString &version : meeting.split(u' '))
            QVERIFY2(meetsSpecifiers(version, specifiers), qPrintable(version));
        for (const QString &version : failing.split(u' '))
            QVERIFY2(!meetsSpecifiers(version, specifiers), qPrintable(version));
    }

    void everyKindOfDeclarationIsRead()
    {
        write("requirements.txt", "one\n-r more/base.txt # Shared\n");
        write("more/base.txt", "two>=2\n--requirement=../requirements.txt\n-rdeep.in\n");
        write("more/deep.in", "three");
        write("scripts/requirements.txt", "four\none\n");
        write("scripts/sub/a.py", "\xEF\xBB\xBF# /// script\r\n# requires-python = '>=3.9'\r\n"
                                  "# dependencies = [\r\n#   \"five[x]<3\", # Why\r\n#\r\n# ]\r\n"
                                  "# [tool.uv]\r\n# dependencies = ['not-this']\r\n# ///\r\n");
        write("scripts/unclosed.py", "# /// script\n# dependencies = ['nor-this']\nimport os\n");
        write("scripts/node_modules/x/b.py", "# /// script\n# dependencies = ['no']\n# ///\n");
        const DeclaredPackages declared = declaredPackagesOf(skillPath);
        QCOMPARE(declared.python.join(u' '), "one two>=2 three four python>=3.9 five[x]<3");
        QVERIFY(declared.problems.isEmpty());
        QVERIFY(!standing().contains("pip install"));
        VERIFY_CONTAINS(standing(), "Run: skillwright-cli environment " + skillPath);
    }

    void whatCannotBeReadIsNamed()
    {
        QVERIFY(QFile::link(scratch->write("home/skills/out.txt", "leaked"),
                            scratch->path("home/skills/tool/link.txt")));
        write(".env", "leaked");
        write("requirements.txt", "-r ../out.txt\n-r link.txt\n-r gone.txt\n-r .env\n");
        write("a.py", "# /// script\n# dependencies = [\n# ///\n");
        write("b.py", "# /// script\n# dependencies = 'x'\n# ///\n");
        write("package.json", "{");
        QCOMPARE(declaredPackagesOf(skillPath).python, QStringList());
        for (const char *part :
             {"../out.txt are not checked. It lies outside", "link.txt are not checked. It lies",
              "gone.txt are not checked. There is no", ".env are not checked. It is private",
              "not valid TOML", "not a list", "package.json are not checked"})
            VERIFY_CONTAINS(standing(), part);
    }

    void nodePackagesAreLookedForAsNodeDoes()
    {
        write("scripts/package.json", "{\"dependencies\": {\"@a/b\": \"^2.1\", \"c\": \"latest\"}, "
                                      "\"devDependencies\": {\"d\": \"1\"}}");
        VERIFY_CONTAINS(standing(), "@a/b is not installed. Run: npm install");
        write("node_modules/@a/b/package.json", "{\"version\": \"3.0.0\"}");
        write("scripts/node_modules/c/package.json", "{\"version\": \"1.0.0\"}");
        VERIFY_CONTAINS(standing(), "@a/b@^2.1, and version 3.0.0 is installed");
        write("node_modules/@a/b/package.json", "{\"version\": \"2.10.0\"}");
        QCOMPARE(standing(), "");
    }

    void aChangedDeclarationIsNoticed()
    {
        write("requirements.txt", "-r more/base.txt");
        write("more/base.txt", "");
        write("scripts/a.py", "");
        const auto settings = scratch->home().openSettings().value();
        Library library(scratch->home(), *settings);
        const auto lacking = [&] {
            const CatalogEntry *entry = library.catalog().entryAt(skillPath);
            return entry ? entry->missing.size() : -1;
        };
        library.rescan();
        QTRY_COMPARE(lacking(), 0);
        const CatalogEntry before = scanned();
        write("scripts/a.py", "print(1)");
        QVERIFY(isUpToDate(before));

        write("more/base.txt", "absent-one");
        QVERIFY(!isUpToDate(before));
        QTRY_COMPARE(lacking(), 1);
        write("scripts/a.py", "# /// script\n# dependencies = ['absent-two']\n# ///\n");
        QTRY_COMPARE(lacking(), 2);
        write("scripts/new/b.py", "# /// script\n# dependencies = ['absent-three']\n# ///\n");
        QTRY_COMPARE(lacking(), 3);
    }

    void onlyWhatTheSandboxSeesCounts()
    {
        const QString python = makeOwnPython(*scratch, "mine-1.0");
        writeProgram("python/bin/my-tool");
        const Variable path("PATH", python + "/bin:/usr/bin:/bin");
        scratch->writeSkill("tool", "Run it.", "requires: {python: [mine], bins: [my-tool]}");
        VERIFY_CONTAINS(standing(), "mine is not installed");
        VERIFY_CONTAINS(standing(), "The sandbox does not see the program “my-tool”");
        const QString systems = VirtualEnvironment(toolchain(), loadSkill(skillPath)).folder();
        QVERIFY(storeToolFolders(scratch->home(), {python}));
        QCOMPARE(standing(), "");
        QVERIFY(VirtualEnvironment(toolchain(), loadSkill(skillPath)).folder() != systems);
    }

    void toolFoldersLeadThePathAndNeverShowTheHome()
    {
        writeProgram(".pyenv/shims/python3");
        writeProgram(".local/bin/mine");
        for (const QString version : {"v9.1.0", "v20.9.0", "v20.11.0", "v22.0.0"})
            writeProgram(".nvm/versions/node/" + version + "/bin/node");
        scratch->write(".nvm/alias/default", "lts/old\n");
        scratch->write(".nvm/alias/lts/old", "20\n");
        const Variable pyenv("PYENV_ROOT", scratch->path());
        const Variable nvm("NVM_DIR", "");
        QVERIFY(storeToolFolders(scratch->home(), suggestedToolFolders(scratch->home())));
        QCOMPARE(toolchain().binFolders,
                 (QStringList{scratch->path(".pyenv/shims"),
                              scratch->path(".nvm/versions/node/v20.11.0/bin"),
                              scratch->path(".local/bin")}));

        QVERIFY(QFile::link(scratch->path(), scratch->path("link")));
        for (const QString &folder :
             {scratch->path(), scratch->path("link"), scratch->path("home"),
              scratch->path("home/skills"), scratch->path("gone"), u"/"_s, u"/etc"_s, u"."_s})
            QVERIFY2(!storeToolFolders(scratch->home(), {folder}), qPrintable(folder));

        QVERIFY(QDir(scratch->path(".nvm")).removeRecursively());
        QVERIFY(QFile::link(scratch->path(), scratch->path(".nvm")));
        QCOMPARE(toolchain().folders.size(), 2);
    }

    void theFirstEnvironmentLeadsAndTheOthersAreImportable()
    {
        const QString python = QFileInfo("/usr/bin/python3").canonicalFilePath().section(u'/', -1);
        QList<SkillInfo> skills = {loadSkill(skillPath)};
        for (const QString name : {"first", "second"}) {
            skills.append(loadSkill(scratch->writeSkill(name, "Do.", "requires: [" + name + ']')));
            const QString folder = VirtualEnvironment(toolchain(), skills.last()).folder();
            QCOMPARE(QProcess::execute("/usr/bin/python3", {"-m", "venv", "--without-pip", folder}),
                     0);
            for (const QString &module : {name, u"both"_s})
                scratch->write(folder + "/lib/" + python + "/site-packages/" + module + ".py",
                               "NAME = '" + name.toUtf8() + "'");
        }
        for (const bool isSandboxed : {true, false}) {
            Sandbox box;
            CommandLine command{"/bin/sh",
                                {"-c", "python -c 'import first, second, both; print(both.NAME)'"},
                                cleanEnvironment(),
                                "/"};
            addToolsAndPackages(box, command.environment, toolchain(), skills, isSandboxed);
            if (isSandboxed)
                command = box.around(command);
            QProcess process;
            process.setProcessEnvironment(command.environment);
            process.start(command.program, command.arguments);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.readAllStandardOutput(), "first\n");
        }
    }

    void aFailedImportNamesItsPackage_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("package");
        const auto python = [](const char *module, const char *package) {
            QTest::newRow(module) << u"ModuleNotFoundError: No module named '%1'"_s.arg(module)
                                  << package;
        };
        python("PIL", "Pillow");
        python("google.protobuf", "protobuf");
        python("typing_extensions", "typing-extensions");
        for (const char *module : {"numpy.gone", "_ssl", "tkinter", "utils", "own", "--pre", "a b",
                                   "x @ file:///x", "pаndas"})
            python(module, "");
        QTest::newRow("-m") << "/venv/bin/python3: No module named markitdown\n" << "markitdown";
        QTest::newRow("require") << "Error: Cannot find module '@a/b/c'" << "@a/b";
        QTest::newRow("import")
            << "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'docx' imported" << "docx";
        QTest::newRow("a file") << "Error: Cannot find module './lib'" << "";
        QTest::newRow("a command") << "Error: Cannot find module 'a;id'" << "";
    }

    void aFailedImportNamesItsPackage()
    {
        QFETCH(QString, output);
        QFETCH(QString, package);
        write("scripts/own/part.py", "");
        QVERIFY(mentionsFailedImport(output));
        QCOMPARE(missingPackagesIn(output, loadSkill(skillPath), toolchain()).value(0).name,
                 package);
    }

    void aRunsFailedImportGoesToTheSkillThatRan()
    {
        const QString error = "ModuleNotFoundError: No module named '%1'";
        Run run;
        run.add(UsedSkill{.name = "other", .path = scratch->writeSkill("other", "O")});
        run.add(UsedSkill{.name = "tool", .path = skillPath});
        run.add(ToolCallEvent{{.id = "1", .name = "Read"}});
        run.add(ToolResult{error.arg("quoted"), false, ToolResult::Topic::File});
        run.add(ToolCallEvent{{.id = "2", .name = "Bash"}});
        run.add(ToolResult{"File /skills/tool/a.py\n" + error.arg("yaml"), true});
        const QList<MissingPackage> packages = missingPackagesOf(run, toolchain());
        QCOMPARE(packages.size(), 1);
        QCOMPARE(packages.first().command,
                 "skillwright-cli environment " + skillPath + " --add PyYAML");
    }
};

SW_SUITE(PackagesTest)
#include "packages_test.moc"
