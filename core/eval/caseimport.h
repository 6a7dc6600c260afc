#pragma once

#include "core/cases/newcases.h"

namespace sw {

/// Reads waza's `eval.yaml` or one of its tasks, a file of cases in any shape that CaseFile reads,
/// or NVIDIA's list of `expects`. Cases that the skill has already are left out. What cannot be
/// honoured is named in the notes, and stays with its case under `not_imported`.
Result<NewCases> importCases(const QString &path, const SkillInfo &skill);

} // namespace sw
