#include "app/cli/standardstreams.h"

#include "core/base/inputlimits.h"

#include <QSocketNotifier>

#include <algorithm>
#include <unistd.h>

namespace sw::cli {

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void watchStandardInput(QObject *owner, const std::function<void(const QByteArray &)> &received)
{
    auto *notifier = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [notifier, received] {
        QByteArray bytes(64 * limits::KiB, Qt::Uninitialized);
        bytes.truncate(std::max<ssize_t>(read(STDIN_FILENO, bytes.data(), bytes.size()), 0));
        notifier->setEnabled(!bytes.isEmpty());
        received(bytes);
    });
}

} // namespace sw::cli
