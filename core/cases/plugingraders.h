#pragma once

#include "core/cases/testcase.h"

namespace sw {

/// A Markdown file of `claude plugin eval`: its front matter, with the rest under `bodyKey` unless
/// that is empty.
Result<QJsonObject> readPluginFile(const QString &path, const QString &bodyKey);

/// Adds a grader as a check or an expectation. `caseFolder` is the case's, from `evals`.
[[nodiscard]] Result<> addPluginGrader(const QJsonObject &grader, const QString &caseFolder,
                                       TestCase &test);

/// Adds the stand-ins in `folder`, in place of those of the same name. A tool is called
/// `mcp__`, `serverPrefix`, its server, `__` and its own name.
[[nodiscard]] Result<> addPluginMocks(const QString &folder, const QString &serverPrefix,
                                      TestCase &test);

} // namespace sw
