#include "core/eval/recordedcalls.h"

#include "core/base/json.h"
#include "core/base/shellwords.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/lint/textchecks.h"
#include "core/sandbox/sandbox.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace sw {

namespace {

/// The values of passwords, tokens and the like.
QList<TextRange> credentialsIn(const QString &text)
{
    static const QRegularExpression labelled(
        uR"((?:(?:authorization)["']?\s*[:=]\s*["']?(?:(?:bearer|basic|token)\s+)?)"
        uR"(|(?:token|secret|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?key)["']?\s*[:=]\s*["']?)"
        uR"(|--[\w-]*(?:token|secret|password|api-key)\s+["']?)"
        uR"(|(?:\s|^)(?:-u|--user)\s+["']?[^\s:]+:)"
        uR"(|\b(?:mysql\w*|mariadb)\b[^\n;|]*?\s(?-i:-p)["']?|\bredis-cli\b[^\n;|]*?\s-a\s+["']?)"
        uR"(|\b(?:login|sshpass|mongosh)\b[^\n;|]*?\s(?-i:-p)\s*["']?)"
        uR"(|(?:cookie["']?\s*[:=]|\s--cookie\s|\bcurl\b[^\n;|]*?\s-b\s)\s*["']?\K[^\s"';]+(?:; ?[^\s"';=]+=[^\s"';]*)*(*ACCEPT))"
        uR"(|://[^\s/:@]+:(?=[^\s/@]+@))\K(?!\$)[^\s"'&@,;]+)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QList<TextRange> ranges;
    for (const QRegularExpressionMatch &match : labelled.globalMatch(text))
        ranges.append({match.capturedStart(), match.capturedLength()});
    return ranges;
}

QString withoutCredentials(const QString &text)
{
    QList<RangeEdit> edits;
    for (const TextRange range : credentialsIn(text))
        edits.append({range, "YOUR_KEY"});
    return withKeysReplaced(withEdits(text, edits));
}

bool isOutsideProgram(const QString &name)
{
    static const QStringList clients =
        u"curl wget http gh glab jira aws az gcloud gsutil bq kubectl helm terraform docker podman "
        u"ssh scp "
        "sftp rsync psql mysql mongosh redis-cli sendmail mail dig ping nvidia-smi"_s.split(u' ');
    static const QStringList local =
        u"cd export set unset source exit read eval exec type command local return if then else "
        u"elif fi for "
        "while until do done case esac trap wait shift time python pip pytest node npm npx"_s.split(
            u' ');
    return clients.contains(name)
           || (ProgramStandIn::fromJson(QJsonObject{{"name", name}}) && !local.contains(name)
               && findSystemProgram(name).isEmpty());
}

/// Whatever the shell filled in, and whatever was secret, may be anything.
QString exactPattern(const QString &text)
{
    static const QRegularExpression open(uR"(\$\{?\w+\}?|YOUR_KEY)"_s);
    static const QRegularExpression special(uR"(([\\.^$|?*+()\[\]{}]))"_s);
    return u'^' + text.split(open).replaceInStrings(special, R"(\\1)").join(".*") + u'$';
}

QString patternForArguments(const QString &program, const QStringList &words)
{
    return exactPattern(withoutCredentials(program + u' ' + words.join(u' ')).section(u' ', 1));
}

struct ShellCall
{
    QString program;
    QStringList arguments;
    bool printsElsewhere = false;
};

ShellCall shellCallOf(const QString &simpleCommand)
{
    static const QRegularExpression assignment(uR"(^\w+=)"_s);
    static const QRegularExpression redirection(uR"((?:^| )(\d?|&)(?:>>?|<) ?\S+)"_s);
    ShellCall call;
    for (const QRegularExpressionMatch &match : redirection.globalMatch(simpleCommand)) {
        if (match.captured(1) != "2" && match.captured().contains(u'>'))
            call.printsElsewhere = true;
    }
    call.arguments = QString(simpleCommand).remove(redirection).split(u' ', Qt::SkipEmptyParts);
    while (!call.arguments.isEmpty()
           && (call.program.isEmpty() || call.program.contains(assignment)))
        call.program = call.arguments.takeFirst();
    return call;
}

