#include "core/assist/assistant.h"

#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/library.h"
#include "core/library/readablefiles.h"
#include "core/lint/textchecks.h"
#include "core/skill/lines.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/tools/skilltext.h"
#include "core/tools/tool.h"

#include <QRegularExpression>

namespace sw {

namespace {

constexpr int mostRepairs = 2;

bool closesAllItsCode(const QStringList &lines)
{
    FenceTracker fences;
    for (const QString &line : lines)
        fences.advance(line);
    return !fences.isOpen();
}

/// A small model often prints the file in place of writing it. Empty if this is no such answer.
QString printedSkillIn(const QString &answer)
{
    static const QRegularExpression start(
        uR"((?:^(```+)\w*\n|\A\s*)\K---\n(?:name|description):)"_s,
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = start.match(answer);
    if (!match.hasMatch())
        return {};
    const QString wrapper = match.captured(1);
    const QStringList lines = answer.sliced(match.capturedStart()).split(u'\n');
    // The file's own code may have the same fence, so the end is the one that leaves pairs on both
    // sides. Of several such, the last loses nothing.
    for (qsizetype end = lines.size() - 1; !wrapper.isEmpty() && end > 0; --end) {
        if (lines[end].trimmed() == wrapper && closesAllItsCode(lines.first(end))
            && closesAllItsCode(lines.sliced(end + 1)))
            return lines.first(end).join(u'\n').trimmed() + u'\n';
    }
    return lines.join(u'\n').trimmed() + u'\n';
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
    return run->ask("The author says:\n\n" + request.message).map([&] { return std::move(run); });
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
    for (const Turn &turn : request.history)
        m_request.history.append({turn.question, Run::withText(turn.run.text())});
}

/// Each request starts in a new folder, with the files as they are now.
Result<> AssistantRun::ask(const QString &message)
{
    const SkillTexts &texts = *m_after;
    m_request.fixture.files.clear();
    for (auto file = texts.begin(); file != texts.end(); ++file)
        m_request.fixture.files.append({file.key(), file->toUtf8()});
    QString state =
        u"The skill \"%1\" is in /work, with these files: %2.\n\n<file name=\"SKILL.md\">\n%3\n</file>\n\n"_s
            .arg(m_skill.name, texts.keys().join(", "),
                 keepingBothEnds(withKeysReplaced(texts[mainFileName]), 40'000));
    const TextProblems problems = TextProblems::of(texts, m_skill.path, m_otherFiles);
    if (const QStringList known = problems.errors + problems.warnings; !known.isEmpty())
        state += "Lint finds:\n- " + known.mid(0, 20).join("\n- ") + "\n\n";
    m_request.question = {state + message};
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
    const SkillTexts earlier = *m_after;
    if (const Result<> taken = takeFiles(run); !taken) {
        // A failed repair must not cost the draft that it was to repair.
        m_after = m_repairs > 0 ? Result<SkillTexts>(earlier) : fail(taken.error());
    } else if (const TextProblems found = newProblems();
               !(found.errors + found.warnings).isEmpty() && m_repairs++ < mostRepairs) {
        m_request.history.append(
            {m_request.question, Run::withText(run.text().isEmpty() ? u"Done."_s : run.text())});
        if (ask("Fix what lint finds in what you wrote.")) {
            emit advanced();
            return;
        }
    }
    if (m_after)
        settle();
    finish();
}

TextProblems AssistantRun::newProblems() const
{
    const TextProblems old = TextProblems::of(m_before, m_skill.path, m_otherFiles);
    const TextProblems now = TextProblems::of(*m_after, m_skill.path, m_otherFiles);
    return {lacking(now.errors, old.errors), lacking(now.warnings, old.warnings)};
}

/// A broken file of cases is left as it was. A broken SKILL.md spoils all.
void AssistantRun::settle()
{
    const TextProblems found = newProblems();
    m_warnings = found.warnings;
    for (const QString &error : found.errors) {
        const QString file = error.section(u':', 0, 0);
        if (file == mainFileName
            || (!m_after->contains(file) && !m_warnings.join(u' ').contains(file))) {
            m_after = fail(tr("What it wrote has errors that it did not mend. %1").arg(error));
            return;
        }
        m_warnings.append(tr("Its %1 was not taken. %2").arg(file, error));
        if (m_before.contains(file))
            m_after->insert(file, m_before[file]);
        else
            m_after->remove(file);
    }
    if (const qsizetype lost = lostCaseCount(m_before, *m_after, m_skill); lost > 0)
        m_warnings.prepend(
            tr("Test cases of yours that this would remove or change: %L1.").arg(lost));
    m_after = withNewCasesMarked(m_before, *m_after, m_skill);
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
