#pragma once

#include "core/markdown/formatting.h"
#include "core/markdown/tables.h"
#include "ui/workbench/workbench.h"

#include <QAction>

class QMenu;

namespace sw::ui {

class Editor;

/// The commands that format Markdown, for the visual editor and the source alike.
class FormatCommands final : public QObject
{
    Q_OBJECT

public:
    /// The shortcuts work while the focus is within `scope`.
    FormatCommands(Workbench &workbench, QWidget *scope);

    /// Null if none that shows Markdown is in view.
    void setEditor(Editor *editor);

    /// In menu order. A null action is a separator.
    QList<QAction *> commands() const;
    QWidget *makeToolBar();
    /// Adds those that suit the selection.
    void fillContextMenu(QMenu &menu);
    /// Moves the selection to a new file.
    void askForReference();

signals:
    void failed(const QString &message);

private:
    using Format = std::function<md::Change(const md::Source &, TextRange)>;

    QAction *make(const QString &text, const QString &name, const QString &keys,
                  const std::function<void()> &perform);
    QAction *makeFormat(const QString &text, const QString &name, const QString &keys,
                        const Format &format);
    void makeTextCommands();
    void makeTableCommands();
    void apply(const Format &format);
    /// For a dialog that keeps positions in the text. The check fails once they are stale.
    std::function<Result<>()> staleCheck() const;
    QList<QAction *> possibleTableEdits() const;
    void offerParameters(QMenu &menu);
    void pickLanguage();
    void askForLink();
    void askForPicture();
    void askForParameter();

    Workbench &m_workbench;
    QWidget *m_scope;
    Editor *m_editor = nullptr;
    QList<QAction *> m_headings;
    QList<QAction *> m_spans;
    QList<QAction *> m_lists;
    QAction *m_codeBlock = nullptr;
    QAction *m_table = nullptr;
    QList<std::pair<md::TableEdit, QAction *>> m_tableEdits;
    QAction *m_link;
    QAction *m_picture;
    QAction *m_parameter;
    QAction *m_reference;
};

} // namespace sw::ui
