#include "core/eval/improvementtasks.h"
#include "core/services/services.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/scriptedrouting.h"

#include <QSignalSpy>

using namespace sw;
using namespace sw::test;

class ImprovementTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> rig;
    QStringList proposalRequests;

    /// The model proposes these in turn, and the last from then on.
    void proposing(const QStringList &texts, const Script &otherwise)
    {
        rig->server.onPost = [=, this](const Exchange &e) {
            if (!e.dialogue().last().contains("<present>"))
                return otherwise(e);
            e.answer("Here: <new>" + texts.value(proposalRequests.size(), texts.last()) + "</new>");
            proposalRequests.append(e.dialogue().last());
        };
    }

    Result<ImprovementTask> forDescription() const
    {
        const Arm model{{}, rig->provider};
        return TriggerPlan{rig->skills(), model}
            .forSkill(rig->scratch.path("home/skills/a/SKILL.md"))
            .and_then([&](const TriggerPlan &plan) {
                return descriptionTask(plan, model, rig->services->runner());
            });
    }

    Result<Proposal> run(const ImprovementTask &task) const
    {
        const Improvement improvement(task, rig->services->runner());
        return QSignalSpy(&improvement, &Improvement::finished).wait(20'000) ? improvement.outcome()
                                                                             : fail("No end");
    }

    static QString numbered(const QString &form, const QList<qsizetype> &indexes)
    {
        QStringList words;
        for (const qsizetype index : indexes)
            words.append(form.arg(index));
        return words.join(u' ');
    }

private slots:
    void init()
    {
        rig.emplace();
        proposalRequests.clear();
        writeDescribed(rig->scratch, "a", "Vague.", {}, "bad");
        writeTriggers(rig->scratch, "a",
                      numbered("w%1", {0, 1, 2, 3, 4}).split(u' ')
                          + numbered("!w%1", {5, 6, 7, 8, 9}).split(u' '));
    }

    void cleanup() { rig.reset(); }

    void theSplitIsStratifiedAndAlwaysTheSame()
    {
        const ImprovementTask task = forDescription().value();
        QCOMPARE(task.train.size(), 6);
        QCOMPARE(std::ranges::count_if(task.heldOut, [](qsizetype index) { return index < 5; }), 2);
        QCOMPARE(forDescription()->heldOut, task.heldOut);
        writeTriggers(rig->scratch, "a", {"one", "two"});
        VERIFY_FAILS(forDescription(), "at least 5 cases");
    }

    void aTextThatOnlyFitsThePracticeCasesGainsNothingOnTheUnseen()
    {
        const ImprovementTask task = forDescription().value();
        proposing({"Still vague.", numbered("w%1", task.train.first(3))}, chooseByFirstWord);
        const Result<Proposal> proposal = run(task);
        VERIFY_OK(proposal);
        VERIFY_CONTAINS(proposal->detail(), "Unclear. On these cases: no difference");
        VERIFY_CONTAINS(proposal->detail(), "On the 6 that it was chosen on: 100%, from 50%.");
        QCOMPARE(proposal->headline(), "On 4 cases that it never saw: 50%, from 50%");
        QCOMPARE(proposalRequests.size(), 2);
        VERIFY_CONTAINS(proposalRequests.last(), "<tried>\nStill vague.");
        for (const qsizetype index : task.heldOut)
            QVERIFY(!proposalRequests.join(u' ').contains(u"w%1"_s.arg(index)));
        VERIFY_CONTAINS(QString(rig->scratch.read("home/skills/a/SKILL.md")), "Vague.");
    }

    void noGainAndErrorsAreToldApart()
    {
        proposing({"Still vague."}, chooseByFirstWord);
        QCOMPARE(run(forDescription().value()).error().code, "no-gain");
        rig->server.onPost = responding(400, R"({"error":{"message":"Out of credit"}})");
        VERIFY_FAILS(run(forDescription().value()), "Out of credit");
    }

    void instructionsAreImprovedByTestCasesWhichLeaveNoTrace()
    {
        rig->scratch.write("home/skills/a/evals/evals.json", casesJson(15, containsGood));
        proposing({"Be\ngood"}, answerOrJudge);
        const Arm candidate{{.skills = {{"a"}}}, rig->provider};
        const ImprovementTask task =
            instructionsTask({candidate}, rig->skills(), rig->services->runner(),
                             rig->services->evaluations())
                .value();
        const Result<Proposal> proposal = run(task);
        VERIFY_OK(proposal);
        QCOMPARE(proposal->after, "Be\ngood");
        QCOMPARE(proposal->headline(), "On 6 cases that it never saw: 100%, from 0%");
        QCOMPARE(proposal->heldOut.difference.onOtherRequests, Verdict::Better);
        VERIFY_CONTAINS(proposalRequests.first(), "<answer>bad</answer>");
        QVERIFY(rig->server.postCount() <= task.mostRequests());
        QCOMPARE(rig->stored("SELECT count(*) FROM evaluations"), "0");
    }
};

SW_SUITE(ImprovementTest)
#include "improvement_test.moc"
