#pragma once

#include "core/eval/evalstore.h"

namespace sw {

enum class ReportFormat { Html, Csv, JUnit, Benchmark };

/// Every format escapes what a user or a model wrote.
[[nodiscard]] Result<> exportReport(const EvalReport &report, const RunStore &runs,
                                    ReportFormat format, const QString &path);

/// What `eval --json` prints; see docs/cli.md.
QJsonObject reportToJson(const EvalReport &report);

} // namespace sw
