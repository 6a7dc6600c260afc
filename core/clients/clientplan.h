#pragma once

#include "core/clients/clientadapter.h"
#include "core/run/runrequest.h"

namespace sw {

/// A skill as the client will find it.
struct InstalledSkill
{
    ResolvedSkill resolved;
    /// In place of the saved file: a draft, or what a delivery would write.
    std::optional<QString> text;

    QString folderName() const;
    UsedSkill asUsed(UsedSkill::Origin origin) const;

    static Result<InstalledSkill> of(const SkillChoice &choice, const SkillSet &skills,
                                     const Client &client);
};

/// What a run in a client has decided before it starts.
struct ClientPlan
{
    static Result<ClientPlan> create(RunRequest request, const QString &clientId,
                                     const QString &program);

    RunRequest request;
    const Client *client = nullptr;
    QString program;
    QString bridge;
    QList<InstalledSkill> skills; ///< The Setup's, and those that a case offers.
    QList<SkillChoice> others;    ///< The library's, if the Setup loads on demand.
    QString message;              ///< With a skill's name in the client's own notation.
    Run opening;
    QStringList unlisted; ///< The folders of skills that the client will refuse to load.

    /// Whether a name in the message makes the client load it.
    bool isForceable(const InstalledSkill &skill) const;

    bool wantsOnlyTheChoice() const { return request.purpose == RunRequest::Purpose::Choice; }
};

} // namespace sw
