#include "core/work/commandrun.h"

#include "core/base/inputlimits.h"

namespace sw {

namespace {

// Far more than a model gets, so that a key near the cut is still whole when keys are replaced.
constexpr qsizetype keptBytes = 4 * limits::commandCharacters;

} // namespace

CommandRun::CommandRun(const CommandLine &command, const QByteArray &input,
                       const QString &writableFolder, std::chrono::seconds timeout)
    : m_process(command, {writableFolder, limits::workBytes, limits::workFiles},
                limits::commandOutputBytes)
{
    m_clock.start();
    connect(&m_process, &LimitedProcess::printed, this,
            [this](QProcess::ProcessChannel, const QByteArray &bytes) { take(bytes); });
    connect(&m_process, &LimitedProcess::finished, this,
            [this, timeout](const Result<int> &exitStatus) {
                finishWith(
                    m_hasTimedOut
                        ? fail(tr("It passed the limit of %L1 s.").arg(timeout.count()), "timeout")
                        : exitStatus);
            });
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.callOnTimeout(this, [this] {
        m_hasTimedOut = true;
        m_process.kill();
    });
    m_deadline.start(timeout);
    m_process.write(input);
    m_process.closeInput();
}

QString CommandRun::latestOutput() const
{
    constexpr qsizetype latestBytes = 4000;
    return QString::fromUtf8((m_head.right(latestBytes) + m_tail).right(latestBytes));
}

void CommandRun::onStop()
{
    m_process.kill();
    finishWith(fail(tr("Stopped."), "stopped"));
}

void CommandRun::take(const QByteArray &bytes)
{
    const qsizetype room = keptBytes - m_head.size();
    m_head += bytes.left(room);
    m_tail += bytes.mid(room);
    if (const qsizetype excess = m_tail.size() - keptBytes; excess > 0) {
        m_outcome.omittedBytes += excess;
        m_tail.remove(0, excess);
    }
    emit progressed();
}

void CommandRun::finishWith(const Result<int> &exitStatus)
{
    if (isFinished())
        return;
    m_deadline.stop();
    m_outcome.exitStatus = exitStatus;
    m_outcome.output = QString::fromUtf8(m_head + m_tail);
    m_outcome.elapsedMs = m_clock.elapsed();
    finish();
}

} // namespace sw
