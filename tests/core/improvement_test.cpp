#include "core/base/digest.h"
#include "core/improve/improvement.h"
#include "tests/support/clirun.h"
#include "tests/support/evalrig.h"
#include "tests/support/scriptedrouting.h"
#include "tests/support/simulatedscorer.h"
#include "tests/support/workrig.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

class ImprovementTest final : public QObject
{
    Q_OBJECT

    std::optional<EvalRig> rig;
    QStringList asked;

    /// The model replies with these in turn when it is asked for edits, and the last from then on.
    void proposing(const QStringList &replies, const Script &otherwise = answerOrJudge)
    {
        rig->server.onPost = [=, this](const Exchange &e) {
            if (!e.dialogue().last().contains("<present>"))
                return otherwise(e);
            e.answer(replies.value(asked.size(), replies.last()));
            asked.append(e.dialogue().last());
        };
    }

    ExperimentStore store() const { return ExperimentStore(rig->services->database()); }

    std::optional<Proposal> improve(const Scorer &scorer, const Improvement::Options &options) const
    {
        Improvement improvement(ImprovementTask::create(scorer, ImprovedField::Instructions,
                                                        {{}, rig->provider}, store())
                                    .value(),
                                options, rig->services->runner(), store());
        runToEnd(improvement);
        return improvement.proposal();
    }

private slots:
    void init()
    {
        rig.emplace();
        asked.clear();
    }

    void cleanup() { rig.reset(); }

    void aCaseThatWasLearnedFromIsNeverHeldOut()
    {
        const QList<ScoredCase> cases = simulatedScorer({}, 40, {}).cases;
        VERIFY_FAILS(CaseSplit::of(cases.first(9) + cases.first(9), {}), "at least 10 different");
        QStringList practised;
        for (qsizetype count = 10; count <= cases.size(); ++count) {
            const CaseSplit split = CaseSplit::of(cases.first(count), practised).value();
            QVERIFY(split.heldOut.size() >= 5
                    && split.heldOut.size() + split.practice.size() == count);
            for (const qsizetype index : split.heldOut)
                QVERIFY(!practised.contains(CaseSplit::keyOf(cases[index])));
            for (const qsizetype index : split.practice)
                practised.append(CaseSplit::keyOf(cases[index]));
        }
    }

    void editsThatDoNothingAreRarelyCalledBetter_data()
    {
        QTest::addColumn<bool>("repeatsItsLuck");
        QTest::newRow("sampled") << false;
        QTest::newRow("at temperature 0") << true;
    }

    void editsThatDoNothingAreRarelyCalledBetter()
    {
        QFETCH(bool, repeatsItsLuck);
        constexpr int runs = 200;
        QRandomGenerator random(21);
        rig->server.onPost = [&](const Exchange &e) {
            e.answer(u"<new>Note %1.</new>"_s.arg(random.generate()));
        };
        int proposed = 0;
        int better = 0;
        for (int i = 0; i < runs; ++i) {
            const auto passes = [&](const QString &text, qsizetype index) {
                return (repeatsItsLuck
                            ? sha256Of(QString(text + QString::number(index)).toUtf8()).at(0)
                            : random.bounded(2))
                           % 2
                       == 0;
            };
            const std::optional<Proposal> proposal =
                improve(simulatedScorer(u"Skill %1."_s.arg(i), 30, passes), {.rounds = 3});
            proposed += proposal ? 1 : 0;
            better += proposal && proposal->isBetter() ? 1 : 0;
        }
        qInfo("Of %d runs, %d kept an edit, and %d were called better", runs, proposed, better);
        QVERIFY(proposed > runs / 2 && better <= 0.05 * runs);
    }

    void onlySmallEditsThatFitAreTaken()
    {
        const auto apply = [](const QString &reply) {
            return ProposedEdits::apply(reply, "One\ntwo. Three. Three.",
                                        ImprovedField::Instructions);
        };
        QCOMPARE(apply("<old>One two.</old> <new>1</new> and <new>Four</new>")->result,
                 "1 Three. Three.\n\nFour");
        VERIFY_FAILS(apply("<old>Three</old><new>3</new>"), "more than once");
        VERIFY_FAILS(apply("<old>Five</old><new>5</new>"), "does not have");
        VERIFY_FAILS(apply("<old>One</old><new>1</new><old>One two</old><new></new>"), "overlap");
        VERIFY_FAILS(apply(u"<new>a</new>"_s.repeated(5)), "more than 4");
        VERIFY_FAILS(apply("Sorry"), "said: Sorry");
        QCOMPARE(apply("<old>One</old> becomes <new>1</new>")->result, "1\ntwo. Three. Three.");
        VERIFY_FAILS(apply("<old>One<new>1</new>"), "incomplete");
        VERIFY_FAILS(apply("<new>1</new><old>One</old><new>cut"), "incomplete");
    }

