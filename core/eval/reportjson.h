#pragma once

#include "core/eval/suitereport.h"

namespace sw {

/// What `eval --json` prints; see docs/cli.md.
QJsonObject reportToJson(const EvalReport &report);
QJsonObject suiteToJson(const SuiteReport &suite);

} // namespace sw
