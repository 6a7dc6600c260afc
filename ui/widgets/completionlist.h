#pragma once

#include "core/skill/completion.h"

#include <QListWidget>

class QPlainTextEdit;

namespace sw::ui {

/// The completion popup of an editor. It is a child of the window and never takes the focus, since
/// a real popup's keyboard grab would block input methods.
class CompletionList final : public QListWidget
{
    Q_OBJECT

public:
    explicit CompletionList(QPlainTextEdit *editor);

    /// Shows the choices. The first is preselected only if the user typed part of it or asked for
    /// completion; otherwise Enter still inserts a line break.
    void offer(const Completions &completions, bool isAsked);

    /// Handles a key, and returns whether the list consumed it.
    bool takes(const QKeyEvent &event);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void accept();

    QPlainTextEdit *m_editor;
    qsizetype m_typed = 0;
};

} // namespace sw::ui
