#pragma once

#include "core/chat/channelstore.h"
#include "core/chat/conversationstore.h"
#include "core/chat/rollout.h"
#include "core/run/thread.h"

namespace sw {

/// The current conversation: its Setup, the branch in view, and the answer under way.
class ChatSession final : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype turnsAtOnce = 10;

    ChatSession(Runner &runner, ConversationStore &store, ChannelStore &channels,
                RolloutStore &rollouts);

    const Conversation &conversation() const { return m_conversation; }
    qint64 conversationId() const { return m_conversation.id; }
    const Setup &setup() const { return m_conversation.setup; }

    /// The Setup for use elsewhere. It omits a provider that the conversation pinned only because
    /// it was the default at the time.
    Setup chosenSetup() const;

    /// The end of the branch, oldest first. A long conversation opens with its last few turns.
    /// While an answer is under way, activeRun() and not the last turn has its text.
    const QList<ConversationTurn> &turns() const { return m_turns; }
    bool hasEarlierTurns() const { return !m_turns.isEmpty() && m_turns.first().parentId != 0; }
    [[nodiscard]] Result<> loadEarlierTurns();

    /// Null unless an answer is under way.
    ActiveRun *activeRun() const { return m_thread ? m_thread->activeRun() : nullptr; }

    /// All of these stop an answer that is under way; what has arrived of it stays stored.
    void startNew(const Setup &setup);
    [[nodiscard]] Result<> startInChannel(qint64 channelId);
    [[nodiscard]] Result<> open(qint64 conversationId);

    /// Shows that turn and what follows it: in the current branch if the turn is on it, else in the
    /// turn's newest branch.
    [[nodiscard]] Result<> showTurn(qint64 turnId);

    /// In a channel, this changes the Setup of all its conversations.
    void setSetup(const Setup &setup);
    [[nodiscard]] Result<> rename(const QString &title);

    /// Makes a channel of the present Setup, with this conversation in it.
    [[nodiscard]] Result<> createChannel(const QString &name);
    [[nodiscard]] Result<> renameChannel(const QString &name);
    [[nodiscard]] Result<> deleteChannel();

    /// The channel's latest rollout.
    Rollout rollout() const;
    [[nodiscard]] Result<> startRollout(Rollout rollout, const SkillSet &skills);
    [[nodiscard]] Result<> endRollout(bool promotes);

    /// Applies a rename to this conversation, to stored ones, and to channels and their rollouts.
    void changeAllSetups(const std::function<Setup(const Setup &)> &change,
                         const QString &usedPath = {});

    /// Pins a used skill by its path if a skill in an added folder now shadows its name. A copy in
    /// the user's own skills is still allowed to shadow it.
    void keepUsedSkills(const Catalog &catalog);

    /// On failure nothing was sent and no turn was added.
    [[nodiscard]] Result<> send(const Question &question, const SkillSet &skills);

    /// Asks `question` in the place of one of turns(). That turn and what followed it stay, as
    /// another branch.
    [[nodiscard]] Result<> resend(qint64 turnId, const Question &question, const SkillSet &skills);

    void stop();

signals:
    void conversationReplaced();
    void setupChanged();

    /// The conversation's title or channel changed.
    void detailsChanged();

    /// turns() differs from that index on.
    void turnsReplaced(qsizetype from);
    void earlierTurnsLoaded(qsizetype count);
    void answerFinished();
    void rolloutChanged();
    void storageFailed(const QString &message);

private:
    void replace(const Conversation &conversation, const QList<ConversationTurn> &turns = {});
    void storeSetup(const Setup &setup, bool pinsDefaultProvider);
    Result<> store(const Conversation &changed);
    std::optional<bool> usesCandidate(const Rollout &rollout, const Question &question,
                                      const SkillSet &skills);
    Result<> ask(const Question &question, qsizetype keptTurns, const SkillSet &skills);

    Runner &m_runner;
    ConversationStore &m_store;
    ChannelStore &m_channels;
    RolloutStore &m_rollouts;
    Conversation m_conversation;
    QList<ConversationTurn> m_turns;
    std::unique_ptr<Thread> m_thread;
};

} // namespace sw
