#pragma once

#include "core/skill/skill.h"

/// Which of a skill's files may reach a model or a script; docs/trust.md has the rules. They apply
/// to the path that is asked for and to the file's real path.
namespace sw {

/// Relative paths, those nearest the top first. At most a few hundred.
QStringList readableFiles(const Skill &skill);

/// However many there are: a model may also ask for one that is not listed.
QStringList allReadableFiles(const Skill &skill);

Result<QString> readFileOfSkill(const Skill &skill, const QString &relativePath);

/// The path of a file that a test case sends along. It may also lie in a folder that a model cannot
/// read by itself, such as `evals/files`.
Result<QString> locateCaseInput(const Skill &skill, const QString &relativePath);

/// "python3", "bash" or "node", by the file's ending; empty if it is no script.
QString interpreterFor(const QString &path);
bool isScriptName(const QString &path);
QStringList scriptsAmong(QStringList files);

/// The relative paths of all that a script sees of its skill. Fails past the limit. Node's
/// packages can be thousands. `heldBack` gets what the author might expect among them, and is not.
Result<QStringList> filesForScripts(const Skill &skill, bool withPackages = false,
                                    QStringList *heldBack = nullptr);

/// Changes when one of filesForScripts() does, or Node's packages do.
size_t stampOfFiles(const Skill &skill);

/// The one of `files` that a path means, as a user or a model gives it.
Result<QString> locateScript(const Skill &skill, const QString &path, const QStringList &files);

} // namespace sw
