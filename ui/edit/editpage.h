#pragma once

#include "ui/workbench/page.h"
#include "ui/workbench/workbench.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace sw::ui {

class AssistantPane;
class ChatPane;
class LibraryActions;
class PreviewPane;
class EditorPane;

/// The editor, its preview and the chat or the assistant, side by side.
class EditPage final : public Page
{
    Q_OBJECT

public:
    EditPage(Workbench &workbench, LibraryActions &library);

    QPushButton *const previewButton;
    EditorPane *const editor;
    PreviewPane *const preview;
    ChatPane *const chat;
    QWidget *const side; ///< Holds the chat and the assistant.

    void showChat();
    /// See AssistantPane::ask().
    void askAssistant(const QString &message = {}, const QString &material = {});

    QList<QAction *> commands() const override;
    QString statusText() const override;
    void stop() override;
    void storeWork(QSettings &settings) const override;
    void restoreWork(const QSettings &settings) override;

private:
    enum SideTab { ChatTab, AssistantTab };

    void showSideTab(int tab);

    Workbench &m_workbench;
    QTabBar *m_sideTabs;
    QStackedWidget *m_sidePanes;
    AssistantPane *m_assistant = nullptr; ///< Made when it is first shown.
};

} // namespace sw::ui
