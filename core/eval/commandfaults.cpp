#include "core/eval/commandfaults.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {

namespace {

constexpr auto byLine = QRegularExpression::MultilineOption;

/// Whether the innermost frame of a traceback, Python's or pytest's, is in the check's own code.
bool endsInCheck(const QString &traceback)
{
    static const QRegularExpression frame(
        uR"re(^(?|E? +File "([^"]+)", line|(\S+\.py):\d+: in ))re"_s, byLine);
    QString file = "<string>";
    for (const QRegularExpressionMatch &match : frame.globalMatch(traceback)) {
        if (!match.captured(1).startsWith("<frozen") && !match.captured(1).contains("/lib/python"))
            file = match.captured(1);
    }
    return file.contains("/evals/") || file == "<string>" || file == "<stdin>";
}

bool asksForModule(const QString &messages, const QString &name)
{
    return messages.contains(QRegularExpression(
        uR"((?<![\w-])%1(?:\.py|/|\W{1,2}(?:module|package)|\W{0,2}(?:模块|包))|(?:module|package|模块|包)(?: called| named)?\W{0,2}%1\b)"_s
            .arg(name)));
}

bool hasPythonFault(const QString &output, const QString &messages)
{
    static const QRegularExpression fault(
        uR"(^(?:E +)?(?:SyntaxError|IndentationError): |: No module named '?(\w+))"_s, byLine);
    const QRegularExpressionMatch match = fault.match(output);
    return match.hasMatch() && endsInCheck(output.first(match.capturedStart()))
           && !(match.hasCaptured(1) && asksForModule(messages, match.captured(1)));
}

} // namespace

bool couldNotRun(const CommandOutcome &outcome, const QString &messages)
{
    // After `!`, or within a pipe, a missing program does not show in the status.
    static const QRegularExpression missingProgram(
        uR"(^(?:bash|sh|/evals/\S+): (?:eval: )?(?:(?:line )?\d+: )?[^/\s]+: (?:command )?not found$)"_s,
        byLine);
    static const QRegularExpression brokenCheck(
        uR"(^bash: (?:eval: )?(?:line \d+: )?(?:syntax error|unexpected EOF)|^bwrap: )"
        uR"(|/evals/\S*: (?:\[Errno 2\] )?(?:No such file|Permission denied|cannot execute))"
        uR"(|Cannot find module '/evals/|Cannot find module '[^./].*\nRequire stack:\n- /evals/)"
        uR"(|Cannot find package .* imported from /evals/)"_s,
        byLine);
    const QString &output = outcome.output;
    return !outcome.exitStatus || output.contains(missingProgram)
           || (*outcome.exitStatus != 0
               && (output.contains(brokenCheck) || hasPythonFault(output, messages)));
}

} // namespace sw
