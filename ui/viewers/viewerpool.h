#pragma once

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sw::ui {

enum class Workload { Decoding, Converting };

/// Like inBackground(), but on threads that serve only files. A converter takes seconds, and must
/// hold up neither a picture nor the Markdown of a streaming answer.
template<typename Work, typename Done>
void inViewerPool(Workload load, QObject *context, Work work, Done done)
{
    const QString name = QLatin1String(load == Workload::Converting ? "converting" : "decoding");
    auto *pool = qApp->findChild<QThreadPool *>(name, Qt::FindDirectChildrenOnly);
    if (!pool) {
        pool = new QThreadPool(qApp);
        pool->setObjectName(name);
        pool->setMaxThreadCount(2);
    }
    auto *watcher = new QFutureWatcher<std::invoke_result_t<Work>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(pool, std::move(work)));
}

} // namespace sw::ui
