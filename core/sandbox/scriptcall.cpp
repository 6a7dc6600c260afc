#include "core/sandbox/scriptcall.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {

QString ScriptOutcome::explanation() const
{
    const QString lastLines = lastCodePoints(errorOutput.trimmed().section(u'\n', -3), 400);
    QStringList lines = QStringList{error.message, lastLines} + notes;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QJsonObject outcomeToJson(const ScriptOutcome &outcome)
{
    QJsonArray files;
    for (const ScriptFile &file : outcome.files)
        files.append(QJsonObject{{"name", file.name}, {"bytes", file.data.size()}});
    return {{"exit_status", toJson(outcome.exitStatus)},
            {"stdout", outcome.output},
            {"stderr", outcome.errorOutput},
            {"error", outcome.error.message.isEmpty() ? QJsonValue() : outcome.error.message},
            {"files", files},
            {"elapsed_ms", outcome.elapsedMs}};
}

/// QProcess::splitCommand() knows no single quotes, and drops an empty argument.
Result<QStringList> splitArguments(const QString &line)
{
    static const QRegularExpression piece(
        uR"re('([^']*)'|"((?:[^"\\]|\\.)*+)"|([^\s'"]+)|(\s+)|.)re"_s,
        QRegularExpression::DotMatchesEverythingOption
            | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression escaped(uR"re(\\(["\\]))re"_s);
    enum Group { UnclosedQuote, SingleQuoted, DoubleQuoted, Bare, Whitespace };
    QStringList words;
    bool isInWord = false;
    for (const QRegularExpressionMatch &match : piece.globalMatch(line)) {
        const int group = match.lastCapturedIndex();
        if (group == UnclosedQuote)
            return fail(Tr::tr("The arguments end inside quotes."));
        if (group == Whitespace) {
            isInWord = false;
            continue;
        }
        if (!isInWord)
            words.append(QString());
        isInWord = true;
        QString text = match.captured(group);
        if (group == DoubleQuoted)
            text.replace(escaped, "\\1");
        words.last() += text;
    }
    return words;
}

QString joinArguments(const QStringList &arguments)
{
    static const QRegularExpression needsQuotes(uR"re([\s'"]|^$)re"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
    QStringList words;
    for (QString word : arguments)
        words.append(word.contains(needsQuotes)
                         ? u'"' + word.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"'
                         : word);
    return words.join(u' ');
}

} // namespace sw
