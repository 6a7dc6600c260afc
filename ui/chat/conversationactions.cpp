#include "ui/chat/conversationactions.h"

#include "core/chat/channelstore.h"
#include "core/chat/chatsession.h"
#include "core/chat/exporting.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/chat/rolloutdialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/quickpicker.h"

namespace sw::ui {

ConversationActions::ConversationActions(Workbench &workbench, QWidget *anchor)
    : QObject(anchor)
    , open(makeAction(this, tr("&Open or Search Conversations…"), "openConversation",
                      tr("Ctrl+Shift+H"), [this] { pickConversation(); }))
    , rename(makeAction(this, tr("Rename Conversation…"), "renameConversation", {},
                        [this] { askForTitle(); }))
    , exportMarkdown(makeAction(this, tr("Export as Markdown…"), "exportMarkdown", {},
                                [this] { askToExport(tr("Markdown (*.md)")); }))
    , exportJson(makeAction(this, tr("Export as JSON…"), "exportJson", {},
                            [this] { askToExport(tr("JSON (*.json)")); }))
    , remove(makeAction(this, tr("&Delete Conversation…"), "deleteConversation", {},
                        [this] { confirmRemove(); }))
    , switchChannel(
          makeAction(this, tr("Switch C&hannel…"), "switchChannel", {}, [this] { pickChannel(); }))
    , createChannel(makeAction(this, tr("New Channel…"), "newChannel", {},
                               [this] { askForChannelName(true); }))
    , renameChannel(makeAction(this, tr("Rename Channel…"), "renameChannel", {},
                               [this] { askForChannelName(false); }))
    , removeChannel(makeAction(this, tr("Delete Channel…"), "deleteChannel", {},
                               [this] { confirmRemoveChannel(); }))
    , rollOut(makeAction(this, tr("Roll Out a Version…"), "rollOut", {}, [this] { showRollout(); }))
    , m_workbench(workbench)
    , m_chat(workbench.chat())
    , m_store(workbench.services().conversations())
    , m_channels(workbench.services().channels())
    , m_anchor(anchor)
{
    for (const auto signal : {&ChatSession::detailsChanged, &ChatSession::answerFinished})
        connect(&m_chat, signal, this, &ConversationActions::updateEnabled);
    updateEnabled();
}

void ConversationActions::pickConversation()
{
    QuickPicker::openSearch(
        m_anchor, tr("Search titles, messages and answers"), [this](const QString &query) {
            const auto listed = [](const QList<Conversation> &conversations) {
                QList<SearchHit> hits;
                for (const Conversation &conversation : conversations)
                    hits.append({conversation});
                return hits;
            };
            const auto hits = query.trimmed().isEmpty()
                                  ? m_store.list(m_chat.conversation().channelId).map(listed)
                                  : m_store.search(query);
            if (!hits)
                emit done(fail(hits.error()));
            QList<QuickPicker::Item> items;
            for (const auto &[conversation, turnId, excerpt] : hits.value_or(QList<SearchHit>())) {
                const bool isElsewhere = conversation.channelId != m_chat.conversation().channelId;
                const QString place =
                    isElsewhere ? m_channels.load(conversation.channelId).value_or(Channel()).name
                                : QString();
                items.append(
                    {conversation.title,
                     excerpt.isEmpty()
                         ? QLocale().toString(conversation.updated, QLocale::ShortFormat)
                         : excerpt,
                     conversation.id == m_chat.conversationId() ? tr("open") : place,
                     std::bind_front(&ConversationActions::show, this, conversation.id, turnId)});
            }
            return items;
        });
}

void ConversationActions::show(qint64 conversationId, qint64 turnId)
{
    Result<> shown =
        conversationId == m_chat.conversationId() ? Result<>() : m_chat.open(conversationId);
    if (shown && turnId != 0
        && !(m_chat.activeRun()
             && std::ranges::count(m_chat.turns(), turnId, &ConversationTurn::id) > 0))
        shown = m_chat.showTurn(turnId);
    emit done(shown);
    emit turnFound(turnId);
}

void ConversationActions::askForTitle()
{
    openDialog(
        new NameDialog(m_anchor->window(),
                       {tr("Rename Conversation"), tr("Rename"), {}, m_chat.conversation().title},
                       std::bind_front(&ChatSession::rename, &m_chat)));
}

void ConversationActions::askToExport(const QString &filter)
{
    chooseFile(
        m_anchor->window(), tr("Export the Conversation"), filter,
        [this](const QString &path) {
            emit done(exportConversation(m_store, m_chat.conversation(), path));
        },
        QFileDialog::AnyFile, m_chat.conversation().title);
}

void ConversationActions::confirmRemove()
{
    confirm(m_anchor->window(), tr("Delete this conversation?"),
            tr("Its messages and answers cannot be brought back."), tr("Delete"), [this] {
                m_chat.stop();
                emit done(m_store.remove(m_chat.conversationId()).map([this] {
                    m_workbench.services().runner().pruneWorkFolders();
                    m_workbench.startConversation();
                }));
            });
}

void ConversationActions::pickChannel()
{
    const Result<QList<Channel>> channels = m_channels.list();
    if (!channels) {
        emit done(fail(channels.error()));
        return;
    }
    const auto itemFor = [this](qint64 id, const QString &name, const QString &detail) {
        return QuickPicker::Item{name, detail,
                                 id == m_chat.conversation().channelId ? tr("open") : QString(),
                                 [this, id] { emit done(m_workbench.enterChannel(id)); }};
    };
    QList<QuickPicker::Item> items = {
        itemFor(0, tr("Chats"), tr("No channel: each conversation has its own Setup"))};
    for (const Channel &channel : *channels) {
        QStringList parts;
        for (const SkillChoice &choice : channel.setup.skills)
            parts.append(choice.isEnabled ? choice.reference : QString());
        parts << (channel.setup.loadsOnDemand ? tr("on demand") : QString()) << channel.setup.model;
        parts.removeAll(QString());
        items.append(itemFor(channel.id, channel.name, parts.join(", ")));
    }
    items.append({createChannel->text(),
                  tr("Keeps this Setup under a name, for many conversations"),
                  {},
                  [this] { createChannel->trigger(); }});
    QuickPicker::open(m_anchor, tr("Search channels"), items);
}

QDialog *ConversationActions::askForChannelName(bool isNew)
{
    const qint64 id = m_chat.conversation().channelId;
    const NameDialog::Options options{
        isNew ? tr("New Channel") : tr("Rename Channel"), isNew ? tr("Create") : tr("Rename"),
        isNew ? tr("It takes the chat's present Setup, and this conversation.") : QString(),
        isNew ? QString() : m_channels.load(id).value_or(Channel()).name};
    auto *dialog = new NameDialog(
        m_anchor->window(), options,
        std::bind_front(isNew ? &ChatSession::createChannel : &ChatSession::renameChannel,
                        &m_chat));
    openDialog(dialog);
    return dialog;
}

/// A rollout belongs to a channel, so a chat outside any channel must create one first.
void ConversationActions::showRollout()
{
    if (m_chat.conversation().channelId != 0)
        openDialog(new RolloutDialog(m_workbench, m_anchor->window()));
    else
        connect(askForChannelName(true), &QDialog::accepted, this,
                &ConversationActions::showRollout);
}

void ConversationActions::confirmRemoveChannel()
{
    confirm(m_anchor->window(), tr("Delete this channel?"),
            tr("Its conversations stay, under Chats."), tr("Delete"),
            [this] { emit done(m_chat.deleteChannel()); });
}

void ConversationActions::updateEnabled()
{
    for (QAction *action : {rename, remove})
        action->setEnabled(m_chat.conversationId() != 0);
    for (QAction *action : {exportMarkdown, exportJson})
        action->setEnabled(m_chat.conversationId() != 0 && !m_chat.activeRun());
    for (QAction *action : {renameChannel, removeChannel})
        action->setEnabled(m_chat.conversation().channelId != 0);
}

} // namespace sw::ui
