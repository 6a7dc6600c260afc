#pragma once

#include "core/library/catalog.h"
#include "core/run/setup.h"
#include "core/versions/skillids.h"

#include <QObject>

namespace sw {

class Services;

/// Keeps what is stored of a skill with it through a rename or a move, by us or by another program:
/// its history, releases, evaluations, install record and deliveries, and its place in the Setups
/// of conversations and channels.
class SkillMoves final : public QObject
{
    Q_OBJECT

public:
    explicit SkillMoves(Services &services);

    /// After we moved a skill. The library has its new place.
    void follow(const QString &oldPath, const QString &newPath);
    /// Finds and follows what other programs have done. This blocks.
    void catchUp(const Catalog &catalog);

signals:
    /// The stored Setups have followed; those that are open have yet to.
    void referencesChanged(const sw::ReferenceMap &renames);
    /// The same, but the old name now leads to another skill. Only what ran `oldPath` should
    /// follow.
    void nameTakenOver(const QString &oldName, const QString &newReference, const QString &oldPath);

private:
    struct Renames;

    void catchUpInBackground();
    void take(QList<SkillChange> changes, const Catalog &catalog);
    Result<> moveAllRecords(const QList<SkillChange> &changes, const Catalog &catalog);
    Result<> renameInSetups(const Renames &renames);
    Result<> moveRecords(const QString &oldPath, const QString &newPath,
                         const QList<Release> &releases);

    Services &m_services;
};

} // namespace sw
