#pragma once

#include "core/run/conversationstore.h"
#include "core/run/runner.h"

namespace sw {

/// The conversation that is being held: its Setup, its turns and the answer under way.
class ChatSession final : public QObject
{
    Q_OBJECT

public:
    ChatSession(Runner &runner, ConversationStore &store, QObject *parent = nullptr);

    qint64 conversationId() const { return m_conversation.id; }
    const Setup &setup() const { return m_conversation.setup; }

    /// The Setup to carry elsewhere: without a provider that the conversation holds on to only
    /// because it was the default when it began.
    Setup chosenSetup() const;

    /// While an answer is under way, activeRun() and not the last turn has its text.
    const QList<Turn> &turns() const { return m_conversation.turns; }

    /// Null unless an answer is under way.
    ActiveRun *activeRun() const { return m_run && !m_run->isOver() ? m_run.get() : nullptr; }

    /// Both stop an answer that is under way; what has arrived of it stays stored.
    void startNew(const Setup &setup);
    [[nodiscard]] Result<> open(qint64 conversationId);

    void setSetup(const Setup &setup);

    /// Applies a rename to this conversation and to stored ones; see changeSetups().
    void changeAllSetups(const std::function<Setup(const Setup &)> &change,
                         const QString &usedPath = {});

    /// Holds on to a skill that the conversation used, if an added folder has since taken its name.
    /// The user's own copy does take over.
    void keepUsedSkills(const Catalog &catalog);

    /// On failure nothing was sent and no turn was added.
    [[nodiscard]] Result<> send(const QString &message, const SkillSet &skills);

    /// Asks the last message again. The earlier answer stays, but later turns do not follow it.
    [[nodiscard]] Result<> retry(const SkillSet &skills);

    void stop();

signals:
    void conversationReplaced();
    void setupChanged();
    void turnAdded();
    void answerFinished();
    void storageFailed(const QString &message);

private:
    void replace(StoredConversation conversation);
    void storeSetup(const Setup &setup, bool holdsDefault);
    Result<> ask(const QString &message, qint64 parentId, const SkillSet &skills);
    QList<Message> historyThrough(qint64 turnId) const;

    Runner &m_runner;
    ConversationStore &m_store;
    StoredConversation m_conversation;
    std::unique_ptr<ActiveRun> m_run;
};

} // namespace sw
