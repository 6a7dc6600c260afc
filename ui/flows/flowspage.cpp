#include "ui/flows/flowspage.h"

#include "core/base/json.h"
#include "core/chat/chatsession.h"
#include "core/flow/flowedits.h"
#include "core/run/runtext.h"
#include "core/services/services.h"
#include "ui/flows/flowactions.h"
#include "ui/flows/flowgraph.h"
#include "ui/flows/stepform.h"
#include "ui/flows/steppane.h"
#include "ui/providers/modelchooser.h"
#include "ui/providers/modelpicker.h"
#include "ui/setup/skillchoices.h"
#include "ui/setup/workswitch.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/filechips.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/unsenttext.h"

#include <QFileInfo>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace sw::ui {
namespace {

constexpr auto flowKey = "window/flow";

} // namespace

FlowsPage::FlowsPage(Workbench &workbench)
    : m_workbench(workbench)
    , m_document(workbench.services().library(), workbench.documents())
    , m_session(workbench.services(), m_document)
    , m_picker(named(new Dropdown, "flowPicker", tr("Flow")))
    , m_add(makeButton(tr("Add a step"), "addStep"))
    , m_modelPicker(new ModelPicker(workbench))
    , m_workSwitch(new WorkSwitch(workbench, "flow"))
    , m_run(makeButton(tr("Run"), "runFlowButton", "primary"))
    , m_stop(makeButton(tr("Stop"), "stopFlowButton"))
    , m_notice(new Notice("flowNotice"))
    , m_problems(new Notice("flowProblems"))
    , m_graph(new FlowGraph)
    , m_message(named(new MessageEdit, "flowMessage", tr("Message")))
    , m_attached(new FileChips)
    , m_pages(new QStackedWidget)
    , m_actions(new FlowActions(workbench, m_document, *m_graph, m_add))
    , m_refresh(80ms, [this] { showRun(); })
{
    withRole(this, "pane");
    setFocusProxy(m_message);
    makeCommands();
    m_step = new StepPane(workbench, m_document, m_session, m_rerunAction);
    layOut();
    connectParts();
    showFlow();
}

FlowsPage::~FlowsPage()
{
    m_step->form->flush();
    deleteChildWidgets(*this);
}

QList<QAction *> FlowsPage::commands() const
{
    const QList<QAction *> separator = {nullptr};
    return QList{m_runAction, m_rerunAction, m_stopAction} + m_evaluationCommands + separator
           + QList{m_actions->create, m_openAction} + m_actions->fileActions() + separator
           + m_actions->addStepActions() + m_actions->stepActions() + separator
           + QList{m_actions->undo, m_actions->redo};
}

QString FlowsPage::statusText() const
{
    const Run run = m_session.latest().run;
    if (!m_session.activeRun())
        return run.id == 0 ? QString() : usageSummary(run);
    return tr("%1 of %2 steps done")
        .arg(std::ranges::count(run.steps(), StepRecord::State::Done, &StepRecord::state))
        .arg(run.steps().size());
}

void FlowsPage::stop()
{
    if (ActiveRun *run = m_session.activeRun())
        run->stop();
}

void FlowsPage::storeWork(QSettings &settings) const
{
    settings.setValue(flowKey, m_document.path());
}

void FlowsPage::restoreWork(const QSettings &settings)
{
    if (const QString path = settings.value(flowKey).toString(); QFileInfo::exists(path))
        openFlow(path);
    keepUnsentText(m_message, m_workbench.services().conversations(), ConversationStore::Box::Flow);
}

void FlowsPage::openFlow(const QString &path)
{
    m_step->form->flush();
    m_notice->clear();
    m_document.open(path);
}

void FlowsPage::showEvent(QShowEvent *)
{
    m_document.followDisk();
    showFlow();
}

void FlowsPage::hideEvent(QHideEvent *)
{
    m_step->form->flush();
}

