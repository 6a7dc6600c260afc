#include "core/clients/clientadapter.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/clients/claudecodeadapter.h"
#include "core/clients/codexadapter.h"
#include "core/tools/skilltext.h"

namespace sw {

std::unique_ptr<ClientAdapter> ClientAdapter::create(const QString &id)
{
    if (id == "claude-code")
        return std::make_unique<ClaudeCodeAdapter>();
    return id == "codex" ? std::make_unique<CodexAdapter>() : nullptr;
}

QList<RunEvent> ClientAdapter::read(const QByteArray &line)
{
    if (!readEvent(parseJson(line).value_or(QJsonValue())))
        m_events.append(UnknownEvent{QString::fromUtf8(line.left(16 * limits::KiB))});
    return std::exchange(m_events, {});
}

void ClientAdapter::addCall(const QString &id, const QString &tool, const QJsonObject &arguments)
{
    m_events.append(
        ToolCallEvent{m_openCalls.emplace_back(OpenCall{{id, tool, compactJson(arguments)}}).call});
}

void ClientAdapter::addResult(const QString &id, ToolResult result)
{
    const auto open =
        std::ranges::find(m_openCalls, id, [](const OpenCall &each) { return each.call.id; });
    if (open == m_openCalls.end())
        return;
    const QJsonObject input = open->call.input();
    if (open->call.name == "Bash") {
        result.topic = ToolResult::Topic::Command;
        result.subject = firstCodePoints(input["command"].toString().simplified(), 300);
    } else if (open->call.name == activateSkillTool) {
        result.topic = ToolResult::Topic::Skill;
        result.subject = input["name"].toString();
    } else if (input.contains("file_path")) {
        result.topic = ToolResult::Topic::WorkFile;
        result.subject = firstCodePoints(input["file_path"].toString(), 300);
    }
    open->result = result;
    while (!m_openCalls.isEmpty() && m_openCalls.first().result)
        m_events.append(m_openCalls.takeFirst().result.value_or(ToolResult()));
}

void ClientAdapter::closeCalls(const QString &text)
{
    while (!m_openCalls.isEmpty())
        addResult(QString(m_openCalls.first().call.id), {text});
}

QStringList runnableClientIds()
{
    return {"claude-code", "codex"};
}

} // namespace sw
