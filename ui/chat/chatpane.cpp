#include "ui/chat/chatpane.h"

#include "core/run/prompt.h"
#include "ui/chat/skillbar.h"
#include "ui/chat/transcript.h"
#include "ui/models/modelchooser.h"
#include "ui/models/modelpicker.h"
#include "ui/setup/setupdialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/quickpicker.h"
#include "ui/widgets/textedit.h"

#include <QStackedWidget>

namespace sw::ui {
namespace {

enum Body { EmptyBody, ChooserBody, TranscriptBody };

} // namespace

ChatPane::ChatPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_chat(workbench.chat())
    , m_conversations(named(new Dropdown, "conversations", tr("Conversations")))
    , m_model(new ModelPicker(workbench))
    , m_body(new QStackedWidget)
    , m_skills(new SkillBar(workbench))
    , m_message(named(new MessageEdit, "chatMessage", tr("Message")))
    , m_notice(new Notice("chatNotice"))
    , m_send(makeButton(tr("Send"), "send", "primary"))
    , m_stop(makeButton(tr("Stop"), "stop"))
{
    withRole(this, "pane");
    setMinimumWidth(300);
    setFocusProxy(m_message);
    makeCommands();

    auto *transcript = new Transcript(m_chat);
    m_body->addWidget(makeEmptyState(
        tr("Try your skill"),
        tr("Send a message below. The chat uses your draft, so there is no need to save first.")));
    m_body->addWidget(new ModelChooser(workbench.workspace()));
    m_body->addWidget(transcript);
    m_conversations->setCaption(tr("Chats"));
    QPushButton *newButton = boundTo(makeButton(tr("New"), "newConversationButton"), m_newAction);
    setLayout(column(
        {makeHeader({m_conversations, Grow{m_model}, newButton}), Grow{m_body}, makeComposer()},
        0));

    connect(m_conversations, &QPushButton::clicked, this, &ChatPane::pickConversation);
    connect(m_model, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                Setup setup = m_chat.setup();
                setup.provider = provider;
                setup.model = model;
                m_chat.setSetup(setup);
            });
    connect(transcript, &Transcript::retryRequested, this, &ChatPane::retry);
    connect(m_skills, &SkillBar::editRequested, this, &ChatPane::editSetup);
    for (const auto signal :
         {&ChatSession::setupChanged, &ChatSession::turnAdded, &ChatSession::answerFinished})
        connect(&m_chat, signal, this, &ChatPane::showState);
    connect(&workbench.workspace().providers(), &Providers::changed, this, &ChatPane::showState);
    // Queued, so that the change which could not be stored does not clear it again.
    connect(&m_chat, &ChatSession::storageFailed, m_notice, &Notice::tellError,
            Qt::QueuedConnection);
    showState();
}

QString ChatPane::message() const
{
    return m_message->text();
}

void ChatPane::setMessage(const QString &message)
{
    m_message->setPlainText(message);
    m_message->moveCursor(QTextCursor::End);
}

void ChatPane::makeCommands()
{
    m_newAction =
        makeAction(this, tr("&New Conversation"), "newConversation", tr("Ctrl+Shift+N"), [this] {
            m_workbench.startConversation();
            setFocus();
        });
    m_deleteAction = makeAction(this, tr("&Delete Conversation…"), "deleteConversation", {},
                                [this] { confirmDelete(); });
    m_stopAction =
        makeAction(this, tr("S&top Answer"), "stopAnswer", tr("Ctrl+."), [this] { m_chat.stop(); });
    m_retryAction =
        makeAction(this, tr("&Retry"), "retryAnswer", tr("Ctrl+R"), [this] { retry(); });
    m_commands = {
        m_stopAction,
        m_retryAction,
        makeAction(this, tr("&Compare This Message"), "compareMessage", tr("Ctrl+Shift+C"),
                   [this] { compare(); }),
        nullptr,
        makeAction(this, tr("&Add Skill to Chat…"), "addSkillToChat", {},
                   [this] { m_skills->pickSkill(); }),
        makeAction(this, tr("Chat &Setup…"), "chatSetup", tr("Ctrl+E"), [this] { editSetup(0); }),
        makeAction(this, tr("Choose &Model…"), "chooseModel", tr("Ctrl+M"),
                   [this] { m_model->click(); }),
        nullptr,
        m_newAction,
        makeAction(this, tr("&Open Conversation…"), "openConversation", tr("Ctrl+Shift+H"),
                   [this] { pickConversation(); }),
        m_deleteAction,
    };
}

