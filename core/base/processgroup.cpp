#include "core/base/processgroup.h"

#include <QProcess>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace sw {

void endWithThisProcess(QProcess &process, qintptr socket)
{
    process.setChildProcessModifier([socket] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (socket >= 0)
            dup2(int(socket), STDIN_FILENO);
    });
}

void prepareOwnGroup(QProcess &process)
{
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

void killOwnGroup(const QProcess &process)
{
    if (const auto leader = pid_t(process.processId()); leader > 0) // 0 would mean our group.
        killpg(leader, SIGKILL);
}

} // namespace sw
