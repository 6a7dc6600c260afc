#pragma once

#include "core/base/delay.h"

#include <QFrame>
#include <QPointer>

namespace sw::ui {

class FileDocument;
class TextEdit;

/// What another program wrote to a file that has a draft, with the lines marked that differ from
/// the draft. Hidden while there is no such text.
class ConflictView final : public QFrame
{
    Q_OBJECT

public:
    ConflictView();

    /// Call it again whenever the document's rival changes.
    void showConflictOf(FileDocument *document);

private:
    void markDifferences(bool scrolls);

    TextEdit *m_text;
    QPointer<FileDocument> m_document;
    Delay m_delay;
};

} // namespace sw::ui
