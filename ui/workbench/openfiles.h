#pragma once

#include "ui/workbench/filedocument.h"

namespace sw::ui {

/// The other files of skills: the one in the Files tab, and those with a draft.
class OpenFiles final : public QObject
{
    Q_OBJECT

public:
    /// Null if none is open.
    FileDocument *current() const { return m_current; }
    const QList<FileDocument *> &documents() const { return m_documents; }

    /// The drafts of the files at or below `path`.
    QList<FileDocument *> draftsAt(const QString &path) const;

    /// An empty `path` closes the current file. Either way, its draft is kept.
    void open(const QString &path, const QString &skillPath);

    /// Closes the files at or below `path`, drafts too.
    void discardAt(const QString &path);

signals:
    void currentChanged();
    void opened(FileDocument *document);

private:
    QList<FileDocument *> m_documents;
    FileDocument *m_current = nullptr;
};

} // namespace sw::ui
