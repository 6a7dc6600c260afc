#pragma once

#include "core/preview/preview.h"
#include "core/run/runstore.h"

#include <QObject>

namespace sw::ui {

/// A file that is read and converted when it is first wanted, once for all who show it. Destroying
/// it stops its converter.
class LazyFile final : public QObject
{
    Q_OBJECT

public:
    explicit LazyFile(const ScriptFile &file);
    LazyFile(const WrittenFile &file, const RunStore &store);

    const QString name;
    const qint64 bytes;

    Result<ScriptFile> read() const { return m_read(); }

    /// Calls `done` later, unless `context` is gone by then.
    void load(QObject *context, const std::function<void(const Result<Preview> &)> &done);

signals:
    void loaded();

private:
    void finish(const Result<Preview> &preview);

    std::function<Result<ScriptFile>()> m_read;
    std::optional<Result<Preview>> m_preview;
    bool m_isStarted = false;
};

} // namespace sw::ui
