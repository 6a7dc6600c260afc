#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace sw::ui {

class ChatPane;
class LibraryActions;
class PreviewPane;
class EditorPane;

/// The editor, its preview and the chat, side by side.
class EditPage final : public QWidget
{
    Q_OBJECT

public:
    EditPage(Workbench &workbench, LibraryActions &library);

    EditorPane *const editor;
    PreviewPane *const preview;
    ChatPane *const chat;
};

} // namespace sw::ui
