#include "core/chat/conversationstore.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/run/runstore.h"
#include "core/store/database.h"

namespace sw {
namespace {

QString titleFor(const Question &question)
{
    constexpr int maxLength = 80;
    const QString words = question.text.trimmed().isEmpty()
                              ? question.attachments.value(0).name
                              : firstCodePoints(question.text, 10 * maxLength);
    return firstCodePoints(words.simplified(), maxLength);
}

/// Search uses GLOB. A full-text index needs word boundaries, which Chinese lacks, and LIKE folds
/// case only for ASCII.
QString globPattern(const QString &word)
{
    QString pattern = "*";
    for (const QChar c : word) {
        if (c.toLower() != c.toUpper() || QStringView(u"*?[").contains(c))
            pattern += u"[%1%2]"_s.arg(c.toLower(), c.toUpper());
        else
            pattern += c;
    }
    return pattern + u'*';
}

Attachment attachmentFromRow(const QSqlRecord &row)
{
    return {row.value("name").toString(), row.value("type").toString(),
            row.value("data").toByteArray()};
}

QString excerptAround(const QString &text, const QString &word)
{
    const qsizetype start = std::max<qsizetype>(text.indexOf(word, 0, Qt::CaseInsensitive) - 16, 0);
    return (start > 0 ? "…" : "") + text.mid(start, 120).simplified();
}

} // namespace

Result<QList<Conversation>> ConversationStore::list(qint64 channelId) const
{
    return conversationsWhere("channel_id IS ? ORDER BY updated DESC, id DESC",
                              {idOrNull(channelId)});
}

Result<QList<SearchHit>> ConversationStore::search(const QString &query) const
{
    constexpr qsizetype maxWords = 8;
    // An answer is stored in pieces, which a word may span.
    const QString answer =
        "coalesce((SELECT group_concat(iif(kind = 'text', data, ' '), '') FROM"
        " (SELECT kind, data FROM run_events AS piece WHERE run_id = turns.run_id"
        " AND (kind = 'tool_call' OR kind = 'text' AND 'retraction' IS NOT"
        " (SELECT kind FROM run_events WHERE run_id = piece.run_id AND position > piece.position"
        " AND kind IN ('retraction', 'tool_call') ORDER BY position LIMIT 1))"
        " ORDER BY position)), '')";
    const QString turnsWithWord =
        "FROM turns WHERE conversation_id = %1 AND (message GLOB ? OR " + answer + " GLOB ?)";
    const QStringList words = query.simplified().split(u' ').mid(0, maxWords);
    QStringList conditions;
    QVariantList values;
    for (const QString &word : words) {
        conditions.append(
            u"(title GLOB ? OR EXISTS (SELECT 1 %1))"_s.arg(turnsWithWord.arg("conversations.id")));
        values += QVariantList(3, globPattern(firstCodePoints(word, 200)));
    }
    const QString order = " ORDER BY title GLOB ? DESC, updated DESC, id DESC LIMIT 50";
    return conversationsWhere(conditions.join(" AND ") + order,
                              values + QVariantList{values.first()})
        .map([&](const QList<Conversation> &found) {
            QList<SearchHit> hits;
            for (const Conversation &conversation : found) {
                const QSqlRecord turn =
                    m_database
                        .select("SELECT turns.id, message || ' ' || " + answer + u' '
                                    + turnsWithWord.arg("?") + " ORDER BY turns.id DESC LIMIT 1",
                                {conversation.id, values.first(), values.first()})
                        .value_or(QList<QSqlRecord>())
                        .value(0);
                hits.append({conversation, turn.value(0).toLongLong(),
                             excerptAround(turn.value(1).toString(), words.first())});
            }
            return hits;
        });
}

Result<Conversation> ConversationStore::load(qint64 id) const
{
    return conversationsWhere("id = ?", {id})
        .and_then([](const QList<Conversation> &found) -> Result<Conversation> {
            if (found.isEmpty())
                return fail(Tr::tr("That conversation has been deleted."));
            return found.first();
        });
}

Result<QList<ConversationTurn>> ConversationStore::branch(qint64 lastTurnId, qsizetype count) const
{
    return turnsAmong(
        "WITH RECURSIVE path (id) AS"
        " (SELECT ? UNION ALL SELECT parent_id FROM turns JOIN path USING (id) LIMIT ?)"
        " SELECT id FROM path",
        {lastTurnId, count});
}

Result<QList<Turn>> ConversationStore::turnsBefore(qint64 runId) const
{
    return m_database.select("SELECT parent_id FROM turns WHERE run_id = ?", {runId})
        .and_then([this](const QList<QSqlRecord> &rows) {
            return branch(rows.value(0).value(0).toLongLong(), all);
        })
        .map([](const QList<ConversationTurn> &turns) {
            return QList<Turn>(turns.begin(), turns.end());
        });
}

Result<QList<ConversationTurn>> ConversationStore::allTurns(qint64 conversationId) const
{
    return turnsAmong("SELECT id FROM turns WHERE conversation_id = ?", {conversationId});
}

Result<qint64> ConversationStore::newestAfter(qint64 turnId) const
{
    return m_database
        .select(
            "WITH RECURSIVE later (id) AS"
            " (SELECT ? UNION ALL SELECT turns.id FROM turns JOIN later ON parent_id = later.id)"
            " SELECT max(id) FROM later",
            {turnId})
        .map([](const QList<QSqlRecord> &rows) { return rows.first().value(0).toLongLong(); });
}

Result<> ConversationStore::append(Conversation &conversation, ConversationTurn &turn)
{
    Conversation stored = conversation;
    stored.updated = turn.run.started;
    const auto insertConversation = [&] {
        stored.title = titleFor(turn.question);
        return m_database.insert("INSERT INTO conversations (title, setup, holds_default, updated) "
                                 "VALUES ('', '', 0, 0)",
                                 {});
    };
    const auto insertTurn = [&](qint64 conversationId) {
        stored.id = conversationId;
        return m_database.insert(
            "INSERT INTO turns (conversation_id, parent_id, message, run_id) VALUES (?, ?, ?, ?)",
            {stored.id, idOrNull(turn.parentId), turn.question.text, turn.run.id});
    };
    const auto insertTheRest = [&](qint64 turnId) {
        stored.lastTurnId = turnId;
        return update(stored).and_then(
            [&] { return addAttachments(turnId, turn.question.attachments); });
    };
    return m_database
        .transaction([&] {
            const Result<qint64> id =
                stored.id == 0
                    ? insertConversation()
                    : load(stored.id).map([](const Conversation &found) { return found.id; });
            return id.and_then(insertTurn).and_then(insertTheRest);
        })
        .map([&] {
            conversation = stored;
            turn.id = stored.lastTurnId;
            turn.siblings.append(turn.id);
        });
}

Result<> ConversationStore::update(const Conversation &conversation)
{
    // Another window may have deleted the channel.
    return m_database.execute(
        "UPDATE conversations"
        " SET title = ?, setup = ?, holds_default = ?, last_turn_id = ?, updated = ?,"
        " channel_id = (SELECT id FROM channels WHERE id = ?) WHERE id = ?",
        {conversation.title, setupToColumn(conversation.setup), conversation.pinsDefaultProvider,
         conversation.lastTurnId, conversation.updated.toMSecsSinceEpoch(), conversation.channelId,
         conversation.id});
}

Result<> ConversationStore::changeSetups(const std::function<Setup(const Setup &)> &change,
                                         const QString &usedPath)
{
    return m_database.transaction([&]() -> Result<> {
        const auto affected =
            conversationsWhere("? = '' OR id IN (SELECT conversation_id"
                               " FROM turns JOIN runs ON runs.id = run_id, json_each(skills)"
                               " WHERE json_extract(value, '$.path') = ?)",
                               {usedPath, usedPath});
        if (!affected)
            return fail(affected.error());
        for (Conversation conversation : *affected) {
            const Setup changed = change(conversation.setup);
            if (changed == conversation.setup)
                continue;
            conversation.setup = changed;
            if (const Result<> stored = update(conversation); !stored)
                return stored;
        }
        return {};
    });
}

Result<> ConversationStore::remove(qint64 id)
{
    return m_database.transaction([&] {
        return RunStore(m_database)
            .removeAll("SELECT run_id FROM turns WHERE conversation_id = ?", {id})
            .and_then(
                [&] { return m_database.execute("DELETE FROM conversations WHERE id = ?", {id}); });
    });
}

Result<Question> ConversationStore::unsent() const
{
    const Result<QString> text = unsentText(Box::Chat);
    const auto files = m_database.selectAs<Attachment>(
        "SELECT * FROM attachments WHERE turn_id IS NULL ORDER BY id", {}, attachmentFromRow);
    if (!text || !files)
        return fail(text ? files.error() : text.error());
    return Question{*text, *files};
}

Result<> ConversationStore::setUnsent(const Question &question)
{
    return m_database.transaction([&] {
        return setUnsentText(Box::Chat, question.text)
            .and_then(
                [&] { return m_database.execute("DELETE FROM attachments WHERE turn_id IS NULL"); })
            .and_then([&] { return addAttachments(0, question.attachments); });
    });
}

Result<QString> ConversationStore::unsentText(Box box) const
{
    return m_database.select("SELECT text FROM unsent_message WHERE id = ?", {int(box)})
        .map([](const auto &rows) { return rows.value(0).value(0).toString(); });
}

Result<> ConversationStore::setUnsentText(Box box, const QString &text)
{
    return m_database.execute("REPLACE INTO unsent_message (id, text) VALUES (?, ?)",
                              {int(box), text});
}

Result<> ConversationStore::addAttachments(qint64 turnId, const QList<Attachment> &files)
{
    Result<> done;
    for (auto file = files.begin(); done && file != files.end(); ++file)
        done = m_database.execute(
            "INSERT INTO attachments (turn_id, name, type, data) VALUES (?, ?, ?, ?)",
            {idOrNull(turnId), file->name, file->mimeType, file->data});
    return done;
}

Result<QList<Conversation>> ConversationStore::conversationsWhere(const QString &condition,
                                                                  const QVariantList &values) const
{
    return m_database.selectAs<Conversation>(
        "SELECT * FROM conversations WHERE " + condition, values, [](const QSqlRecord &row) {
            return setupFromColumn(row.value("setup")).map([&](const Setup &setup) {
                return Conversation{
                    row.value("id").toLongLong(),
                    row.value("title").toString(),
                    row.value("channel_id").toLongLong(),
                    setup,
                    row.value("holds_default").toBool(),
                    row.value("last_turn_id").toLongLong(),
                    QDateTime::fromMSecsSinceEpoch(row.value("updated").toLongLong())};
            });
        });
}

Result<QList<ConversationTurn>> ConversationStore::turnsAmong(const QString &idQuery,
                                                              const QVariantList &values) const
{
    const auto files =
        m_database.select("SELECT turn_id, name, type, data FROM attachments WHERE turn_id IN ("
                              + idQuery + ") ORDER BY id",
                          values);
    if (!files)
        return fail(files.error());
    QHash<qint64, QList<Attachment>> attachments;
    for (const QSqlRecord &file : *files)
        attachments[file.value(0).toLongLong()].append(attachmentFromRow(file));

    const QString sql = "SELECT turns.id AS turn_id, parent_id, message, runs.*,"
                        " (SELECT group_concat(other.id) FROM turns AS other"
                        " WHERE other.conversation_id = turns.conversation_id"
                        " AND other.parent_id IS turns.parent_id) AS siblings"
                        " FROM turns JOIN runs ON runs.id = run_id WHERE turns.id IN ("
                        + idQuery + ") ORDER BY turns.id";
    return m_database.selectAs<ConversationTurn>(sql, values, [&](const QSqlRecord &row) {
        return RunStore(m_database).fromRow(row).map([&](const Run &run) {
            const qint64 id = row.value("turn_id").toLongLong();
            ConversationTurn turn{{{row.value("message").toString(), attachments.value(id)}, run},
                                  id,
                                  row.value("parent_id").toLongLong()};
            for (const QString &sibling : row.value("siblings").toString().split(u','))
                turn.siblings.append(sibling.toLongLong());
            std::ranges::sort(turn.siblings);
            return turn;
        });
    });
}

} // namespace sw
