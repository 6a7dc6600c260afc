#pragma once

#include "core/lint/clients.h"
#include "core/run/skillset.h"
#include "core/share/packing.h"
#include "core/store/home.h"

namespace sw {

class Database;

/// A skill in a client's folder.
struct Delivery
{
    QString skillPath;
    QString clientId;
    QString into; ///< The client's folder of skills.
    QJsonObject values;
    bool isLink = false;
    bool keepsClientKeys = false;
    QString range; ///< Of its releases. If it is empty, the skill as it is saved.

    // Once it is made.
    QString folder;
    QString digest; ///< Of the files that were written.

    QStringList included; ///< Files that would be held back.

    enum class State { Current, Stale, Edited, Gone, Unknown };

    /// The files of a copy. For a link it fails unless the skill's own files will do. This blocks.
    Result<Outgoing> prepare(const SkillSet &skills) const;

    /// Writes and records it. Error code "exists" if something is in the way that is not an earlier
    /// delivery of this skill as we left it, unless it `replaces` that; "unwritten" if writing
    /// failed. This blocks.
    [[nodiscard]] Result<Delivery> carryOut(const Outgoing &outgoing, bool replaces,
                                            Database &database, const Home &home) const;

    /// This blocks.
    State state(const SkillSet &skills) const;
    QString clientTitle() const;
};

/// "current", "stale", "edited", "gone" or "unknown".
QString stateName(Delivery::State state);
QString stateText(Delivery::State state);

/// Those that read a folder of skills.
QList<Client> clientsWithFolders();

/// In the user's home or, given one, in a project.
Result<QString> skillsFolderOf(const QString &clientId, const QString &project);

} // namespace sw
