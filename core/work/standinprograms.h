#pragma once

#include "core/cases/standins.h"

namespace sw {

/// Writes a script for each program into `folder/bin`. They record their calls in `tempFolder`,
/// which is that path as the scripts will see it. This blocks.
[[nodiscard]] Result<> writeStandIns(const QList<ProgramStandIn> &standIns, const QString &folder,
                                     const QString &tempFolder);

struct StandInCall
{
    QString line; ///< The program and its arguments, joined by spaces.
    bool wasAnswered = false;
};

/// The calls since the last time that this was asked.
QList<StandInCall> takeStandInCalls(const QString &tempFolder);

} // namespace sw