void FlowsPage::makeCommands()
{
    m_openAction = makeAction(this, tr("Open a F&low…"), "openFlow", {}, [this] { pickFlow(); });
    m_runAction =
        makeAction(this, tr("&Run the Flow"), "runFlow", tr("Ctrl+Shift+W"), [this] { start({}); });
    m_rerunAction = makeAction(this, tr("Rerun from &This Step"), "rerunFlow", {},
                               [this] { start(m_graph->selected()); });
    m_stopAction = makeAction(this, tr("&Stop the Flow"), "stopFlow", {}, [this] { stop(); });
    m_evaluationCommands = {makeAction(this, tr("&Compare with the Open Skill"), "compareFlow", {},
                                       [this] {
                                           Setup alone = m_workbench.setupOfCurrentSkillAlone();
                                           alone.provider = setup().provider;
                                           alone.model = setup().model;
                                           report(question().map([&](const Question &asked) {
                                               emit compareRequested({alone, setup()}, asked);
                                           }));
                                       }),
                            makeAction(this, tr("&Evaluate on the Open Skill's Cases"),
                                       "evaluateFlow", {},
                                       [this] { emit evaluateRequested(setup()); })};
}

void FlowsPage::layOut()
{
    QPushButton *more = makeIconButton("more", tr("This flow"), "flowMenu");
    attachMenu(more, [this](QMenu &menu) {
        menu.addActions(m_evaluationCommands);
        menu.addSeparator();
        menu.addActions(m_actions->fileActions());
    });
    attachMenu(m_add, [this](QMenu &menu) { menu.addActions(m_actions->addStepActions()); });
    QPushButton *attach = makeIconButton("attach", tr("Attach a file"), "attachToFlow");
    connect(attach, &QPushButton::clicked, m_attached, &FileChips::askForFile);
    m_picker->setMaximumWidth(260);
    m_modelPicker->setMaximumWidth(260);
    m_modelPicker->setToolTip(tr("For the steps that name no model"));
    m_message->setPlaceholderText(tr("A message for the flow"));

    QFrame *composer = makeFrame(
        "footer", column({m_attached, m_message,
                          row({attach, m_modelPicker, m_workSwitch, Stretch(),
                               boundTo(m_run, m_runAction), boundTo(m_stop, m_stopAction)})},
                         gap, padding));
    QFrame *canvas = makeFrame(
        "pane", column({m_problems, Grow{makeScrollArea(column({m_graph}))}, composer}, 0));
    QSplitter *panes = makeSplitter(Qt::Horizontal, "flowPanes", {canvas, m_step});
    panes->setStretchFactor(0, 1);
    panes->setSizes({800, 320});
    m_pages->addWidget(panes);
    m_pages->addWidget(makeEmptyState(
        tr("Chain skills and scripts"),
        tr("A flow passes a message through steps: one after another, side by side, or with a "
           "review."),
        {boundTo(makeButton(tr("New flow…"), "firstFlow", "primary"), m_actions->create)}));
    setLayout(column({makeHeader({boundTo(m_picker, m_openAction),
                                  boundTo(makeIconButton("plus", tr("New flow"), "newFlowButton"),
                                          m_actions->create),
                                  more, m_add, Stretch()}),
                      m_notice, Grow{m_pages}},
                     0));
}

void FlowsPage::connectParts()
{
    StepForm *form = m_step->form;
    connect(&m_session, &FlowSession::progressed, &m_refresh, &Delay::startIfIdle);
    connect(&m_session, &FlowSession::replaced, this, &FlowsPage::showRun);
    connect(&m_document, &FlowDocument::opened, this, [this] {
        if (const QString message = m_session.latest().question.text; !message.isEmpty())
            m_message->setPlainText(message);
        m_graph->select(messageSource);
    });
    connect(&m_document, &FlowDocument::changed, this, &FlowsPage::showFlow);
    connect(&m_workbench, &Workbench::skillsChanged, this, [this] {
        if (isVisible())
            showFlow();
    });
    connect(m_graph, &FlowGraph::selectionChanged, this, [this] {
        m_notice->clear();
        m_step->showStep(m_graph->selected());
        showRun();
    });
    connect(m_graph, &FlowGraph::menuRequested, this, [this](const QPoint &position) {
        QMenu *menu = makePopupMenu(this);
        menu->addActions(QList{m_rerunAction} + m_actions->addStepActions()
                         + m_actions->stepActions());
        menu->popup(position);
    });
    connect(form, &StepForm::renamed, m_graph, &FlowGraph::select);
    connect(form, &StepForm::applied, this, &FlowsPage::report);
    connect(m_actions, &FlowActions::applied, this, &FlowsPage::report);
    connect(m_actions, &FlowActions::aboutToChange, form, &StepForm::flush);
    connect(m_actions, &FlowActions::stepAdded, m_step, &StepPane::showSettings);
    connect(m_message, &MessageEdit::submitted, m_runAction, &QAction::trigger);
    connect(m_workSwitch, &WorkSwitch::chosen, this, [this](const WorkChoice &work) {
        m_work = work;
        m_workSwitch->showSetups({setup()});
    });
    connect(m_modelPicker, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                m_model = {.provider = provider, .model = model};
                m_modelPicker->showSetup(setup());
            });
}

