#pragma once

#include "core/run/run.h"
#include "core/sandbox/scriptfile.h"

#include <QSet>

class QSqlRecord;

namespace sw {

class Database;

/// A request as it was sent.
struct SentRequest
{
    QString head; ///< The address and the headers, without secrets. Empty in runs of version 0.1.
    QByteArray body;
};

/// The tables `runs`, `run_events`, `run_files`, `requests` and their `parts`.
class RunStore final
{
public:
    explicit RunStore(Database &database)
        : m_database(database)
    {
    }

    /// Stores the run without its events, and returns its id.
    [[nodiscard]] Result<qint64> add(const Run &run, qint64 evaluationId = 0,
                                     qint64 parentRunId = 0);
    /// Appends `newEvents`, and updates the run's status and figures. All or nothing.
    [[nodiscard]] Result<> checkpoint(const Run &run, const QList<RunEvent> &newEvents);

    [[nodiscard]] Result<> addRequest(qint64 runId, const SentRequest &request,
                                      const QByteArray &lastBody = {});

    /// Includes the requests of the run's steps.
    Result<QList<SentRequest>> requestsOf(qint64 runId) const;

    Result<Run> load(qint64 id) const;
    /// Those that some run has.
    Result<QSet<QString>> workFolders() const;

    [[nodiscard]] Result<WrittenFile> addFile(qint64 runId, const ScriptFile &file);
    Result<QList<ScriptFile>> contentsOf(const QList<WrittenFile> &files) const;

    /// Whether the answer worked in practice, as the user marked it; nothing if they have not.
    Result<std::optional<bool>> outcomeOf(qint64 id) const;
    [[nodiscard]] Result<> markOutcome(qint64 id, std::optional<bool> worked);

    /// Deletes the runs whose ids a query gives, with their requests.
    [[nodiscard]] Result<> removeAll(const QString &idQuery, const QVariantList &values);
    [[nodiscard]] Result<> remove(const QList<qint64> &ids);

    /// `row` has the columns of `runs`.
    Result<Run> fromRow(const QSqlRecord &row) const;
    static std::optional<Usage> usageFromRow(const QSqlRecord &row);

private:
    Database &m_database;
};

/// A Setup as the text of a column, and back.
QString setupToColumn(const Setup &setup);
Result<Setup> setupFromColumn(const QVariant &column);

} // namespace sw
