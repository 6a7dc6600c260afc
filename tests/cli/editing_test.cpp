#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/fulldisk.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QStringEncoder>

using namespace sw;
using namespace sw::test;

class EditingTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;

private slots:
    void init() { scratch.emplace(); }

    void lintPrintsOneLineForEachProblem()
    {
        const QString path = scratch->write(
            "lib/a/SKILL.md", "---\nname: a\ndescription: Use when: asked\n---\nBody");
        CliRun general({"lint", scratch->path("lib")});
        QCOMPARE(general.exitCode(), 0);
        QVERIFY(general.out().startsWith(path + ":3: warning: A value"));
        QVERIFY(general.out().endsWith(" [unquoted-colon]\n"));

        CliRun spec({"lint", "--client", "spec", "--json", path});
        QCOMPARE(spec.exitCode(), 1);
        QCOMPARE(spec.json()[0]["description"], "Use when: asked");
        QCOMPARE(spec.json()[0]["diagnostics"].toArray().size(), 1);
        QCOMPARE(spec.json()[0]["diagnostics"][0]["severity"], "error");
    }

    void lintRefusesWhatIsNoSkill()
    {
        const QString readme = scratch->write("lib/README.md", "a\u200Bb");
        for (const QStringList &arguments : {QStringList{readme},
                                             {scratch->path("lib")},
                                             {scratch->path("none")},
                                             {"--client", "x"}}) {
            CliRun run(QStringList{"lint", "--fix", "--json"} + arguments);
            QCOMPARE(run.exitCode(), 2);
            QVERIFY(run.json()["error"].isString());
        }
        QCOMPARE(scratch->read(readme), "a\u200Bb");
    }

    void fixingKeepsTheFormatAndMakesNoChoice()
    {
        const QString path =
            scratch->write("lib/a/SKILL.md", "\uFEFF\r\n---\r\nname: b\r\ndescription: Use for "
                                             "#1\r\ntags: [x]\r\n---\r\nBo\u200Bdy\r\n");
        CliRun fix({"lint", "--fix", path});
        QCOMPARE(fix.exitCode(), 0);
        QCOMPARE(
            scratch->read(path),
            "\uFEFF---\r\nname: b\r\ndescription: \"Use for #1\"\r\ntags: [x]\r\n---\r\nBody\r\n");
        VERIFY_CONTAINS(fix.out(), "[name-not-folder]");

        QCOMPARE(CliRun({"set", path, "name", "a"}).exitCode(), 0);
        QCOMPARE(CliRun({"lint", "--fix", "--client", "spec", path}).exitCode(), 0);
        QCOMPARE(scratch->read(path),
                 "---\r\nname: a\r\ndescription: \"Use for #1\"\r\nmetadata:\r\n  skillwright:\r\n "
                 "   tags:\r\n      - x\r\n---\r\nBody\r\n");
    }

    void setChangesOneFieldInTheFilesEncoding()
    {
        const auto utf16 = [](const QString &text) -> QByteArray {
            return QStringEncoder(QStringConverter::Utf16LE,
                                  QStringConverter::Flag::WriteBom)(text);
        };
        const QString path = scratch->write(
            "a/SKILL.md", utf16("---\r\nname: a # id\r\ndescription: D\r\n---\r\nBody"));
        CliRun set({"set", "--json", scratch->path("a"), "description", "-"}, "用途: 周报\n");
        QCOMPARE(set.exitCode(), 0);
        QCOMPARE(set.json()["changed"], true);
        QCOMPARE(scratch->read(path),
                 utf16("---\r\nname: a # id\r\ndescription: \"用途: 周报\"\r\n---\r\nBody"));
    }

    void aFileThatCannotBeChangedStaysWhole()
    {
        const QByteArray latin = "---\nname: caf\xE9\n---\n";
        const QString old = scratch->write("old/SKILL.md", latin);
        QCOMPARE(CliRun({"set", old, "name", "b"}).exitCode(), 2);
        QCOMPARE(CliRun({"lint", "--fix", old}).exitCode(), 1);
        QCOMPARE(scratch->read(old), latin);

        const QString path = scratch->writeSkill("a", "Body");
        const QByteArray before = scratch->read(path);
        QCOMPARE(CliRun({"set", path, "timeout", "soon"}).exitCode(), 2);
        {
            const FullDisk full;
            CliRun set({"set", path, "version", "2"});
            QCOMPARE(set.exitCode(), 1);
            VERIFY_CONTAINS(set.err(), "cannot be written");
        }
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        CliRun set({"set", path, "version", "2"});
        QCOMPARE(set.exitCode(), 1);
        VERIFY_CONTAINS(set.err(), "read-only");
        QCOMPARE(scratch->read(path), before);
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files), QStringList("SKILL.md"));
    }

    void listFiltersByTag()
    {
        scratch->writeSkill("a", "A", "tags: [mine]");
        CliRun list({"list", "--json", "--tag", "mine"});
        QCOMPARE(list.exitCode(), 0);
        QCOMPARE(list.json().toArray().size(), 1);
    }
};

SW_SUITE(EditingTest)
#include "editing_test.moc"
