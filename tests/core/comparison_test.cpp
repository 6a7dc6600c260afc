#include "core/compare/comparisonsession.h"
#include "core/compare/comparisonstore.h"
#include "core/services/services.h"
#include "tests/support/chatrig.h"

using namespace sw;
using namespace sw::test;

class ComparisonTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> rig;
    std::optional<ComparisonSession> session;

    /// With the model's name and the number of messages that it got.
    static void echo(const Exchange &request)
    {
        request.answer(request.json()["model"].toString()
                       + QString::number(request.dialogue().size()));
    }

    /// As stored: columns with bars between, and repeats with commas.
    QString answers() const
    {
        QStringList columns;
        const Comparison stored =
            ComparisonStore(*rig->observer).load(session->comparison().id).value();
        for (const ComparedSetup &column : stored.columns) {
            QStringList threads;
            for (const QList<Run> &thread : column.threads) {
                QStringList texts;
                for (const Run &run : thread)
                    texts.append(run.status == AnswerStatus::Complete ? run.text()
                                                                      : statusName(run.status));
                threads.append(texts.join(u' '));
            }
            columns.append(threads.join(", "));
        }
        return columns.join(" | ");
    }

private slots:
    void init()
    {
        rig.emplace();
        rig->server.onPost = echo;
        session.emplace(rig->services->runner(), rig->services->comparisons());
        session->startNew({{.model = "a"}, {.model = "b"}});
    }

    void cleanup()
    {
        session.reset();
        rig.reset();
    }

    void followUpsWaitForEachThreadsOwnAnswers()
    {
        session->ask({"One"}, 2, {});
        session->followUp("Two", {});
        session->followUp("Three", {});
        QTRY_COMPARE(session->runningCount(), 0);
        QCOMPARE(answers(), "a1 a3 a5, a1 a3 a5 | b1 b3 b5, b1 b3 b5");
    }

    void aColumnThatFailedCatchesUpAtTheNextMessage()
    {
        rig->server.onPost = [](const Exchange &request) {
            if (request.json()["model"] == "b")
                request.respond(400, "{}");
            else
                echo(request);
        };
        session->ask({"One"}, 1, {});
        session->followUp("Two", {});
        QTRY_COMPARE(session->runningCount(), 0);
        QCOMPARE(answers(), "a1 a3 | failed");

        rig->server.onPost = echo;
        session->followUp("Three", {});
        QTRY_COMPARE(session->runningCount(), 0);
        QCOMPARE(answers(), "a1 a3 a5 | b1 b3 b5");
    }

    void stoppingAsksNoFollowUp()
    {
        rig->server.onPost = [](const Exchange &) {};
        session->ask({"One"}, 1, {});
        session->followUp("Two", {});
        QTRY_COMPARE(rig->server.postCount(), 2);
        session->stop();
        QCOMPARE(session->runningCount(), 0);
        QCOMPARE(answers(), "stopped | stopped");
    }

    void aThreadStaysWithItsProvider()
    {
        session->ask({"Private"}, 1, {});
        QTRY_COMPARE(session->runningCount(), 0);
        const ScriptedServer other;
        Providers &providers = rig->services->providers();
        VERIFY_OK(providers.makeDefault(
            providers.save({.name = "Other", .baseUrl = other.baseUrl()}).value().id));
        session->followUp("More", {});
        QTRY_COMPARE(session->runningCount(), 0);
        QCOMPARE(answers(), "a1 a3 | b1 b3");
        QCOMPARE(other.postCount(), 0);
    }

    void aVoteCountsForTheSameSetupInLaterComparisons()
    {
        for (const int winner : {0, 0, 1}) {
            session->ask({"One"}, 1, {});
            QTRY_COMPARE(session->runningCount(), 0);
            VERIFY_OK(session->vote(session->columns().at(winner).id));
        }
        const VoteTally tally =
            rig->services->comparisons().tally(session->columns().first()).value();
        QCOMPARE(tally.wins, 2);
        QCOMPARE(tally.votes, 3);
    }
};

SW_SUITE(ComparisonTest)
#include "comparison_test.moc"
