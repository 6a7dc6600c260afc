#include "core/store/database.h"

#include "core/base/tr.h"
#include "core/store/migrations.h"

#include <QDir>
#include <QLockFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace sw {
namespace {

Error explain(const QSqlError &error, const QString &path)
{
    return {Tr::tr("The database %1 cannot be used: %2.")
                .arg(path, error.databaseText().isEmpty() ? error.text() : error.databaseText())};
}

Result<QSqlQuery> run(const QString &connectionName, const QString &sql, const QVariantList &values)
{
    const QSqlDatabase connection = QSqlDatabase::database(connectionName, false);
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        return fail(explain(query.lastError(), connection.databaseName()));
    for (const QVariant &value : values) {
        // Qt would store a null string as NULL; here it is just empty.
        const bool isText = value.typeId() == QMetaType::QString;
        query.addBindValue(isText && value.toString().isNull() ? u""_s : value);
    }
    if (!query.exec())
        return fail(explain(query.lastError(), connection.databaseName()));
    return query;
}

} // namespace

Database::Database(const QString &path)
    : m_path(path)
    , m_connectionName(QUuid::createUuid().toString())
{
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connectionName);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    // Conversations are private, and SQLite gives its side files this file's mode.
    std::ignore = QFile(path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);

    std::unique_ptr<Database> database(new Database(path));
    if (const Result<> ready = database->prepareForUse(); !ready)
        return fail(ready.error());
    return database;
}

Result<> Database::execute(const QString &sql, const QVariantList &values)
{
    return run(m_connectionName, sql, values).map([](const QSqlQuery &) {});
}

Result<qint64> Database::insert(const QString &sql, const QVariantList &values)
{
    return run(m_connectionName, sql, values).map([](const QSqlQuery &query) {
        return query.lastInsertId().toLongLong();
    });
}

Result<QList<QSqlRecord>> Database::select(const QString &sql, const QVariantList &values)
{
    Result<QSqlQuery> query = run(m_connectionName, sql, values);
    if (!query)
        return fail(query.error());
    QList<QSqlRecord> rows;
    while (query->next())
        rows.append(query->record());
    if (query->lastError().isValid())
        return fail(explain(query->lastError(), m_path));
    return rows;
}

Result<> Database::transaction(const std::function<Result<>()> &work)
{
    // Taking the write lock first makes another process wait, instead of failing halfway.
    if (const Result<> begun = execute("BEGIN IMMEDIATE"); !begun)
        return begun;
    Result<> done = work().and_then([this] { return execute("COMMIT"); });
    if (!done)
        std::ignore = execute("ROLLBACK"); // The first error is the one to report.
    return done;
}

Result<int> Database::schemaVersion()
{
    return select("PRAGMA user_version").map([](const QList<QSqlRecord> &rows) {
        return rows.first().value(0).toInt();
    });
}

Result<> Database::prepareForUse()
{
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connectionName);
    connection.setDatabaseName(m_path);
    if (!connection.open())
        return fail(explain(connection.lastError(), m_path));

    const Result<int> version = schemaVersion();
    if (!version)
        return fail(version.error());
    if (*version > migrations().size())
        return fail(Tr::tr("%1 was written by a newer Skillwright. Update to use it.").arg(m_path));

    return (*version < migrations().size() ? migrate() : Result<>())
        .and_then([this] { return execute("PRAGMA synchronous = NORMAL"); })
        .and_then([this] { return execute("PRAGMA foreign_keys = ON"); });
}

Result<> Database::migrate()
{
    // SQLite does not wait for a lock when it changes the journal mode, so processes queue here.
    QLockFile queue(m_path + ".lock");
    queue.lock();
    if (const Result<> journal = execute("PRAGMA journal_mode = WAL"); !journal)
        return journal;

    return transaction([this]() -> Result<> {
        const Result<int> version = schemaVersion();
        if (!version)
            return fail(version.error());
        for (const QStringList &migration : migrations().mid(*version)) {
            for (const QString &statement : migration) {
                if (const Result<> done = execute(statement); !done)
                    return done;
            }
        }
        return execute(u"PRAGMA user_version = %1"_s.arg(migrations().size()));
    });
}

} // namespace sw
