#pragma once

#include "core/eval/evalstore.h"
#include "core/eval/suitereport.h"

namespace sw {

/// Keeps `report` as the latest run of all skills, in the table `suite`. Its evaluations are stored
/// like any others.
[[nodiscard]] Result<> saveSuite(const SuiteReport &report, const EvalStore &store);

/// Without rows if there has been none.
Result<SuiteReport> loadSuite(const EvalStore &store);

} // namespace sw
