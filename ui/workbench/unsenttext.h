#pragma once

#include "core/chat/conversationstore.h"

namespace sw::ui {

class TextEdit;

/// Restores the text that `box` held at the last exit or crash into `editor`, and stores later
/// edits.
void keepUnsentText(TextEdit *editor, ConversationStore &store, ConversationStore::Box box);

} // namespace sw::ui
