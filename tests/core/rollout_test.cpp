#include "tests/support/chatrig.h"

using namespace sw;
using namespace sw::test;

class RolloutTest final : public QObject
{
    Q_OBJECT

    static void startRollout(ChatRig &rig, int share)
    {
        rig.release("Old", "1.0.0");
        rig.release("New", "2.0.0");
        rig.session.setSetup({.skills = {{"s@1"}}});
        VERIFY_OK(rig.session.createChannel("Desk"));
        VERIFY_OK(rig.session.startRollout(
            {.stable = "s@1", .candidate = "s@2", .sharePercent = share}, rig.skills()));
    }

    /// The first letter of the version that a new conversation gets.
    static QChar startConversation(ChatRig &rig)
    {
        std::ignore = rig.session.startInChannel(rig.session.conversation().channelId);
        rig.say("Hi");
        return rig.server.posts.back().systemPrompt().section(u'\n', -1).front();
    }

private slots:
    void aShareOfNewConversationsGetsTheCandidate()
    {
        ChatRig rig;
        rig.server.answerWith("Yes");
        startRollout(rig, 25);
        QString versions;
        while (versions.size() < 6)
            versions += startConversation(rig);
        QCOMPARE(versions, "ONOOON");
        rig.say("And then?");
        VERIFY_CONTAINS(rig.server.posts.back().systemPrompt(), "New");
        VERIFY_OK(RunStore(*rig.observer).markOutcome(rig.lastRun().id, true));
        const Rollout::Tally tally = rig.session.rollout().candidateTally;
        QCOMPARE((QList{tally.conversations, tally.answers, tally.successes, tally.votesFor}),
                 (QList{2, 3, 3, 1}));
        VERIFY_OK(rig.session.endRollout(true));
        QCOMPARE(startConversation(rig), u'N');
    }

    void aFailingCandidateIsRolledBack()
    {
        ChatRig rig;
        rig.server.answerWith(R"({"status": "insufficient"})");
        startRollout(rig, 100);
        QString versions;
        while (versions.size() < 6)
            versions += startConversation(rig);
        QCOMPARE(versions, "NNNNNO");
        VERIFY_CONTAINS(rig.session.rollout().reason, "5 of its 5 answers failed");
    }
};

SW_SUITE(RolloutTest)
#include "rollout_test.moc"
