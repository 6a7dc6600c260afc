#include "core/run/runtext.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/run/eventrow.h"

#include <QLocale>
#include <QRegularExpression>

namespace sw {

QString layerText(Layer layer)
{
    switch (layer) {
    case Layer::Choice:
        return Tr::tr("the choice of skill");
    case Layer::Format:
        return Tr::tr("the output's format");
    case Layer::Content:
        return Tr::tr("the content");
    }
    return {};
}

QString answerAsMarkdown(const Run &run)
{
    static const QRegularExpression jsonStart(uR"(\A[\[{][\s\[{]*+")"_s);
    const QString fence = u'\n' + QString(20, u'`') + u'\n';
    const QString lastMessage = run.answer();
    const QString answer = lastMessage.trimmed();
    return !answer.contains(jsonStart) || answer.contains("\"](") ? lastMessage
                                                                  : fence + answer + fence;
}

QString textAsMarkdown(const Run &run)
{
    return run.text().chopped(run.answer().size()) + answerAsMarkdown(run);
}

QString costText(double dollars)
{
    return u'$' + QLocale().toString(dollars, 'f', dollars < 0.001 ? 6 : 4);
}

QString usageSummary(const Run &run)
{
    const QString time = Tr::tr("%L1 s").arg(double(run.elapsedMs) / 1000, 0, 'f', 1);
    if (!run.usage)
        return run.text().isEmpty() ? time : Tr::tr("tokens not reported · %1").arg(time);
    if (run.usage->inputTokens == 0 && !run.steps().isEmpty()) // Only scripts ran.
        return time;
    const QLocale locale;
    const QString summary = Tr::tr("%1 in · %2 out · %3")
                                .arg(locale.toString(run.usage->inputTokens),
                                     locale.toString(run.usage->outputTokens), time);
    const std::optional<double> cost = run.usage->cost;
    const qint64 cached = run.usage->cacheReadTokens;
    return summary + (cost ? " · " + costText(*cost) : QString())
           + (cost && cached > 0 ? " · " + Tr::tr("%L1 cached").arg(cached) : QString());
}

QString describe(const ToolUse &use)
{
    using Topic = ToolResult::Topic;
    const ToolResult &result = use.result;
    const QString tool = firstCodePoints(use.call.name, 60);
    if (result.isError) {
        // A command's output comes before its verdict.
        const qsizetype start =
            result.text.startsWith("Error: ") ? 0 : result.text.lastIndexOf("\nError: ") + 1;
        const QString cause = result.text.sliced(start).section(u'\n', 0, 0).section(u' ', 1);
        if (result.topic == Topic::Script || result.topic == Topic::Command)
            return Tr::tr("%1 did not succeed. %2").arg(firstCodePoints(result.subject, 80), cause);
        if (result.topic == Topic::Mcp)
            return Tr::tr("%1 did not succeed. %2").arg(tool, cause);
        return Tr::tr("%1 was refused. %2").arg(tool, cause);
    }
    switch (result.topic) {
    case Topic::None:
    case Topic::StandIn:
    case Topic::Mcp:
        return Tr::tr("Called %1").arg(tool);
    case Topic::Skill:
        return result.subject.isEmpty() ? QString() : Tr::tr("Loaded %1").arg(result.subject);
    case Topic::File:
        return Tr::tr("Read %1").arg(result.subject);
    case Topic::Script:
    case Topic::Command:
        return Tr::tr("Ran %1").arg(result.subject);
    case Topic::WorkFile:
        return tool + u' ' + result.subject;
    case Topic::Search:
        return Tr::tr("Searched the skills for “%1”").arg(result.subject);
    }
    return {};
}

QJsonObject runToJson(const Run &run)
{
    const auto textOrNull = [](const QString &text) {
        return text.isEmpty() ? QJsonValue() : text;
    };
    QJsonArray skills;
    for (const UsedSkill &skill : run.skills())
        skills.append(skill.name);
    QJsonArray calls;
    for (const ToolUse &use : run.toolUses())
        calls.append(QJsonObject{{"name", use.call.name},
                                 {"arguments", use.call.arguments},
                                 {"result", use.result.text},
                                 {"is_error", use.result.isError}});
    QJsonArray steps;
    for (const StepRecord &step : run.steps())
        steps.append(stepToJson(step));
    QJsonArray events;
    for (const RunEvent &event : run.events) {
        // Only the server can read a replay.
        if (!std::holds_alternative<ReplayEvent>(event))
            events.append(eventToJson(event));
    }
    QJsonValue output;
    if (run.output.verdict != OutputCheck::Verdict::Unchecked)
        output = QJsonObject{{"verdict", verdictNames().at(int(run.output.verdict))},
                             {"details", QJsonArray::fromStringList(run.output.details)}};
    return {{"id", run.id == 0 ? QJsonValue() : run.id},
            {"text", run.text()},
            {"answer", run.answer()},
            {"status", statusName(run.status)},
            {"error", textOrNull(run.error)},
            {"skills_used", skills},
            {"nearest_skills", QJsonArray::fromStringList(run.routing.nearest)},
            {"usage", tokensToJson(run.usage)},
            {"cost", toJson(run.usage.value_or(Usage()).cost)},
            {"model", textOrNull(run.model)},
            {"elapsed_ms", run.elapsedMs},
            {"first_token_ms", toJson(run.firstTokenMs)},
            {"reasoning", textOrNull(run.reasoning())},
            {"tool_calls", calls},
            {"output", output},
            {"files", filesToJson(run.files())},
            {"steps", steps},
            {"events", events},
            {"changes", changesToJson(run.changes())},
            {"saved_tokens", run.prompt.savedTokens}};
}

} // namespace sw
