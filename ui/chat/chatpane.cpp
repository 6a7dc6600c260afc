#include "ui/chat/chatpane.h"

#include "core/base/markdown.h"
#include "core/chat/channelstore.h"
#include "core/llm/providers.h"
#include "core/run/invocation.h"
#include "core/run/prompt.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/services/services.h"
#include "ui/cases/casedialog.h"
#include "ui/chat/composer.h"
#include "ui/chat/conversationactions.h"
#include "ui/chat/rolloutnotice.h"
#include "ui/chat/skillbar.h"
#include "ui/providers/clientsdialog.h"
#include "ui/providers/modelchooser.h"
#include "ui/providers/modelpicker.h"
#include "ui/setup/setupdialog.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/transcript/transcript.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/openskills.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QStackedWidget>

namespace sw::ui {
namespace {

constexpr auto conversationKey = "window/conversation";
constexpr auto channelKey = "window/channel";

enum Body { EmptyBody, ChooserBody, TranscriptBody };

QStringList codeBlocksIn(const QList<MarkdownNode> &nodes)
{
    QStringList blocks;
    for (const MarkdownNode &node : nodes)
        blocks += node.kind == MarkdownNode::Kind::CodeBlock ? QStringList(node.text)
                                                             : codeBlocksIn(node.children);
    return blocks;
}

} // namespace

ChatPane::ChatPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_chat(workbench.chat())
    , m_channel(named(new Dropdown, "channel", tr("Channel")))
    , m_conversations(new ConversationActions(workbench, m_channel))
    , m_model(new ModelPicker(workbench))
    , m_body(new QStackedWidget)
    , m_transcript(new Transcript(workbench))
    , m_skills(new SkillBar(workbench))
    , m_composer(new Composer(workbench))
    , m_startNotice(new Notice("startNotice"))
    , m_notice(new Notice("chatNotice"))
    , m_send(makeButton(tr("Send"), "send", "primary"))
    , m_stop(makeButton(tr("Stop"), "stop"))
{
    withRole(this, "pane");
    setMinimumWidth(320);
    setFocusProxy(m_composer);
    makeCommands();

    m_body->addWidget(makeEmptyState(
        tr("Try your skill"),
        tr("Send a message below. The chat uses your draft, so there is no need to save first.")));
    m_body->addWidget(new ModelChooser(workbench.services()));
    m_body->addWidget(m_transcript);
    setLayout(
        column({makeHeaderBar(), m_startNotice, new RolloutNotice(m_chat, m_conversations->rollOut),
                Grow{m_body}, makeFooter()},
               0));
    warnAtStart(workbench.services().notice());

    connect(m_composer, &Composer::pageRequested, m_transcript, &Transcript::scrollBy);
    connect(m_model, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                Setup setup = m_chat.setup();
                setup.provider = provider;
                setup.model = model;
                m_chat.setSetup(setup);
            });
    connect(m_conversations, &ConversationActions::done, this, &ChatPane::report);
    connect(m_conversations, &ConversationActions::turnFound, m_transcript,
            &Transcript::scrollToTurn);
    connect(m_transcript, &Transcript::retryRequested, this, &ChatPane::retry);
    connect(m_transcript, &Transcript::skillSuggested, this, &ChatPane::retryWith);
    connect(m_transcript, &Transcript::editRequested, this, &ChatPane::edit);
    connect(m_transcript, &Transcript::failed, m_notice, &Notice::tellError);
    connect(m_skills, &SkillBar::editRequested, this,
            [this](int skill) { editSetup(m_chat.setup(), skill); });
    for (const auto signal :
         {&ChatSession::setupChanged, &ChatSession::detailsChanged, &ChatSession::answerFinished})
        connect(&m_chat, signal, this, &ChatPane::showState);
    connect(&workbench.services().providers(), &Providers::changed, this, &ChatPane::showState);
    // Queued, so that the change that failed to be stored does not clear the notice again.
    connect(&m_chat, &ChatSession::storageFailed, m_notice, &Notice::tellError,
            Qt::QueuedConnection);
    showState();
}

