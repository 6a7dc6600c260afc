#include "core/tools/toolbox.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/tools/bashtool.h"
#include "core/tools/filetools.h"
#include "core/tools/scripttool.h"
#include "core/tools/searchtools.h"
#include "core/tools/skillloader.h"
#include "core/tools/skilltools.h"
#include "core/tools/standintool.h"

namespace sw {

QList<ToolFactory> builtInTools()
{
    return {makeTool<ActivateSkillTool>, makeTool<SearchSkillsTool>, makeTool<ReadSkillFileTool>,
            makeTool<RunScriptTool>,     makeTool<BashTool>,         makeTool<ReadTool>,
            makeTool<WriteTool>,         makeTool<EditTool>,         makeTool<GlobTool>,
            makeTool<GrepTool>};
}

Toolbox::Toolbox(const QList<ToolFactory> &factories, const ToolContext &context)
    : m_skills(context.skills)
    , m_tools(StandInTool::allOf(context.request.fixture.standIns.tools))
{
    for (const ToolFactory &make : factories) {
        if (std::unique_ptr<Tool> tool = make(context);
            std::ranges::count(m_tools, tool->name(), &Tool::name) == 0
            && !context.request.fixture.withheldTools.contains(tool->name()))
            m_tools.push_back(std::move(tool));
    }
    for (const std::unique_ptr<Tool> &tool : m_tools) {
        const std::optional<ToolSpec> spec = tool->spec();
        if (!spec || !allows(*tool, {}))
            continue;
        m_specs.append(*spec);
        if (tool->isPromptable())
            m_promptableSpecs.append(*spec);
    }
}

std::unique_ptr<ToolJob> Toolbox::start(const ToolCall &call)
{
    if (call.name.isEmpty())
        return refusedJob(
            {R"(A call must be valid JSON: {"name": "the tool", "arguments": {...}}.)"});
    const auto tool = std::ranges::find(m_tools, call.name, &Tool::name);
    if (tool == m_tools.end())
        return refusedJob({u"There is no tool \"%1\"."_s.arg(firstCodePoints(call.name, 100))});
    if (!allows(**tool, call))
        return refusedJob({"A skill that is in use does not allow this tool."});
    return (*tool)->start(call);
}

bool Toolbox::allows(const Tool &tool, const ToolCall &call) const
{
    const QString permission = tool.permissionFor(call);
    return permission.isEmpty() || m_skills.allows(permission);
}

} // namespace sw
