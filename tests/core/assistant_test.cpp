#include "core/assist/suggestion.h"
#include "core/cases/casefile.h"
#include "core/skill/skillreader.h"
#include "tests/support/clirun.h"
#include "tests/support/workrig.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

class AssistantTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> rig;
    const QString made = "home/skills/周报/SKILL.md";

    int makeSkill(const QList<Script> &scripts, const QString &expected = {})
    {
        rig->server.play(scripts);
        CliRun run({"new", "周报", "--idea", "写周报", "--library", rig->scratch.path("home")});
        const int status = run.exitCode();
        return run.err().contains(expected) ? status : -2;
    }

private slots:
    void init() { rig.emplace(); }
    void cleanup() { rig.reset(); }

    void anIdeaBecomesASkillWhoseFindingsAreMended()
    {
        QCOMPARE(makeSkill({writing("SKILL.md", skillText("other", "See [it](references/a.md).")),
                            writing("evals/evals.json",
                                    R"({"evals": [{"prompt": "Go", "expectations": ["Good"]}]})"),
                            bash("true"), answering("Done"), writing("references/a.md", "Notes"),
                            answering("Mended")}),
                 0);
        QVERIFY(!rig->server.posts[0].tools().contains("Bash"));
        VERIFY_CONTAINS(rig->server.posts[0].systemPrompt(), "Writing skills");
        VERIFY_CONTAINS(rig->server.posts[4].dialogue().last(), "references/a.md");
        const Skill skill = loadSkill(rig->scratch.path(made));
        QCOMPARE(skill.name, "周报");
        QCOMPARE(CaseFile::read(skill)->modelWritten(), QList<qsizetype>{0});
        QCOMPARE(CaseFile::read(skill)->cases()[0].unusedKeys, QStringList());
        QCOMPARE(rig->scratch.read("home/skills/周报/references/a.md"), "Notes");
        QCOMPARE(makeSkill({answering("Again")}), 2);
    }

    void aReplyThatCannotBeUsedMakesNothing()
    {
        QCOMPARE(makeSkill({answering("For whom?")}, "wrote no SKILL.md"), 1);
        QCOMPARE(makeSkill({writing("SKILL.md", "---\nname: \"open\n---\nBody"), answering("Done")},
                           "did not mend"),
                 1);
        QCOMPARE(makeSkill({writing("SKILL.md", skillText("周报", "Body")), responding(401, "{}")},
                           "401"),
                 1);
        QVERIFY(!rig->scratch.has("home/skills/周报"));
        QCOMPARE(
            makeSkill({answering("Here:\n\n```markdown\n" + skillText("周报", "Printed [it](no.md)")
                                 + "\n```\n\n```json\n[]\n```\n"),
                       responding(400, "{}")}),
            0);
        QVERIFY(!rig->scratch.read(made).contains("json"));
        VERIFY_CONTAINS(rig->scratch.read(made), "Printed");
    }

    void aPrintedSkillKeepsItsOwnCode_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("the same fence") << "```markdown\n" << "\n```\n\nEnjoy.";
        QTest::newRow("a longer fence") << "````\n" << "\n````\n\nEnjoy.";
        QTest::newRow("never closed") << "```markdown\n" << "";
    }

    void aPrintedSkillKeepsItsOwnCode()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const QString body = "Run:\n\n```\nls\n```\n\nThen stop.";
        QCOMPARE(makeSkill({answering(before + skillText("周报", body) + after)}), 0);
        QVERIFY(QString::fromUtf8(rig->scratch.read(made)).trimmed().endsWith(body));
    }

    void suggestionsInAnyOrderGiveTheProposedText()
    {
        QRandomGenerator random(21);
        for (int round = 0; round < 300; ++round) {
            QString before;
            QString after;
            for (int line = 0; line < 14; ++line) {
                const QString text = line % 3 == 2 ? u"\n"_s : u"line %1\n"_s.arg(line);
                const int choice = random.bounded(8);
                before += choice == 0 ? QString() : text;
                after += choice == 1 ? QString() : choice == 2 ? u"new %1\n"_s.arg(line) : text;
            }
            QList<Suggestion> suggestions =
                Suggestion::between({{mainFileName, before}}, {{mainFileName, after}});
            std::shuffle(suggestions.begin(), suggestions.end(), random);
            for (const Suggestion &each : std::as_const(suggestions)) {
                const Result<RangeEdit> edit = each.rebasedOn(before);
                VERIFY_OK(edit);
                before = edit->appliedTo(before);
            }
            QCOMPARE(before, after);
        }
        VERIFY_FAILS(Suggestion::between({{mainFileName, "a\nb\n"}}, {{mainFileName, "a\nc\n"}})
                         .first()
                         .rebasedOn("a\nmine\n"),
                     "changed since");
    }

    void brokenCasesDoNotCostTheSkill()
    {
        QCOMPARE(makeSkill({writing("SKILL.md", skillText("周报", "Body")),
                            writing("evals/evals.json", "[,]"), answering("Done")},
                           "was not taken"),
                 0);
        QVERIFY(rig->scratch.has(made) && !rig->scratch.has("home/skills/周报/evals"));
    }
};

SW_SUITE(AssistantTest)
#include "assistant_test.moc"
