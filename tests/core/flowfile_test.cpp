#include "core/flow/flowcheck.h"
#include "core/flow/flowedits.h"
#include "core/flow/flowfile.h"
#include "core/flow/review.h"
#include "core/library/scan.h"
#include "tests/support/scriptrig.h"

using namespace sw;
using namespace sw::test;

/// Reading, changing and checking flows.
class FlowFileTest final : public QObject
{
    Q_OBJECT

    static Result<FlowFile> parse(const QString &steps)
    {
        return FlowFile::parse("skillwright_flow: 1\nsteps:\n" + steps, "f.yaml");
    }

private slots:
    void aFlowReadsTheSameHoweverItIsTyped()
    {
        const Flow clean =
            parse("  a:\n    skill: s\n    script: x.py\n    arguments: ['-n', '1.10']\n"
                  "  乙:\n    skills: [{skill: t, values: {v: '{a.x}'}}]\n    input: '{a}'\n"
                  "  c:\n    input: '{a} and {乙}'\n")
                .value()
                .flow();
        const auto typed =
            parse("  a:\n    skill: s\n    script: x.py\n    arguments: -n 1.10\n"
                  "  乙:\n    skill: t\n    values:\n      v: {a.x}\n    input: {a}\n"
                  "  c:\n    input: {a} and {乙}\n");
        VERIFY_OK(typed);
        QCOMPARE(typed->flow(), clean);
        QCOMPARE(clean.prerequisitesOf(clean.steps[2]), (QStringList{"a", "乙"}));
    }

