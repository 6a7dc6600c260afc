#pragma once

#include "core/base/delay.h"

#include <QFrame>
#include <QPointer>

namespace sw::ui {

class FileDocument;
class TextEdit;

/// Shows the text on disk during a disk conflict, marking the lines that differ from the draft.
/// Hidden while there is no such text.
class ConflictView final : public QFrame
{
    Q_OBJECT

public:
    ConflictView();

    /// Call it again whenever the document's disk conflict changes.
    void showConflictOf(FileDocument *document);

private:
    void markDifferences(bool scrolls);

    TextEdit *m_text;
    QPointer<FileDocument> m_document;
    Delay m_delay;
};

} // namespace sw::ui
