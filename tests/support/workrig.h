#pragma once

#include "core/base/json.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptedserver.h"

namespace sw::test {

inline Script bash(const QString &command, int timeoutMs = 0)
{
    return calling("Bash", compactJson(QJsonObject{{"command", command}, {"timeout", timeoutMs}}));
}

inline Script tool(const QString &name, const QJsonObject &arguments)
{
    return calling(name, compactJson(arguments));
}

inline Script writing(const QString &path, const QString &content)
{
    return tool("Write", {{"file_path", path}, {"content", content}});
}

/// Plays `scripts` in each thread by the number of its tool results, and then answers "Done".
inline Script inEachThread(const QList<Script> &scripts)
{
    return [scripts](const Exchange &exchange) {
        scripts.value(exchange.body.count(R"("role":"tool")"), answering("Done"))(exchange);
    };
}

/// A chat with a work folder.
struct WorkRig : ChatRig
{
    WorkRig() { setWork(); }

    void setWork(const QStringList &skills = {}, const QString &project = {})
    {
        Setup setup{.usesWorkFolder = true, .project = project};
        for (const QString &name : skills)
            setup.skills.append({name});
        session.setSetup(setup);
    }

    /// The results of a turn that makes these calls.
    QList<ToolResult> turn(const QList<Script> &calls)
    {
        server.play(calls + QList{answering("Done")});
        say("Go");
        return eventsOfType<ToolResult>(lastRun().events);
    }

    QString resultOf(const Script &call) { return turn({call}).value(0).text; }
};

} // namespace sw::test
