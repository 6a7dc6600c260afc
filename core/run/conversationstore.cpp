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
    const auto header =
        m_database.select("SELECT setup, holds_default FROM conversations WHERE id = ?", {id});
    if (!header || header->isEmpty())
        return fail(header ? Error{Tr::tr("That conversation has been deleted.")} : header.error());
    const Result<Setup> setup = setupFromColumn(header->first().value("setup"));
    if (!setup)
        return fail(setup.error());
    const auto rows =
        m_database.select("SELECT turns.id AS turn_id, parent_id, message, runs.* FROM turns"
                          " JOIN runs ON runs.id = run_id WHERE conversation_id = ?"
                          " ORDER BY turns.id",
                          {id});
    if (!rows)
        return fail(rows.error());

    StoredConversation conversation{id, *setup, header->first().value("holds_default").toBool()};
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
            .insert(
                "INSERT INTO conversations (id, title, setup, holds_default, updated)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET updated = excluded.updated",
                {id ? id : QVariant(), titleFor(turn.message), setupToColumn(conversation.setup),
                 conversation.holdsDefault, turn.run.started.toMSecsSinceEpoch()})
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

Result<> ConversationStore::updateSetup(const StoredConversation &conversation)
{
    return m_database.execute(
        "UPDATE conversations SET setup = ?, holds_default = ? WHERE id = ?",
        {setupToColumn(conversation.setup), conversation.holdsDefault, conversation.id});
}

Result<> ConversationStore::changeSetups(const std::function<Setup(const Setup &)> &change,
                                         const QString &usedPath)
{
    return m_database.transaction([&]() -> Result<> {
        const auto rows = m_database.select(
            "SELECT id, setup, holds_default FROM conversations WHERE ? = '' OR id IN"
            " (SELECT conversation_id FROM turns JOIN runs ON runs.id = run_id, json_each(skills)"
            " WHERE json_extract(value, '$.path') = ?)",
            {usedPath, usedPath});
        if (!rows)
            return fail(rows.error());
        for (const QSqlRecord &row : *rows) {
            const Result<Setup> setup = setupFromColumn(row.value("setup"));
            if (!setup || change(*setup) == *setup)
                continue;
            const StoredConversation changed{row.value("id").toLongLong(), change(*setup),
                                             row.value("holds_default").toBool()};
            if (const Result<> stored = updateSetup(changed); !stored)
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
