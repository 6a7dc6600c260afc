#pragma once

#include "core/tools/tool.h"
#include "core/work/workview.h"

#include <stop_token>

namespace sw {

/// A tool of the work folder. Its name and parameters are those that published skills use.
class WorkTool : public Tool
{
public:
    explicit WorkTool(const ToolContext &context)
        : m_context(context)
    {
    }

    std::optional<ToolSpec> spec() const final;
    bool isPromptable() const final { return true; }
    std::unique_ptr<ToolJob> start(const ToolCall &call) final;

protected:
    virtual QString description() const = 0;
    virtual QJsonObject parameters() const = 0;
    /// `arguments` has every required parameter, and each declared one in its declared type.
    virtual std::unique_ptr<ToolJob> startWith(const QJsonObject &arguments) = 0;

    const ToolContext m_context;
};

/// What a file tool has to work with, in the background.
struct FileCall
{
    QJsonObject arguments;
    WorkView view;
    WorkView::Place place; ///< Where its path leads.
    std::stop_token stop;
};

/// Calls `work` in the background, if `path` leads to a place that the tool may reach.
std::unique_ptr<ToolJob> fileJob(const ToolContext &context, const QString &tool,
                                 const QString &path, const QJsonObject &arguments,
                                 std::function<Result<ToolResult>(const FileCall &)> work);

/// For the model, when a skill's `allowed-tools` rules a call out.
Error refusalBy(const Skill &skill);
/// `text` without keys, and without the values of the variables that the run was granted.
QString withSecretsReplaced(const QString &text, const Permissions &permissions);

} // namespace sw
