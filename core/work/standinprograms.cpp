#include "core/work/standinprograms.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/pattern.h"
#include "core/base/shellwords.h"
#include "core/base/tr.h"
#include "core/work/treewalk.h"

#include <QFileInfo>

#include <fcntl.h>
#include <unistd.h>

namespace sw {

namespace {

const QString callLogName = u"/.stand-in-calls"_s;
constexpr qint64 maxLogBytes = 4 * limits::MiB;

/// Programs are named by their paths, since they may have stand-ins themselves. Bash's own patterns
/// are another dialect than that of the checks.
const QString scriptStart = uR"(#!/bin/bash
name=${0##*/} answers=${0%/*}/../answers arguments="$*"
record() { printf '%s%s\0' "$1" "$name${arguments:+ ${arguments:0:8000}}" >>"$log"; }
answer() {
    printf '%s\0' "$arguments" | LC_ALL=C.UTF-8 /bin/grep -qzP -e "$1" || return
    record +
    /bin/cat "$answers/$2.out"
    /bin/cat "$answers/$2.err" >&2
    exit "$3"
}
)"_s;
const QString scriptEnd = uR"(record -
echo "$name: no stand-in answers these arguments: $arguments" >&2
exit 127
)"_s;

} // namespace

Result<> writeStandIns(const QList<ProgramStandIn> &standIns, const QString &folder,
                       const QString &tempFolder)
{
    removeTree(QFile::encodeName(folder));
    Result<> done =
        makeFolder(folder + "/bin").and_then([&] { return makeFolder(folder + "/answers"); });
    const auto write = [&](const QString &name, const QString &text, quint16 mode) {
        if (done)
            done = createEntry(QFile::encodeName(folder + name), WalkedEntry::Kind::File, mode,
                               text.toUtf8())
                       .map([](quint64) {});
    };
    QMap<QString, QString> answers; // By program.
    for (qsizetype i = 0; i < standIns.size(); ++i) {
        const ProgramStandIn &standIn = standIns[i];
        const QString number = QString::number(i);
        const QString pattern = toPcre(standIn.arguments).replace(u'\n', "\\n");
        answers[standIn.name] += u"answer %1 %2 %3\n"_s.arg(shellQuoted("(*UCP)" + pattern), number,
                                                            QString::number(standIn.exitStatus));
        write("/answers/" + number + ".out", standIn.output, 0644);
        write("/answers/" + number + ".err", standIn.errorOutput, 0644);
    }
    const QString log = "log=" + shellQuoted(tempFolder + callLogName) + u'\n';
    for (const auto [name, lines] : answers.asKeyValueRange())
        write("/bin/" + name, scriptStart + log + lines + scriptEnd, 0755);
    return done;
}

QList<StandInCall> takeStandInCalls(const QString &tempFolder)
{
    // A command may put a link or a pipe in its place, even now.
    const QByteArray path = QFile::encodeName(tempFolder + callLogName);
    const int handle = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    QFile log;
    if (handle < 0 || !log.open(handle, QIODevice::ReadOnly, QFile::AutoCloseHandle)
        || log.isSequential())
        return {};
    unlink(path);
    QList<StandInCall> calls;
    for (const QByteArray &record : log.read(maxLogBytes).split('\0')) {
        if (!record.isEmpty())
            calls.append({QString::fromUtf8(record.sliced(1)), record.startsWith('+')});
    }
    if (!log.atEnd())
        calls.append({"more calls than can be recorded", false});
    return calls;
}

} // namespace sw
