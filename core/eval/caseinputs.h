#pragma once

#include "core/cases/casefile.h"
#include "core/run/attachment.h"

/// A case's files as the attachments of a message, and back.
namespace sw {

/// The case's message with its files, unsaved ones included.
Result<Question> questionOf(const TestCase &test, const Skill &skill, bool takesAnyFile);

/// For each attachment, a path in `evals/files` that is free or already has the same bytes.
QStringList inputPathsFor(const QList<Attachment> &attachments, const SkillInfo &skill);

/// Adds the case to the skill's case file, and writes the `inputs` (keyed by path) that it names.
/// On failure, the written files are removed.
[[nodiscard]] Result<> addCaseWithInputs(const SkillInfo &skill, const TestCase &test,
                                         const QMap<QString, QByteArray> &inputs);

} // namespace sw