Setup FlowsPage::setup() const
{
    const Setup model = m_model.value_or(m_workbench.chat().chosenSetup());
    return m_work.appliedTo({.provider = model.provider,
                             .model = model.model,
                             .target = Target::flow(m_document.reference())});
}

void FlowsPage::pickFlow()
{
    QuickPicker::open(
        m_picker, tr("Search flows"),
        flowItems(m_workbench.catalog(), std::bind_front(&FlowsPage::openFlow, this)));
}

Result<Question> FlowsPage::question() const
{
    Question asked{m_message->text()};
    for (const QString &path : m_attached->paths()) {
        const Result<Attachment> attachment = readAttachment(path, true);
        if (!attachment)
            return fail(attachment.error());
        asked.attachments.append(*attachment);
    }
    return asked;
}

void FlowsPage::start(const QString &from)
{
    m_step->form->flush();
    m_document.followDisk();
    if (const Result<> typed = m_step->form->check(); !typed) {
        report(typed);
        return;
    }
    const Result<> started = question().and_then([&](const Question &asked) {
        return m_session.start(setup(), asked, m_workbench.skills().skillSet(), from);
    });
    report(!started && started.error().code == "flow"
               ? fail(tr("Nothing was run. Mend the problems below first."))
               : started);
    if (!started)
        return;
    if (from.isEmpty())
        m_graph->select(answerTarget);
    m_step->showResult();
}

void FlowsPage::report(const Result<> &outcome)
{
    ModelChooser::report(*m_notice, outcome, m_workbench.services());
}

void FlowsPage::showFlow()
{
    constexpr qsizetype mostProblems = 4;
    const QList<FlowEntry> &flows = m_workbench.catalog().flows();
    const auto existing = std::ranges::find_if(
        flows, [](const FlowEntry &entry) { return QFileInfo::exists(entry.path); });
    if (m_document.path().isEmpty() && existing != flows.end() && isVisible()) {
        m_document.open(existing->path);
        return;
    }

    const Flow flow = m_document.flow();
    const QList<FlowProblem> problems =
        flow.steps.isEmpty() ? QList<FlowProblem>()
                             : checkFlow(withDrafts(flow), m_workbench.skills().skillSet());
    QStringList lines;
    for (const FlowProblem &problem : problems.mid(0, mostProblems))
        lines.append(problem.text());
    if (problems.size() > mostProblems)
        lines.append(tr("And %1 more.").arg(problems.size() - mostProblems));
    if (!m_document.file())
        m_problems->tellError(m_document.file().error().message);
    else if (flow.steps.isEmpty())
        m_problems->tell(Notice::Kind::Info, tr("Add a first step. It gets the message."));
    else
        m_problems->tell(Notice::Kind::Warning, lines.join(u'\n'));

    m_pages->setCurrentIndex(m_document.path().isEmpty() ? 1 : 0);
    m_picker->setCaption(m_document.path().isEmpty() ? tr("No flow") : flowName(m_document.path()));
    m_modelPicker->showSetup(setup());
    m_add->setEnabled(m_actions->addSkill->isEnabled());
    m_step->setEnabled(m_document.file().has_value());
    m_graph->showFlow(flow, problems);
    m_step->showStep(m_graph->selected());
    showRun();
}

void FlowsPage::showRun()
{
    const Flow flow = m_document.flow();
    const Run run = m_session.latest().run;
    const bool isRunning = m_session.activeRun();
    m_graph->showRecords(run.steps(),
                         !isRunning && m_document.file()
                             && run.definitionHash != hashOf(m_document.file()->text()));
    m_step->refreshResult();
    m_runAction->setEnabled(!flow.steps.isEmpty() && !isRunning);
    m_rerunAction->setEnabled(!isRunning && run.id != 0 && flow.step(m_graph->selected()));
    m_stopAction->setEnabled(isRunning);
    for (QAction *command : std::as_const(m_evaluationCommands))
        command->setEnabled(!flow.steps.isEmpty());
    m_run->setVisible(!isRunning);
    m_stop->setVisible(isRunning);
    emit statusChanged();
}

} // namespace sw::ui
