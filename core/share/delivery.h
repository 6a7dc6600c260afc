#pragma once

#include "core/lint/clients.h"
#include "core/run/skillset.h"
#include "core/share/packing.h"
#include "core/store/home.h"

namespace sw {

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

    enum class State { Current, Stale, Edited, Gone, Unknown };

    /// The files of a copy. For a link it fails unless the skill's own files will do. This blocks.
    Result<Outgoing> prepare(const SkillSet &skills) const;

    /// Error code "exists" if something is in the way that is not one of this skill's `earlier`
    /// deliveries as we left it, unless it `replaces` that. This blocks.
    [[nodiscard]] Result<Delivery> carryOut(const Outgoing &outgoing,
                                            const QList<Delivery> &earlier, bool replaces,
                                            const Home &home) const;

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
