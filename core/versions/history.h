#pragma once

#include "core/base/latestjob.h"
#include "core/versions/restoring.h"

namespace sw {

class Library;

/// Turns what happens to skills on disk into revisions.
class History final : public QObject
{
    Q_OBJECT

public:
    /// In a larger library only those are followed that are opened, or seen to change.
    static constexpr qsizetype mostFollowed = 300;

    History(Database &database, const Home &home, const Library &library);

    RevisionStore &store() { return m_store; }

    /// From now on the library's changes are recorded, in the background.
    void followLibrary();

    /// Soon, in the background, and from then on.
    void follow(const CatalogEntry &entry, Revision::Cause cause = Revision::Cause::Seen);

    /// The skill as it is on disk now or, if its file is gone, as it last was. This blocks.
    [[nodiscard]] Result<Revision> record(const CatalogEntry &entry,
                                          Revision::Cause cause = Revision::Cause::Seen);

    /// After the skill was moved. `releases` are its own.
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath,
                                       const QList<Release> &releases);

    /// Why the latest change of that skill was not recorded; else empty.
    QString problemOf(const QString &skillPath) const { return m_problems.value(skillPath); }

signals:
    void changed(const QString &skillPath);

private:
    struct Reading
    {
        QString skillPath;
        QString stamp;
        qint64 latestId = 0;                  ///< When the reading began.
        std::optional<Result<FileSet>> files; ///< Nothing if the stamp is the known one.
    };

    void takeScan();
    void checkAll();
    void readNext();
    void take(const Reading &reading);

    Database &m_database;
    RevisionStore m_store;
    const Library &m_library;
    QHash<QString, size_t> m_scanned; ///< Each skill's stamp in the last scan.
    QHash<QString, CatalogEntry> m_followed;
    QHash<QString, Revision::Cause> m_causes;
    QHash<QString, QString> m_problems;
    QStringList m_queue;
    Revision::Cause m_causeInHand = Revision::Cause::Seen;
    LatestJob<Reading> m_reading;
};

} // namespace sw
