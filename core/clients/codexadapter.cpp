#include "core/clients/codexadapter.h"

#include "core/base/json.h"
#include "core/base/shellwords.h"
#include "core/base/tr.h"
#include "core/tools/skilltext.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {

namespace {

/// Codex reports `/bin/bash -lc 'COMMAND'`, as one word of the shell.
QString innerCommand(const QString &line)
{
    static const QRegularExpression wrapper(uR"(\A\S*sh -l?c )"_s);
    static const QRegularExpression piece(
        uR"re('([^']*+)'|"((?:[^"\\]++|\\.)*+)"|\\(.)|([^'"\\]++))re"_s,
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression escape(uR"(\\([$`"\\]))"_s);
    const QRegularExpressionMatch start = wrapper.match(line);
    if (!start.hasMatch())
        return line;
    QString command;
    for (const QRegularExpressionMatch &match : piece.globalMatch(line, start.capturedEnd()))
        command += match.captured(1) + match.captured(2).replace(escape, "\\1") + match.captured(3)
                   + match.captured(4);
    return command;
}

} // namespace

ClientAdapter::Traits CodexAdapter::traits() const
{
    return {"codex",
            "codex",
            "npm install -g @openai/codex",
            Protocol::Responses,
            u'$',
            {".agents/skills", ".codex/skills"}};
}

QMap<QString, QString> CodexAdapter::files(const ClientLaunch &launch) const
{
    // A string of JSON is one of TOML too.
    QString settings = "model = " + compactJson(launch.model) + u'\n';
    if (!launch.basePrompt.isEmpty())
        settings += "developer_instructions = " + compactJson(launch.basePrompt) + u'\n';
    if (!launch.reasoning.isEmpty())
        settings += "model_reasoning_effort = " + compactJson(launch.reasoning) + u'\n';
    return {{"config.toml", settings + R"(model_provider = "relay"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
skills.bundled.enabled = false
shell_environment_policy.ignore_default_excludes = true
[features]
apps = false
plugins = false
remote_plugin = false
daemon_auto_start = false
unbounded_connection_retries = false
[model_providers.relay]
name = "relay"
env_key = "RELAY_TOKEN"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
stream_idle_timeout_ms = 86400000
)"}};
}

QString CodexAdapter::command(const ClientLaunch &launch) const
{
    return "CODEX_HOME=" + homePath
           + R"( exec "$CLIENT" exec --json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox -c "model_providers.relay.base_url=$RELAY_URL/v1" )"
           + (launch.sessionId.isEmpty() ? QString() : "resume " + shellQuoted(launch.sessionId))
           + " -";
}

bool CodexAdapter::readEvent(const QJsonValue &event)
{
    const QString type = event["type"].toString();
    if (type.startsWith("item."))
        return readItem(event["item"], type == "item.completed");
    if (type == "thread.started")
        m_sessionId = event["thread_id"].toString();
    else if (type == "turn.completed")
        m_ending = Result<>();
    else if (type == "turn.failed")
        m_ending = fail(event["error"]["message"].toString());
    else
        return type == "turn.started";
    return true;
}

bool CodexAdapter::readItem(const QJsonValue &item, bool isComplete)
{
    const QString type = item["type"].toString();
    const bool followsText =
        isComplete && type != "error" && std::exchange(m_endsInText, type == "agent_message");
    if (type == "command_execution") {
        readCommand(item, isComplete);
    } else if (!isComplete) {
        return true;
    } else if (type == "agent_message") {
        closeCalls("[It was still running.]");
        m_events.append(TextEvent{(followsText ? "\n\n" : "") + item["text"].toString()});
    } else if (type == "reasoning") {
        m_events.append(ReasoningEvent{item["text"].toString() + "\n\n"});
    } else if (type == "file_change") {
        const QJsonArray changes = item["changes"].toArray();
        for (qsizetype i = 0; i < changes.size(); ++i) {
            const QString id = u"%1_%2"_s.arg(item["id"].toString()).arg(i);
            const bool hasFailed = item["status"] == "failed";
            addCall(id, changes[i]["kind"] == "add" ? "Write" : "Edit",
                    {{"file_path", changes[i]["path"]}});
            addResult(id, {hasFailed ? "Error: The patch did not apply." : "Patched.", hasFailed});
        }
    } else if (type == "error") { // These are warnings. A failure ends the turn.
        if (const QString message = item["message"].toString();
            !message.startsWith("Model metadata"))
            m_events.append(NoteEvent{"Codex: " + message.left(1000)});
    } else {
        return false;
    }
    return true;
}

/// It has no tool for files or skills. A command that only prints a file is its way to read one.
void CodexAdapter::readCommand(const QJsonValue &item, bool isComplete)
{
    static const QRegularExpression reading(
        uR"re(\A(?:cat|nl -ba|(?:head|tail)(?: -n)?(?: -?\d+)?|sed -n (['"]?)\d+,[\d$]+p\1) +(['"]?)([^\s'"|;&<>$`*-][^\s'"|;&<>$`*]*)\2\z)re"_s);
    const QString id = item["id"].toString();
    const QString command = innerCommand(item["command"].toString());
    const QString file = reading.match(command).captured(3);
    const QString skill =
        file.endsWith("/SKILL.md") && m_skills.contains(file.section(u'/', -2, -2))
            ? file.section(u'/', -2, -2)
            : QString();
    if (!m_started.contains(id)) {
        m_started.insert(id);
        if (!skill.isEmpty())
            addCall(id, activateSkillTool, {{"name", skill}});
        else if (!file.isEmpty())
            addCall(id, "Read", {{"file_path", file}});
        else
            addCall(id, "Bash", {{"command", command}});
    }
    if (!isComplete)
        return;
    const QString output = item["aggregated_output"].toString();
    const int status = item["exit_code"].toInt(-1);
    addResult(id,
              {status == 0
                   ? output
                   : u"%1\nError: It ended with the status %2."_s.arg(output).arg(status).trimmed(),
               status != 0});
}

} // namespace sw
