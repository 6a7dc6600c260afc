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
    QString skillPath; ///< Of the skill that the file belongs to, or is.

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

    /// Takes over the drafts of windows that ended without closing. A file that cannot be read, or
    /// that has a second draft of some path, stays for a later start.
    QList<Draft> adoptOrphans();

    /// Replaces this window's drafts, in the background.
    void record(const QList<Draft> &drafts);

signals:
    /// Comes from another thread. `problem` is empty if all went well.
    void written(const QString &problem);

private:
    const QString m_folder;
    const QString m_file;
    QLockFile m_lock;
    QList<Draft> m_drafts;
    QThreadPool m_writer; ///< One thread, which keeps the writes in order.
};

} // namespace sw
