#pragma once

#include "ui/visual/visualview.h"

#include <QDeadlineTimer>

class QMenu;
class QMimeData;

namespace sw::ui {

/// The keys, the mouse, the input method and the clipboard of the visual editor. What each key
/// does to the text is in core/markdown.
class VisualEditor final : public VisualView
{
    Q_OBJECT

public:
    VisualEditor();

    /// `check` says why the skill can take no pasted or dropped file.
    void setFolderCheck(std::function<Result<>()> check) { m_checkFolder = std::move(check); }
    /// `isPlain` takes the text as it is, whatever else the data holds.
    void paste(const QMimeData &data, bool isPlain = false);
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void linkActivated(const QString &target);
    void valuesRequested();
    /// The receiver may add to the menu.
    void contextMenuOpening(QMenu &menu);
    void failed(const QString &message);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    bool moveCaret(const QKeyEvent &event);
    bool runStandardKey(const QKeyEvent &event);
    bool edit(const QKeyEvent &event);
    void indent(bool outward);
    void moveTo(qsizetype position, bool selects);
    qsizetype positionInNextRow(bool isUp);
    qsizetype edgeOfRow(bool isStart) const;
    void type(const QString &text);
    QMimeData *selectionData() const;
    std::optional<md::Span> spanAt(QPointF point,
                                   std::initializer_list<md::Span::Kind> kinds) const;
    const md::SourceLine *taskAt(QPointF point) const;
    void addSpellingActions(QMenu &menu);

    std::function<Result<>()> m_checkFolder = [] { return Result<>(); };
    std::optional<qreal> m_goalX; ///< Where Up and Down aim, through shorter lines.
    QTimer m_dragScroll;
    QPointF m_dragPoint;
    QDeadlineTimer m_tripleClick;
};

} // namespace sw::ui
