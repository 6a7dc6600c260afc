#include "core/base/git.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/processgroup.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw {
namespace {

/// The first line of `errors` that is not a progress report.
QString firstErrorLine(const QByteArray &errors)
{
    static const QRegularExpression progress(
        uR"(^(?:remote: )?(?:[A-Z]\w+ (?:objects|deltas|sources)|Total \d|From |\s*$)|^ \*|^Downloading )"_s);
    const QStringList lines = QString::fromLocal8Bit(errors).replace(u'\r', u'\n').split(u'\n');
    const auto found =
        std::ranges::find_if(lines, [](const QString &line) { return !line.contains(progress); });
    return found == lines.end() ? QString() : firstCodePoints(found->trimmed(), 400);
}

} // namespace

Result<QByteArray> Git::run(const QStringList &arguments, const QByteArray &input) const
{
    // A git hook that starts us sets these variables, which would point git at the hook's
    // repository.
    static const QRegularExpression repositoryVariables(
        u"^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)$"_s);
    const QString program = QStandardPaths::findExecutable("git");
    if (program.isEmpty())
        return fail(Tr::tr("This needs git, which is not installed."));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys().filter(repositoryVariables))
        environment.remove(name);
    if (!isTrusted)
        environment.insert("GIT_ALLOW_PROTOCOL", mayConnect ? "file:git:http:https:ssh" : "none");
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    environment.insert("GIT_OPTIONAL_LOCKS", "0");

    QProcess git;
    git.setProcessEnvironment(environment);
    git.setWorkingDirectory(folder);
    if (!outputFile.isEmpty()) // git-lfs cannot write to a file that is open for appending.
        git.setStandardOutputFile(outputFile, QFileInfo::exists(outputFile) ? QIODevice::Append
                                                                            : QIODevice::Truncate);
    prepareOwnGroup(git); // Without a terminal, ssh cannot wait for a password either.
    const QStringList restraints = {"-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false",
                                    "-c", "maintenance.auto=false",   "-c", "http.lowSpeedLimit=1",
                                    "-c", "http.lowSpeedTime=60"};
    // A clone can bring a folder that passes for a repository, with hooks of its own.
    git.start(program, (isTrusted ? QStringList{"-c", "safe.bareRepository=explicit"} : restraints)
                           + arguments);
    git.write(input);
    git.closeWriteChannel();
    QByteArray errors;
    QDeadlineTimer silence(idleTimeout);
    qint64 written = 0;
    while (!git.waitForFinished(100) && git.state() != QProcess::NotRunning) {
        const QByteArray newErrors = git.readAllStandardError();
        errors += newErrors;
        const qint64 size = QFileInfo(outputFile).size();
        if (size != written || !newErrors.isEmpty())
            silence.setRemainingTime(idleTimeout);
        written = size;
        Result<> mayGoOn = watch ? watch() : Result<>();
        if (stop.stop_requested())
            mayGoOn = fail(Tr::tr("Stopped."), "stopped");
        else if (mayConnect && silence.hasExpired())
            mayGoOn =
                fail(Tr::tr("The server has been silent for %1 s.").arg(idleTimeout.count() / 1000),
                     "silent");
        if (!mayGoOn) {
            killOwnGroup(git);
            git.waitForFinished();
            return fail(mayGoOn.error());
        }
    }
    if (git.error() != QProcess::FailedToStart && git.exitStatus() == QProcess::NormalExit
        && git.exitCode() == 0)
        return git.readAllStandardOutput();
    errors += git.readAllStandardError();
    // A hook explains itself in many lines, with the verdict last.
    const QString message =
        isTrusted
            ? lastCodePoints(QString::fromLocal8Bit(git.readAllStandardOutput() + errors).trimmed(),
                             1000)
            : firstErrorLine(errors);
    return fail("git: " + (message.isEmpty() ? git.errorString() : message), "git");
}

QString repositoryAbove(QString path)
{
    while (!path.isEmpty() && !QFileInfo::exists(path + "/.git"))
        path = parentOf(path);
    return path;
}

QString gitStatusOf(const QString &path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    const Git git{file.path()};
    if (!file.isFile() || git.run({"rev-parse", "--is-inside-work-tree"}).value_or("") != "true\n")
        return {};
    const auto textOf = [](const Result<TextFile> &read) {
        return read ? std::optional(read->text()) : std::nullopt;
    };
    const auto textIn = [&](const QString &tree) {
        return textOf(git.run({"cat-file", "blob", tree + ":./" + file.fileName()})
                          .and_then(TextFile::decode));
    };
    const std::optional<QString> staged = textIn({});
    QString state = Tr::tr("committed");
    if (!staged)
        state = git.run({"check-ignore", "-q", "--", file.fileName()}) ? Tr::tr("ignored")
                                                                       : Tr::tr("untracked");
    else if (staged != textOf(TextFile::read(file.filePath(), limits::skillFileBytes)))
        state = Tr::tr("modified");
    else if (staged != textIn("HEAD"))
        state = Tr::tr("staged");
    const QByteArray branch =
        git.run({"symbolic-ref", "--short", "-q", "HEAD"}).value_or("").trimmed();
    return branch.isEmpty() ? Tr::tr("In git: %1").arg(state)
                            : Tr::tr("In git, on %1: %2").arg(QString::fromUtf8(branch), state);
}

} // namespace sw
