#include "ui/assistant/assistantpane.h"

#include "core/base/background.h"
#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/chat/chatsession.h"
#include "core/lint/textchecks.h"
#include "core/preview/preview.h"
#include "core/services/services.h"
#include "ui/assistant/suggestionlist.h"
#include "ui/providers/modelchooser.h"
#include "ui/providers/modelpicker.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

namespace sw::ui {

namespace {

Result<QString> documentAsMaterial(const QString &path, const std::stop_token &stop)
{
    constexpr qsizetype mostCharacters = 200'000;
    return readAttachment(path, true)
        .and_then([&](const Attachment &file) { return textOf({file.name, file.data}, stop); })
        .and_then([&](const QString &text) -> Result<QString> {
            if (text.size() > mostCharacters)
                return fail(Tr::tr("The assistant takes a document of up to %L1 characters.")
                                .arg(mostCharacters));
            return "<document>\n" + withKeysReplaced(text) + "\n</document>";
        });
}

} // namespace

AssistantPane::AssistantPane(Workbench &workbench,
                             std::function<std::pair<QString, QString>()> selection)
    : m_workbench(workbench)
    , m_selection(std::move(selection))
    , m_model(new ModelPicker(workbench))
    , m_turns(column({}, padding))
    , m_welcome(makeEmptyState(tr("Ask for a change"),
                               tr("Say what the skill should do differently, or select a passage "
                                  "first. Each change waits for you to accept it.")))
    , m_notice(new Notice("assistantNotice"))
    , m_materialNotice(new Notice("assistantMaterial"))
    , m_message(named(new MessageEdit, "assistantMessage", tr("Message to the assistant")))
    , m_send(makeButton(tr("Send"), "askAssistant", "primary"))
    , m_stop(makeButton(tr("Stop"), "stopAssistant"))
{
    withRole(this, "pane");
    setFocusProxy(m_message);
    m_message->setPlaceholderText(tr("What should change?"));
    QScrollArea *area = makeScrollArea(column({m_turns, Grow{m_welcome}, Stretch()}, 0, padding));
    QPushButton *attachButton =
        makeIconButton("attach", tr("Give it a document to learn from"), "attachForAssistant");
    setLayout(column({makeHeaderBar(), Grow{area},
                      makeFrame("footer", column({m_notice, m_materialNotice, m_message,
                                                  row({attachButton, Stretch(), m_send, m_stop})},
                                                 6, padding))},
                     0));

    connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, area,
            [area](int, int end) { area->verticalScrollBar()->setValue(end); });
    connect(attachButton, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Choose a Document"), {},
                   std::bind_front(&AssistantPane::attach, this));
    });
    connect(m_send, &QPushButton::clicked, this, &AssistantPane::send);
    connect(m_message, &MessageEdit::submitted, this, &AssistantPane::send);
    connect(m_stop, &QPushButton::clicked, this, &AssistantPane::stop);
    connect(&workbench.chat(), &ChatSession::setupChanged, this, &AssistantPane::showState);
    showState();
}

void AssistantPane::ask(const QString &message, const QString &material)
{
    if (!material.isEmpty())
        setMaterial(tr("The conversation goes with your message."), material);
    if (message.isEmpty())
        return;
    // What the user was writing stays, and is then theirs to send.
    const QString typed = m_message->text().trimmed();
    m_message->setPlainText(QString(typed + u'\n' + message).trimmed());
    if (typed.isEmpty())
        send();
}

void AssistantPane::stop()
{
    if (m_run)
        m_run->stop();
}

QWidget *AssistantPane::makeHeaderBar()
{
    QPushButton *anew = makeIconButton("plus", tr("New conversation"), "clearAssistant");
    QPushButton *more = makeIconButton("more", tr("The assistant"), "assistantMenu");
    attachMenu(more, [this](QMenu &menu) {
        menu.addAction(tr("Inspect Last Answer"), this,
                       [this] {
                           openDialog(new InspectDialog(m_run->latest().run(),
                                                        m_workbench.services().runner().store(),
                                                        window()));
                       })
            ->setEnabled(m_run != nullptr);
        menu.addAction(tr("Read or Replace Its Instructions"), this, [this] {
            const SkillSet library = m_workbench.skills().skillSet();
            m_workbench.skills().open(
                library.peekOrEmpty({AssistantRun::ownSkillIn(library)}).path);
        });
    });
    connect(anew, &QPushButton::clicked, this, &AssistantPane::clear);
    connect(m_model, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                m_picked = Setup{.provider = provider, .model = model};
                showState();
            });
    return makeHeader({Grow{m_model}, row({anew, more}, 0)});
}

/// The chat's model, until the user picks another.
Setup AssistantPane::setup() const
{
    const Setup &chat = m_workbench.chat().setup();
    return m_picked.value_or(Setup{.provider = chat.provider, .model = chat.model});
}

