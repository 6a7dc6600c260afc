#pragma once

#include "core/base/result.h"

#include <QObject>

#include <optional>

namespace sw::ui {

class FileDocument;
class OpenSkills;

/// Connects a table to a file's document. A change is saved at once and is one step in the
/// document's undo history. While the file has a draft, the table shows and edits the draft
/// instead.
class TableDocument final : public QObject
{
public:
    explicit TableDocument(OpenSkills &skills);

    std::optional<QString> draftOf(const QString &path) const;

    /// Gives `file`, a CaseFile or a TriggerFile of the current skill, the new `text`.
    template<typename File>
    Result<File> change(const File &file, const QString &text)
    {
        return (draftOf(file.path()) ? file.withText(text) : file.save(text))
            .map([&](const File &changed) {
                addStep(file.path(), file.text(), text);
                return changed;
            });
    }

    /// Only the table's own changes are undone.
    bool canUndo() const { return !m_steps.isEmpty(); }
    [[nodiscard]] Result<> undo();
    /// Drops the undo steps. Call it when the text has changed elsewhere, since undoing would lose
    /// that change.
    void forget();

private:
    struct Step
    {
        int undoLevel = 0; ///< The document's undo step count before the change.
        size_t resultHash = 0;
        bool wasSaved = false;
    };

    void addStep(const QString &path, const QString &before, const QString &after);

    OpenSkills &m_skills;
    FileDocument *m_document = nullptr; ///< Opened at the first change.
    QList<Step> m_steps;
};

} // namespace sw::ui
