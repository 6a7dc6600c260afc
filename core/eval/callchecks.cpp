#include "core/eval/callchecks.h"

#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/jsonlayout.h"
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
    static const QRegularExpression relativePath(uR"((?<=[{,]"file_path":")(?![/~$])(?:\./)?)"_s);
    QString arguments = compactJsonText(use.call.arguments);
    if (workToolNames().contains(use.call.name))
        arguments.replace(relativePath, WorkView::workPath + u'/');
    return {use.call.name, arguments};
}

/// The simple commands of a call to Bash, each as its words from the program's on.
QList<QStringList> programsStartedBy(const ToolUse &use)
{
    static const QRegularExpression separators(uR"([;&|\n()`])"_s);
    static const QRegularExpression preamble(uR"(^(?:\w+=\S*|if|then|do|else|!|\{)$)"_s);
    if (use.result.topic != ToolResult::Topic::Command)
        return {};
    QString command = use.call.input().value("command").toString();
    const std::optional<QStringList> simple = simpleCommandsOf(command);
    QList<QStringList> programs;
    for (const QString &part :
         simple.value_or(command.remove(u'"').remove(u'\'').split(separators))) {
        QStringList words = part.simplified().split(u' ');
        while (words.size() > 1 && words.first().contains(preamble))
            words.removeFirst();
        programs.append(words);
    }
    return programs;
}

bool isProgramName(const QString &name)
{
    static const QRegularExpression usual(uR"(\A[a-z][a-z\d.+-]*\z)"_s);
    return name.contains(usual) && !workToolNames().contains(name, Qt::CaseInsensitive)
           && name != "skill";
}

/// A stand-in records its calls even from within a script. Of other programs, only the command
/// tells.
QList<NamedCall> namedCallsOf(const QList<ToolUse> &uses)
{
    QList<NamedCall> calls;
    for (qsizetype i = 0; i < uses.size(); ++i) {
        calls.append(
            {{{uses[i].call.name, uses[i].call.arguments}, inClientTerms(uses[i])}, i + 1});
        QStringList lines;
        for (QStringList words : programsStartedBy(uses[i])) {
            const QString program = lastComponentOf(words.takeFirst());
            const auto isRecorded = [&](const QString &line) {
                return line.section(u' ', 0, 0) == program;
            };
            if (isProgramName(program)
                && std::ranges::none_of(uses[i].result.standInCalls, isRecorded))
                lines.append(program + u' ' + words.join(u' '));
        }
        for (const QString &line : lines + uses[i].result.standInCalls)
            calls.append({{{line.section(u' ', 0, 0), line.section(u' ', 1)}}, i + 1, true});
    }
    return calls;
}

/// With the arguments of the calls to `wanted`, which show why they did not match.
QString callsText(const QList<NamedCall> &calls, const QString &wanted = {})
{
    QStringList names;
    for (const NamedCall &call : calls) {
        const auto &[name, arguments] = call.spellings.first();
        if (!wanted.isEmpty() && call.matches({wanted}))
            names.append(name + u' ' + abridged(arguments, 120));
        else if (!call.isOfProgram)
            names.append(name);
    }
    return names.isEmpty() ? Tr::tr("It called no tool.")
                           : Tr::tr("It called: %1.").arg(abridged(names.join(", "), 400));
}

/// Whether the command starts the script, as opposed to showing or copying it.
bool startsScript(QStringList words, const QString &name)
{
    static const QRegularExpression launcher(
        uR"(^(?:python[\d.]*|(?:ba|z)?sh|node|deno|bun|[nu]px|uvx?|tsx|ruby|perl|Rscript|pwsh|source|\.|exec|env|time(?:out)?|sudo|nohup|conda|poetry|pytest|torchrun|\$.*)$)"_s);
    std::ranges::transform(words, words.begin(), lastComponentOf);
    return words.first() == name || (words.first().contains(launcher) && words.contains(name));
}

/// An error if the call failed, and may have done so before it came to the script.
Outcome ranScript(const ToolUse &use, const QString &name)
{
    const ToolResult &result = use.result;
    if (result.topic == ToolResult::Topic::Script)
        return passedIf(lastComponentOf(use.call.input().value("script").toString()) == name);
    const QList<QStringList> programs = programsStartedBy(use);
    const auto start = std::ranges::find_if(
        programs, [&](const QStringList &words) { return startsScript(words, name); });
    const QRegularExpression notReached(
        QRegularExpression::escape(name)
        + uR"('?: (?:\[Errno 2\] )?(?:No such file|command not found|Permission denied)|: cd: )"_s);
    if (start == programs.end() || (result.isError && result.text.contains(notReached)))
        return Outcome::Failed;
    const bool isGuarded = use.call.arguments.contains("&&")
                           && std::any_of(programs.begin(), start, [](const QStringList &words) {
                                  return words.first() != "cd" && words.first() != "export";
                              });
    return result.isError && isGuarded && !result.text.contains(name) ? Outcome::Error
                                                                      : Outcome::Passed;
}

QString quotedAsJson(const QString &text)
{
    return QString::fromUtf8(compactJson(text));
}

QStringList traceLinesOf(const ToolUse &use)
{
    const auto [tool, arguments] = inClientTerms(use);
    return {uR"({"type":"tool_use","name":%1,"input":%2})"_s.arg(quotedAsJson(tool), arguments),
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
            steps.isEmpty() ? callsText(calls, pattern.tool)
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
    Grade grade{{}, Outcome::Failed, callsText(namedCallsOf(uses))};
    for (qsizetype i = 0; i < uses.size(); ++i) {
        const Outcome outcome = ranScript(uses[i], name);
        if (outcome == Outcome::Passed)
            return {{}, outcome, Tr::tr("In the steps: %1.").arg(i + 1)};
        if (outcome == Outcome::Error)
            grade = {{},
                     outcome,
                     Tr::tr("Step %1 failed, perhaps before it came to the script.").arg(i + 1)};
    }
    return grade;
}

QStringList unknownToolsOf(const Check &check, const StandIns &standIns)
{
    QStringList known = workToolNames()
                        + QStringList{"Skill", activateSkillTool, searchSkillsTool,
                                      readSkillFileTool, runSkillScriptTool};
    for (const ToolStandIn &tool : standIns.tools)
        known.append(tool.name);
    for (const ProgramStandIn &program : standIns.programs)
        known.append(program.name);
    QStringList unknown;
    for (const auto &[tool, input] : check.calls()) {
        if (!isProgramName(tool)
            && known.filter(QRegularExpression::fromWildcard(tool, Qt::CaseInsensitive)).isEmpty())
            unknown.append(tool);
    }
    return unknown;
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
            lines.append(uR"({"tool":%1,"input":%2,"output":%3,"verdict":"%4"})"_s.arg(
                quotedAsJson(use.call.name), compactJsonText(use.call.arguments),
                quotedAsJson(use.result.text), use.result.isError ? "tool_error" : "ok"));
        lines += use.result.standInCalls;
    }
    return lines.join(u'\n');
}

} // namespace sw
