#pragma once

#include "core/lint/clients.h"
#include "core/run/skillset.h"
#include "core/share/packing.h"
#include "core/store/home.h"

namespace sw {

class Database;

/// A skill deployed to a client's folder, as a copy or a symlink.
struct Delivery
{
    QString skillPath;
    QString clientId;
    QString into; ///< The client's folder of skills.
    QJsonObject values;
    bool isLink = false;
    bool keepsClientKeys = false;
    QString range; ///< A version range of releases; empty for the saved working copy.

    // Set once delivered.
    QString folder;
    QString digest; ///< The digest of the files written.

    QStringList included; ///< Files to deliver although normally left out.

    enum class State { Current, Stale, Edited, Gone, Unknown };

    /// Builds the files of a copy. For a link, fails unless the skill's own files are usable as
    /// they are. This blocks.
    Result<ExportedSkill> prepare(const SkillSet &skills) const;

    /// Writes and records the delivery. Error codes: "exists" if the target is anything but an
    /// unedited earlier delivery of this skill and `replaces` is false; "unwritten" if writing
    /// failed. This blocks.
    [[nodiscard]] Result<Delivery> deliver(const ExportedSkill &outgoing, bool replaces,
                                           Database &database, const Home &home) const;

    /// This blocks.
    State state(const SkillSet &skills) const;
    QString clientTitle() const;
};

/// The SKILL.md that a delivery would write for the last of `resolved`, which uses the others.
Result<QString> textForClient(const Client &client, const QList<ResolvedSkill> &resolved);

/// "current", "stale", "edited", "gone" or "unknown".
QString stateName(Delivery::State state);
QString stateText(Delivery::State state);

/// The clients that load skills from a folder.
QList<Client> clientsWithFolders();

/// The client's skills folder in `project` or, if that is empty, in the user's home.
Result<QString> skillsFolderOf(const QString &clientId, const QString &project,
                               const SkillInfo &skill);

} // namespace sw
