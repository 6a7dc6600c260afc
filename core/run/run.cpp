#include "core/run/run.h"

#include "core/base/tr.h"

#include <QLocale>

namespace sw {
namespace {

const QStringList &statusNames()
{
    static const QStringList names = {"complete", "truncated", "stopped", "interrupted", "failed"};
    return names;
}

} // namespace

QString statusName(AnswerStatus status)
{
    return statusNames().at(int(status));
}

AnswerStatus statusNamed(const QString &name)
{
    const qsizetype index = statusNames().indexOf(name);
    return index < 0 ? AnswerStatus::Failed : AnswerStatus(index);
}

QString usageSummary(const Run &run)
{
    const QString time = Tr::tr("%L1 s").arg(double(run.elapsedMs) / 1000, 0, 'f', 1);
    if (!run.usage)
        return run.text.isEmpty() ? time : Tr::tr("tokens not reported · %1").arg(time);
    const QLocale locale;
    return Tr::tr("%1 in · %2 out · %3")
        .arg(locale.toString(run.usage->inputTokens), locale.toString(run.usage->outputTokens),
             time);
}

} // namespace sw