    void mistakesAreNamedWithTheirLine_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("message");
        QTest::newRow("key") << "  a:\n    skill: s\n    inptu: x" << "f.yaml:5: The key “inptu”";
        QTest::newRow("address") << "  a:\n    base_url: x" << "f.yaml:4: The key “base_url”";
        QTest::newRow("twice") << "  a: {skill: s}\n  a: {skill: t}" << "f.yaml:4: Another step";
        QTest::newRow("list") << "  - skill: s" << "f.yaml:2: Under “steps”";
        QTest::newRow("name") << "  message: {skill: s}" << "f.yaml:3: A step's name";
        QTest::newRow("rounds") << "  a:\n    rounds: 99"
                                << "f.yaml:4: rounds: It must be at most 10";
        QTest::newRow("script") << "  a: {script: x.py}" << "a script needs";
    }

    void mistakesAreNamedWithTheirLine()
    {
        QFETCH(QString, steps);
        QFETCH(QString, message);
        VERIFY_FAILS(parse(steps), message);
    }

    void aNewerFormatIsRefused()
    {
        VERIFY_FAILS(FlowFile::parse("skillwright_flow: 2", "f"), "newer");
    }

    void changesKeepCommentsAndReferences()
    {
        const FlowFile file = parse("  # First\n  a:\n    skill: s # Why\n  b:\n    skill: t\n"
                                    "    input: 'See {a.x} and {{a}}'\n")
                                  .value();
        QCOMPARE(file.textFor(withStepRenamed(file.flow(), "a", "甲").value()).value(),
                 QString(file.text()).replace("  a:", "  甲:").replace("{a.x}", "{甲.x}"));

        Flow flow =
            withStepAdded(file.flow(), {.setup = {.skills = {{"r@^1"}}}}, "a", true).value();
        flow = withConnection(flow, "message", "b").value();
        const QString text = file.textFor(flow).value();
        QCOMPARE(FlowFile::parse(text, "f").value().flow(), flow);
        VERIFY_CONTAINS(
            text, "  # First\n  a:\n    skill: s # Why\n  r:\n    skill: r@^1\n    reviews: a\n");
        QCOMPARE(flow.prerequisitesOf(*flow.step("b")), (QStringList{"a", "r"}));
        VERIFY_FAILS(withConnection(flow, "b", "a"), "wait for each other");
        QCOMPARE(withStepAdded(flow, {}, "r", false)->step("step")->input, "{a}");
        QCOMPARE(withStepAdded(flow, {}, "message", false)->answerText(), "{b}");
        QCOMPARE(withStepRemoved(flow, "r").steps.size(), 2);
        QCOMPARE(withoutConnection(flow, "message", "b").step("b")->input, "See {a.x} and {{a}}");
    }

    void problemsAreFoundBeforeARun_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("problem");
        const auto feeding = [](const QString &values) {
            return "  a: {skill: gives}\n  b: {skill: takes, values: {" + values + "}}";
        };
        QTest::newRow("none") << feeding("n: '{a.count}', mode: x") << "";
        QTest::newRow("type") << feeding("n: '{a.tags}'") << "type number, and {a.tags}";
        QTest::newRow("choice") << feeding("n: 1, mode: '{a.kind}'") << "“z” is not one of";
        QTest::newRow("field") << feeding("n: '{a.cuont}'") << "has no field “cuont”";
        QTest::newRow("required") << feeding("mode: x") << "“n” of “takes”: A value is required";
        QTest::newRow("parameter") << feeding("m: 1") << "has no parameter “m”";
        QTest::newRow("cycle") << "  a: {input: '{b}'}\n  b: {input: '{a}'}" << "a → b → a";
        QTest::newRow("step") << "  a: {input: 'Hi {name}'}" << "no step “name”";
        QTest::newRow("slip") << "  a: {input: x}\n  b: {input: '{a.l[0]}'}"
                              << "{a.l[0]} is not a reference";
        QTest::newRow("skill") << "  a: {skill: gone}" << "gone";
        QTest::newRow("version") << "  a: {skill: gives@^2}" << "1.0.0";
        QTest::newRow("script") << "  a: {skill: tool, script: b.py}" << "It has: scripts/a.py";
        QTest::newRow("reviewer") << "  a: {input: x}\n  b: {skill: gives, reviews: a}"
                                  << "“verdict”";
        QTest::newRow("reviewed") << "  a: {skill: tool, script: a.py}\n  b: {reviews: a}"
                                  << "nothing can be sent back";
    }

    void problemsAreFoundBeforeARun()
    {
        QFETCH(QString, steps);
        QFETCH(QString, problem);
        const Scratch scratch;
        writeScript(scratch, "a.py", {});
        scratch.writeSkill(
            "gives", "Give.",
            ownFields("version: 1.0.0, output: {type: object, properties: {count: {type: integer}, "
                      "tags: {type: array}, kind: {enum: [x, z]}}}"));
        scratch.writeSkill("takes", "Take.",
                           "parameters: {n: {type: number, required: true}, mode: {enum: [x, y]}}");
        const QList<FlowProblem> found = checkFlow(
            parse(steps).value().flow(), {scanSources({{scratch.home().skillsFolder()}})});
        QCOMPARE(found.size(), problem.isEmpty() ? 0 : 1);
        VERIFY_CONTAINS(found.value(0).text(), problem);
    }

    void theBundledFlowsHaveNoProblem()
    {
        const SkillSet skills{scanSources({{SOURCE_DIR "/skills"}})};
        QCOMPARE(skills.catalog.flows().size(), 3);
        for (const FlowEntry &entry : skills.catalog.flows())
            QCOMPARE(checkFlow(FlowFile::read(entry.path).value().flow(), skills).value(0).text(),
                     "");
    }

    void aVerdictIsNeverGuessed()
    {
        QVERIFY(readVerdict("```json\n{\"verdict\": \"Accept\"}\n```")->accepts);
        QVERIFY(readVerdict("**通过**。")->accepts);
        QCOMPARE(readVerdict("不通过：缺少条件")->feedback, "缺少条件");
        for (const char *answer :
             {"Accept this only if it is mended.", "I cannot accept", "{\"verdict\": 1}", ""})
            VERIFY_FAILS(readVerdict(answer), "no verdict");
    }
};

SW_SUITE(FlowFileTest)
#include "flowfile_test.moc"
