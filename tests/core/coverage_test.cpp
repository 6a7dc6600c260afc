#include "core/base/digest.h"
#include "core/improve/coverage.h"
#include "tests/support/clirun.h"
#include "tests/support/evalrig.h"
#include "tests/support/simulatedscorer.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

class CoverageTest final : public QObject
{
    Q_OBJECT

    std::optional<EvalRig> rig;

    static QString bodyOf(int sections)
    {
        QString body = "# Title\n\n";
        for (int i = 0; i < sections; ++i)
            body += u"## Part %1\n\nRule %1.\n\n"_s.arg(i);
        return body;
    }

    QString effectsOf(const Scorer &scorer, const Coverage::Options &options = {})
    {
        Coverage coverage(scorer, options, ExperimentStore(rig->services->database()));
        runToEnd(coverage);
        QString signs;
        for (const SectionEffect &effect : coverage.report().sections)
            signs += u".+-?"_s.at(int(effect.kind));
        return coverage.error() ? coverage.error()->code : signs;
    }

private slots:
    void init() { rig.emplace(); }
    void cleanup() { rig.reset(); }

    void sectionsThatDoNothingAreRarelyMarked()
    {
        constexpr int skills = 200;
        QRandomGenerator random(21);
        for (const auto &[sections, cases, repeats] :
             {std::tuple(3, 6, 2), {12, 20, 2}, {6, 10, 6}}) {
            int marked = 0;
            for (int i = 0; i < skills; ++i) {
                const Scorer scorer =
                    simulatedScorer(bodyOf(sections), cases, [&](const QString &, qsizetype index) {
                        return random.generateDouble() < 0.2 + 0.15 * double(index % 5);
                    });
                marked += effectsOf(scorer, {repeats}) == QString(sections, u'.') ? 0 : 1;
            }
            qInfo("%d sections: a false mark in %d of %d", sections, marked, skills);
            QVERIFY(marked <= 0.05 * skills);
        }
    }

    void luckThatRepeatsIsNoEffectEither()
    {
        int marked = 0;
        for (int i = 0; i < 200; ++i) {
            const auto passes = [i](const QString &text, qsizetype index) {
                return sha256Of(u"%1 %2 %3"_s.arg(i).arg(index).arg(text).toUtf8()).at(0) % 2 == 0;
            };
            marked += effectsOf(simulatedScorer(bodyOf(4), 12, passes)) == "...." ? 0 : 1;
        }
        qInfo("At temperature 0: a false mark in %d of 200", marked);
        QVERIFY(marked <= 10);
    }

    void theSectionedFormHasSectionsWithinItsFence()
    {
        const Skill skill = loadSkill(SOURCE_DIR "/skills/meeting-minutes/SKILL.md");
        const QList<SkillSection> sections = sectionsOfInstructions(skill);
        QVERIFY(sections.size() >= 3);
        for (const SkillSection &section : sections)
            QVERIFY(skill.instructions.contains(section.range.in(skill.text))
                    && skill.text.split(u'\n')[section.line - 1].endsWith(section.heading));
    }

    void aSectionThatMattersIsUsuallyFoundDespiteNoise()
    {
        QRandomGenerator random(22);
        int found = 0;
        for (int i = 0; i < 200; ++i)
            found += effectsOf(simulatedScorer(
                                   bodyOf(6), 10,
                                   [&](const QString &text, qsizetype index) {
                                       return random.generateDouble()
                                              < (index < 3 && !text.contains("Rule 0") ? 0.1 : 0.9);
                                   }))
                             .startsWith(u'+')
                         ? 1
                         : 0;
        qInfo("Found in %d of 200", found);
        QVERIFY(found >= 140);
    }

    void oneCaseSufficesAndAStoppedRunGoesOn()
    {
        int answers = 0;
        const Scorer scorer =
            simulatedScorer(bodyOf(3), 8, [&](const QString &text, qsizetype index) {
                ++answers;
                return index == 0 ? text.contains("Rule 0")
                                  : index != 1 || !text.contains("Rule 2");
            });
        QCOMPARE(effectsOf(scorer), "+.-");
        const int whole = std::exchange(answers, 0);
        QCOMPARE(effectsOf(scorer, {.budget = {.tokens = 20}}), "budget");
        QCOMPARE(effectsOf(scorer, {.resumes = true}), "+.-");
        QCOMPARE(answers, whole);

        const Skill edited =
            scorer.withText(QString(scorer.skill.text).replace("Rule 0.", "Other\nrule."));
        const CoverageReport stored =
            CoverageReport::load(ExperimentStore(rig->services->database()), edited);
        QCOMPARE(stored.sections.size(), 2);
        QCOMPARE(stored.sections.last().cases, QStringList("Case 1"));
    }

    void theCommandReusesTheFullSkillsAnswersAndCallsErrorsUnknown()
    {
        rig->scratch.writeSkill("s", "## 规则\n\nSay good.\n\n```\n# No heading\n```\n\n## "
                                     "Background\n\nOld.\n\n## Flaky\n\nSteady.\n");
        rig->scratch.write("home/skills/s/evals/evals.json", casesJson(5, containsGood));
        int fullAnswers = 0;
        rig->model = [&](const Exchange &e) {
            const QString prompt = e.systemPrompt();
            fullAnswers += prompt.count("## ") == 3 ? 1 : 0;
            if (!prompt.contains("Steady") && e.dialogue().last().endsWith("Case 1"))
                e.respond(400, "{}");
            else
                e.answer(prompt.contains("Say good") ? "good" : "bad");
        };
        CliRun run({"coverage", "s", "--json"});
        QCOMPARE(run.exitCode(), 1);
        const QJsonValue sections = run.json()["sections"];
        QCOMPARE(sections[0]["heading"], "规则");
        QCOMPARE(QJsonArray({sections[0]["effect"], sections[1]["effect"], sections[2]["effect"]}),
                 QJsonArray({"helps", "none", QJsonValue()}));
        QCOMPARE(fullAnswers, 10);
        QCOMPARE(rig->stored("SELECT count(*) FROM evaluations"), "0");
    }
};

SW_SUITE(CoverageTest)
#include "coverage_test.moc"
