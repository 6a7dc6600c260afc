#pragma once

#include "core/base/result.h"

#include <QSqlRecord>
#include <QVariantList>

#include <functional>
#include <memory>
#include <unordered_map>

class QSqlQuery;

namespace sw {

/// The SQLite connection, migrated to the current schema. Use it on the thread that opened it.
class Database final
{
public:
    /// Creates the file if need be. A damaged file is renamed and replaced by a new one. A file
    /// from a newer version is refused and left untouched.
    static Result<std::unique_ptr<Database>> open(const QString &path);
    /// A further connection. It leaves a damaged file in place, since the first still writes to it.
    static Result<std::unique_ptr<Database>> connect(const QString &path);
    ~Database();

    const QString &path() const { return m_path; }

    /// For the user, if open() had to set a damaged file aside; else empty.
    const QString &notice() const { return m_notice; }

    [[nodiscard]] Result<> execute(const QString &sql, const QVariantList &values = {});

    /// Returns the id of the new row.
    [[nodiscard]] Result<qint64> insert(const QString &sql, const QVariantList &values);

    Result<QList<QSqlRecord>> select(const QString &sql, const QVariantList &values = {});

    /// As select(), without holding all rows at once.
    [[nodiscard]] Result<> forEach(const QString &sql, const QVariantList &values,
                                   const std::function<void(const QSqlRecord &)> &visit);

    /// `read` converts each row to a T or a Result<T>.
    template<typename T, typename Read>
    Result<QList<T>> selectAs(const QString &sql, const QVariantList &values, const Read &read)
    {
        return select(sql, values).and_then([&](const QList<QSqlRecord> &rows) -> Result<QList<T>> {
            QList<T> items;
            for (const QSqlRecord &row : rows) {
                Result<T> item = read(row);
                if (!item)
                    return fail(item.error());
                items.append(std::move(*item));
            }
            return items;
        });
    }

    /// Keeps all of `work`'s changes if it succeeds, and none if it fails. A nested call joins the
    /// outer transaction.
    [[nodiscard]] Result<> transaction(const std::function<Result<>()> &work);

private:
    explicit Database(const QString &path);
    Q_DISABLE_COPY_MOVE(Database)

    static Result<std::unique_ptr<Database>> openFile(const QString &path);
    Result<> run(const QString &sql, const QVariantList &values,
                 const std::function<void(QSqlQuery &)> &read);
    Result<int> schemaVersion();
    Result<> prepareForUse();
    Result<> migrate();
    Result<> checkIfSuspect();

    const QString m_path;
    const QString m_connectionName;
    QString m_notice;
    bool m_isInTransaction = false;
    std::unordered_map<QString, std::unique_ptr<QSqlQuery>> m_prepared; ///< Keyed by SQL text.
};

/// For work on another thread, which needs a connection of its own. `work` returns a Result.
template<typename Work>
auto withDatabase(const QString &path, const Work &work)
{
    return Database::connect(path).and_then(
        [&](const std::unique_ptr<Database> &database) { return work(*database); });
}

/// An id of 0 means none.
inline QVariant idOrNull(qint64 id)
{
    return id == 0 ? QVariant() : id;
}

} // namespace sw
