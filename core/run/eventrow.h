#pragma once

#include "core/base/result.h"
#include "core/run/runevent.h"

namespace sw {

/// An event as the table `run_events` holds it. Old rows must stay readable, so kinds and keys may
/// be added but not changed.
struct EventRow
{
    QString kind;
    QString data; ///< Plain for text, reasoning, a note and a retry, and otherwise JSON.
};

EventRow toRow(const RunEvent &event);
Result<RunEvent> eventFromRow(const EventRow &row);

QJsonObject skillToJson(const UsedSkill &skill);
QJsonArray changesToJson(const QList<FileChange> &changes);
/// For scripts; see docs/cli.md.
QJsonObject eventToJson(const RunEvent &event);

} // namespace sw
