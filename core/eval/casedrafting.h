#pragma once

#include "core/cases/testcase.h"
#include "core/run/attachment.h"
#include "core/run/run.h"

namespace sw {

/// Asks a model for cases unlike those that the skill has.
Question draftingQuestion(const Skill &skill, const QList<TestCase> &existing);

/// The cases have only a name, a message and expectations, whatever else the model wrote.
Result<QList<TestCase>> readDraftedCases(const Run &run);

} // namespace sw
