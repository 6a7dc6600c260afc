#pragma once

#include "core/base/latestjob.h"
#include "core/versions/revisionstore.h"
#include "core/versions/skillfolder.h"

namespace sw {

class Library;

/// For the user. `before` is what the skill was until then.
QString describeRestore(const Revision &restored, const Revision &before,
                        const QStringList &leftAlone);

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

    /// Records the present state first, so that this can be undone too. Returns the names of the
    /// files that were left alone. This blocks.
    [[nodiscard]] Result<QStringList> restore(const CatalogEntry &entry, const Revision &revision);

    /// Brings along the histories of skills that another program moved, as their releases show.
    void followReleases(const QList<Release> &releases);

    /// After we moved the skill.
    void followSkill(const QString &oldPath, const QString &newPath);

    /// Why the latest change of that skill was not recorded; else empty.
    QString problemOf(const QString &skillPath) const { return m_problems.value(skillPath); }

signals:
    void changed(const QString &skillPath);

private:
    struct Reading
    {
        QString skillPath;
        QString stamp;
        std::optional<Result<FileSet>> files; ///< Nothing if the stamp is the known one.
    };

    void takeScan();
    void checkAll();
    void readNext();
    void take(const Reading &reading);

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
