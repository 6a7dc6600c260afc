#pragma once

#include "core/base/json.h"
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

} // namespace sw::test
