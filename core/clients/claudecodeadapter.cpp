#include "core/clients/claudecodeadapter.h"

#include "core/base/json.h"
#include "core/base/shellwords.h"
#include "core/base/tr.h"
#include "core/tools/skilltext.h"

#include <QJsonArray>

namespace sw {

ClientAdapter::Traits ClaudeCodeAdapter::traits() const
{
    return {"claude-code",
            "claude",
            "npm install -g @anthropic-ai/claude-code",
            Protocol::Anthropic,
            u'/',
            {".claude/skills"},
            true,
            true};
}

QMap<QString, QString> ClaudeCodeAdapter::files(const ClientLaunch &launch) const
{
    return {{"settings.json", R"({"skillOverrides": {"plugin-authoring": "off"}})"},
            {"base-prompt", launch.basePrompt}};
}

QString ClaudeCodeAdapter::command(const ClientLaunch &launch) const
{
    // The sandbox confines it, and the relay retries.
    // It reads no settings of the project, but should get its notes, as Codex gets AGENTS.md.
    QStringList words = {"[[ -f CLAUDE.md ]] && cp CLAUDE.md " + homePath + u';',
                         "ANTHROPIC_BASE_URL=$RELAY_URL",
                         "ANTHROPIC_API_KEY=$RELAY_TOKEN",
                         "CLAUDE_CONFIG_DIR=" + homePath,
                         "IS_SANDBOX=1",
                         "CLAUDE_CODE_MAX_RETRIES=0",
                         "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
                         "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS=1",
                         "CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL=1"};
    for (const char *role : {"HAIKU", "SONNET", "OPUS"})
        words << u"ANTHROPIC_DEFAULT_%1_MODEL=%2"_s.arg(role, shellQuoted(launch.model));
    if (launch.maxTokens)
        words << u"CLAUDE_CODE_MAX_OUTPUT_TOKENS=%1"_s.arg(*launch.maxTokens);
    if (launch.reasoning == "none")
        words << "MAX_THINKING_TOKENS=0";
    words
        << R"(exec "$CLIENT" --print --output-format stream-json --verbose --include-partial-messages)"
        << "--permission-mode bypassPermissions --setting-sources user --strict-mcp-config"
        << shellQuoted("--model=" + launch.model)
        << shellQuoted("--disallowed-tools="
                       + (QStringList("WebSearch") + launch.withheldTools).join(u','));
    if (!launch.basePrompt.isEmpty())
        words << "--append-system-prompt-file " + homePath + "/base-prompt";
    if (!launch.reasoning.isEmpty() && launch.reasoning != "none")
        words << shellQuoted("--effort=" + launch.reasoning);
    if (!launch.sessionId.isEmpty())
        words << shellQuoted("--resume=" + launch.sessionId) << "--system-prompt-snapshot off";
    return words.join(u' ');
}

bool ClaudeCodeAdapter::readEvent(const QJsonValue &event)
{
    const QString type = event["type"].toString();
    if (type == "stream_event") {
        const QJsonValue piece =
            event["parent_tool_use_id"].isString() ? QJsonValue() : event["event"];
        if (piece["type"] == "message_start")
            m_streamedMessage = piece["message"]["id"].toString();
        else if (const QString text = piece["delta"]["text"].toString(); !text.isEmpty())
            m_events.append(TextEvent{text});
        else if (const QString thought = piece["delta"]["thinking"].toString(); !thought.isEmpty())
            m_events.append(ReasoningEvent{thought});
    } else if (type == "assistant") {
        readMessage(event);
    } else if (type == "user") {
        readResults(event["message"]);
    } else if (type == "result") {
        // Its subtype says "success" also after a failure, and when a command in the skill failed.
        const QString text =
            event["result"].toString(event["errors"][0].toString(event["subtype"].toString()));
        m_ending = event["is_error"].toBool() ? fail(text) : Result<>();
    } else if (type == "system" && event["subtype"] == "init") {
        m_sessionId = event["session_id"].toString();
    } else {
        return type == "system" && event["subtype"] == "status";
    }
    return true;
}

void ClaudeCodeAdapter::readMessage(const QJsonValue &event)
{
    const QJsonValue message = event["message"];
    const bool hasNewText = message["id"] != m_streamedMessage
                            && !event["parent_tool_use_id"].isString()
                            && !event["error"].isString();
    for (const QJsonValue block : message["content"].toArray()) {
        const QJsonValue input = block["input"];
        if (block["type"] == "text" && hasNewText)
            m_events.append(TextEvent{block["text"].toString()});
        else if (block["type"] == "tool_use" && block["name"] == "Skill")
            addCall(block["id"].toString(), activateSkillTool,
                    {{"name", input["skill"]}, {"arguments", input["args"]}});
        else if (block["type"] == "tool_use")
            addCall(block["id"].toString(), block["name"].toString(), input.toObject());
    }
}

void ClaudeCodeAdapter::readResults(const QJsonValue &message)
{
    // A failed `!command` of a skill that the user called comes as a message of theirs.
    if (const QString text = message["content"].toString(); text.contains("<local-command-stderr>"))
        m_events.append(NoteEvent{text.section(u'>', 1).section("</local", 0, 0).left(1000)});
    for (const QJsonValue block : message["content"].toArray()) {
        if (block["type"] != "tool_result")
            continue;
        ToolResult result{block["content"].toString(), block["is_error"].toBool()};
        for (const QJsonValue part : block["content"].toArray()) {
            result.text += part["text"].toString();
            if (part["type"] == "image")
                result.images.append(
                    {part["source"]["media_type"].toString(),
                     QByteArray::fromBase64(part["source"]["data"].toString().toLatin1())});
        }
        if (result.isError)
            result.text =
                "Error: " + result.text.remove("<tool_use_error>").remove("</tool_use_error>");
        addResult(block["tool_use_id"].toString(), result);
    }
}

} // namespace sw
