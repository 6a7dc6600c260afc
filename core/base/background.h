#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <stop_token>

namespace sw {

/// Hands the result of `work` to `done` on the thread of `context`, unless that is gone by then.
/// The work must own its input.
template<typename Work, typename Done>
void inBackground(QObject *context, Work work, Done done)
{
    auto *watcher = new QFutureWatcher<std::invoke_result_t<Work>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

/// A token that asks to stop once `context` is gone.
inline std::stop_token stopWith(QObject *context)
{
    const std::stop_source source;
    QObject::connect(context, &QObject::destroyed,
                     [source = source]() mutable { source.request_stop(); });
    return source.get_token();
}

} // namespace sw
