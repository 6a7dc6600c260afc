#pragma once

#include "core/tools/tool.h"

namespace sw {

/// Loads one of the skills on offer.
class ActivateSkillTool final : public Tool
{
public:
    explicit ActivateSkillTool(const ToolContext &context)
        : m_skills(context.skills)
    {
    }

    QString name() const override;
    std::optional<ToolSpec> spec() const override;
    std::unique_ptr<ToolJob> start(const ToolCall &call) override;

private:
    SkillLoader &m_skills;
};

/// Finds skills in a library that is too large to list.
class SearchSkillsTool final : public Tool
{
public:
    explicit SearchSkillsTool(const ToolContext &context)
        : m_skills(context.skills)
    {
    }

    QString name() const override;
    std::optional<ToolSpec> spec() const override;
    QString permissionFor(const ToolCall &) const override;
    std::unique_ptr<ToolJob> start(const ToolCall &call) override;

private:
    const SkillLoader &m_skills;
};

/// Reads a file of a skill that is in use.
class ReadSkillFileTool final : public Tool
{
public:
    explicit ReadSkillFileTool(const ToolContext &context)
        : m_skills(context.skills)
    {
    }

    QString name() const override;
    std::optional<ToolSpec> spec() const override;
    std::unique_ptr<ToolJob> start(const ToolCall &call) override;

private:
    SkillLoader &m_skills;
};

/// One page of `text` from `offset` on, with a hint on how to read the rest.
QString partOfFile(const QString &text, qsizetype offset);

} // namespace sw
