#include "core/library/filesearch.h"
#include "core/library/mentions.h"
#include "core/library/skillfiles.h"
#include "core/lint/links.h"
#include "core/skill/skillreader.h"
#include "core/versions/repository.h"
#include "tests/support/check.h"
#include "tests/support/gitrepository.h"

using namespace sw;
using namespace sw::test;

class SkillContentsTest final : public QObject
{
    Q_OBJECT

private slots:
    void aRenameChangesOnlyMentionsOfThatFile()
    {
        const QStringList files = {
            "SKILL.md",           "references/a.md",        "references/data.md",
            "references/说明.md", "references/使用说明.md", "scripts/a.py",
            "forms.md",           "assets/package.json"};
        const auto after = [&](const QStringList &move, const char *text,
                               const char *path = "SKILL.md") {
            return FileMove(move[0], move[1], files, "s").updateMentions(text, path);
        };
        QCOMPARE(
            after({"references/a.md", "docs/b c.md"},
                  "[x](./references/a.md#h) `{baseDir}/references/a.md`, a.md. data.md other/a.md "
                  "a.mdx"),
            "[x](./docs/b%20c.md#h) `{baseDir}/docs/b c.md`, b c.md. data.md other/a.md a.mdx");
        QCOMPARE(after({"references/说明.md", "references/指南.md"}, "请看说明.md和使用说明.md"),
                 "请看指南.md和使用说明.md");
        QCOMPARE(after({"scripts", "bin"}, "Run ../scripts/a.py, in scripts/.", "references/a.md"),
                 "Run ../bin/a.py, in bin/.");
        QCOMPARE(after({"references/a.md", "a.md"}, "[d](data.md)", "references/a.md"),
                 "[d](references/data.md)");
        const char *commands = "python scripts/a.py, {baseDir}/scripts/a.py. Every SKILL.md";
        QCOMPARE(after({"forms.md", "references/forms.md"}, commands, "forms.md"), commands);
        const char *others =
            "Their package.json, ${HOME}/package.json, $OUT_DIR/assets/package.json";
        QCOMPARE(after({"assets/package.json", "assets/t.json"}, others), others);
        QVERIFY(FileMove("scripts/a.py", "scripts/b.py", files, "s")
                    .isImportedBy("from a import x", "scripts/c.py"));
        QCOMPARE(
            after({"scripts/a.py", "scripts/b.py"}, "skills/s/scripts/a.py skills/t/scripts/a.py"),
            "skills/s/scripts/b.py skills/t/scripts/a.py");
    }

    void aNameInAnotherCaseIsFound()
    {
        const Scratch scratch;
        const QString path =
            scratch.writeSkill("s", "Read FORMS.md, forms.md and README.md. See other/FORMS.md.");
        scratch.write("home/skills/s/forms.md", "");
        const Skill skill = loadSkill(path);
        const Findings findings = findBrokenLinks(skill);
        QCOMPARE(findings.size(), 1);
        VERIFY_CONTAINS(findings[0].fix->text(skill).value(),
                        "Read forms.md, forms.md and README.md. See other/FORMS.md.");
    }

    void aSearchReadsEveryUnicodeTextAndNamesTheRest()
    {
        const Scratch scratch;
        const Skill skill = loadSkill(scratch.writeSkill("s", "None"));
        const auto write = [&](const char *name, const QByteArray &bytes) {
            return scratch.write("home/skills/s/"_L1 + QString(name), bytes);
        };
        write("a.md", "\xEF\xBB\xBFone\r\nÄpfel 好");
        write("b.txt", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                           .encode(u"äpfel 好"));
        write("c.png", "äpfel 好\0"_ba);
        write("node_modules/d.js", "äpfel 好");
        const QString legacy = write("gbk.md", "\xBA\xC3");
        for (const char *query : {"äpfel", "好", "PFEL"}) {
            const SearchOutcome found =
                searchFiles({skill}, {{skill.path, "Draft äpfel 好"}}, {query}).value();
            QCOMPARE(found.files.size(), 3);
            QCOMPARE(found.files[1].matches[0].line, 2);
            QCOMPARE(found.files[1].matches[0].excerpt, "Äpfel 好");
            QCOMPARE(found.unsearched, QStringList(legacy));
        }
        VERIFY_FAILS(searchFiles({skill}, {}, {"(", false, true}), "no regular expression");
    }

    void lookingAtARepositoryRunsNothing()
    {
        const Scratch scratch;
        const GitRepository repository(scratch);
        scratch.write("repo/.gitattributes", "* filter=x diff=x");
        repository.commitSkill("技能", "One");
        for (const char *key : {"filter.x.clean", "filter.x.process", "diff.x.textconv",
                                "core.fsmonitor", "gpg.program"})
            repository.git({"config", key, "touch " + scratch.path("ran")});
        repository.git({"config", "filter.x.required", "true"});
        const QString path =
            scratch.write("repo/skills/技能/SKILL.md", skillText("技能", "Two").toUtf8());
        const QString added = scratch.write("repo/skills/技能/a b.md", "");
        const Skill skill = loadSkill(path);
        QVERIFY(statusOfSkill(skill).value()
                == FolderStatus({"main", {{path, FileState::Modified}, {added, FileState::New}}}));
        VERIFY_CONTAINS(committedText(path).value(), "One");
        QCOMPARE(commitsOf(skill).size(), 1);
        QVERIFY(!scratch.has("ran"));
    }

    void aMoveThatWouldBreakALinkIsRefused()
    {
        const Scratch scratch;
        const Skill skill = loadSkill(scratch.writeSkill("s", "Body"));
        QVERIFY(QFile::link("../shared.md", skill.folder() + "/shared.md"));
        VERIFY_FAILS(moveSkill({skill, {scratch.path("home/skills")}}, scratch.path("other")),
                     "relative link");
    }
};

SW_SUITE(SkillContentsTest)
#include "skillcontents_test.moc"
