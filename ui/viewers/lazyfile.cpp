#include "ui/viewers/lazyfile.h"

#include "core/base/background.h"
#include "ui/viewers/viewerpool.h"

#include <QTimer>

namespace sw::ui {

LazyFile::LazyFile(const ScriptFile &file)
    : name(file.name)
    , bytes(file.data.size())
    , m_read([file] { return file; })
{
}

LazyFile::LazyFile(const WrittenFile &file, const RunStore &store)
    : name(file.name)
    , bytes(file.bytes)
    , m_read([file, store] {
        return store.contentsOf({file}).map(
            [](const QList<ScriptFile> &files) { return files.first(); });
    })
{
}

void LazyFile::load(QObject *context, const std::function<void(const Result<Preview> &)> &done)
{
    if (m_preview) {
        QTimer::singleShot(0, context, [done, preview = *m_preview] { done(preview); });
        return;
    }
    connect(this, &LazyFile::loaded, context, [this, done] { done(*m_preview); });
    if (m_isStarted)
        return;
    m_isStarted = true;
    inViewerPool(
        needsConverter(name) ? Workload::Converting : Workload::Decoding, this,
        [file = read(), stop = stopWith(this)]() -> Result<Preview> {
            if (stop.stop_requested())
                return Preview();
            return file.and_then([&](const ScriptFile &read) { return previewOf(read, stop); });
        },
        std::bind_front(&LazyFile::finish, this));
}

void LazyFile::finish(const Result<Preview> &preview)
{
    m_preview = preview;
    emit loaded();
}

} // namespace sw::ui
