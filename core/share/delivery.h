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

/// The table `deliveries`.
class DeliveryStore final
{
public:
    explicit DeliveryStore(Database &database)
        : m_database(database)
    {
    }

    /// For an empty path, those of all skills.
    Result<QList<Delivery>> list(const QString &skillPath = {}) const;

    [[nodiscard]] Result<> save(const Delivery &delivery);
    [[nodiscard]] Result<> forget(const QString &folder);
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

private:
    Database &m_database;
};

} // namespace sw
