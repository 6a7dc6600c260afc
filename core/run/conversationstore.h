#pragma once

#include "core/run/run.h"

namespace sw {

class Database;

/// A message and its answer. Turns form a tree: a retry shares the parent of the turn it repeats.
struct Turn
{
    qint64 id = 0;
    qint64 parentId = 0; ///< 0 at the start of the conversation.
    QString message;
    Run run;
};

struct ConversationSummary
{
    qint64 id = 0;
    QString title;
    QDateTime updated;
};

struct StoredConversation
{
    qint64 id = 0; ///< 0 until the first message is sent.
    Setup setup;
    bool holdsDefault = false; ///< The Setup names its provider only because that was the default.
    QList<Turn> turns;         ///< Oldest first.
};

/// The tables `conversations`, `turns` and `unsent_message`.
class ConversationStore final
{
public:
    explicit ConversationStore(Database &database)
        : m_database(database)
    {
    }

    /// The most recently used first.
    Result<QList<ConversationSummary>> list() const;
    Result<StoredConversation> load(qint64 id) const;

    /// Stores `turn`, and with the first one the conversation. On success both have their ids and
    /// the turn is the conversation's last.
    [[nodiscard]] Result<> append(StoredConversation &conversation, Turn turn);

    [[nodiscard]] Result<> updateSetup(const StoredConversation &conversation);

    /// Changes every conversation's Setup or, given a `usedPath`, of those that ran that skill.
    [[nodiscard]] Result<> changeSetups(const std::function<Setup(const Setup &)> &change,
                                        const QString &usedPath = {});

    /// Deletes the conversation with its answers and requests.
    [[nodiscard]] Result<> remove(qint64 id);

    /// What stood in the message box when the window closed.
    Result<QString> unsentMessage() const;
    [[nodiscard]] Result<> setUnsentMessage(const QString &text);

private:
    Database &m_database;
};

} // namespace sw
