#include "ui/cases/tabledocument.h"

#include "core/base/tr.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

TableDocument::TableDocument(OpenSkills &skills)
    : m_skills(skills)
{
}

std::optional<QString> TableDocument::draftOf(const QString &path) const
{
    const FileDocument *document = m_skills.documents().find(path);
    return document && document->isModified() ? std::optional(document->text()) : std::nullopt;
}

Result<> TableDocument::undo()
{
    m_document->followDisk();
    if (qHash(m_document->text()) != m_steps.last().resultHash)
        return fail(Tr::tr("Another program has changed %1, so nothing was written.")
                        .arg(m_document->path()));
    const Step step = m_steps.last();
    QTextDocument *text = m_document->textDocument();
    // Also undo any later edits in the Files tab, which left the text unchanged.
    do {
        text->undo();
    } while (text->availableUndoSteps() > step.undoLevel);
    if (const Result<> saved = step.wasSaved ? m_skills.save(*m_document) : Result<>(); !saved) {
        text->redo();
        return saved;
    }
    m_steps.removeLast();
    return {};
}

void TableDocument::forget()
{
    m_steps.clear();
    m_document = nullptr;
    m_skills.documents().release(this);
}

void TableDocument::addStep(const QString &path, const QString &before, const QString &after)
{
    const QString skillPath = m_skills.current()->path();
    if (m_document && m_document->path() != path)
        forget();
    m_document = m_skills.documents().openFile(this, path, skillPath);
    const bool wasSaved = !m_document->isModified();
    if (wasSaved)
        m_skills.notifySaved(skillPath);
    // A document that was just opened already has the new text, so recreate the step to undo.
    m_document->replaceText(before);
    const int undoLevel = m_document->textDocument()->availableUndoSteps();
    m_document->replaceText(after);
    if (wasSaved && !m_document->revert())
        m_document->textDocument()->setModified(false);

    if (m_document->isEditable())
        m_steps.append({undoLevel, qHash(after), wasSaved});
    else
        m_steps.clear();
}

} // namespace sw::ui
