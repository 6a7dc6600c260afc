#pragma once

#include "core/base/textfile.h"
#include "core/lint/clients.h"
#include "core/lint/finding.h"

namespace sw {

/// What a client makes of a skill's file.
struct ClientListing
{
    /// For a client with a version. It may look at the skill's folder, so keep it off the GUI
    /// thread.
    static ClientListing of(const Client &client, const Skill &skill, const TextFile &format);

    QString name;
    QString description; ///< As the model gets it if the catalog has room.
    bool isCut = false;  ///< The description is past the client's limit on one.
    /// Why the model is not told of the skill; empty if it is.
    QString absence;
    /// An error means that the client skips the file. A skill for the user only is no error.
    Findings findings;
};

/// Codex's way to say that only the user may call a skill.
inline const QString codexPolicyFile = QStringLiteral("agents/openai.yaml");
bool forbidsImplicitUse(const QString &codexPolicy);

} // namespace sw
