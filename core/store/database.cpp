#include "core/store/database.h"

#include "core/base/files.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/store/migrations.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QScopedValueRollback>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace sw {
namespace {

/// An integrity check is too slow for every start. Damage that is found later leaves this marker
/// file, so that the next start runs the check.
QString damageMarkerPath(const QString &path)
{
    return path + ".suspect";
}

Error damageOf(const QString &path)
{
    return {Tr::tr("The database %1 is damaged. At the next start it is set aside for a new one.")
                .arg(path),
            "damaged"};
}

Error toError(const QSqlError &error, const QString &path)
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    if (code == corrupt || code == notADatabase) {
        if (!QFile(damageMarkerPath(path)).open(QIODevice::WriteOnly))
            qCWarning(lcStore) << "Could not mark the database as damaged";
        return damageOf(path);
    }
    return {Tr::tr("The database %1 cannot be used: %2.")
                .arg(path, error.databaseText().isEmpty() ? error.text() : error.databaseText())};
}

/// Renames the database and returns its new path. The write-ahead log moves with it, since it may
/// hold the last changes.
Result<QString> setAside(const QString &path)
{
    const QString aside =
        path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz");
    return movePath(path, aside).map([&] {
        for (const char *suffix : {"-wal", "-shm"})
            QFile::rename(path + suffix, aside + suffix);
        return aside;
    });
}

/// Processes queue here: SQLite does not wait for a lock when it changes the journal mode, and only
/// one may set a file aside.
std::unique_ptr<QLockFile> awaitTurn(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->lock();
    return lock;
}

} // namespace

Database::Database(const QString &path)
    : m_path(path)
    , m_connectionName(QUuid::createUuid().toString())
{
}

Database::~Database()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_connectionName);
}

Result<std::unique_ptr<Database>> Database::openFile(const QString &path)
{
    // Conversations are private, and SQLite gives its side files this file's mode.
    if (QFile file(path);
        !file.exists() && !file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        qCWarning(lcStore) << "Could not create the database:" << file.errorString();
    std::unique_ptr<Database> database(new Database(path));
    return database->prepareForUse().map([&] { return std::move(database); });
}

Result<std::unique_ptr<Database>> Database::connect(const QString &path)
{
    const std::unique_ptr<QLockFile> turn = awaitTurn(path);
    return openFile(path);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path)
{
    const std::unique_ptr<QLockFile> turn = awaitTurn(path);
    auto database = openFile(path);
    if (!database && database.error().code == "damaged") {
        const Result<QString> aside = setAside(path);
        database = aside.and_then([&](const QString &) { return openFile(path); });
        if (database)
            (*database)->m_notice = Tr::tr("The database of conversations was damaged, so a new "
                                           "one was begun. The old one is kept as %1.")
                                        .arg(*aside);
    }
    if (database)
        QFile::remove(damageMarkerPath(path));
    return database;
}

Result<> Database::execute(const QString &sql, const QVariantList &values)
{
    return run(sql, values, [](QSqlQuery &) {});
}

Result<qint64> Database::insert(const QString &sql, const QVariantList &values)
{
    qint64 id = 0;
    return run(sql, values, [&](QSqlQuery &query) { id = query.lastInsertId().toLongLong(); })
        .map([&] { return id; });
}

Result<QList<QSqlRecord>> Database::select(const QString &sql, const QVariantList &values)
{
    QList<QSqlRecord> rows;
    return forEach(sql, values, [&](const QSqlRecord &row) { rows.append(row); }).map([&] {
        return rows;
    });
}

Result<> Database::forEach(const QString &sql, const QVariantList &values,
                           const std::function<void(const QSqlRecord &)> &visit)
{
    return run(sql, values, [&](QSqlQuery &query) {
        while (query.next())
            visit(query.record());
    });
}

Result<> Database::run(const QString &sql, const QVariantList &values,
                       const std::function<void(QSqlQuery &)> &read)
{
    // The query leaves the cache while in use, since `read` may run the same statement.
    std::unique_ptr<QSqlQuery> query = std::move(m_prepared[sql]);
    if (!query) {
        query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connectionName, false));
        query->setForwardOnly(true);
        if (!query->prepare(sql))
            return fail(toError(query->lastError(), m_path));
    }
    for (int i = 0; i < values.size(); ++i) {
        // Qt would store a null string as NULL; here it is just empty.
        const bool isText = values[i].typeId() == QMetaType::QString;
        query->bindValue(i, isText && values[i].toString().isNull() ? u""_s : values[i]);
    }
    if (query->exec())
        read(*query);
    if (query->lastError().isValid())
        return fail(toError(query->lastError(), m_path));
    query->finish();
    m_prepared[sql] = std::move(query);
    return {};
}

Result<> Database::transaction(const std::function<Result<>()> &work)
{
    if (m_isInTransaction)
        return work();
    const QScopedValueRollback inTransaction(m_isInTransaction, true);
    // Taking the write lock first makes another process wait, instead of failing halfway.
    if (const Result<> begun = execute("BEGIN IMMEDIATE"); !begun)
        return begun;
    Result<> done = work().and_then([this] { return execute("COMMIT"); });
    // Report the original error, even if the rollback fails too.
    if (!done)
        logIfFailed(lcStore, "roll back", execute("ROLLBACK"));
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
        return fail(toError(connection.lastError(), m_path));

    const Result<int> version = schemaVersion();
    if (!version)
        return fail(version.error());
    if (*version > migrations().size())
        return fail(Tr::tr("%1 was written by a newer Skillwright. Update to use it.").arg(m_path));

    return checkIfSuspect()
        .and_then([&] { return *version < migrations().size() ? migrate() : Result<>(); })
        .and_then([this] { return execute("PRAGMA synchronous = NORMAL"); })
        // Each checkpoint waits for the disk twice.
        .and_then([this] { return execute("PRAGMA wal_autocheckpoint = 4000"); })
        // So that a large transaction does not write its pages several times.
        .and_then([this] { return execute("PRAGMA cache_spill = 5000"); })
        .and_then([this] { return execute("PRAGMA foreign_keys = ON"); });
}

Result<> Database::checkIfSuspect()
{
    const bool isSuspect = QFileInfo::exists(damageMarkerPath(m_path));
    return select(isSuspect ? "PRAGMA integrity_check(1)"
                            : "SELECT 'ok', count(*) FROM sqlite_master")
        .and_then([this](const QList<QSqlRecord> &rows) -> Result<> {
            if (rows.value(0).value(0).toString() != "ok")
                return fail(damageOf(m_path));
            return {};
        });
}

Result<> Database::migrate()
{
    if (const Result<> journal = execute("PRAGMA journal_mode = WAL"); !journal)
        return journal;

    return transaction([this]() -> Result<> {
        const Result<int> version = schemaVersion();
        if (!version)
            return fail(version.error());
        qCInfo(lcStore) << "Migrating the database from version" << *version;
        for (const Migration &migration : migrations().mid(*version)) {
            for (const QString &statement : migration.statements) {
                if (const Result<> done = execute(statement); !done)
                    return done;
            }
            if (!migration.convert)
                continue;
            if (const Result<> done = migration.convert(*this); !done)
                return done;
        }
        return execute(u"PRAGMA user_version = %1"_s.arg(migrations().size()));
    });
}

} // namespace sw
