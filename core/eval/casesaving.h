#pragma once

#include "core/cases/newcases.h"
#include "core/run/attachment.h"

namespace sw {

/// For each attachment, a path in `evals/files` that is free or already has the same bytes.
QStringList inputPathsFor(const QList<Attachment> &attachments, const SkillInfo &skill);

/// A path in `evals/files` at which there is nothing yet, named after `title`.
QString freeInputFolder(const QString &title, const SkillInfo &skill);

/// Adds the cases to the skill's case file, and writes their inputs. On failure, the
/// written files are removed.
[[nodiscard]] Result<> addCases(const SkillInfo &skill, const NewCases &added);

} // namespace sw
