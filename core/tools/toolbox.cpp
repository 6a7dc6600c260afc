#include "core/tools/toolbox.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/tools/bashtool.h"
#include "core/tools/filetools.h"
#include "core/tools/mcpsearch.h"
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
    : m_context(context)
{
    for (std::unique_ptr<Tool> &standIn :
         StandInTool::allOf(context.request.fixture.standIns.tools))
        add(std::move(standIn));
    for (const ToolFactory &make : factories) {
        if (std::unique_ptr<Tool> tool = make(context);
            !context.request.fixture.withheldTools.contains(tool->name()))
            add(std::move(tool));
    }
}

void Toolbox::gather(Job *owner, const std::function<void(const Result<QStringList> &)> &done)
{
    if (!McpSearch::isNeeded(m_context)) {
        done({});
        return;
    }
    adoptJob(owner, std::make_unique<McpSearch>(m_context), [this, done](McpSearch &search) {
        for (std::unique_ptr<Tool> &tool : search.takeTools())
            add(std::move(tool));
        done(search.outcome());
    });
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
    return permission.isEmpty() || m_context.skills.allows(permission);
}

void Toolbox::add(std::unique_ptr<Tool> tool)
{
    if (std::ranges::count(m_tools, tool->name(), &Tool::name) > 0)
        return;
    if (const std::optional<ToolSpec> spec = tool->spec(); spec && allows(*tool, {})) {
        m_specs.append(*spec);
        if (tool->isPromptable())
            m_promptableSpecs.append(*spec);
    }
    m_tools.push_back(std::move(tool));
}

} // namespace sw
