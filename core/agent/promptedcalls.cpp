#include "core/agent/promptedcalls.h"

#include "core/base/json.h"
#include "core/base/jsonsearch.h"
#include "core/base/tr.h"
#include "core/skill/parameter.h"

#include <QJsonArray>
#include <QUuid>

namespace sw {

namespace {

constexpr auto callStart = "<tool_call>"_L1;
constexpr auto callEnd = "</tool_call>"_L1;
constexpr auto resultStart = "<tool_response>"_L1;

ToolCall promptedCall(const QString &name, const QString &arguments)
{
    // Should the turn later go out as native calls, some servers take only ids of nine characters.
    return {QUuid::createUuid().toString(QUuid::Id128).right(9), name, arguments};
}

QList<ToolCall> callsIn(const QString &block)
{
    QList<ToolCall> calls;
    for (const QJsonValue &value : jsonValuesIn(block)) {
        for (const QJsonValue call : value.isArray() ? value.toArray() : QJsonArray{value}) {
            if (call["name"].isString())
                calls.append(
                    promptedCall(call["name"].toString(),
                                 formatValue(call["arguments"].isUndefined() ? call["parameters"]
                                                                             : call["arguments"])));
        }
    }
    return calls.isEmpty() ? QList{promptedCall({}, block)} : calls;
}

} // namespace

QString PromptedCalls::instructions(const QList<ToolSpec> &tools)
{
    QStringList lines = {"# Tools\n\nYou have these tools:\n<tools>"};
    for (const ToolSpec &tool : tools)
        lines.append(compactJson(QJsonObject{{"name", tool.name},
                                             {"description", tool.description},
                                             {"parameters", tool.parameters}}));
    lines << "</tools>\n\nTo call a tool, write this and stop:"
          << textOf({{}, "the tool's name", R"({"a parameter": "its value"})"})
          << "You then get its result. When the work is done, answer in plain words.";
    return lines.join(u'\n');
}

QString PromptedCalls::textOf(const ToolCall &call)
{
    return callStart
           + (call.name.isEmpty()
                  ? call.arguments
                  : uR"({"name": "%1", "arguments": %2})"_s.arg(
                        call.name, call.arguments.isEmpty() ? "{}" : call.arguments))
           + callEnd;
}

QString PromptedCalls::textOfResults(const QStringList &results)
{
    // In plain words, since small models imitate tags and then make the same call again.
    return "The tool replied:\n" + results.join("\n\nThe next replied:\n")
           + "\n\nIf that finishes the task, say so in plain words, with no tool call. Is it "
             "finished?";
}

QString PromptedCalls::take(const QString &piece)
{
    m_held += piece;
    if (m_hasCall)
        return {};
    qsizetype end = m_held.indexOf(callStart);
    m_hasCall = end >= 0;
    if (!m_hasCall) {
        end = m_held.lastIndexOf(u'<');
        if (end < 0 || !callStart.startsWith(QStringView(m_held).sliced(end)))
            end = m_held.size();
    }
    const QString text = m_held.first(end);
    m_held.remove(0, end);
    return text;
}

PromptedCalls::Rest PromptedCalls::finish()
{
    const QStringList parts = std::exchange(m_held, {}).split(callStart);
    m_hasCall = false;
    Rest rest{parts.first()};
    for (const QString &part : parts.sliced(1)) {
        // The last tag, since an argument may hold one too.
        const qsizetype end = part.lastIndexOf(callEnd);
        rest.calls += callsIn(part.left(end));
        if (end >= 0)
            rest.text += part.sliced(end + callEnd.size()).section(resultStart, 0, 0).trimmed();
    }
    return rest;
}

} // namespace sw