QString ChatPane::message() const
{
    return m_composer->question().text;
}

void ChatPane::store(QSettings &settings)
{
    settings.setValue(conversationKey, m_chat.conversationId());
    settings.setValue(channelKey, m_chat.conversation().channelId);
    m_composer->storeUnsent();
}

void ChatPane::restore(const QSettings &settings)
{
    const qint64 conversationId = settings.value(conversationKey).toLongLong();
    m_composer->restoreUnsent();
    const Result<> opened = conversationId != 0
                                ? m_chat.open(conversationId)
                                : m_chat.startInChannel(settings.value(channelKey).toLongLong());
    // A deleted conversation needs no warning: the chat starts empty.
    if (!opened && opened.error().code == "damaged")
        warnAtStart(opened.error().message);
}

void ChatPane::warnAtStart(const QString &warning)
{
    m_startNotice->tell(Notice::Kind::Warning, warning, {m_startNotice->dismissal()});
}

void ChatPane::makeCommands()
{
    m_newAction =
        makeAction(this, tr("&New Conversation"), "newConversation", tr("Ctrl+Shift+N"), [this] {
            m_workbench.startConversation();
            setFocus();
        });
    m_stopAction =
        makeAction(this, tr("S&top Answer"), "stopAnswer", {}, [this] { m_chat.stop(); });
    m_attachAction = makeAction(this, tr("Attach a &File…"), "attachFile", tr("Ctrl+Shift+A"),
                                [this] { m_composer->askForAttachment(); });
    m_lastTurnCommands = {
        makeAction(this, tr("&Retry"), "retryAnswer", tr("Ctrl+R"),
                   [this] { retry(m_chat.turns().last().id); }),
        makeAction(this, tr("&Edit Last Message"), "editLastMessage", {},
                   [this] { edit(m_chat.turns().last().id); }),
        makeAction(this, tr("&Inspect Last Answer"), "inspectAnswer", tr("Ctrl+I"),
                   [this] {
                       openDialog(new InspectDialog(m_chat.turns().last().run,
                                                    m_workbench.services().runner().store(),
                                                    window()));
                   }),
        makeAction(this, tr("Save It as a Test Case…"), "saveLastAsCase", {},
                   [this] { saveAsCase(m_workbench, {m_chat.turns().last()}, this); }),
        makeAction(this, tr("Its Earlier Version"), "earlierAnswer", {},
                   [this] { showOtherVersion(-1); }),
        makeAction(this, tr("Its Later Version"), "laterAnswer", {},
                   [this] { showOtherVersion(1); }),
        makeAction(this, tr("Copy Its Code"), "copyCode", {}, [this] { copyLastCode(); }),
    };
    const ConversationActions &c = *m_conversations;
    m_commands = QList{m_stopAction} + m_lastTurnCommands
                 + QList<QAction *>{
                     m_attachAction,
                     makeAction(this, tr("&Compare This Message"), "compareMessage",
                                tr("Ctrl+Shift+C"), [this] { compare(); }),
                     nullptr,
                     makeAction(this, tr("&Add Skill to Chat…"), "addSkillToChat", {},
                                [this] { m_skills->pickSkill(); }),
                     makeAction(this, tr("Chat &Setup…"), "chatSetup", tr("Ctrl+E"),
                                [this] { editSetup(m_chat.setup()); }),
                     makeAction(this, tr("Choose &Model…"), "chooseModel", tr("Ctrl+M"),
                                [this] { m_model->click(); }),
                     nullptr,
                     m_newAction,
                     c.open,
                     c.rename,
                     c.exportMarkdown,
                     c.exportJson,
                     c.remove,
                     nullptr,
                     c.switchChannel,
                     c.createChannel,
                     c.renameChannel,
                     c.removeChannel,
                     c.rollOut,
                 };
}

