#pragma once

#include "ui/workbench/page.h"
#include "ui/workbench/workbench.h"

class QPushButton;

namespace sw::ui {

class ChatPane;
class LibraryActions;
class PreviewPane;
class EditorPane;

/// The editor, its preview and the chat, side by side.
class EditPage final : public Page
{
    Q_OBJECT

public:
    EditPage(Workbench &workbench, LibraryActions &library);

    QPushButton *const previewButton;
    EditorPane *const editor;
    PreviewPane *const preview;
    ChatPane *const chat;

    QList<QAction *> commands() const override;
    QString statusText() const override;
    void stop() override;
    void storeWork(QSettings &settings) const override;
    void restoreWork(const QSettings &settings) override;
};

} // namespace sw::ui
