#include "ui/workbench/openfiles.h"

#include "core/library/companions.h"

namespace sw::ui {
namespace {

bool isAt(const FileDocument *document, const QString &path)
{
    return (document->path() + u'/').startsWith(path + u'/');
}

} // namespace

QList<FileDocument *> OpenFiles::draftsAt(const QString &path) const
{
    QList<FileDocument *> drafts = m_documents;
    drafts.removeIf([&](const FileDocument *document) {
        return !document->isModified() || !isAt(document, path);
    });
    return drafts;
}

void OpenFiles::open(const QString &path, const QString &skillPath)
{
    FileDocument *const before = m_current;
    const auto known = std::ranges::find(m_documents, path, &FileDocument::path);
    m_current = known == m_documents.end() ? nullptr : *known;
    if (!m_current && !path.isEmpty()) {
        m_current = m_documents.emplace_back(
            new FileDocument(path, skillPath, std::bind_front(readCompanion, skillPath), this));
        emit opened(m_current);
    }
    if (m_current != before)
        emit currentChanged();
    m_documents.removeIf([this](FileDocument *document) {
        const bool isIdle = document != m_current && !document->isModified();
        if (isIdle)
            document->deleteLater();
        return isIdle;
    });
}

void OpenFiles::discardAt(const QString &path)
{
    for (FileDocument *draft : draftsAt(path))
        draft->textDocument()->setModified(false);
    const bool staysOpen = m_current && !isAt(m_current, path);
    open(staysOpen ? m_current->path() : QString(), {});
}

} // namespace sw::ui
