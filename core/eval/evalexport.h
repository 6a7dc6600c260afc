#pragma once

#include "core/eval/evalstore.h"
#include "core/eval/suitereport.h"

namespace sw {

enum class ReportFormat { Html, Csv, JUnit, Benchmark, Markdown, Workspace };

/// Every format escapes what a user or a model wrote. A workspace is a folder; see
/// writeWorkspace().
[[nodiscard]] Result<> exportReport(const EvalReport &report, const RunStore &runs,
                                    ReportFormat format, const QString &path);

/// Only as JUnit or Markdown.
[[nodiscard]] Result<> exportSuite(const SuiteReport &suite, const RunStore &runs,
                                   ReportFormat format, const QString &path);

} // namespace sw