QWidget *ChatPane::makeHeaderBar()
{
    const ConversationActions &c = *m_conversations;
    m_channel->setMaximumWidth(130);
    QPushButton *more = makeIconButton("more", tr("This conversation"), "conversationMenu");
    attachMenu(more, [this, &c](QMenu &menu) {
        menu.addAction(plainCaption(menu.fontMetrics().elidedText(m_chat.conversation().title,
                                                                  Qt::ElideRight, 260)))
            ->setEnabled(false);
        menu.actions().first()->setVisible(m_chat.conversationId() != 0);
        menu.addActions({c.rename, c.exportMarkdown, c.exportJson, c.remove});
        menu.addSeparator();
        menu.addActions({c.createChannel, c.renameChannel, c.removeChannel, c.rollOut});
    });
    return makeHeader(
        {boundTo(m_channel, c.switchChannel), Grow{m_model},
         row({boundTo(makeIconButton("plus", tr("New conversation"), "newConversationButton"),
                      m_newAction),
              boundTo(
                  makeIconButton("history", tr("Open or search conversations"), "conversations"),
                  c.open),
              more},
             0)});
}

QWidget *ChatPane::makeFooter()
{
    auto *onDemand = named(new QCheckBox(tr("Load others on demand")), "onDemand");
    QPushButton *attach = boundTo(
        makeIconButton("attach", tr("Attach a text file or an image"), "attach"), m_attachAction);
    QPushButton *setup = makeButton(tr("Setup…"), "editSetup");
    QPushButton *compareButton = makeButton(tr("Compare"), "compareButton");
    onDemand->setToolTip(tr("The model gets the names and descriptions of the library's other "
                            "skills, and loads those that it needs"));
    setup->setToolTip(
        tr("The order and values of the skills, sampling, the history budget, and a base prompt"));
    compareButton->setToolTip(tr("Take this message and Setup to the Compare page"));

    connect(onDemand, &QCheckBox::clicked, this, [this](bool isOn) {
        Setup changed = m_chat.setup();
        changed.loadsOnDemand = isOn;
        m_chat.setSetup(changed);
    });
    connect(&m_chat, &ChatSession::setupChanged, onDemand,
            [this, onDemand] { onDemand->setChecked(m_chat.setup().loadsOnDemand); });
    connect(setup, &QPushButton::clicked, this, [this] { editSetup(m_chat.setup()); });
    connect(compareButton, &QPushButton::clicked, this, &ChatPane::compare);
    connect(m_send, &QPushButton::clicked, this, &ChatPane::send);
    connect(m_composer, &Composer::submitted, this, &ChatPane::send);
    connect(m_composer, &Composer::textChanged, this, &ChatPane::messageChanged);
    return makeFrame("footer", column({m_notice, column({m_skills, onDemand}, 2), m_composer,
                                       row({attach, setup, Stretch(), compareButton, m_send,
                                            boundTo(m_stop, m_stopAction)},
                                           6)},
                                      6, padding));
}

const ConversationTurn *ChatPane::turnWithId(qint64 id) const
{
    return &*std::ranges::find(m_chat.turns(), id, &ConversationTurn::id);
}

void ChatPane::send()
{
    const Question question = m_composer->question();
    if (question.text.trimmed().isEmpty() && question.attachments.isEmpty()) {
        setFocus();
        return;
    }
    const SkillSet skills = m_workbench.skills().skillSet();
    const qint64 edited = m_composer->editedTurn();
    report((edited == 0 ? m_chat.send(question, skills) : m_chat.resend(edited, question, skills))
               .map([this] { m_composer->clear(); }));
}

void ChatPane::retry(qint64 turnId)
{
    report(m_chat.resend(turnId, Question(turnWithId(turnId)->question),
                         m_workbench.skills().skillSet()));
}

