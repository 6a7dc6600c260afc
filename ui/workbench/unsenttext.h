#pragma once

#include "core/chat/conversationstore.h"

namespace sw::ui {

class TextEdit;

/// Gives `editor` what that box held at the last exit or crash, and keeps what is typed in it.
void keepUnsentText(TextEdit *editor, ConversationStore &store, ConversationStore::Box box);

} // namespace sw::ui
