#pragma once

#include "core/skill/completion.h"

#include <QListWidget>

class QPlainTextEdit;

namespace sw::ui {

/// What may follow an editor's cursor. It floats inside the window and never takes the focus, since
/// a popup's keyboard grab would shut out input methods.
class CompletionList final : public QListWidget
{
    Q_OBJECT

public:
    explicit CompletionList(QPlainTextEdit *editor);

    /// Unless something of a choice is typed or the user asked, Enter stays a line break.
    void offer(const Completions &completions, bool isAsked);

    /// Returns whether the key was for the list.
    bool takes(const QKeyEvent &event);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void accept();

    QPlainTextEdit *m_editor;
    qsizetype m_typed = 0;
};

} // namespace sw::ui
