#include "core/run/scripttool.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/lint/textchecks.h"

namespace sw {
namespace {

/// Both ends, since a result tends to come first and an error last.
QString tagged(const QString &tag, const QString &text, qsizetype most)
{
    // Before the cut, which could leave a part of a key.
    const QString whole = withKeysReplaced(text).trimmed();
    if (whole.isEmpty())
        return {};
    const qsizetype excess = codePoints(whole) - most;
    const QString shown = excess <= 0 ? whole
                                      : firstCodePoints(whole, most / 2)
                                            + u"\n[%1 characters are left out.]\n"_s.arg(excess)
                                            + lastCodePoints(whole, most / 2);
    return u"\n<%1>\n%2\n</%1>"_s.arg(tag, shown);
}

/// Models also write the list as JSON in a string, or as a command line.
Result<QStringList> readArguments(const QJsonValue &given)
{
    const QJsonValue list = given.isString() && given.toString().trimmed().startsWith(u'[')
                                ? parseExactJson(given.toString().toUtf8()).value_or(given)
                                : given;
    if (!list.isArray())
        return splitArguments(formatValue(list));
    QStringList arguments;
    for (const QJsonValue argument : list.toArray())
        arguments.append(argument.isNull() ? "null" : formatValue(argument));
    return arguments;
}

} // namespace

Result<ScriptCall> readScriptCall(const ToolCall &call, const RunPlan &plan)
{
    if (!plan.loader.mayRunScripts())
        return fail("Scripts cannot be run here.");
    const Result<QJsonValue> json = argumentsOf(call);
    if (!json)
        return fail(json.error());
    const Result<Skill> skill = plan.loader.skillInUse((*json)["skill"].toString());
    const Result<QStringList> arguments = readArguments((*json)["arguments"]);
    if (!skill || !arguments)
        return fail(skill ? arguments.error() : skill.error());
    return ScriptCall{.skill = *skill,
                      .script = (*json)["script"].toString(),
                      .arguments = *arguments,
                      .input =
                          (formatValue((*json)["input"]).isEmpty() ? plan.question.text
                                                                   : formatValue((*json)["input"]))
                              .toUtf8(),
                      .caller = ScriptCall::Caller::Model,
                      .isTest = plan.isTest};
}

QList<ScriptFile> filesForCall(const RunPlan &plan, const QList<WrittenFile> &latest,
                               const RunStore &store)
{
    QList<ScriptFile> files;
    qint64 bytes = 0;
    const auto add = [&](const ScriptFile &file) {
        if (std::ranges::count(files, file.name, &ScriptFile::name) == 0
            && (bytes += file.data.size()) <= limits::scriptDiskBytes / 2)
            files.append(file);
    };
    // Newest first, which wins a name and the room that there is.
    const auto addTurn = [&](const Question &question, const QList<WrittenFile> &written) {
        std::ranges::for_each(store.contentsOf(written).value_or(QList<ScriptFile>()), add);
        std::ranges::for_each(asScriptFiles(question.attachments), add);
    };
    addTurn(plan.question, latest);
    std::for_each(plan.history.crbegin(), plan.history.crend(),
                  [&](const Turn &turn) { addTurn(turn.question, turn.run.files); });
    std::ranges::for_each(plan.earlierFiles, add);
    return files;
}

ToolUse useOfScript(const ToolCall &call, const ScriptCall &script, const ScriptOutcome &outcome)
{
    QStringList written;
    for (const ScriptFile &file : outcome.files)
        written.append(file.name);
    const QString verdict =
        outcome.succeeded() ? u"It ended with the status 0."_s : "Error: " + outcome.error.message;
    return {call,
            (QStringList{verdict} + outcome.notes).join(u' ')
                + tagged("stdout", outcome.output, 30'000)
                + tagged("stderr", outcome.errorOutput, 6'000)
                + tagged("files_given_to_the_user", written.join(u'\n'), 6'000),
            !outcome.succeeded(),
            firstCodePoints(
                (script.skill.name + u'/' + script.script + u' ' + joinArguments(script.arguments))
                    .trimmed(),
                300)};
}

} // namespace sw
