#pragma once

#include "core/script/permissions.h"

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

    /// Without a digest if there is none, or it cannot be read.
    Consent of(const QString &skillPath) const;
    [[nodiscard]] Result<> save(const QString &skillPath, const Consent &consent);
    [[nodiscard]] Result<> withdraw(const QString &skillPath);

private:
    Database &m_database;
};

} // namespace sw
