#include "ui/chat/rolloutnotice.h"

#include "ui/chat/rolloutdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QAction>

namespace sw::ui {

RolloutNotice::RolloutNotice(const ChatSession &chat, QAction *open)
{
    auto *notice = new Notice("rolloutBanner");
    setLayout(column({notice}));
    const auto showState = [=, this, &chat] {
        const Rollout rollout = chat.rollout();
        const bool hasFailed = !rollout.reason.isEmpty() && rollout.id != m_dismissedId;
        QList<Notice::Remedy> remedies = {{tr("Figures…"), [open] { open->trigger(); }}};
        if (hasFailed)
            remedies.append({tr("Dismiss"), [this, notice, id = rollout.id] {
                                 m_dismissedId = id;
                                 notice->clear();
                             }});
        notice->tell(hasFailed ? Notice::Kind::Warning : Notice::Kind::Info,
                     rollout.isRunning() || hasFailed ? describe(rollout) : QString(), remedies);
    };
    for (const auto signal : {&ChatSession::rolloutChanged, &ChatSession::detailsChanged})
        connect(&chat, signal, this, showState);
}

} // namespace sw::ui
