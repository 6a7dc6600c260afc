#pragma once

#include "core/chat/conversationstore.h"

namespace sw {

/// An answer that was cut inside a code block would take in all that follows.
QString withFenceClosed(const QString &text);

/// Writes the branch in view as Markdown, or every branch as JSON if `path` ends in `.json`.
[[nodiscard]] Result<> exportConversation(const ConversationStore &store,
                                          const Conversation &conversation, const QString &path);

} // namespace sw
