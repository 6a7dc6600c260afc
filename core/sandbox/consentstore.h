#pragma once

#include "core/sandbox/permissions.h"

namespace sw {

class Database;

/// What the user agreed to for one skill.
struct Consent
{
    QString digest;      ///< Of the skill's files then. It holds for no others.
    QStringList scripts; ///< Those that a model may run.
    Permissions permissions;
};

/// The table `consents`.
class ConsentStore final
{
public:
    explicit ConsentStore(Database &database)
        : m_database(database)
    {
    }

    /// For those files or, with no `digest`, the latest. Without a digest if there is none.
    Consent of(const QString &skillPath, const QString &digest = {}) const;

    /// A few earlier ones stay, since a draft and its saved version may run side by side.
    [[nodiscard]] Result<> save(const QString &skillPath, const Consent &consent);
    [[nodiscard]] Result<> withdraw(const QString &skillPath);

private:
    Database &m_database;
};

} // namespace sw
