#pragma once

#include "core/run/offers.h"

namespace sw {

// The names that skills write in `allowed-tools`.
inline const QString activateSkillTool = QStringLiteral("activate_skill");
inline const QString searchSkillsTool = QStringLiteral("search_skills");
inline const QString readSkillFileTool = QStringLiteral("read_skill_file");
inline const QString runSkillScriptTool = QStringLiteral("run_skill_script");

// What a model is told about skills. It is not translated.

/// The part of the system prompt that lists skills. `librarySize` is 0 if `listed` is the whole
/// library.
QString catalogSection(const QList<Offer> &listed, qsizetype librarySize);
QString parameterGuide(const Skill &skill);
QString fileList(const QStringList &files);

/// What a model is told of its work folder. It is the same with any skill or none.
QString workFolderSection(bool hasProject);

} // namespace sw