void ChatPane::retryWith(qint64 turnId, const QString &skillName)
{
    Question question = turnWithId(turnId)->question;
    question.text.prepend(u'/' + skillName + u' ');
    report(m_chat.resend(turnId, question, m_workbench.skills().skillSet()));
}

void ChatPane::edit(qint64 turnId)
{
    m_composer->edit(*turnWithId(turnId));
}

void ChatPane::showOtherVersion(int step)
{
    const ConversationTurn &last = m_chat.turns().last();
    if (const qint64 other = last.siblings.value(last.siblings.indexOf(last.id) + step))
        report(m_chat.showTurn(other));
    else
        m_notice->tell(Notice::Kind::Info, tr("The last answer has no such version."));
}

void ChatPane::copyLastCode()
{
    const QStringList blocks = codeBlocksIn(
        parseMarkdown(textAsMarkdown(m_chat.turns().last().run)).value_or(QList<MarkdownNode>()));
    if (blocks.isEmpty())
        m_notice->tell(Notice::Kind::Info, tr("The last answer has no code block."));
    else
        QGuiApplication::clipboard()->setText(blocks.join("\n\n"));
}

void ChatPane::report(const Result<> &outcome)
{
    if (outcome) {
        m_notice->clear();
        return;
    }
    QList<Notice::Remedy> remedies;
    if (outcome.error().code == "parameter")
        remedies.append({tr("Set values…"), [this] { editValues(); }});
    else if (outcome.error().code == "no-provider" && m_body->currentIndex() != ChooserBody)
        remedies.append(ModelChooser::remedy(m_workbench.services(), this));
    else if (outcome.error().code == "no-client")
        remedies.append(ClientsDialog::remedy(m_workbench.services().settings(), this));
    m_notice->tell(Notice::Kind::Error, outcome.error().message, remedies);
}

/// A skill invoked in the message is added to the Setup, which is where values are kept.
void ChatPane::editValues()
{
    const SkillSet skills = m_workbench.skills().skillSet();
    Setup setup = m_chat.setup();
    qsizetype index = firstSkillWithBadValue(setup, skills);
    if (const std::optional<Invocation> call = findInvocation(message(), setup, skills);
        call && index < 0) {
        if (setup.indexOf(call->name) < 0)
            setup.skills.append(m_workbench.choiceFor(call->name));
        index = setup.indexOf(call->name);
    }
    editSetup(setup, int(index));
}

void ChatPane::editSetup(const Setup &setup, int selectedSkill)
{
    auto *dialog = new SetupDialog(m_workbench, setup, selectedSkill, this);
    connect(dialog, &SetupDialog::applied, &m_chat, &ChatSession::setSetup);
    openDialog(dialog);
}

void ChatPane::compare()
{
    Question question = m_composer->question();
    if (question.isEmpty() && !m_chat.turns().isEmpty())
        question = m_chat.turns().last().question;
    emit compareRequested(m_chat.chosenSetup(), question);
}

void ChatPane::showState()
{
    const bool isAnswering = m_chat.activeRun();
    const bool hasTurns = !m_chat.turns().isEmpty();
    const bool hasProvider = !m_workbench.services().providers().all().isEmpty();
    m_body->setCurrentIndex(hasTurns ? TranscriptBody : (hasProvider ? EmptyBody : ChooserBody));
    m_channel->setCaption(m_workbench.services()
                              .channels()
                              .load(m_chat.conversation().channelId)
                              .value_or(Channel{.name = tr("Chats")})
                              .name);
    m_model->showSetup(m_chat.setup());
    m_notice->clear();
    m_send->setVisible(!isAnswering);
    m_stop->setVisible(isAnswering);
    m_stopAction->setEnabled(isAnswering);
    for (QAction *command : std::as_const(m_lastTurnCommands))
        command->setEnabled(hasTurns && !isAnswering);
}

} // namespace sw::ui
