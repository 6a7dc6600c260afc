#pragma once

#include "core/sandbox/permissions.h"

namespace sw {

class Database;

/// What the user agreed to for one skill.
struct Consent
{
    QString digest; ///< Of the skill's files when consent was given. Any change voids the consent.
    QStringList scripts; ///< That a model may run. An empty name stands for its own commands.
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

    /// The consent for `digest`, or the latest one if `digest` is empty. If there is none, the
    /// result's digest is empty.
    Consent of(const QString &skillPath, const QString &digest = {}) const;

    /// Keeps a few earlier consents, since a draft and its saved version may run side by side.
    [[nodiscard]] Result<> save(const QString &skillPath, const Consent &consent);
    [[nodiscard]] Result<> withdraw(const QString &skillPath);

private:
    Database &m_database;
};

} // namespace sw
