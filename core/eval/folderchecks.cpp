#include "core/eval/folderchecks.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/glob.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/commandfaults.h"
#include "core/eval/grading.h"
#include "core/eval/judgedfiles.h"
#include "core/preview/preview.h"
#include "core/preview/previewlimits.h"
#include "core/run/runner.h"
#include "core/sandbox/scripts.h"
#include "core/work/casecommand.h"

#include <QDir>

namespace sw {

namespace {

/// A trial's files: its work folder as it was stored, under what a flow's scripts wrote.
struct FinishedFiles
{
    QString folder;
    qint64 state = 0;
    QList<ScriptFile> written;
    QStringList newFiles;
    QStringList secretVariables;
};

QString pathInWorkFolder(const QString &written)
{
    static const QRegularExpression root(u"^/work(?:space)?/"_s);
    return QDir::cleanPath(written.trimmed()).remove(root);
}

Grade gradeExistence(const Check &check, QStringList paths)
{
    paths.sort();
    const QString wanted = pathInWorkFolder(check.value.toString());
    // A name may hold brackets of its own.
    const bool isThere =
        std::ranges::any_of(paths, [&](const QString &path) { return liesWithin(path, wanted); });
    const QStringList found = isThere ? QStringList(wanted) : paths.filter(globExpression(wanted));
    if (!found.isEmpty())
        return {{},
                Outcome::Passed,
                found == QStringList(wanted) ? QString() : abridged(found.join(", "), 300)};
    paths.removeIf([](const QString &path) { return isBookkeeping(QFile::encodeName(path)); });
    return {{},
            Outcome::Failed,
            paths.isEmpty() ? Tr::tr("There are no files.")
                            : Tr::tr("There are: %1.").arg(abridged(paths.join(", "), 300))};
}

/// A check on what a file holds fails without that file, even if it is negated.
Grade failedEitherWay(const Check &check, const QString &evidence)
{
    return {{}, passedIf(check.isNegated), evidence};
}

Grade gradeContents(const Check &check, const ScriptFile &file, const QStringList &secretVariables,
                    const std::stop_token &stop)
{
    const Result<QString> text = textOf(file, stop);
    if (!text) {
        const auto &[message, code, line] = text.error();
        // A file that is damaged, or no text, is the model's doing.
        if (code == "damaged" || code == "binary")
            return failedEitherWay(check, message);
        return {{},
                Outcome::Error,
                code == "encoding"
                    ? Tr::tr("The file is not in UTF-8, so only a command can check it.")
                    : message};
    }
    Grade grade = gradeText(check, *text);
    // A match may be only a part of a secret.
    if (const QString shown = withoutSecretsOf(secretVariables, *text); shown != *text)
        grade.evidence = gradeText(check, shown).evidence;
    return grade;
}

Grade gradeByFiles(const Check &check, const FinishedFiles &files, const std::stop_token &stop)
{
    WorkHistory history(files.folder);
    const Result<WorkTree> tree = files.folder.isEmpty() ? WorkTree() : history.load(files.state);
    if (!tree)
        return {{}, Outcome::Error, tree.error().message};
    if (check.type == Check::Type::FileExists) {
        QStringList paths = files.newFiles;
        for (const auto [path, entry] : tree->asKeyValueRange()) {
            if (entry.kind == WalkedEntry::Kind::File && check.scope != Check::Scope::NewFiles)
                paths.append(QFile::decodeName(path));
        }
        paths.removeDuplicates();
        paths.removeIf([&](const QString &path) {
            return tree->value(QFile::encodeName(path)).kind == WalkedEntry::Kind::Link;
        });
        return gradeExistence(check, paths);
    }
    const QString path = pathInWorkFolder(check.path);
    if (const auto written = std::ranges::find(files.written, path, &ScriptFile::name);
        written != files.written.end())
        return gradeContents(check, *written, files.secretVariables, stop);
    const StoredEntry entry = tree->value(QFile::encodeName(path));
    if (entry.kind != WalkedEntry::Kind::File)
        return failedEitherWay(check, Tr::tr("There is no such file."));
    const Result<QByteArray> bytes =
        entry.size > limits::previewFileBytes
            ? fail(Tr::tr("%1 is larger than the limit of %2 MiB.")
                       .arg(path, QString::number(limits::previewFileBytes / limits::MiB)))
            : history.contentsOf(entry);
    return bytes ? gradeContents(check, {path, *bytes}, files.secretVariables, stop)
                 : Grade{{}, Outcome::Error, bytes.error().message};
}

} // namespace

FolderChecks::FolderChecks(QList<Check> checks, Context context, Runner &runner)
    : m_checks(std::move(checks))
    , m_context(std::move(context))
    , m_runner(runner)
{
    startLater([this] { gradeNext(); });
}

void FolderChecks::gradeNext()
{
    if (m_grades.size() == m_checks.size())
        finish();
    else if (const Check &check = m_checks[m_grades.size()]; check.readsFiles())
        readFiles(check);
    else
        openFolder(check);
}

void FolderChecks::readFiles(const Check &check)
{
    const TrialRecord &record = m_context.record;
    QList<WrittenFile> written =
        record.lastRun().workFolder.isEmpty() ? record.files : QList<WrittenFile>();
    written.removeIf(
        [&](const WrittenFile &file) { return file.name != pathInWorkFolder(check.path); });
    const FinishedFiles files{record.folder, record.folderState,
                              m_runner.store().contentsOf(written).value_or(QList<ScriptFile>()),
                              record.newFiles(), m_context.secretVariables};
    inBackground(
        this, [check, files, stop = stopWith(this)] { return gradeByFiles(check, files, stop); },
        std::bind_front(&FolderChecks::take, this));
}

void FolderChecks::openFolder(const Check &check)
{
    using Folder = Result<std::shared_ptr<WorkDir>>;
    const auto open = [root = m_context.record.folder,
                       state = m_context.record.folderState]() -> Folder {
        if (root.isEmpty())
            return fail(Tr::tr("This answer has no work folder."));
        if (const Result<> sandbox = checkSandbox(); !sandbox)
            return fail(Tr::tr("A case's command runs only in the sandbox. %1")
                            .arg(sandbox.error().message));
        return WorkDir::open(root).and_then([&](std::shared_ptr<WorkDir> folder) {
            return folder->beginInspection(state).map([&] { return folder; });
        });
    };
    inBackground(this, open, [this, check](const Folder &folder) {
        if (!folder)
            take({{}, Outcome::Error, folder.error().message});
        else if (isRunning())
            runCommand(check, *folder);
    });
}

void FolderChecks::runCommand(const Check &check, const std::shared_ptr<WorkDir> &folder)
{
    WorkView view = folder->view();
    view.tempFolder = folder->inspectionTempPath();
    view.evalsFolder = m_context.evals->path();
    view.variables = m_context.fixture.variables;
    view.isAlsoWorkspace = m_context.fixture.usesWorkspacePath;
    adoptJob(
        this,
        startCaseCommand(view, check.value.toString(), m_context.record.lastRun().answer().toUtf8(),
                         m_runner.scripts().toolchain(), m_context.skills),
        [this, folder](const CommandRun &ended) {
            CommandOutcome outcome = ended.outcome();
            outcome.output = withoutSecretsOf(m_context.secretVariables, outcome.output);
            QString messages;
            for (const Turn &turn : m_context.record.turns)
                messages += turn.question.text + u'\n';
            const Grade grade{
                {},
                couldNotRun(outcome, messages) ? Outcome::Error : passedIf(outcome.exitStatus == 0),
                outcome.exitStatus == 0 && outcome.output.isEmpty() ? QString()
                                                                    : describeOutcome(outcome)};
            inBackground(
                this, [folder] { return folder->endInspection(); },
                [this, grade](const Result<> &restored) {
                    take(restored ? grade : Grade{{}, Outcome::Error, restored.error().message});
                });
        });
}

void FolderChecks::take(const Grade &grade)
{
    if (!isRunning())
        return;
    Grade &taken = m_grades.emplace_back(asGradeOf(m_checks[m_grades.size()], grade));
    taken.isOnFolder = true;
    taken.evidence = withoutSecretsOf(m_context.secretVariables, taken.evidence);
    gradeNext();
}

} // namespace sw
