#include "core/run/run.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/run/skilltools.h"

#include <QLocale>
#include <QRegularExpression>

namespace sw {
namespace {

const QStringList &statusNames()
{
    static const QStringList names = {"complete", "truncated", "stopped", "interrupted", "failed"};
    return names;
}

} // namespace

const QStringList &layerNames()
{
    static const QStringList names = {"choice", "format", "content"};
    return names;
}

QString layerText(Layer layer)
{
    return QStringList{Tr::tr("the choice of skill"), Tr::tr("the output's format"),
                       Tr::tr("the content")}
        .at(int(layer));
}

Layer Run::layerAtFault() const
{
    if (lacksSkill)
        return Layer::Choice;
    return status == AnswerStatus::Truncated || output.verdict == OutputCheck::Verdict::Unfit
               ? Layer::Format
               : Layer::Content;
}

bool Run::hasFailedScriptOf(const QString &skillName) const
{
    QHash<QString, bool> hasFailed; // By script, since a model may put a wrong call right.
    for (const Round &round : rounds) {
        for (const ToolUse &use : round.uses) {
            if (use.call.name == runSkillScriptTool && use.subject.startsWith(skillName + u'/'))
                hasFailed.insert(use.subject.section(u' ', 0, 0), use.isError);
        }
    }
    return hasFailed.values().contains(true);
}

QString statusName(AnswerStatus status)
{
    return statusNames().at(int(status));
}

AnswerStatus statusNamed(const QString &name)
{
    const qsizetype index = statusNames().indexOf(name);
    return index < 0 ? AnswerStatus::Failed : AnswerStatus(index);
}

QString textAsMarkdown(const Run &run)
{
    static const QRegularExpression jsonStart(uR"(\A[\[{][\s\[{]*+")"_s);
    const QString fence = u'\n' + QString(20, u'`') + u'\n';
    const QString answer = run.answer().trimmed();
    return answer.contains(jsonStart) && !answer.contains("\"](")
               ? run.text.left(run.answerStart) + fence + answer + fence
               : run.text;
}

QString costText(double dollars)
{
    return u'$' + QLocale().toString(dollars, 'f', dollars < 0.001 ? 6 : 4);
}

QString usageSummary(const Run &run)
{
    const QString time = Tr::tr("%L1 s").arg(double(run.elapsedMs) / 1000, 0, 'f', 1);
    if (!run.usage)
        return run.text.isEmpty() ? time : Tr::tr("tokens not reported · %1").arg(time);
    if (run.usage->inputTokens == 0 && !run.steps.isEmpty()) // Only scripts ran.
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

const QStringList &originNames()
{
    static const QStringList names = {"pinned", "always", "named", "loaded", "earlier"};
    return names;
}

QString describe(const ToolUse &use)
{
    const QString cause = use.result.section(u'\n', 0, 0).section(u' ', 1);
    if (use.call.name == runSkillScriptTool && !use.subject.isEmpty())
        return use.isError
                   ? Tr::tr("%1 did not succeed. %2").arg(firstCodePoints(use.subject, 80), cause)
                   : Tr::tr("Ran %1").arg(use.subject);
    if (use.isError)
        return Tr::tr("%1 was refused. %2").arg(firstCodePoints(use.call.name, 60), cause);
    if (use.call.name == searchSkillsTool)
        return Tr::tr("Searched the skills for “%1”")
            .arg(parseJson(use.call.arguments.toUtf8()).value_or(QJsonValue())["query"].toString());
    if (use.subject.isEmpty())
        return {};
    return (use.call.name == readSkillFileTool ? Tr::tr("Read %1") : Tr::tr("Loaded %1"))
        .arg(use.subject);
}

QJsonObject runToJson(const Run &run)
{
    const auto textOrNull = [](const QString &text) {
        return text.isEmpty() ? QJsonValue() : text;
    };
    QJsonArray skills;
    for (const UsedSkill &skill : run.skills)
        skills.append(skill.name);
    QJsonArray calls;
    for (const Round &round : run.rounds) {
        for (const ToolUse &use : round.uses)
            calls.append(QJsonObject{{"name", use.call.name},
                                     {"arguments", use.call.arguments},
                                     {"result", use.result},
                                     {"is_error", use.isError}});
    }
    QJsonValue output;
    if (run.output.verdict != OutputCheck::Verdict::Unchecked)
        output = QJsonObject{{"verdict", verdictNames().at(int(run.output.verdict))},
                             {"details", QJsonArray::fromStringList(run.output.details)}};
    return {{"text", run.text},
            {"answer", run.answer()},
            {"status", statusName(run.status)},
            {"error", textOrNull(run.error)},
            {"skills_used", skills},
            {"nearest_skills", QJsonArray::fromStringList(run.nearest)},
            {"usage", tokensToJson(run.usage)},
            {"cost", toJson(run.usage.value_or(Usage()).cost)},
            {"model", textOrNull(run.model)},
            {"elapsed_ms", run.elapsedMs},
            {"first_token_ms", toJson(run.firstTokenMs)},
            {"reasoning", textOrNull(run.reasoning)},
            {"tool_calls", calls},
            {"output", output},
            {"files", filesToJson(run.files)},
            {"steps", stepsToJson(run.steps)},
            {"saved_tokens", run.savedTokens}};
}

} // namespace sw
