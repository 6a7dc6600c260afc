#pragma once

#include "core/base/result.h"

#include <QSqlRecord>
#include <QVariantList>

#include <functional>
#include <memory>

namespace sw {

/// The SQLite connection, migrated to the current schema. Use it on the thread that opened it.
class Database final
{
public:
    /// Creates the file if need be. One that is damaged or from a newer version is left untouched.
    static Result<std::unique_ptr<Database>> open(const QString &path);
    ~Database();

    [[nodiscard]] Result<> execute(const QString &sql, const QVariantList &values = {});

    /// Returns the id of the new row.
    [[nodiscard]] Result<qint64> insert(const QString &sql, const QVariantList &values);

    Result<QList<QSqlRecord>> select(const QString &sql, const QVariantList &values = {});

    /// Keeps all of `work`'s changes if it succeeds, and none if it fails.
    [[nodiscard]] Result<> transaction(const std::function<Result<>()> &work);

private:
    explicit Database(const QString &path);
    Q_DISABLE_COPY_MOVE(Database)

    Result<int> schemaVersion();
    Result<> prepareForUse();
    Result<> migrate();

    const QString m_path;
    const QString m_connectionName;
};

} // namespace sw