QWidget *ChatPane::makeComposer()
{
    m_message->setPlaceholderText(tr("Message. Enter sends it; Shift+Enter adds a line."));
    QPushButton *setup = makeButton(tr("Setup…"), "editSetup");
    QPushButton *compareButton = makeButton(tr("Compare"), "compareButton");
    setup->setToolTip(tr("The order and values of the skills, sampling, and a base prompt"));
    compareButton->setToolTip(tr("Take this message and Setup to the Compare page"));

    connect(setup, &QPushButton::clicked, this, [this] { editSetup(0); });
    connect(compareButton, &QPushButton::clicked, this, &ChatPane::compare);
    connect(m_send, &QPushButton::clicked, this, &ChatPane::send);
    connect(m_message, &MessageEdit::submitted, this, &ChatPane::send);
    connect(m_message, &MessageEdit::textChanged, this, &ChatPane::messageChanged);
    return makeFrame(
        "footer",
        column({m_notice, m_skills, m_message,
                row({setup, Stretch(), compareButton, m_send, boundTo(m_stop, m_stopAction)})},
               gap, padding));
}

void ChatPane::send()
{
    if (message().trimmed().isEmpty())
        return setFocus();
    const Result<> sent = m_chat.send(message(), m_workbench.skills().skillSet());
    if (sent)
        m_message->clear();
    report(sent);
}

void ChatPane::retry()
{
    report(m_chat.retry(m_workbench.skills().skillSet()));
}

void ChatPane::report(const Result<> &outcome)
{
    if (outcome)
        return m_notice->clear();
    QList<Notice::Remedy> remedies;
    if (outcome.error().code == "parameter")
        remedies.append({tr("Set values…"), [this] {
                             editSetup(int(firstSkillWithBadValue(
                                 m_chat.setup(), m_workbench.skills().skillSet())));
                         }});
    else if (outcome.error().code == "no-provider" && m_body->currentIndex() != ChooserBody)
        remedies.append({tr("Set up a model…"),
                         [this] { ModelChooser::openIn(m_workbench.workspace(), this); }});
    m_notice->tell(Notice::Kind::Error, outcome.error().message, remedies);
}

void ChatPane::editSetup(int selectedSkill)
{
    auto *dialog = new SetupDialog(m_workbench, m_chat.setup(), selectedSkill, this);
    connect(dialog, &SetupDialog::applied, &m_chat, &ChatSession::setSetup);
    openDialog(dialog);
}

void ChatPane::pickConversation()
{
    const auto conversations = m_workbench.workspace().conversations().list();
    if (!conversations)
        return report(fail(conversations.error()));
    QList<QuickPicker::Item> items;
    for (const ConversationSummary &conversation : *conversations) {
        items.append({conversation.title,
                      QLocale().toString(conversation.updated, QLocale::ShortFormat),
                      conversation.id == m_chat.conversationId() ? tr("open") : QString(),
                      [this, id = conversation.id] {
                          report(id == m_chat.conversationId() ? Result<>() : m_chat.open(id));
                      }});
    }
    QuickPicker::open(m_conversations, tr("Search conversations by title"), items);
}

void ChatPane::confirmDelete()
{
    confirm(
        this, tr("Delete this conversation?"),
        tr("Its messages and answers cannot be brought back."), tr("Delete"), [this] {
            m_chat.stop();
            report(
                m_workbench.workspace().conversations().remove(m_chat.conversationId()).map([this] {
                    m_workbench.startConversation();
                }));
        });
}

void ChatPane::compare()
{
    const bool repeatsLast = message().trimmed().isEmpty() && !m_chat.turns().isEmpty();
    emit compareRequested(m_chat.chosenSetup(),
                          repeatsLast ? m_chat.turns().last().message : message());
}

void ChatPane::showState()
{
    const bool isAnswering = m_chat.activeRun();
    const bool hasTurns = !m_chat.turns().isEmpty();
    const bool hasProvider = !m_workbench.workspace().providers().all().isEmpty();
    m_body->setCurrentIndex(hasTurns ? TranscriptBody : (hasProvider ? EmptyBody : ChooserBody));
    m_model->showSetup(m_chat.setup());
    m_notice->clear();
    m_send->setVisible(!isAnswering);
    m_stop->setVisible(isAnswering);
    m_stopAction->setEnabled(isAnswering);
    m_retryAction->setEnabled(hasTurns && !isAnswering);
    m_deleteAction->setEnabled(hasTurns);
}

} // namespace sw::ui
