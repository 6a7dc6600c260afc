#pragma once

#include "core/cases/standins.h"
#include "core/run/run.h"

namespace sw {

/// Stand-ins that replay a conversation's calls to MCP servers and outside programs: the clients of
/// services, and any program that is not one of the system's. Secrets are taken out.
struct RecordedCalls
{
    static RecordedCalls of(const QList<ToolUse> &uses);

    QList<ProgramStandIn> standIns;
    QList<ToolStandIn> tools;
    QStringList unanswered; ///< The programs of which some call's own output is not known.
    QStringList secrets;

    /// For the rest of the case, which may repeat a password.
    QString withoutSecrets(QString text) const;
};

} // namespace sw
