#pragma once

#include "core/chat/channelstore.h"
#include "core/chat/conversationstore.h"
#include "ui/workbench/workbench.h"

#include <QAction>

class QDialog;

namespace sw::ui {

/// The actions on whole conversations and channels, with their dialogs.
class ConversationActions final : public QObject
{
    Q_OBJECT

public:
    /// Pickers open beside `anchor`.
    ConversationActions(Workbench &workbench, QWidget *anchor);

    QAction *const open;
    QAction *const rename;
    QAction *const exportMarkdown;
    QAction *const exportJson;
    QAction *const remove;
    QAction *const switchChannel;
    QAction *const createChannel;
    QAction *const renameChannel;
    QAction *const removeChannel;
    QAction *const rollOut;

signals:
    void done(const sw::Result<> &outcome);
    void turnFound(qint64 turnId);

private:
    void pickConversation();
    void show(qint64 conversationId, qint64 turnId);
    void askForTitle();
    void askToExport(const QString &filter);
    void confirmRemove();
    void pickChannel();
    QDialog *askForChannelName(bool isNew);
    void showRollout();
    void confirmRemoveChannel();
    void updateEnabled();

    Workbench &m_workbench;
    ChatSession &m_chat;
    ConversationStore &m_store;
    ChannelStore &m_channels;
    QWidget *m_anchor;
};

} // namespace sw::ui
