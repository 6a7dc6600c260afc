#pragma once

#include "core/cases/testcase.h"

namespace sw {

/// Adds a grader of `claude plugin eval` as a check or an expectation. `caseFolder` is the case's,
/// from `evals`.
[[nodiscard]] Result<> addPluginGrader(const QJsonObject &grader, const QString &pluginName,
                                       const QString &caseFolder, TestCase &test);

} // namespace sw
