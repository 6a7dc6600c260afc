#include "core/eval/caseproposal.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/casesaving.h"
#include "core/eval/recordedcalls.h"
#include "core/eval/trialrecord.h"
#include "core/library/privatefiles.h"
#include "core/work/workhistory.h"

#include <QDir>

namespace sw {

namespace {

constexpr qsizetype mostProjectFiles = 200;
constexpr qint64 mostProjectBytes = 8 * limits::MiB;

/// The project as the conversation found it. Of a large one, only the files that the model came to.
QMap<QString, QByteArray> startingProject(const TrialRecord &record, QStringList &notes)
{
    WorkHistory history(record.folder);
    Result<WorkTree> tree = history.load(WorkHistory::initialState);
    if (!tree) {
        notes.append(
            Tr::tr("The project's files are not in the case. %1").arg(tree.error().message));
        return {};
    }
    tree->removeIf([](const auto &each) {
        return each->kind != WalkedEntry::Kind::File || isBookkeeping(each.key())
               || !isExactName(each.key()) || isToolState(QFile::decodeName(each.key()));
    });
    const auto fits = [&] {
        qint64 bytes = 0;
        for (const StoredEntry &entry : std::as_const(*tree))
            bytes += entry.size;
        return tree->size() <= mostProjectFiles && bytes <= mostProjectBytes;
    };
    if (!fits()) {
        QString touched;
        for (const ToolUse &use : record.toolUses())
            touched += use.call.arguments;
        for (const FileChange &change : record.changes)
            touched += u' ' + change.path;
        tree->removeIf(
            [&](const auto &each) { return !touched.contains(QFile::decodeName(each.key())); });
        notes.append(
            fits()
                ? Tr::tr(
                      "The project is large, so the case has only the files that the model named.")
                : Tr::tr("The project is too large, so its files are not in the case."));
    }
    QMap<QString, QByteArray> files;
    if (!fits())
        return files;
    for (const auto [path, entry] : tree->asKeyValueRange()) {
        if (const Result<QByteArray> bytes = history.contentsOf(entry))
            files.insert(QFile::decodeName(path), *bytes);
    }
    return files;
}

void addStartingFiles(const TrialRecord &record, const SkillInfo &skill, CaseProposal &proposal)
{
    TestCase &test = proposal.test;
    QList<Attachment> attachments;
    for (const Turn &turn : record.turns)
        attachments += turn.question.attachments;
    if (attachments.size() > record.turns.first().question.attachments.size())
        proposal.notes.append(Tr::tr("The files of later messages come with the first."));
    const bool hasProject = !record.folder.isEmpty() && !record.lastRun().setup.project.isEmpty();
    if (skill.form == SkillForm::Loose) {
        // It has no folder for files.
        for (const Attachment &attachment : std::as_const(attachments)) {
            if (attachment.mimeType == "text/plain")
                test.inlineFiles.append({attachment.name, attachment.text()});
        }
        if (hasProject || test.inlineFiles.size() < attachments.size())
            proposal.notes.append(Tr::tr("To keep a project, or attachments that are not text, "
                                         "first convert the skill to the standard form."));
        return;
    }
    test.files = inputPathsFor(attachments, skill);
    for (qsizetype i = 0; i < attachments.size(); ++i)
        proposal.inputs.insert(test.files[i], attachments[i].data);
    if (const QMap<QString, QByteArray> project =
            hasProject ? startingProject(record, proposal.notes) : QMap<QString, QByteArray>();
        !project.isEmpty()) {
        const QString folder =
            freeInputFolder(lastComponentOf(record.lastRun().setup.project), skill);
        test.files.append(folder + "/.");
        for (const auto [path, bytes] : project.asKeyValueRange())
            proposal.inputs.insert(folder + u'/' + path, bytes);
    }
    if (!proposal.inputs.isEmpty())
        proposal.notes.append(Tr::tr("The starting files are saved with the skill."));
}

/// That each new file exists, and that an edited one has the last line that was put in.
QList<Check> checksOnFiles(const TrialRecord &record, const RecordedCalls &calls)
{
    constexpr qsizetype mostChecks = 10;
    QList<Check> checks;
    for (const auto &[path, kind] : record.changes.mid(0, mostChecks)) {
        if (kind != FileChange::Kind::Modified) {
            checks.append({.type = Check::Type::FileExists,
                           .value = path,
                           .isNegated = kind == FileChange::Kind::Deleted});
            continue;
        }
        QString added;
        for (const ToolUse &use : record.toolUses()) {
            const QJsonObject input = use.call.input();
            if (use.call.name != "Edit" || use.result.isError
                || !QString(u'/' + input["file_path"].toString()).endsWith(u'/' + path))
                continue;
            for (const QString &line : input["new_string"].toString().split(u'\n')) {
                if (!input["old_string"].toString().contains(line.trimmed()))
                    added = line.trimmed();
            }
        }
        if (!added.isEmpty() && calls.withoutSecrets(added) == added)
            checks.append({.type = Check::Type::FileContains, .value = added, .path = path});
    }
    return checks;
}

} // namespace

CaseProposal CaseProposal::of(const QList<Turn> &turns, const SkillInfo &skill,
                              const Runner &runner)
{
    const TrialRecord record = TrialRecord::of(turns, runner);
    const RecordedCalls calls = RecordedCalls::of(record.toolUses());
    CaseProposal proposal{{.prompt = calls.withoutSecrets(turns.first().question.text)}};
    TestCase &test = proposal.test;
    for (const Turn &turn : turns.sliced(1))
        test.followUps.append({calls.withoutSecrets(turn.question.text)});
    if (record.lastRun().status == AnswerStatus::Complete) {
        test.expectedOutput = calls.withoutSecrets(record.lastRun().answer().trimmed());
        proposal.notes.append(Tr::tr("This answer is filled in as the expected output."));
    }
    addStartingFiles(record, skill, proposal);
    if (!record.folder.isEmpty())
        test.checks = checksOnFiles(record, calls);
    if (!test.checks.isEmpty())
        proposal.notes.append(Tr::tr("The checks are proposed from the files that it changed."));

    test.standIns = {calls.standIns, calls.tools};
    if (!test.standIns.isEmpty())
        proposal.notes.append(Tr::tr("Its calls to outside programs are offered as stand-ins. Look "
                                     "them over for anything private."));
    if (!calls.unanswered.isEmpty())
        proposal.notes.append(Tr::tr("Fill in what these should print, which is not known: %1.")
                                  .arg(calls.unanswered.join(", ")));
    return proposal;
}

Result<NewCases> CaseProposal::accepted(const TestCase &edited, const SkillInfo &skill) const
{
    NewCases added{{fieldsOf(edited)}};
    const QDir folder(skill.folder());
    for (const QString &file : edited.files) {
        bool isKnown = folder.exists(file) || folder.exists("evals/" + file);
        for (const auto [path, bytes] : inputs.asKeyValueRange()) {
            if (liesWithin(path, QDir::cleanPath(file))) {
                added.inputs.insert(path, bytes);
                isKnown = true;
            }
        }
        if (!isKnown)
            return fail(
                Tr::tr("The skill has no file %1. The attachments are saved as: %2.")
                    .arg(file, test.files.isEmpty() ? Tr::tr("none") : test.files.join(", ")));
    }
    return added;
}

} // namespace sw
