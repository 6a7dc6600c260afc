#include "core/tools/scripttool.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/shellwords.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/lint/textchecks.h"
#include "core/run/runner.h"
#include "core/sandbox/scriptrun.h"
#include "core/tools/commandjob.h"
#include "core/tools/skillloader.h"
#include "core/work/workshell.h"

namespace sw {

namespace {

QString tagged(const QString &tag, const QString &text, qsizetype maxLength)
{
    // Redact before truncating, which could leave part of a key.
    const QString whole = withKeysReplaced(text).trimmed();
    if (whole.isEmpty())
        return {};
    return u"\n<%1>\n%2\n</%1>"_s.arg(tag, keepingBothEnds(whole, maxLength));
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

/// The attachments of the conversation, and the files that its scripts have written.
QList<ScriptFile> inputFilesFor(const ToolContext &context)
{
    QList<ScriptFile> files;
    qint64 bytes = 0;
    const auto add = [&](const QList<ScriptFile> &more) {
        for (const ScriptFile &file : more) {
            if (std::ranges::count(files, file.name, &ScriptFile::name) > 0)
                continue;
            bytes += file.data.size();
            if (bytes <= limits::scriptDiskBytes / 2)
                files.append(file);
        }
    };
    const auto addTurn = [&](const Question &question, const Run &run) {
        add(context.runner.store().contentsOf(run.files()).value_or(QList<ScriptFile>()));
        add(asScriptFiles(question.attachments));
    };
    // Newest first, so that the newest file wins a name clash and the disk quota.
    const RunRequest &request = context.request;
    addTurn(request.question, context.run);
    for (auto turn = request.history.crbegin(); turn != request.history.crend(); ++turn)
        addTurn(turn->question, turn->run);
    add(request.inputFiles);
    return files;
}

Result<ScriptCall> readScriptCall(const ToolCall &call, const ToolContext &context)
{
    if (!context.skills.mayRunScripts())
        return fail("Scripts cannot be run here.");
    const Result<QJsonValue> json = argumentsOf(call);
    if (!json)
        return fail(json.error());
    const Result<Skill> skill = context.skills.skillInUse((*json)["skill"].toString());
    if (!skill)
        return fail(skill.error());
    const Result<QStringList> arguments = readArguments((*json)["arguments"]);
    if (!arguments)
        return fail(arguments.error());
    const QString input = formatValue((*json)["input"]);
    return ScriptCall{.skill = *skill,
                      .script = (*json)["script"].toString(),
                      .arguments = *arguments,
                      .input = (input.isEmpty() ? context.request.question.text : input).toUtf8(),
                      .files = context.work ? QList<ScriptFile>() : inputFilesFor(context),
                      .caller = ScriptCall::Caller::Model,
                      .isTest = context.request.isTest()};
}

QString commandLineOf(const ScriptCall &script)
{
    return firstCodePoints(
        QString(script.skill.name + u'/' + script.script + u' ' + joinArguments(script.arguments))
            .trimmed(),
        300);
}

std::unique_ptr<ToolJob> startInWorkFolder(ScriptCall script, const ToolContext &context)
{
    const Result<QString> path =
        locateScript(script.skill, script.script, context.skills.filesOf(script.skill.name));
    if (!path)
        return refusedJob(path.error());
    QStringList words =
        QStringList{interpreterFor(*path), WorkView::pathOfSkill(script.skill.name) + u'/' + *path}
        + script.arguments;
    if (words.join(u' ').contains(QChar::Null))
        return refusedJob({"An argument holds a null character."});
    std::ranges::transform(words, words.begin(), shellQuoted);
    QList<Skill> skills = context.skills.skillsInUse();
    std::ranges::stable_partition(
        skills, [&](const Skill &skill) { return skill.path == script.skill.path; });
    return commandJob(context,
                      {words.join(u' '), script.input, skills, scriptNeedsOf(script.skill).timeout,
                       ToolResult::Topic::Script, commandLineOf(script)});
}

class ScriptJob final : public ToolJob
{
public:
    ScriptJob(Scripts &scripts, ScriptCall call)
        : m_script(new ScriptRun(scripts, std::move(call), this))
    {
        connect(m_script, &ScriptRun::consentAwaited, this, &Job::progressed);
        connect(m_script, &ScriptRun::started, this, &Job::progressed);
        connect(m_script, &ScriptRun::printed, this, &Job::progressed);
        connect(m_script, &ScriptRun::retrying, this, &ToolJob::retrying);
        connect(m_script, &Job::finished, this, [this] {
            const ScriptOutcome &outcome = m_script->outcome();
            conclude({resultOfScript(m_script->call(), outcome), outcome.files, outcome.lostFiles,
                      outcome.end == ScriptOutcome::End::Withheld});
        });
        startLater([this] { emit progressed(); });
    }

    QString statusText() const override { return Tr::tr("Running a script…"); }
    QString liveOutput() const override { return m_script->latestOutput(); }
    bool awaitsConsent() const override { return m_script->awaitsConsent(); }

private:
    ScriptRun *const m_script;
};

} // namespace

ToolResult resultOfScript(const ScriptCall &script, const ScriptOutcome &outcome)
{
    QStringList written;
    for (const ScriptFile &file : outcome.files)
        written.append(file.name);
    const QString verdict =
        outcome.succeeded() ? u"It ended with the status 0."_s : "Error: " + outcome.error.message;
    return {(QStringList{verdict} + outcome.notes).join(u' ')
                + tagged("stdout", outcome.output, 30'000)
                + tagged("stderr", outcome.errorOutput, 6'000)
                + tagged("files_given_to_the_user", written.join(u'\n'), 6'000),
            !outcome.succeeded(), ToolResult::Topic::Script, commandLineOf(script)};
}

QString RunScriptTool::name() const
{
    return runSkillScriptTool;
}

std::optional<ToolSpec> RunScriptTool::spec() const
{
    const SkillLoader &skills = m_context.skills;
    if (!skills.mayRunScripts() || (!skills.canLoadMore() && !skills.hasScripts()))
        return {};
    QStringList lines = {
        "Runs a script of a skill that is in use, and returns what it prints. Its working folder "
        "holds the attached files, and the user gets the files that it writes there. The skill's "
        "own files are in /skill."};
    for (const QString &skill : skills.namesInSystemPrompt()) {
        if (const QStringList scripts = scriptsAmong(skills.filesOf(skill)); !scripts.isEmpty())
            lines.append(u"The scripts of %1: %2"_s.arg(skill, scripts.join(", ")));
    }
    QJsonObject arguments =
        described("array", "One string for each argument. No shell reads them.");
    arguments.insert("items", QJsonObject{{"type", "string"}});
    return ToolSpec{
        name(), lines.join(u'\n'),
        objectSchema(
            {{"skill", QJsonObject{{"type", "string"}}},
             {"script", described("string", "Relative to the skill's folder.")},
             {"arguments", arguments},
             {"input", described("string", "Standard input. By default, the user's message.")}},
            {"skill", "script"})};
}

std::unique_ptr<ToolJob> RunScriptTool::start(const ToolCall &call)
{
    Result<ScriptCall> script = readScriptCall(call, m_context);
    if (!script)
        return refusedJob(script.error());
    if (m_context.work)
        return startInWorkFolder(*script, m_context);
    return std::make_unique<ScriptJob>(m_context.runner.scripts(), std::move(*script));
}

} // namespace sw
