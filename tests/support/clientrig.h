#pragma once

#include "core/clients/clientbackend.h"
#include "tests/support/variable.h"
#include "tests/support/workrig.h"

#include <QDir>
#include <QJsonArray>

namespace sw::test {

/// One reply of a scripted model, in whichever protocol the client speaks. Without a tool, it is
/// text.
inline Script clientReply(const QString &text, const QString &tool = {},
                          const QJsonObject &arguments = {})
{
    return [=](const Exchange &exchange) {
        static int serial = 0;
        const QString id = "id_" + QString::number(++serial);
        const QString json = compactJson(arguments);
        const QJsonObject usage{{"input_tokens", exchange.body.size() / 3},
                                {"output_tokens", 10},
                                {"total_tokens", exchange.body.size() / 3 + 10}};
        QByteArray stream;
        const auto add = [&](const QString &type, QJsonObject event) {
            event.insert("type", type);
            stream += "event: " + type.toUtf8() + "\ndata: " + compactJson(event) + "\n\n";
        };
        if (exchange.path.contains("/messages")) {
            add("message_start", {{"message", QJsonObject{{"id", id},
                                                          {"type", "message"},
                                                          {"role", "assistant"},
                                                          {"model", "small"},
                                                          {"content", QJsonArray()},
                                                          {"usage", usage}}}});
            add("content_block_start",
                {{"index", 0},
                 {"content_block", tool.isEmpty() ? QJsonObject{{"type", "text"}, {"text", ""}}
                                                  : QJsonObject{{"type", "tool_use"},
                                                                {"id", id},
                                                                {"name", tool},
                                                                {"input", QJsonObject()}}}});
            add("content_block_delta",
                {{"index", 0},
                 {"delta", tool.isEmpty() ? QJsonObject{{"type", "text_delta"}, {"text", text}}
                                          : QJsonObject{{"type", "input_json_delta"},
                                                        {"partial_json", json}}}});
            add("content_block_stop", {{"index", 0}});
            add("message_delta",
                {{"delta", QJsonObject{{"stop_reason", tool.isEmpty() ? "end_turn" : "tool_use"}}},
                 {"usage", usage}});
            add("message_stop", {});
        } else {
            const QJsonObject item =
                tool.isEmpty()
                    ? QJsonObject{{"id", id},
                                  {"type", "message"},
                                  {"role", "assistant"},
                                  {"content", QJsonArray{QJsonObject{{"type", "output_text"},
                                                                     {"text", text}}}}}
                    : QJsonObject{{"id", id},
                                  {"type", "function_call"},
                                  {"call_id", id},
                                  {"name", tool},
                                  {"arguments", json}};
            add("response.created", {{"response", QJsonObject{{"id", id}}}});
            add("response.output_item.done", {{"output_index", 0}, {"item", item}});
            add("response.completed", {{"response", QJsonObject{{"id", id},
                                                                {"status", "completed"},
                                                                {"output", QJsonArray{item}},
                                                                {"usage", usage}}}});
        }
        exchange.respond(200, stream, "text/event-stream");
    };
}

inline Script clientCommand(const QString &clientId, const QString &command)
{
    return clientId == "codex"
               ? clientReply({}, "exec_command", {{"cmd", command}, {"login", false}})
               : clientReply({}, "Bash", {{"command", command}});
}

inline Script clientLoading(const QString &clientId, const QString &skill)
{
    return clientId == "codex"
               ? clientCommand(clientId, "cat /run/client/skills/" + skill + "/SKILL.md")
               : clientReply({}, "Skill", {{"skill", skill}});
}

/// A program that stands in for a client. It makes one request, and then runs `shell`, in which
/// `post PATH BODY` makes another and prints its status.
inline QString writeFakeClient(const Scratch &scratch, const QString &shell)
{
    const QString path = scratch.write("bin/client", (uR"sh(#!/bin/bash
cat >/tmp/message
post() {
    python3 -c 'import http.client as h, sys
c = h.HTTPConnection(sys.argv[1][7:]); c.request("POST", sys.argv[3], sys.argv[4], {"x-api-key": sys.argv[2]})
r = c.getresponse(); r.read(); print(r.status)' "$URL" "$RELAY_TOKEN" "$@"
}
URL=${ANTHROPIC_BASE_URL:-$(grep -o 'http://[0-9.:]*' <<<"$*")}
post "/v1/$([[ $CODEX_HOME ]] && echo responses || echo messages)" '{"model": "small"}' >/dev/null
)sh"_s + shell)
                                                         .toUtf8());
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    return path;
}

/// Shell that prints what the real client once did.
inline QString replaying(const QString &recording)
{
    QFile file(SOURCE_DIR "/tests/fixtures/clients/" + recording + ".jsonl");
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("no such recording");
    return "cat <<'END'\n" + file.readAll() + "END\n";
}

/// With our bridge on it. Each test names its client's program, so none is looked for there.
inline Variable pathForClients()
{
    return {"PATH", BRIDGE_FOLDER ":/usr/bin:/bin"};
}

/// A chat in a client, with the skill "demo" and a provider that has a key.
struct ClientRig : ChatRig
{
    static constexpr char providerKey[] = "made-up-provider-key";

    const Variable path = pathForClients();
    const Variable key{"TEST_PROVIDER_KEY", providerKey};

    void use(const QString &clientId, const QString &program,
             const QList<SkillChoice> &skills = {{"demo"}})
    {
        scratch.writeSkill("demo", "Rhyme.");
        provider.keyVariable = "TEST_PROVIDER_KEY";
        saveProvider();
        VERIFY_OK(setClientProgram(services->settings(), clientId, program));
        session.setSetup(
            {.skills = skills, .target = Target::client(clientId), .usesWorkFolder = true});
        server.onPost = clientReply("Done.");
    }

    /// Each call's tool, with a mark if it failed.
    QStringList calls() const
    {
        QStringList names;
        for (const ToolUse &use : lastRun().toolUses())
            names.append(use.call.name + (use.result.isError ? "!" : ""));
        return names;
    }
};

} // namespace sw::test
