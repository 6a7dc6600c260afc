#pragma once

#include "core/base/latestjob.h"
#include "core/run/prompt.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QLabel;
class QScrollArea;
class QTabBar;

namespace sw::ui {

class FileDocument;
class MarkdownView;
class Notice;
class ParameterForm;
class TextEdit;

/// Shows the open skill rendered, or as the model's prompt, above the form for its values.
class PreviewPane final : public QFrame
{
    Q_OBJECT

public:
    explicit PreviewPane(Workbench &workbench);

    /// For parameters that take the user's message.
    void setMessage(const QString &message);
    void showModelView(bool shown);

    /// Scrolls the preview to the text of that source line.
    void scrollToLine(int line);

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const FileDocument *markdownInView() const;
    void refresh();
    void showPrompt(const Result<QString> &prompt);
    void fitForm();

    Workbench &m_workbench;
    UserMessage m_message;
    QTabBar *m_tabs;
    MarkdownView *m_preview;
    QLabel *m_promptCaption;
    Notice *m_promptProblem;
    TextEdit *m_prompt;
    ParameterForm *m_form;
    QScrollArea *m_formArea;
    QWidget *m_formSection;
    LatestJob<Result<QString>> m_compose;
};

} // namespace sw::ui
