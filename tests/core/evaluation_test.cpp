#include "core/eval/evaluation.h"
#include "core/services/services.h"
#include "core/store/database.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptedjudge.h"

using namespace sw;
using namespace sw::test;

class EvaluationTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> rig;

    std::unique_ptr<Evaluation> start(const QByteArray &cases, const EvalOptions &options = {},
                                      qint64 resumedId = 0)
    {
        rig->scratch.write("home/skills/s/evals/evals.json", cases);
        Runner &runner = rig->services->runner();
        const EvalPlan::Request request{.candidate = {{.skills = {{"s"}}}, rig->provider},
                                        .baseline = Arm{{}, rig->provider},
                                        .options = options};
        return Evaluation::start(EvalPlan::create(request, rig->skills(), runner).value(), runner,
                                 rig->services->evaluations(), resumedId)
            .value();
    }

    EvalReport reportOf(const std::unique_ptr<Evaluation> &evaluation) const
    {
        if (!QTest::qWaitFor([&] { return evaluation->isFinished(); }, 30'000))
            throw std::runtime_error("the evaluation did not end");
        return EvalStore(*rig->observer).load(evaluation->id()).value();
    }

private slots:
    void init()
    {
        rig.emplace();
        rig->scratch.writeSkill("s", "good");
        rig->server.onPost = answerOrJudge;
    }

    void cleanup() { rig.reset(); }

    void answersAreJudgedAndThenComparedInBothOrders()
    {
        const auto evaluation =
            start(casesJson(3, "'expectations': ['Kind']"), {.isPairwise = true});
        QCOMPARE(evaluation->requestCount(), 18);
        const EvalReport report = reportOf(evaluation);
        QCOMPARE(rig->server.postCount(), 18);
        QCOMPARE(evaluation->requestsDone(), 18);
        QCOMPARE(report.tally(Side::Candidate).passed, 3);
        QCOMPARE(report.tally(Side::Baseline).failed, 3);
        QCOMPARE(report.countPreferences(Preference::Winner::Candidate), 3);
    }

    void noMoreTrialsRunAtOnceThanItHasJobs()
    {
        rig->server.onPost = [](const Exchange &) {};
        const auto evaluation = start(casesJson(5, containsGood), {.jobs = 3});
        QTRY_COMPARE(rig->server.postCount(), 3);
        rig->server.posts[1].answer("good");
        QTRY_COMPARE(rig->server.postCount(), 4);
        QTest::qWait(50);
        QCOMPARE(rig->server.postCount(), 4);
    }

    void stoppingLeavesTheRestPendingAndResumingSendsOnlyThat()
    {
        const QByteArray cases = casesJson(3, containsGood);
        rig->server.play({answerOrJudge, answerOrJudge, [](const Exchange &) {}});
        const auto first = start(cases, {.jobs = 1});
        QTRY_COMPARE(rig->server.postCount(), 3);
        first->stop();
        QCOMPARE(reportOf(first).pendingCount(), 4);
        QTRY_VERIFY(!rig->server.posts[2].isOpen());

        rig->server.onPost = answerOrJudge;
        QCOMPARE(reportOf(start(cases, {}, first->id())).tally(Side::Candidate).passed, 3);
        QCOMPARE(rig->server.postCount(), 7);
    }

    void destroyingItClosesItsRequests()
    {
        rig->server.onPost = [](const Exchange &) {};
        auto evaluation = start(casesJson(3, containsGood), {.jobs = 2});
        QTRY_COMPARE(rig->server.postCount(), 2);
        evaluation.reset();
        QTRY_VERIFY(!rig->server.posts[0].isOpen() && !rig->server.posts[1].isOpen());
        QCOMPARE(rig->stored("SELECT group_concat(status) FROM runs"), "stopped,stopped");
    }

    void aFailedRequestIsAnErrorAndNoFailure()
    {
        rig->server.play({responding(400, "{}"), answerOrJudge});
        const EvalReport report = reportOf(start(casesJson(2, containsGood), {.jobs = 1}));
        QCOMPARE(report.tally(Side::Candidate).errors, 1);
        QCOMPARE(report.tally(Side::Candidate).failed, 0);
        QCOMPARE(report.tally(Side::Candidate).passed, 1);
    }

    void itEndsWhenItsResultsCannotBeStored_data()
    {
        QTest::addColumn<QString>("table");
        for (const char *table : {"runs", "run_events", "trials"})
            QTest::newRow(table) << table;
    }

    void itEndsWhenItsResultsCannotBeStored()
    {
        QFETCH(QString, table);
        const auto evaluation = start(casesJson(20, containsGood), {.jobs = 1});
        VERIFY_OK(rig->observer->execute("CREATE TRIGGER broken BEFORE INSERT ON " + table
                                         + " BEGIN SELECT raise(ABORT, 'No room'); END"));
        QCOMPARE(reportOf(evaluation).pendingCount(), 40);
        VERIFY_CONTAINS(evaluation->error(), "No room");
        QVERIFY(rig->server.postCount() <= 1);
    }
};

SW_SUITE(EvaluationTest)
#include "evaluation_test.moc"
