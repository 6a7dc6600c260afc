#pragma once

#include "core/chat/chatsession.h"

#include <QWidget>

class QAction;

namespace sw::ui {

/// Says in the chat that its channel is trying a version, or gave up on one by itself.
class RolloutNotice final : public QWidget
{
    Q_OBJECT

public:
    RolloutNotice(const ChatSession &chat, QAction *open);

private:
    qint64 m_dismissedId = 0;
};

} // namespace sw::ui
