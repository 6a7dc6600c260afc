#pragma once

#include "core/run/runrequest.h"

namespace sw {

class Database;

/// Turns form a tree: a retry or an edited message shares the parent of the turn that it repeats.
struct ConversationTurn : Turn
{
    qint64 id = 0;
    qint64 parentId = 0;    ///< 0 at the start of the conversation.
    QList<qint64> siblings; ///< The turns with this parent, oldest first, including this one.
};

struct Conversation
{
    qint64 id = 0; ///< 0 until the first message is sent.
    QString title;
    qint64 channelId = 0; ///< 0 if it is in none.
    Setup setup;
    bool pinsDefaultProvider =
        false;             ///< The Setup names its provider only because that was the default.
    qint64 lastTurnId = 0; ///< The end of the branch that is in view.
    QDateTime updated;
};

struct SearchHit
{
    Conversation conversation;
    qint64 turnId = 0; ///< The newest turn with the first word; 0 if only the title has it.
    QString excerpt;
};

/// The tables `conversations`, `turns`, `attachments` and `unsent_message`.
class ConversationStore final
{
public:
    static constexpr qsizetype all = -1;

    explicit ConversationStore(Database &database)
        : m_database(database)
    {
    }

    /// The conversations of one channel, the most recently used first.
    Result<QList<Conversation>> list(qint64 channelId) const;

    /// Conversations of any channel that hold every word, in a title, a message or an answer.
    /// Those with the first word in their title come first.
    Result<QList<SearchHit>> search(const QString &query) const;

    Result<Conversation> load(qint64 id) const;

    /// Up to `count` turns that end with `lastTurnId`, oldest first.
    Result<QList<ConversationTurn>> branch(qint64 lastTurnId, qsizetype count) const;

    /// The turns that led to the answer `runId`, oldest first. None if it is in no conversation.
    Result<QList<Turn>> turnsBefore(qint64 runId) const;

    /// The turns of every branch, oldest first.
    Result<QList<ConversationTurn>> allTurns(qint64 conversationId) const;

    /// The newest turn that follows from `turnId`, or that turn itself.
    Result<qint64> newestAfter(qint64 turnId) const;

    /// Stores `turn`, and also the conversation if this is its first turn. On success both have
    /// their ids.
    [[nodiscard]] Result<> append(Conversation &conversation, ConversationTurn &turn);

    /// Stores its title, its Setup and its branch.
    [[nodiscard]] Result<> update(const Conversation &conversation);

    /// Changes every conversation's Setup or, given a `usedPath`, only those of conversations that
    /// ran that skill.
    [[nodiscard]] Result<> changeSetups(const std::function<Setup(const Setup &)> &change,
                                        const QString &usedPath = {});

    /// Deletes the conversation with its answers and requests.
    [[nodiscard]] Result<> remove(qint64 id);

    /// The unsent draft in the chat's message box.
    Result<Question> unsent() const;
    [[nodiscard]] Result<> setUnsent(const Question &question);

    /// The window's message boxes, by the numbers under which their unsent text is stored.
    enum class Box { Chat = 1, Comparison, FollowUp, Flow, Routing };
    Result<QString> unsentText(Box box) const;
    [[nodiscard]] Result<> setUnsentText(Box box, const QString &text);

private:
    Result<> addAttachments(qint64 turnId, const QList<Attachment> &files);
    Result<QList<Conversation>> conversationsWhere(const QString &condition,
                                                   const QVariantList &values) const;
    Result<QList<ConversationTurn>> turnsAmong(const QString &idQuery,
                                               const QVariantList &values) const;

    Database &m_database;
};

} // namespace sw