void AssistantPane::attach(const QString &path)
{
    inBackground(
        this, [path, stop = stopWith(this)] { return documentAsMaterial(path, stop); },
        [this, path](const Result<QString> &material) {
            m_notice->report(material);
            if (material)
                setMaterial(tr("%1 goes with your message.").arg(lastComponentOf(path)), *material);
        });
}

void AssistantPane::setMaterial(const QString &title, const QString &material)
{
    m_material = material;
    m_materialNotice->tell(Notice::Kind::Info, title,
                           {{tr("Remove"), [this] { setMaterial({}, {}); }}});
}

void AssistantPane::send()
{
    const QString typed = m_message->text().trimmed();
    const SkillDocument *document = m_workbench.skills().current();
    if (typed.isEmpty() || (m_run && m_run->isRunning()))
        return;
    if (!document) {
        m_notice->tellError(tr("Open a skill first, or make one with File ▸ New Skill."));
        return;
    }
    if (std::exchange(m_skillPath, document->path()) != document->path())
        clear();
    const auto [file, selected] = m_selection();
    Question asked{typed};
    if (!selected.isEmpty())
        asked.text +=
            u"\n\nI mean this passage of %1:\n<selection>\n%2\n</selection>"_s.arg(file, selected);
    asked.text = QString(asked.text + "\n\n" + m_material).trimmed();
    const SkillSet library = m_workbench.skills().skillSet();
    Services &services = m_workbench.services();
    Skill skill = document->skillNow();
    skill.unsavedFiles = library.drafts.value(skill.path).unsavedFiles;
    auto started = armOf(setup(), services.providers()).and_then([&](const Arm &model) {
        return AssistantRun::start({model, library, skill, asked.text, m_history},
                                   services.runner());
    });
    ModelChooser::report(*m_notice, started ? Result<>() : fail(started.error()), services);
    if (!started)
        return;
    m_run = std::move(*started);
    if (m_suggestions)
        m_suggestions->withdraw();
    m_reply = named(makeLabel(), "assistantReply");
    m_reply->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_turns->addWidget(makeFrame("bubble", column({makeLabel(typed)}, 0, gap)));
    m_turns->addWidget(m_reply);
    m_message->clear();
    setMaterial({}, {});
    connect(m_run.get(), &AssistantRun::advanced, this, &AssistantPane::showRun);
    connect(m_run.get(), &Job::finished, this, [this, asked] { takeEnd(asked); });
    showRun();
    showState();
}

void AssistantPane::showRun()
{
    ActiveRun &run = m_run->latest();
    const auto show = [this, &run] {
        if (m_run->isRunning() && run.isRunning())
            m_reply->setText(
                QString(lastCodePoints(run.run().answer(), 600) + "\n\n" + run.statusText())
                    .trimmed());
    };
    connect(&run, &Job::progressed, m_reply, show);
    connect(&run, &ActiveRun::recorded, m_reply, show);
    show();
}

void AssistantPane::takeEnd(const Question &asked)
{
    const Result<SkillTexts> &after = m_run->after();
    const QList<Suggestion> suggestions =
        after ? Suggestion::between(m_run->before(), *after) : QList<Suggestion>();
    m_reply->setText(abridged(m_run->reply().trimmed(), 8000));
    m_history.append({asked, Run::withText(m_run->reply().isEmpty() ? u"…"_s : m_run->reply())});
    auto *outcome = new Notice("assistantOutcome");
    m_turns->addWidget(outcome);
    if (!after)
        outcome->tell(after.error().code == "stopped" ? Notice::Kind::Info : Notice::Kind::Error,
                      tr("The skill is as it was. %1").arg(after.error().message));
    else if (suggestions.isEmpty())
        outcome->tell(Notice::Kind::Info, tr("It changed no file. If it should have, try a larger "
                                             "model: small ones often fail to use their tools."));
    else
        outcome->tell(Notice::Kind::Warning, m_run->warnings().mid(0, 5).join(u'\n'));
    if (!suggestions.isEmpty())
        m_turns->addWidget(m_suggestions =
                               new SuggestionList(m_workbench.skills(), m_skillPath, suggestions));
    showState();
}

void AssistantPane::clear()
{
    m_run.reset();
    if (m_suggestions)
        m_suggestions->withdraw();
    m_history.clear();
    clearLayout(m_turns);
    showState();
}

void AssistantPane::showState()
{
    const bool isRunning = m_run && m_run->isRunning();
    m_model->showSetup(setup());
    m_welcome->setVisible(m_turns->isEmpty() && !m_run);
    m_send->setVisible(!isRunning);
    m_stop->setVisible(isRunning);
}

} // namespace sw::ui
