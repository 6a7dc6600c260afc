#include "ui/flows/flowactions.h"

#include "core/flow/flowedits.h"
#include "ui/flows/flowgraph.h"
#include "ui/flows/stepchoices.h"
#include "ui/library/placechooser.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/openskills.h"

#include <QDesktopServices>

namespace sw::ui {

FlowActions::FlowActions(Workbench &workbench, FlowDocument &document, FlowGraph &graph,
                         QWidget *anchor)
    : QObject(anchor)
    , create(make(tr("&New Flow…"), "newFlow",
                  [this] { askToCreate(tr("New Flow"), tr("Create"), {}, FlowFile::emptyText()); }))
    , duplicate(make(tr("&Duplicate Flow…"), "duplicateFlow",
                     [this] {
                         askToCreate(tr("Duplicate"), tr("Duplicate"),
                                     flowName(m_document.path()) + "-copy",
                                     m_document.file()->text());
                     }))
    , rename(make(tr("Rena&me Flow…"), "renameFlow",
                  [this] {
                      askForName(tr("Rename"), tr("Rename"), flowName(m_document.path()),
                                 std::bind_front(&FlowDocument::rename, &m_document));
                  }))
    , move(make(tr("Move Flow to Another Folder…"), "moveFlow",
                [this] {
                    PlaceChooser::ask(m_workbench, m_anchor->window(),
                                      tr("Move “%1”").arg(flowName(m_document.path())),
                                      std::bind_front(&FlowDocument::move, &m_document));
                }))
    , reveal(make(tr("Show the Flow's &Folder"), "revealFlow",
                  [this] {
                      QDesktopServices::openUrl(
                          QUrl::fromLocalFile(QFileInfo(m_document.path()).path()));
                  }))
    , trash(make(tr("Move Flow to Tras&h…"), "trashFlow", [this] { confirmTrash(); }))
    , addSkill(make(tr("Add a S&kill After This…"), "addSkillStep",
                    [this] {
                        pickSkillStep(m_anchor, m_workbench.skills().skillSet(),
                                      [this](const FlowStep &step) { add(step, false); });
                    }))
    , addScript(make(tr("Add a Scri&pt After This…"), "addScriptStep",
                     [this] {
                         pickScriptStep(m_anchor, m_workbench.skills().skillSet(),
                                        [this](const FlowStep &step) { add(step, false); });
                     }))
    , addReview(make(tr("Add a Re&view of This…"), "addReviewStep",
                     [this] {
                         pickSkillStep(m_anchor, m_workbench.skills().skillSet(),
                                       [this](const FlowStep &step) { add(step, true); });
                     }))
    , addInput(make(tr("Connect an &Input…"), "connectStep", [this] { pickInput(true); }))
    , removeInput(make(tr("Disc&onnect an Input…"), "disconnectStep", [this] { pickInput(false); }))
    , removeStep(make(tr("Remove This Step"), "removeStep",
                      [this] {
                          change([id = m_graph.selected()](const Flow &flow) {
                              return withStepRemoved(flow, id);
                          });
                      }))
    , undo(make(tr("&Undo the Last Change"), "undoFlow",
                [this] { emit applied(m_document.undo()); }))
    , redo(make(tr("Redo It"), "redoFlow", [this] { emit applied(m_document.redo()); }))
    , m_workbench(workbench)
    , m_document(document)
    , m_graph(graph)
    , m_anchor(anchor)
{
    connect(&graph, &FlowGraph::connectionRequested, this,
            [this](const QString &source, const QString &target) {
                change([=](const Flow &flow) { return withConnection(flow, source, target); });
            });
    connect(&graph, &FlowGraph::disconnectionRequested, this,
            [this](const QString &source, const QString &target) {
                change([=](const Flow &flow) { return withoutConnection(flow, source, target); });
            });
    connect(&graph, &FlowGraph::removalRequested, removeStep, &QAction::trigger);
    connect(&graph, &FlowGraph::undoRequested, undo, &QAction::trigger);
    connect(&graph, &FlowGraph::redoRequested, redo, &QAction::trigger);
    connect(&graph, &FlowGraph::selectionChanged, this, &FlowActions::updateEnabled);
    connect(&document, &FlowDocument::changed, this, &FlowActions::updateEnabled);
    updateEnabled();
}

QAction *FlowActions::make(const QString &text, const QString &name,
                           const std::function<void()> &perform)
{
    return makeAction(this, text, name, {}, [this, perform] {
        emit aboutToChange();
        perform();
    });
}

void FlowActions::change(const FlowDocument::Change &apply)
{
    emit aboutToChange();
    emit applied(m_document.change(apply));
}

void FlowActions::askForName(const QString &title, const QString &action, const QString &name,
                             const std::function<Result<>(const QString &)> &apply)
{
    openDialog(new NameDialog(m_anchor->window(), {title, action, {}, name}, apply));
}

void FlowActions::askToCreate(const QString &title, const QString &action, const QString &name,
                              const QString &text)
{
    auto *place = new PlaceChooser(m_workbench);
    openDialog(new NameDialog(m_anchor->window(), {title, action, {}, name, place->withCaption()},
                              [=, this](const QString &typed) {
                                  return place->use(std::bind_front(&FlowDocument::create,
                                                                    &m_document, text, typed));
                              }));
}

void FlowActions::confirmTrash()
{
    confirm(m_anchor->window(), tr("Move “%1” to the trash?").arg(flowName(m_document.path())),
            m_document.path(), tr("Move to Trash"), [this] { emit applied(m_document.trash()); });
}

void FlowActions::add(const FlowStep &step, bool asReview)
{
    const Flow before = m_document.flow();
    // With the answer selected, add the step after the one that produces the answer.
    const QString source = m_graph.selected() == answerTarget
                               ? referencesIn(before.answerText()).value(0, {messageSource}).source
                               : m_graph.selected();
    change([&](const Flow &flow) { return withStepAdded(flow, step, source, asReview); });
    const Flow after = m_document.flow();
    for (const FlowStep &each : after.steps) {
        if (!before.step(each.id)) {
            m_graph.select(each.id);
            emit stepAdded();
        }
    }
}

void FlowActions::pickInput(bool connects)
{
    const Flow flow = m_document.flow();
    const QString target = m_graph.selected();
    const QStringList connected =
        (flow.step(target) ? *flow.step(target) : FlowStep{.input = flow.answer}).sources();
    const QStringList later = flow.dependentsOf(target) << target;
    QStringList sources = {messageSource};
    for (const FlowStep &step : flow.steps)
        sources.append(step.id);
    sources.removeIf(
        [&](const QString &id) { return connected.contains(id) || later.contains(id); });
    QList<QuickPicker::Item> items;
    for (const QString &source : connects ? sources : connected) {
        items.append({source, {}, {}, [=, this] {
                          if (connects)
                              emit m_graph.connectionRequested(source, target);
                          else
                              emit m_graph.disconnectionRequested(source, target);
                      }});
    }
    QuickPicker::open(m_anchor, tr("Search steps"), items);
}

void FlowActions::updateEnabled()
{
    const bool isOpen = !m_document.path().isEmpty();
    const bool isReadable = isOpen && m_document.file();
    const Flow flow = m_document.flow();
    const FlowStep *step = flow.step(m_graph.selected());
    for (QAction *action : {duplicate, addSkill, addScript})
        action->setEnabled(isReadable);
    for (QAction *action : {rename, move, trash})
        action->setEnabled(isOpen && !m_document.isBundled());
    for (QAction *action : {addInput, removeInput})
        action->setEnabled(isReadable && m_graph.selected() != messageSource);
    reveal->setEnabled(isOpen);
    addReview->setEnabled(step && !step->isScript() && step->reviews.isEmpty()
                          && !flow.reviewerOf(step->id));
    removeStep->setEnabled(step);
    undo->setEnabled(m_document.canUndo());
    redo->setEnabled(m_document.canRedo());
}

} // namespace sw::ui
