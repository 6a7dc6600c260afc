#pragma once

#include "app/cli/evalcall.h"

namespace sw::cli {

/// `eval --all`.
Result<ExitStatus> evaluateAll(const EvalCall &call);

} // namespace sw::cli
