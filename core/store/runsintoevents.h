#pragma once

#include "core/base/result.h"

namespace sw {

class Database;

/// The migration to version 9: it moves each run's text, reasoning, tool calls, files, steps and
/// notes from its row into `run_events`.
[[nodiscard]] Result<> convertRunsIntoEvents(Database &database);

} // namespace sw
