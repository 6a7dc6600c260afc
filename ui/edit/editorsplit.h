#pragma once

#include "ui/workbench/workbench.h"

#include <QSplitter>

class QMenu;
class QSettings;

namespace sw::ui {

class DocumentView;
class ElidedLabel;

/// The file of the current tab and, if asked for, another at its side. They share zoom and
/// spelling.
class EditorSplit final : public QSplitter
{
    Q_OBJECT

public:
    explicit EditorSplit(Workbench &workbench);

    DocumentView *const main;

    /// The one that last had the focus.
    DocumentView &active() const { return m_isSideActive ? *m_side : *main; }
    void openSide(const QString &path, const QString &skillPath);
    void closeSide();
    bool hasSide() const;

    /// Zoom and spelling.
    const QList<QAction *> &commands() const { return m_commands; }
    void store(QSettings &settings) const;
    void restore(const QSettings &settings);

signals:
    void activeChanged();
    void caretMoved();
    void formRequested();
    void valuesRequested();
    void contextMenuOpening(QMenu &menu);
    void failed(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void adopt(DocumentView *view);
    void showSideTitle();
    void followLink(DocumentView &view, const QString &target);
    void setZoom(int percent);
    void updateSpelling();

    Workbench &m_workbench;
    DocumentView *m_side = nullptr; ///< Made when it is first needed, as are the next two.
    QWidget *m_sidePane = nullptr;
    ElidedLabel *m_sideTitle = nullptr;
    bool m_isSideActive = false;
    int m_zoom = 100;
    QAction *m_checksSpelling;
    QList<QAction *> m_commands;
    Delay m_spellingPause;
};

} // namespace sw::ui
