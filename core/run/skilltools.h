#pragma once

#include "core/llm/chat.h"
#include "core/run/offers.h"
#include "core/run/run.h"

/// What a model is told about loading skills. It is not translated.
namespace sw {

inline const QString activateSkillTool = QStringLiteral("activate_skill");
inline const QString searchSkillsTool = QStringLiteral("search_skills");
inline const QString readSkillFileTool = QStringLiteral("read_skill_file");
inline const QString runSkillScriptTool = QStringLiteral("run_skill_script");

/// The part of the system prompt that lists skills. `librarySize` is 0 if they are all there are.
QString catalogSection(const QList<Offer> &listed, qsizetype librarySize);

/// With no `offers`, it takes any name.
ToolSpec declareActivate(const QList<Offer> &offers);
ToolSpec declareSearch();
ToolSpec declareReadFile(const QStringList &remarks);
ToolSpec declareRunScript(const QStringList &remarks);

/// Whether the skill's `allowed-tools` leave room for one of ours.
bool allowsTool(const Skill &skill, const QString &tool);

Result<QJsonValue> argumentsOf(const ToolCall &call);
ToolUse refusalOf(const ToolCall &call, const Error &error);

QString parameterGuide(const Skill &skill);
QString fileList(const QStringList &files);

/// As much as one read gives from `offset` on, and how to read the rest.
QString partOfFile(const QString &text, qsizetype offset);

} // namespace sw
