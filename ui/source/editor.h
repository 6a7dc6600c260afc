#pragma once

#include "core/lint/finding.h"
#include "core/markdown/change.h"
#include "ui/documents/annotation.h"

#include <QTextCursor>

class QPainter;

namespace sw::ui {

class FileDocument;

/// What finding, formatting and lint need of a view of a file's text: the source, or the visual
/// one.
class Editor
{
public:
    virtual ~Editor() = default;

    virtual QWidget *widget() = 0;
    /// Null shows nothing. Coming back to a file restores its cursor.
    virtual void showFile(FileDocument *file) = 0;
    virtual FileDocument *file() const = 0;
    virtual bool takesEdits() const = 0;
    virtual void setTakesEdits(bool takes) = 0;

    virtual QTextCursor caret() const = 0;
    /// Also scrolls to it.
    virtual void setCaret(const QTextCursor &cursor) = 0;
    /// From 1.
    virtual int firstVisibleLine() const = 0;
    virtual void goToLine(int line) = 0;
    virtual void setZoom(qreal factor) = 0;

    virtual void markProblems(const Findings &findings) = 0;
    virtual void markMatches(const QList<TextRange> &matches) = 0;

    TextRange selection() const;
    void select(TextRange range);
    /// As one step of the undo history.
    void apply(const md::Change &change);
};

/// Paints in `margin` how that line, from 0, differs from the last commit.
void paintLineChange(QPainter &painter, const QRectF &margin, const FileDocument &file, int line);

} // namespace sw::ui
