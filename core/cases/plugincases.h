#pragma once

#include "core/cases/testcase.h"

namespace sw {

/// The cases of `claude plugin eval` in the skill's `evals` folder and in that of its plugin,
/// without those that name only the plugin's other skills. Adds to `remarks` how many those are.
QList<TestCase> readPluginCases(const SkillInfo &skill, QStringList &remarks);

} // namespace sw
