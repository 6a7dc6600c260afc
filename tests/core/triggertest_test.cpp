#include "core/eval/triggertest.h"
#include "core/services/services.h"
#include "core/skill/skillreader.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptedrouting.h"

using namespace sw;
using namespace sw::test;

class TriggerTestTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> rig;
    QString path;

    std::unique_ptr<TriggerTest> start(bool withModel, int repeats = 1, int jobs = 4)
    {
        TriggerPlan plan{.skills = rig->skills(), .repeats = repeats, .jobs = jobs};
        if (withModel)
            plan.chooser = Arm{{}, rig->provider};
        return TriggerTest::start(plan.forSkill(path).value(), rig->services->runner()).value();
    }

private slots:
    void init()
    {
        rig.emplace();
        path = writeDescribed(rig->scratch, "poet", "Composes sonnets.");
        writeDescribed(rig->scratch, "garage", "Repairs an automobile.");
        writeTriggers(
            rig->scratch, "poet",
            {"sonnets for May", "automobile noise", "!composes a list", "!weather today"});
        rig->server.onPost = chooseByFirstWord;
    }

    void cleanup() { rig.reset(); }

    void missesAndFalseTriggersAreCountedForEachRepeat()
    {
        const auto test = start(true, 2);
        QTRY_VERIFY(test->isFinished());
        QCOMPARE(rig->server.postCount(), 8);
        QCOMPARE(test->report().tally().passed, 4);
        QCOMPARE(test->report().misses(), 2);
        QCOMPARE(test->report().falseTriggers(), 2);
        QCOMPARE(test->report().results.at(1).takers().value("garage"), 2);
    }

    void withoutAModelNothingIsSent()
    {
        const auto test = start(false);
        QTRY_VERIFY(test->isFinished());
        QCOMPARE(test->trialsDone(), 4);
        QCOMPARE(test->report().results.at(0).trials.at(0).chosen, QStringList("poet"));
        QCOMPARE(rig->server.postCount(), 0);
    }

    void aDraftOfTheCasesIsWhatRuns()
    {
        SkillSet skills = rig->skills();
        Skill draft = loadSkill(path);
        draft.unsavedFiles.insert("evals/triggers.json",
                                  R"([{"query": "odes", "should_trigger": true}])");
        skills.drafts.insert(path, draft);
        const QList<TriggerResult> cases =
            TriggerPlan{.skills = skills}.forSkill(path).value().cases;
        QCOMPARE(cases.size(), 1);
        QCOMPARE(cases.first().test.query, "odes");
    }

    void stoppingLeavesTrialsPendingAndDestroyingDeletesTheRuns()
    {
        rig->server.play({chooseByFirstWord, [](const Exchange &) {}});
        auto test = start(true, 1, 2);
        QTRY_COMPARE(rig->server.postCount(), 3);
        test->stop();
        QVERIFY(test->isFinished());
        QCOMPARE(test->report().tally().pending, 3);
        QCOMPARE(rig->stored("SELECT count(*) FROM runs"), "3");
        test.reset();
        QCOMPARE(rig->stored("SELECT count(*) FROM runs"), "0");
    }
};

SW_SUITE(TriggerTestTest)
#include "triggertest_test.moc"
