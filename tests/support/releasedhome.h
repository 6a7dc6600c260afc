#pragma once

#include "core/base/json.h"
#include "core/store/home.h"
#include "tests/support/scratch.h"

#include <QDirIterator>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace sw::test {

/// A copy of tests/fixtures/home-b8760f3 as the home of a Scratch.
class ReleasedHome final
{
public:
    explicit ReleasedHome(const Scratch &scratch)
        : m_path(scratch.path("home"))
    {
        const QDir fixture(SOURCE_DIR "/tests/fixtures/home-b8760f3/home");
        for (QDirIterator files(fixture.path(),
                                QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            const QString copy = m_path + u'/' + fixture.relativeFilePath(file.filePath());
            QDir().mkpath(QFileInfo(copy).path());
            if (file.isSymLink())
                QFile::link(m_path + u'/' + fixture.relativeFilePath(file.symLinkTarget()), copy);
            else if (file.isFile())
                QFile::setPermissions(scratch.write(copy, read(file.filePath())),
                                      file.permissions());
        }
        qputenv("HOME", (m_path + "/outside").toUtf8());
        loadDatabase(scratch.home().databaseFile());
    }

    /// What that release read back.
    QJsonValue expected() const
    {
        return parseJson(read(SOURCE_DIR "/tests/fixtures/home-b8760f3/expected.json")).value();
    }

private:
    QByteArray read(const QString &path) const
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Cannot read %s", qPrintable(path));
        return file.readAll().replace("@HOME@", m_path.toUtf8());
    }

    void loadDatabase(const QString &path) const
    {
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "released");
            database.setDatabaseName(path);
            const QString dump =
                QString::fromUtf8(read(SOURCE_DIR "/tests/fixtures/home-b8760f3/skillwright.sql"));
            const QStringList statements = dump.split(";\n", Qt::SkipEmptyParts)
                                           << "PRAGMA journal_mode = WAL";
            for (const QString &statement : statements) {
                if (!(database.isOpen() || database.open()) || !QSqlQuery(database).exec(statement))
                    qFatal("Cannot load: %s", qPrintable(statement));
            }
        }
        QSqlDatabase::removeDatabase("released");
    }

    const QString m_path;
};

} // namespace sw::test