    void anAnswerMayNotBeCopiedButARuleMay()
    {
        const QList<ScoredCase> cases = {{"a", "Add the invoices", true, {"1240", "## Total"}},
                                         {"b", "法国的首都是哪里", true, {"巴黎", "## Total"}},
                                         {"c", "Other", true, {"A", "1"}}};
        const auto check = [&](const QString &text) {
            return ProposedEdits{text}.checkCopiesNothing("Be brief.", cases);
        };
        VERIFY_FAILS(check("The sum is 1,240."), "1240");
        VERIFY_FAILS(check("请回答巴黎。"), "巴 黎");
        VERIFY_OK(check("1. Write a list."));
        VERIFY_OK(check("End with the heading ## Total, and never round 12400."));
    }

    void aModelThatWritesNoEditIsAskedForLess()
    {
        proposing({"I would <edit>change</edit> it."});
        const Scorer scorer = simulatedScorer("Be brief.", 10, [](auto...) { return false; });
        Improvement improvement(ImprovementTask::create(scorer, ImprovedField::Instructions,
                                                        {{}, rig->provider}, store())
                                    .value(),
                                {.rounds = 2}, rig->services->runner(), store());
        runToEnd(improvement);
        VERIFY_CONTAINS(asked.value(1), "nothing but one short rule");
        VERIFY_CONTAINS(improvement.whyNothing(), "nothing was tested");
    }

    void itCanAimAtFewerTokens()
    {
        proposing(
            {"<old>Needed.</old><new></new>", "<old>Filler and more filler.</old><new></new>"});
        const Proposal proposal = improve(simulatedScorer("Needed.\n\nFiller and more filler.", 10,
                                                          [](const QString &text, qsizetype) {
                                                              return text.contains("Needed");
                                                          }),
                                          {.rounds = 2, .aimsAtFewerTokens = true})
                                      .value_or(Proposal());
        QCOMPARE(proposal.after, "Needed.");
        QVERIFY(proposal.isSupported() && !proposal.isBetter());
        QVERIFY(!improve(simulatedScorer("Needed.\n\nMore.", 10,
                                         [](const QString &, qsizetype) { return false; }),
                         {.aimsAtFewerTokens = true}));
    }

    void theCommandLearnsFromStepsAndAppliesOnlyWhatIsSupported()
    {
        const QString path = rig->scratch.writeSkill("s", "bad");
        rig->scratch.write("home/skills/s/evals/evals.json", casesJson(10, containsGood));
        proposing({"<new>worse</new>", "<old>bad</old><new>Be good</new>"},
                  inEachThread({writing("a.txt", "Made by it"), [](const Exchange &e) {
                                    e.answer(e.systemPrompt().contains("Be good") ? "good" : "bad");
                                }}));
        CliRun stopped({"improve", "s", "--work", "--apply", "--total-tokens", "1"});
        QCOMPARE(stopped.exitCode(), 1);
        VERIFY_CONTAINS(stopped.err(), "--resume");
        const int spent = rig->server.postCount();

        CliRun run({"improve", "s", "--work", "--apply", "--resume", "--json"});
        QCOMPARE(run.exitCode(), 0);
        VERIFY_CONTAINS(rig->server.posts[spent].dialogue().last(),
                        "<file name=\"a.txt\">Made by it");
        VERIFY_CONTAINS(asked.last(), "<rejected>+ “worse”");
        QCOMPARE(asked.join(u' ').count("<request>"), 10);
        QCOMPARE(run.json()["held_out"],
                 QJsonObject({{"cases", 5}, {"before", 0}, {"after", 1}, {"verdict", "better"}}));
        QCOMPARE(QString(rig->scratch.read(path)).trimmed(), skillText("s", "Be good").trimmed());
        QCOMPARE(rig->stored("SELECT count(*) FROM evaluations"), "0");
    }

    void aDescriptionThatOnlyFitsThePracticeCasesIsNotApplied()
    {
        writeDescribed(rig->scratch, "s", "Vague.", {}, "bad");
        writeTriggers(rig->scratch, "s", u"w0 w1 w2 w3 w4 w5 !w6 !w7 !w8 !w9"_s.split(u' '));
        rig->server.onPost = [](const Exchange &e) {
            const QString text = e.dialogue().last();
            if (text.contains("<present>"))
                e.answer("<new>"
                         + text.split(QRegularExpression("</?request>"))
                               .filter(QRegularExpression("^w\\d$"))
                               .join(u' ')
                         + "</new>");
            else
                chooseByFirstWord(e);
        };
        CliRun run({"improve", "s", "--description", "--apply"});
        QCOMPARE(run.exitCode(), 0);
        VERIFY_CONTAINS(run.out(), "Not shown to be better");
        VERIFY_CONTAINS(rig->scratch.read("home/skills/s/SKILL.md"), "Vague.");
    }
};

SW_SUITE(ImprovementTest)
#include "improvement_test.moc"