/// Takes from the result what the Bash tool added to the command's own output.
bool takeOutput(const ToolResult &result, ProgramStandIn &standIn)
{
    static const QRegularExpression ending(
        uR"((?:^|\n)Error: It ended with the status (\d+)\.(?:\n\[.*)*\z)"_s);
    const QRegularExpressionMatch failure = ending.match(result.text);
    if (result.isError && (!failure.hasMatch() || failure.captured(1) == "127"))
        return false;
    const QString text = result.isError ? result.text.first(failure.capturedStart()) : result.text;
    if (!text.isEmpty() && text != "[It printed nothing.]")
        (result.isError ? standIn.errorOutput : standIn.output) = withoutCredentials(text) + u'\n';
    standIn.exitStatus = result.isError ? failure.captured(1).toInt() : 0;
    return true;
}

/// Each call answers the same arguments. The last of a tool's also answers any others.
QList<ToolStandIn> toolStandInsOf(const QList<ToolUse> &uses, QStringList &secrets)
{
    QList<ToolStandIn> standIns;
    QSet<QString> seen;
    for (const ToolUse &use : uses | std::views::reverse) {
        if (use.result.declaration.isEmpty())
            continue;
        const QString arguments = QString::fromUtf8(compactJson(use.call.input()));
        for (const QString &text : {arguments, use.result.text}) {
            for (const TextRange range : credentialsIn(text))
                secrets.append(range.in(text).toString());
        }
        const QJsonObject &declared = use.result.declaration;
        const bool isLast = !seen.contains(use.call.name);
        seen.insert(use.call.name);
        standIns.prepend({use.call.name, declared["description"].toString(),
                          declared["input_schema"].toObject(), withoutCredentials(use.result.text),
                          isLast ? QString() : exactPattern(withoutCredentials(arguments)),
                          use.result.isError});
    }
    return standIns;
}

} // namespace

RecordedCalls RecordedCalls::of(const QList<ToolUse> &uses)
{
    static const QRegularExpression separators(uR"([;&|\n()`]|\$\()"_s);
    RecordedCalls recorded;
    for (const ToolUse &use : uses) {
        if (use.result.topic != ToolResult::Topic::Command)
            continue;
        const QString command = use.call.input().value("command").toString().replace("\\\n", " ");
        for (const QString &text : {command, use.result.text}) {
            for (const TextRange range : credentialsIn(text))
                recorded.secrets.append(range.in(text).toString());
        }
        const std::optional<QStringList> simple = simpleCommandsOf(command);
        QList<ShellCall> calls;
        for (const QString &part : simple.value_or(command.section("<<", 0, 0).split(separators)))
            calls.append(shellCallOf(part.simplified()));
        calls.removeIf(
            [](const ShellCall &call) { return call.program == "cd" || call.program == "export"; });
        for (const ShellCall &call : std::as_const(calls)) {
            if (!isOutsideProgram(call.program))
                continue;
            ProgramStandIn standIn{call.program,
                                   simple ? patternForArguments(call.program, call.arguments)
                                          : QString()};
            const auto isSame = [&](const ProgramStandIn &other) {
                return other.name == standIn.name && other.arguments == standIn.arguments;
            };
            if (std::ranges::any_of(recorded.standIns, isSame))
                continue;
            if (!simple || calls.size() > 1 || call.printsElsewhere
                || !takeOutput(use.result, standIn))
                recorded.unanswered.append(call.program);
            recorded.standIns.append(standIn);
        }
    }
    // One that takes any arguments would hide those after it.
    std::ranges::stable_partition(
        recorded.standIns, [](const ProgramStandIn &each) { return !each.arguments.isEmpty(); });
    recorded.unanswered.removeDuplicates();
    recorded.tools = toolStandInsOf(uses, recorded.secrets);
    for (ToolStandIn &standIn : recorded.tools)
        standIn.result = recorded.withoutSecrets(standIn.result);
    for (ProgramStandIn &standIn : recorded.standIns) {
        standIn.output = recorded.withoutSecrets(standIn.output);
        standIn.errorOutput = recorded.withoutSecrets(standIn.errorOutput);
    }
    return recorded;
}

QString RecordedCalls::withoutSecrets(QString text) const
{
    // A shorter value is more likely a word, such as "null".
    constexpr qsizetype shortest = 6;
    for (const QString &secret : secrets) {
        if (secret.size() >= shortest)
            text.replace(secret, "YOUR_KEY");
    }
    return withKeysReplaced(text);
}

} // namespace sw
