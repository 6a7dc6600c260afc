#pragma once

#include "core/base/latestjob.h"
#include "core/versions/restoring.h"

namespace sw {

class Library;

/// Records changes to skills on disk as revisions.
class History final : public QObject
{
    Q_OBJECT

public:
    /// In a library with more skills than this, only those opened or seen to change are tracked.
    static constexpr qsizetype mostFollowed = 300;

    History(Database &database, const Home &home, const Library &library);

    RevisionStore &store() { return m_store; }

    /// Starts recording the library's changes, in the background.
    void followLibrary();
    /// Takes in the library's latest scan, and looks at every followed skill again.
    void checkLibrary();

    /// Records the skill soon, in the background, and tracks it from then on.
    void follow(const CatalogEntry &entry, Revision::Cause cause = Revision::Cause::Seen);

    /// Records the skill as it is on disk now. If its file is gone, returns its latest revision.
    /// This blocks.
    [[nodiscard]] Result<Revision> record(const CatalogEntry &entry,
                                          Revision::Cause cause = Revision::Cause::Seen);

    /// Moves the history and `releases` of a skill that was moved to `newPath`.
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath,
                                       const QList<Release> &releases);

    /// Why the skill's latest change was not recorded; empty if it was.
    QString problemOf(const QString &skillPath) const { return m_problems.value(skillPath); }

signals:
    void changed(const QString &skillPath);
    /// record() is about to record a skill that may have been moved. Follow the move now, or its
    /// revision would join another skill's history.
    void moveSuspected(const sw::CatalogEntry &entry);

private:
    struct Reading
    {
        QString skillPath;
        QString stamp;
        qint64 latestId = 0;                  ///< The latest revision when reading began.
        std::optional<Result<FileSet>> files; ///< Not read if the stamp is unchanged.
    };

    void checkAll();
    void readNext();
    void handleReading(const Reading &reading);

    Database &m_database;
    RevisionStore m_store;
    const Library &m_library;
    QHash<QString, size_t> m_scanned; ///< Each skill's stamp in the last scan.
    QHash<QString, CatalogEntry> m_followed;
    QHash<QString, Revision::Cause> m_causes;
    QHash<QString, QString> m_problems;
    QStringList m_queue;
    Revision::Cause m_readingCause = Revision::Cause::Seen;
    LatestJob<Reading> m_reading;
};

} // namespace sw
