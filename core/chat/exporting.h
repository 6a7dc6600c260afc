#pragma once

#include "core/chat/conversationstore.h"

namespace sw {

/// Closes a code fence that a truncated answer left open, which would swallow all that follows.
QString withFenceClosed(const QString &text);

/// Writes the branch in view as Markdown, or every branch as JSON if `path` ends in `.json`.
[[nodiscard]] Result<> exportConversation(const ConversationStore &store,
                                          const Conversation &conversation, const QString &path);

} // namespace sw
