#include "core/assist/assistant.h"

#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/library.h"
#include "core/library/readablefiles.h"
#include "core/lint/textchecks.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/tools/skilltext.h"
#include "core/tools/tool.h"

#include <QRegularExpression>

namespace sw {

namespace {

constexpr int mostRepairs = 2;

/// A small model often prints the file in place of writing it. Empty if this is no such answer.
QString printedSkillIn(const QString &answer)
{
    static const QRegularExpression file(
        uR"((?:^(`{3,})\w*\n(---\n(?:name|description):.*)\n\1\s*$|\A\s*(---\n(?:name|description):.*)))"_s,
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = file.match(answer);
    return match.hasMatch() ? QString(match.captured(2) + match.captured(3)).trimmed() + u'\n'
                            : QString();
}

QStringList lacking(QStringList texts, const QStringList &known)
{
    texts.removeIf([&](const QString &text) { return known.contains(text); });
    return texts;
}

} // namespace

QString AssistantRun::ownSkillIn(const SkillSet &library)
{
    return library.peek({skillName})
               ? QString(skillName)
               : bundledSkillsFolder() + u'/' + skillName + u'/' + mainFileName;
}

Result<std::unique_ptr<AssistantRun>> AssistantRun::start(const Request &request, Runner &runner)
{
    if (!request.skill.path.endsWith(u'/' + mainFileName))
        return fail(tr("The assistant works on a SKILL.md in a folder. First convert this skill to "
                       "the standard form."));
    std::unique_ptr<AssistantRun> run(new AssistantRun(request, runner));
    const TextProblems problems =
        TextProblems::of(run->m_before, request.skill.path, run->m_otherFiles);
    QString message =
        u"The skill \"%1\" is in /work, with these files: %2.\n\n<file name=\"SKILL.md\">\n%3\n</file>\n\n"_s
            .arg(request.skill.name, run->m_before.keys().join(", "),
                 keepingBothEnds(request.skill.text, 40'000));
    if (const QStringList known = problems.errors + problems.warnings; !known.isEmpty())
        message += "Lint finds:\n- " + known.mid(0, 20).join("\n- ") + "\n\n";
    return run->ask(message + "The author says:\n\n" + request.message).map([&] {
        return std::move(run);
    });
}

AssistantRun::AssistantRun(const Request &request, Runner &runner)
    : m_runner(runner)
    , m_skill(request.skill)
    , m_otherFiles(allReadableFiles(m_skill))
    , m_before(textsOf(m_skill))
    , m_request{.arm = request.model, .skills = request.library}
    , m_after(m_before)
{
    Setup &setup = m_request.arm.setup;
    setup.skills = {{ownSkillIn(request.library), true}};
    setup.target = {};
    setup.usesWorkFolder = true;
    m_request.skills.answersToSlash = false;
    m_request.fixture.withheldTools = {"Bash", runSkillScriptTool};
    for (auto file = m_before.begin(); file != m_before.end(); ++file)
        m_request.fixture.files.append({file.key(), file->toUtf8()});
    for (const Turn &turn : request.history)
        m_request.history.append({turn.question, Run::withText(turn.run.text())});
}

Result<> AssistantRun::ask(const QString &message)
{
    m_request.question = {message};
    return m_runner.start(m_request).map([this](std::unique_ptr<ActiveRun> run) {
        m_run = run.release();
        m_run->setParent(this);
        connect(m_run, &Job::finished, this, &AssistantRun::takeAnswer);
    });
}

Result<> AssistantRun::takeFiles(const Run &run)
{
    if (run.status != AnswerStatus::Complete || run.lostFiles)
        return fail(run.lostFiles ? run.notes().join(u' ') : run.error);
    const Result<QList<ScriptFile>> files = m_runner.store().contentsOf(run.files());
    if (!files)
        return fail(files.error());
    SkillTexts &texts = *m_after;
    for (const ScriptFile &file : *files) {
        const Result<TextFile> text = TextFile::decode(file.data);
        if (!text || file.name.startsWith(u'.')
            || (m_otherFiles.contains(file.name) && !m_before.contains(file.name)))
            return fail(tr("It wrote %1, which it may not change.").arg(file.name));
        texts.insert(file.name, text->text());
    }
    const QString printed = files->isEmpty() ? printedSkillIn(run.answer()) : QString();
    if (printed.isEmpty())
        m_replies.append(run.answer());
    else
        texts.insert(mainFileName, printed);
    // A new name would have to move the folder too.
    if (const Skill changed = parseSkill(texts[mainFileName], m_skill.path);
        changed.name != m_skill.name)
        texts.insert(mainFileName, renamedText(changed, m_skill.name).value_or(changed.text));
    return {};
}

void AssistantRun::takeAnswer()
{
    if (!isRunning())
        return;
    const Run run = m_run->run();
    if (const Result<> taken = takeFiles(run); !taken) {
        m_after = fail(taken.error());
        finish();
        return;
    }
    const TextProblems old = TextProblems::of(m_before, m_skill.path, m_otherFiles);
    const TextProblems now = TextProblems::of(*m_after, m_skill.path, m_otherFiles);
    const QStringList errors = lacking(now.errors, old.errors);
    m_warnings = lacking(now.warnings, old.warnings);
    if (!(errors + m_warnings).isEmpty() && m_repairs++ < mostRepairs) {
        m_request.history.append({m_request.question, run});
        if (ask("Lint finds these problems in what you wrote. Mend them.\n- "
                + (errors + m_warnings).mid(0, 20).join("\n- "))) {
            emit advanced();
            return;
        }
    }
    if (errors.isEmpty())
        m_after = withNewCasesMarked(m_before, *m_after, m_skill);
    else
        m_after = fail(tr("What it wrote has errors that it did not mend. %1")
                           .arg(errors.mid(0, 3).join(u' ')));
    finish();
}

void AssistantRun::onStop()
{
    m_after = fail(tr("Stopped."), "stopped");
}

QString transcriptOf(const QList<Turn> &turns)
{
    QString text;
    for (const Turn &turn : turns) {
        text += "<user>" + keepingBothEnds(turn.question.toMessage().text, 4000) + "</user>\n";
        for (const ToolUse &use : turn.run.toolUses())
            text += u"<step>%1 %2\n→ %3</step>\n"_s.arg(use.call.name,
                                                        abridged(use.call.arguments, 600),
                                                        keepingBothEnds(use.result.text, 400));
        text += "<model>" + keepingBothEnds(turn.run.answer(), 4000) + "</model>\n";
    }
    return "<conversation>\n" + withKeysReplaced(keepingBothEnds(text, 60'000)) + "</conversation>";
}

} // namespace sw
