#include "core/tools/standintool.h"

#include "core/base/tr.h"
#include "core/lint/textchecks.h"

namespace sw {

std::vector<std::unique_ptr<Tool>> StandInTool::allOf(const QList<ToolStandIn> &standIns)
{
    QMap<QString, QList<ToolStandIn>> byName;
    for (const ToolStandIn &standIn : standIns)
        byName[standIn.name].append(standIn);
    std::vector<std::unique_ptr<Tool>> tools;
    for (const QList<ToolStandIn> &answers : std::as_const(byName))
        tools.push_back(std::make_unique<StandInTool>(answers));
    return tools;
}

StandInTool::StandInTool(QList<ToolStandIn> answers)
    : m_answers(std::move(answers))
{
}

std::optional<ToolSpec> StandInTool::spec() const
{
    const ToolStandIn &first = m_answers.first();
    return ToolSpec{first.name, first.description, asObjectSchema(first.inputSchema)};
}

std::unique_ptr<ToolJob> StandInTool::start(const ToolCall &call)
{
    const auto answer = std::ranges::find_if(m_answers, [&](const ToolStandIn &each) {
        return inputMatches(call.arguments, each.input);
    });
    if (answer == m_answers.end())
        return refusedJob({"No stand-in answers these arguments."});
    return instantJob([call, answer] {
        return argumentsOf(call)
            .and_then([&](const QJsonValue &arguments) { return answer->resultFor(arguments); })
            .map([&](const QString &text) {
                return ToolResult{text.isEmpty() ? u"[It gave nothing.]"_s : withKeysReplaced(text),
                                  answer->isError, ToolResult::Topic::StandIn};
            });
    });
}

} // namespace sw
