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

    /// Call after we moved a skill, once the library has its new path.
    void follow(const QString &oldPath, const QString &newPath);
    /// Detects and follows moves and renames by other programs. This blocks.
    void catchUp(const Catalog &catalog);

signals:
    /// The stored Setups are updated; the receiver must update those in memory.
    void referencesChanged(const sw::ReferenceMap &renames);
    /// As referencesChanged(), but the old name now belongs to another skill. Only conversations
    /// that ran `oldPath` should be updated.
    void nameTakenOver(const QString &oldName, const QString &newReference, const QString &oldPath);

    /// Another program has moved these skills. The keys are their old paths.
    void moved(const QHash<QString, QString> &paths);

private:
    struct Renames;

    void catchUpInBackground();
    void applyChanges(QList<SkillChange> changes, const Catalog &catalog);
    Result<> moveAllRecords(const QList<SkillChange> &changes, const Catalog &catalog);
    Result<> renameInSetups(const Renames &renames);
    Result<> moveRecords(const QString &oldPath, const QString &newPath,
                         const QList<Release> &releases);

    Services &m_services;
};

} // namespace sw
