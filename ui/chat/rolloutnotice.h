#pragma once

#include "core/chat/chatsession.h"

#include <QWidget>

class QAction;

namespace sw::ui {

/// A banner in the chat, shown while its channel has a rollout or after an automatic rollback.
class RolloutNotice final : public QWidget
{
    Q_OBJECT

public:
    RolloutNotice(const ChatSession &chat, QAction *open);

private:
    qint64 m_dismissedId = 0;
};

} // namespace sw::ui
