#pragma once

#include "core/library/catalog.h"
#include "core/skill/templates.h"

/// Operations on the files of a skill. Those that return a path return that of the skill's file.
namespace sw {

/// What moves when the skill is renamed or deleted: its folder if the skill owns that, else just
/// its file. A SKILL.md in Downloads, or above other skills, does not own what surrounds it.
QString pathOwnedBy(const CatalogEntry &entry);

/// Whether everything in the skill's folder belongs to the skill, for history and packaging.
bool fillsItsFolder(const CatalogEntry &entry);

/// Whether `name` is one of the conventional files or folders of a skill.
bool isUsualPart(const QString &name);

/// The folder in which a skill would be that one's neighbour; empty if its source is that skill
/// alone.
QString placeBeside(const CatalogEntry &entry);

/// Fails for a folder within a skill, or among the examples.
[[nodiscard]] Result<> checkPlaceForSkills(const QString &folder, const Catalog &catalog);

/// Moves all that the skill owns, also to another disk.
Result<QString> moveSkill(const CatalogEntry &entry, const QString &parentFolder);

Result<QString> createSkill(const QString &parentFolder, const QString &name,
                            const SkillTemplate &start);

Result<QString> createSkillOf(const QString &parentFolder, const QString &name, const QString &text,
                              const QMap<QString, QString> &otherFiles);

/// Makes a standard skill of a loose one, with its test cases. The loose file stays as it is.
Result<QString> createStandardCopy(const Skill &loose, const QString &parentFolder,
                                   const QString &name);

/// Copies the skill into `parentFolder`, with `text` as its main file. A non-empty `newName`
/// renames the copy.
Result<QString> copySkill(const CatalogEntry &entry, const QString &text,
                          const QString &parentFolder, const QString &newName);

/// Changes the name in the skill's text, and renames the file or folder that the skill owns.
Result<QString> renameSkill(const CatalogEntry &entry, const QString &name);

[[nodiscard]] Result<> trashSkill(const CatalogEntry &entry);

} // namespace sw
