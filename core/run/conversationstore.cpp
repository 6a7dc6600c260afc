#include "core/run/conversationstore.h"

#include "core/base/tr.h"
#include "core/run/runstore.h"
#include "core/store/database.h"

namespace sw {
namespace {

QString titleFor(const QString &message)
{
    constexpr int maxLength = 80;
    return QString::fromStdU32String(message.simplified().toStdU32String().substr(0, maxLength));
}

} // namespace

Result<QList<ConversationSummary>> ConversationStore::list() const
{
    return m_database
        .select("SELECT id, title, updated FROM conversations ORDER BY updated DESC, id DESC")
        .map([](const QList<QSqlRecord> &rows) {
            QList<ConversationSummary> summaries;
            for (const QSqlRecord &row : rows) {
                summaries.append(
                    {row.value("id").toLongLong(), row.value("title").toString(),
                     QDateTime::fromMSecsSinceEpoch(row.value("updated").toLongLong())});
            }
            return summaries;
        });
}

Result<StoredConversation> ConversationStore::load(qint64 id) const
{
    const Result<Setup> setup =
        m_database.select("SELECT setup FROM conversations WHERE id = ?", {id})
            .and_then([](const QList<QSqlRecord> &rows) -> Result<Setup> {
                if (rows.isEmpty())
                    return fail(Tr::tr("That conversation has been deleted."));
                return setupFromColumn(rows.first().value(0));
            });
    if (!setup)
        return fail(setup.error());
    const auto rows =
        m_database.select("SELECT turns.id AS turn_id, parent_id, message, runs.* FROM turns"
                          " JOIN runs ON runs.id = run_id WHERE conversation_id = ?"
                          " ORDER BY turns.id",
                          {id});
    if (!rows)
        return fail(rows.error());

    StoredConversation conversation{id, *setup};
    for (const QSqlRecord &row : *rows) {
        const Result<Run> run = RunStore::fromRow(row);
        if (!run)
            return fail(run.error());
        conversation.turns.append({row.value("turn_id").toLongLong(),
                                   row.value("parent_id").toLongLong(),
                                   row.value("message").toString(), *run});
    }
    return conversation;
}

Result<> ConversationStore::append(StoredConversation &conversation, Turn turn)
{
    qint64 id = conversation.id;
    const auto touchConversation = [&] {
        return m_database
            .insert("INSERT INTO conversations (id, title, setup, updated) VALUES (?, ?, ?, ?)"
                    " ON CONFLICT (id) DO UPDATE SET setup = excluded.setup, updated = "
                    "excluded.updated",
                    {id ? id : QVariant(), titleFor(turn.message),
                     setupToColumn(conversation.setup), turn.run.started.toMSecsSinceEpoch()})
            .map([&](qint64 newId) { id = id ? id : newId; });
    };
    const auto insertTurn = [&] {
        return m_database
            .insert("INSERT INTO turns (conversation_id, parent_id, message, run_id) VALUES (?, ?, "
                    "?, ?)",
                    {id, turn.parentId ? turn.parentId : QVariant(), turn.message, turn.run.id})
            .map([&](qint64 newId) { turn.id = newId; });
    };
    return m_database.transaction([&] { return touchConversation().and_then(insertTurn); })
        .map([&] {
            conversation.id = id;
            conversation.turns.append(turn);
        });
}

Result<> ConversationStore::updateSetup(qint64 id, const Setup &setup)
{
    return m_database.execute("UPDATE conversations SET setup = ? WHERE id = ?",
                              {setupToColumn(setup), id});
}

Result<> ConversationStore::changeSetups(const std::function<Setup(const Setup &)> &change)
{
    return m_database.transaction([&]() -> Result<> {
        const auto rows = m_database.select("SELECT id, setup FROM conversations");
        if (!rows)
            return fail(rows.error());
        for (const QSqlRecord &row : *rows) {
            const Result<Setup> setup = setupFromColumn(row.value("setup"));
            if (!setup || change(*setup) == *setup)
                continue;
            if (const Result<> stored = updateSetup(row.value("id").toLongLong(), change(*setup));
                !stored)
                return stored;
        }
        return {};
    });
}

Result<> ConversationStore::remove(qint64 id)
{
    return m_database.transaction([&] {
        return m_database
            .execute(
                "DELETE FROM runs WHERE id IN (SELECT run_id FROM turns WHERE conversation_id = ?)",
                {id})
            .and_then(
                [&] { return m_database.execute("DELETE FROM conversations WHERE id = ?", {id}); });
    });
}

Result<QString> ConversationStore::unsentMessage() const
{
    return m_database.select("SELECT text FROM unsent_message")
        .map([](const QList<QSqlRecord> &rows) {
            return rows.isEmpty() ? QString() : rows.first().value(0).toString();
        });
}

Result<> ConversationStore::setUnsentMessage(const QString &text)
{
    return m_database.execute("REPLACE INTO unsent_message (id, text) VALUES (1, ?)", {text});
}

} // namespace sw
