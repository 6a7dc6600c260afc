#include "core/eval/callchecks.h"

#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/jsonschema.h"
#include "core/base/shellwords.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/tools/skilltext.h"
#include "core/work/workview.h"

#include <QRegularExpression>

namespace sw {

namespace {

/// One call, under each name that a check may know it by.
struct NamedCall
{
    QList<std::pair<QString, QString>> spellings; ///< Each a tool and its arguments.
    qsizetype step = 0;
    bool isOfProgram = false;

    bool matches(const Check::CallPattern &pattern) const
    {
        if (pattern.tool == "*" && isOfProgram)
            return false;
        const QRegularExpression name =
            QRegularExpression::fromWildcard(pattern.tool, Qt::CaseInsensitive);
        return std::ranges::any_of(spellings, [&](const auto &spelling) {
            return spelling.first.contains(name) && inputMatches(spelling.second, pattern.input);
        });
    }
};

/// What the call would be in Claude Code, for which most cases are written.
std::pair<QString, QString> inClientTerms(const ToolUse &use)
{
    const QJsonObject input = use.call.input();
    const auto as = [](const char *tool, const char *key, const QJsonValue &value) {
        return std::pair<QString, QString>(tool, compactJson(QJsonObject{{key, value}}));
    };
    if (use.call.name == activateSkillTool)
        return as("Skill", "skill", input["name"]);
    if (use.call.name == readSkillFileTool)
        return as("Read", "file_path",
                  QString(WorkView::pathOfSkill(input["skill"].toString()) + u'/'
                          + input["path"].toString()));
    if (use.result.topic == ToolResult::Topic::Script)
        return as("Bash", "command", QString(WorkView::skillsPath + u'/' + use.result.subject));
    return {use.call.name, use.call.arguments};
}

QList<NamedCall> namedCallsOf(const QList<ToolUse> &uses)
{
    QList<NamedCall> calls;
    for (qsizetype i = 0; i < uses.size(); ++i) {
        calls.append(
            {{{uses[i].call.name, uses[i].call.arguments}, inClientTerms(uses[i])}, i + 1});
        for (const QString &line : uses[i].result.standInCalls)
            calls.append({{{line.section(u' ', 0, 0), line.section(u' ', 1)}}, i + 1, true});
    }
    return calls;
}

QString callsText(const QList<NamedCall> &calls)
{
    QStringList names;
    for (const NamedCall &call : calls)
        names.append(call.spellings.first().first);
    return names.isEmpty() ? Tr::tr("It called no tool.")
                           : Tr::tr("It called: %1.").arg(abridged(names.join(", "), 400));
}

/// Whether `command` starts the script, as opposed to showing or copying it.
bool startsScript(const QString &command, const QString &name)
{
    static const QRegularExpression separators(uR"([;&|\n()`])"_s);
    static const QRegularExpression preamble(uR"(^(?:\w+=\S*|if|then|do|else|!|\{)$)"_s);
    static const QRegularExpression launcher(
        uR"(^(?:python[\d.]*|(?:ba|z)?sh|node|deno|bun|[nu]px|uvx?|tsx|ruby|perl|Rscript|pwsh|source|\.|exec|env|time(?:out)?|sudo|nohup|conda|poetry|pytest|torchrun|\$.*)$)"_s);
    const QStringList parts = simpleCommandsOf(command).value_or(
        QString(command).remove(u'"').remove(u'\'').split(separators));
    return std::ranges::any_of(parts, [&](const QString &part) {
        QStringList words = part.simplified().split(u' ');
        while (words.size() > 1 && words.first().contains(preamble))
            words.removeFirst();
        std::ranges::transform(words, words.begin(), lastComponentOf);
        return words.first() == name || (words.first().contains(launcher) && words.contains(name));
    });
}

bool ranScript(const ToolUse &use, const QString &name)
{
    if (use.result.topic == ToolResult::Topic::Script)
        return lastComponentOf(use.call.input().value("script").toString()) == name;
    const QRegularExpression notFound(
        QRegularExpression::escape(name)
        + uR"('?: (?:\[Errno 2\] )?(?:No such file|command not found|Permission denied))"_s);
    return use.result.topic == ToolResult::Topic::Command
           && startsScript(use.call.input().value("command").toString(), name)
           && !(use.result.isError && use.result.text.contains(notFound));
}

QString quotedAsJson(const QString &text)
{
    return QString::fromUtf8(compactJson(text));
}

QStringList traceLinesOf(const ToolUse &use)
{
    const auto [tool, arguments] = inClientTerms(use);
    const QString input =
        QString::fromUtf8(compactJson(parseExactJson(arguments.toUtf8()).value_or(arguments)));
    return {uR"({"type":"tool_use","name":%1,"input":%2})"_s.arg(quotedAsJson(tool), input),
            uR"({"type":"tool_result","content":%1})"_s.arg(quotedAsJson(use.result.text))};
}

} // namespace

Grade gradeToolUse(const Check &check, const QList<ToolUse> &uses)
{
    const QList<NamedCall> calls = namedCallsOf(uses);
    const Check::CallPattern pattern = check.calls().first();
    QStringList steps;
    for (const NamedCall &call : calls) {
        if (call.matches(pattern))
            steps.append(QString::number(call.step));
    }
    return {{},
            passedIf(check.allowsCount(steps.size())),
            steps.isEmpty() ? callsText(calls)
                            : Tr::tr("In the steps: %1.").arg(abridged(steps.join(", "), 200))};
}

Grade gradeToolOrder(const Check &check, const QList<ToolUse> &uses)
{
    const QList<NamedCall> calls = namedCallsOf(uses);
    auto next = calls.begin();
    for (const Check::CallPattern &pattern : check.calls()) {
        const auto found =
            std::find_if(check.ordersFirstCalls ? calls.begin() : next, calls.end(),
                         [&](const NamedCall &call) { return call.matches(pattern); });
        if (found == calls.end() || found < next)
            return {{}, Outcome::Failed, callsText(calls)};
        next = found + 1;
    }
    return {{}, Outcome::Passed, callsText(calls)};
}

Grade gradeScriptRun(const Check &check, const QList<ToolUse> &uses)
{
    const QString name = lastComponentOf(check.value.toString().trimmed());
    const auto found =
        std::ranges::find_if(uses, [&](const ToolUse &use) { return ranScript(use, name); });
    if (found == uses.end())
        return {{}, Outcome::Failed, callsText(namedCallsOf(uses))};
    return {{}, Outcome::Passed, Tr::tr("In the steps: %1.").arg(found - uses.begin() + 1)};
}

QList<Grade> gradeStandInInputs(const QList<ToolStandIn> &standIns, const QList<ToolUse> &uses)
{
    QList<Grade> grades;
    for (const ToolStandIn &standIn : standIns) {
        for (const ToolUse &use : uses) {
            if (use.call.name != standIn.name || standIn.expectedInput.isEmpty()
                || !inputMatches(use.call.arguments, standIn.input))
                continue;
            const Result<QStringList> faults =
                schemaFaults(standIn.expectedInput, use.call.input());
            if (faults && faults->isEmpty())
                continue;
            grades.append({Tr::tr("Calls %1 as expected").arg(standIn.name),
                           faults ? Outcome::Failed : Outcome::Error,
                           faults ? faults->join(u'\n') : faults.error().message});
            break;
        }
    }
    return grades;
}

QString traceOf(const TrialRecord &record)
{
    const auto said = [](const QString &text) {
        return uR"({"type":"text","text":%1})"_s.arg(quotedAsJson(text));
    };
    QStringList lines;
    for (qsizetype i = 0; i < record.turns.size(); ++i) {
        for (const ToolRound &round : record.rounds[i]) {
            if (!round.text.isEmpty())
                lines.append(said(round.text));
            for (const ToolUse &use : round.uses)
                lines += traceLinesOf(use);
        }
        lines.append(said(record.turns[i].run.answer()));
    }
    return lines.join(u'\n');
}

QString standInTraceOf(const TrialRecord &record)
{
    QStringList lines;
    for (const ToolUse &use : record.toolUses()) {
        if (use.result.topic == ToolResult::Topic::StandIn)
            lines += traceLinesOf(use);
        lines += use.result.standInCalls;
    }
    return lines.join(u'\n');
}

} // namespace sw
