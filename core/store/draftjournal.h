#pragma once

#include "core/base/result.h"

#include <QLockFile>
#include <QThreadPool>

namespace sw {

/// Unsaved text, and what the file held when the editing began.
struct Draft
{
    QString path;
    QString text;
    QString base;
    QString skillPath; ///< The skill that owns the file. For a skill's main file, `path` itself.

    bool operator==(const Draft &) const = default;
};

/// Keeps one window's drafts on disk, so that they outlive a crash. Each window has a file of its
/// own, and a lock that tells others whether it still runs.
class DraftJournal final : public QObject
{
    Q_OBJECT

public:
    explicit DraftJournal(const QString &folder);
    ~DraftJournal() override;

    /// Takes over the drafts of windows that crashed. A journal is left for a later start if it
    /// cannot be read, or if it has a draft of a path that is already adopted.
    QList<Draft> adoptOrphans();

    /// Replaces this window's drafts, in the background.
    void record(const QList<Draft> &drafts);

signals:
    /// Emitted from the writer thread. `problem` is empty if all went well.
    void written(const QString &problem);

private:
    const QString m_folder;
    const QString m_file;
    QLockFile m_lock;
    QList<Draft> m_drafts;
    QThreadPool m_writer; ///< One thread, which keeps the writes in order.
};

} // namespace sw
