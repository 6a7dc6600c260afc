#pragma once

#include "core/eval/evalreport.h"
#include "core/run/runstore.h"

namespace sw {

/// Writes the next `iteration-N` into `folder`, in the layout of Anthropic's skill-creator, whose
/// viewer and scripts open it.
[[nodiscard]] Result<> writeWorkspace(const EvalReport &report, const RunStore &runs,
                                      const QString &folder);

} // namespace sw
