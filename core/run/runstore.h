#pragma once

#include "core/run/run.h"

class QSqlRecord;

namespace sw {

class Database;

/// The tables `runs` and `requests`.
class RunStore final
{
public:
    explicit RunStore(Database &database)
        : m_database(database)
    {
    }

    /// Returns the id of the new run.
    [[nodiscard]] Result<qint64> add(const Run &run);

    /// Stores how far the answer has come.
    [[nodiscard]] Result<> update(const Run &run);

    /// Keeps the exact body of a request. Keys travel in headers, so it holds none.
    [[nodiscard]] Result<> addRequest(qint64 runId, const QByteArray &body);

    /// Reads the columns of `runs` from a row.
    static Result<Run> fromRow(const QSqlRecord &row);

private:
    Database &m_database;
};

/// A Setup as the text of a column, and back.
QString setupToColumn(const Setup &setup);
Result<Setup> setupFromColumn(const QVariant &column);

} // namespace sw
