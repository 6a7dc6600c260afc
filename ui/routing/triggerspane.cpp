#include "ui/routing/triggerspane.h"

#include "core/eval/triggerstore.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/cases/casetableview.h"
#include "ui/cases/modelwrittennotice.h"
#include "ui/improve/improvedialog.h"
#include "ui/routing/chooserbar.h"
#include "ui/routing/testcontrols.h"
#include "ui/routing/triggermodel.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keyrouter.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"
#include "ui/workbench/misroutingmonitor.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>

namespace sw::ui {

TriggersPane::TriggersPane(Workbench &workbench, ChooserBar &chooser)
    : model(new TriggerModel(workbench, this))
    , m_workbench(workbench)
    , m_chooser(chooser)
    , m_table(named(makeEditableTable(model, 1), "triggerTable", tr("Trigger cases")))
    , m_summary(named(makeLabel({}, "title"), "triggerSummary"))
    , m_detail(named(makeLabel({}, "hint"), "triggerDetail"))
    , m_statusNotice(new Notice("triggerStanding"))
    , m_notice(new Notice("triggerNotice"))
    , m_modelWritten(new Notice("modelWrittenNotice"))
    , m_body(new QStackedWidget)
    , m_newRequest(named(new QLineEdit, "newTrigger", tr("A new request")))
{
    setFocusProxy(m_newRequest);
    makeCommands();
    m_controls = new TestControls(workbench.services().runner(), m_run);
    layOut();

    connect(m_controls, &TestControls::finished, this,
            [this] { report(m_workbench.services().triggerTests().save(*m_controls->test())); });
    connect(m_controls, &TestControls::progressed, this, &TriggersPane::showResults);
    connect(model, &TriggerModel::changed, this, &TriggersPane::showState);
    connect(model, &TriggerModel::failed, m_notice, &Notice::tellError);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TriggersPane::showState);
    connect(&chooser, &ChooserBar::changed, this, &TriggersPane::showState);
    connect(&workbench.misroutingMonitor(), &MisroutingMonitor::changed, this,
            &TriggersPane::showState);
    connect(&workbench.services().providers(), &Providers::changed, m_notice, &Notice::clear);
    showState();
}

void TriggersPane::followSkill()
{
    const SkillDocument *skill = m_workbench.skills().current();
    const QString path = skill ? skill->path() : QString();
    if (path != m_skillPath) {
        m_skillPath = path;
        m_notice->clear();
    }
    model->reload();
    showResults();
}

void TriggersPane::stop()
{
    m_controls->stop();
}

void TriggersPane::makeCommands()
{
    m_run = makeAction(this, tr("&Run the Trigger Cases"), "runTriggerCases", tr("Ctrl+Shift+T"),
                       [this] { run(); });
    m_improve = makeAction(this, tr("Improve the &Description…"), "improveDescription", {},
                           [this] { improve(); });
    m_paste = makeAction(this, tr("&Paste Trigger Cases"), "pasteTriggers", {}, [this] {
        report(triggersFromSpreadsheet(QGuiApplication::clipboard()->text())
                   .and_then(std::bind_front(&TriggerModel::add, model)));
    });
    m_edit = makeAction(this, tr("&Edit the Selected Trigger Case"), "editTrigger", {}, [this] {
        m_table->edit(m_table->currentIndex().siblingAtColumn(TriggerModel::Request));
    });
    m_try = makeAction(this, tr("Show the Selected Case's Ran&king"), "rankTrigger", {}, [this] {
        emit tryRequested(model->cases().at(selectedRows(*m_table).first()).query);
    });
    m_inspect = makeAction(this, tr("&Inspect the Model's Choice"), "inspectTrigger", {},
                           [this] { inspectSelected(); });
    m_remove = makeAction(this, tr("Re&move Trigger Cases"), "removeTriggers", {},
                          [this] { report(model->remove(selectedRows(*m_table))); });
    m_undo = makeAction(this, tr("&Undo the Change to Trigger Cases"), "undoTriggers", {},
                        [this] { report(model->undo()); });
    m_commands = {m_run, m_improve, m_paste, m_edit, m_try, m_inspect, m_remove, m_undo};
    new KeyRouter(m_table, {{QKeySequence::Paste, m_paste},
                            {QKeySequence::InsertParagraphSeparator, m_edit},
                            {Qt::Key_F2, m_edit},
                            {QKeySequence::Delete, m_remove},
                            {QKeySequence::Undo, m_undo}});
}

void TriggersPane::layOut()
{
    m_table->horizontalHeader()->setSectionResizeMode(TriggerModel::Request, QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultSectionSize(110);
    m_table->setColumnWidth(TriggerModel::TakenBy, 170);
    m_table->setColumnWidth(TriggerModel::Diagnosis, 200);
    m_body->addWidget(
        makeEmptyState(tr("Is it chosen when it should be, and only then?"),
                       tr("Add about ten requests that are for this skill, and ten near misses "
                          "that are not. They run against the whole library."),
                       {boundTo(makeButton(tr("Paste a list"), "pasteTriggersButton"), m_paste)}));
    m_body->addWidget(m_table);

    m_newRequest->setPlaceholderText(tr("Add a request, as a user would write it"));
    QPushButton *should = makeButton(tr("Should trigger"), "addPositive");
    QPushButton *shouldNot = makeButton(tr("Should not"), "addNegative");
    QPushButton *more = makeIconButton("more", tr("These cases"), "triggerMenu");
    attachMenu(more, [this](QMenu &menu) { menu.addActions({m_paste, m_edit, m_remove, m_undo}); });
    connect(should, &QPushButton::clicked, this, [this] { addTyped(true); });
    connect(shouldNot, &QPushButton::clicked, this, [this] { addTyped(false); });
    connect(m_newRequest, &QLineEdit::returnPressed, should, &QPushButton::click);

    QLayout *top =
        row({Grow{column({m_summary, m_detail}, 2)},
             boundTo(makeButton(tr("Improve…"), "improveButton"), m_improve), m_controls});
    setLayout(column(
        {makeFrame("header", column({top, m_statusNotice, m_modelWritten, m_notice}, gap, padding)),
         Grow{m_body},
         makeFrame(
             "footer",
             row({Grow{m_newRequest}, should, shouldNot,
                  boundTo(makeButton(tr("Ranking"), "rankTriggerButton", "link"), m_try),
                  boundTo(makeButton(tr("Inspect"), "inspectTriggerButton", "link"), m_inspect),
                  more},
                 gap, padding))},
        0));
}

Result<TriggerPlan> TriggersPane::plan()
{
    model->reload();
    return m_chooser.plan().and_then(
        [this](const TriggerPlan &plan) { return plan.forSkill(m_skillPath); });
}

void TriggersPane::run()
{
    report(plan().and_then(std::bind_front(&TestControls::start, m_controls)));
}

void TriggersPane::improve()
{
    const Result<Arm> proposer = m_chooser.model();
    const Result<TriggerPlan> planned = proposer.and_then([this](const Arm &) { return plan(); });
    if (planned)
        ImproveDialog::openFor(m_workbench,
                               Scorer::byTriggerCases(*planned, m_workbench.services().runner()),
                               ImprovedField::Description, *proposer, {}, *m_notice);
    else
        report(fail(planned.error()));
}

void TriggersPane::addTyped(bool shouldTrigger)
{
    m_newRequest->setFocus();
    if (m_newRequest->text().trimmed().isEmpty())
        return;
    report(model->add({{m_newRequest->text().trimmed(), shouldTrigger}}).map([this] {
        m_newRequest->clear();
    }));
    m_table->scrollToBottom();
}

void TriggersPane::inspectSelected()
{
    const RunStore &runs = m_workbench.services().runner().store();
    report(runs.load(selectedRunId()).map([&](const Run &run) {
        openDialog(new InspectDialog(run, runs, window()));
    }));
}

/// The run of the selected case's first trial that failed or had an error, else of its first trial.
qint64 TriggersPane::selectedRunId() const
{
    const TriggerResult result = model->resultAt(int(selectedRows(*m_table).value(0, -1)));
    const auto wrong = std::ranges::find_if(result.trials, [&](const TriggerTrial &trial) {
        return result.outcomeOf(trial) > Outcome::Passed;
    });
    return (wrong == result.trials.end() ? result.trials.value(0) : *wrong).runId;
}

void TriggersPane::showResults()
{
    const TriggerTest *test = m_controls->test();
    const TriggerReport stored =
        m_workbench.services().triggerTests().latest(m_skillPath).value_or(TriggerReport());
    const bool isNewer = test
                         && test->plan().tested.value_or(RouteDocument()).skill.path == m_skillPath
                         && (stored.results.isEmpty() || test->report().started >= stored.started);
    model->setReport(isNewer ? test->report() : stored);
}

void TriggersPane::showState()
{
    offerToAccept(*m_modelWritten, model->file().value_or(TriggerFile()), *m_table,
                  [this](const QList<qsizetype> &rows) { report(model->accept(rows)); });
    const SkillDocument *skill = m_workbench.skills().current();
    const TriggerReport &shown = model->report();
    const bool hasCases = model->rowCount() > 0;
    const bool isEditable = skill && model->file();
    m_body->setCurrentIndex(hasCases ? 1 : 0);
    m_newRequest->parentWidget()->setEnabled(isEditable);
    m_paste->setEnabled(isEditable);
    m_run->setEnabled(hasCases && !m_controls->isRunning());
    m_improve->setEnabled(hasCases && !m_controls->isRunning());
    for (QAction *command : {m_edit, m_try, m_remove})
        command->setEnabled(!selectedRows(*m_table).isEmpty());
    if (m_edit->isEnabled())
        m_edit->setEnabled(model->isOwn(selectedRows(*m_table).first()));
    m_inspect->setEnabled(selectedRunId() != 0);
    m_undo->setEnabled(model->canUndo());
    m_controls->setCaption(m_chooser.runCaption(model->rowCount()));

    QStringList details = {skill ? skill->skill().name : tr("Open a skill first")};
    if (!shown.results.isEmpty()) {
        details << (shown.model.isEmpty() ? tr("by the ranking alone")
                                          : tr("chosen by %1").arg(shown.model))
                << QLocale().toString(shown.started, QLocale::ShortFormat);
        if (skill
            && (shown.skillHash != skill->skill().contentHash()
                || !std::ranges::equal(shown.results, model->cases(), {}, &TriggerResult::test)))
            details << tr("edited since this run");
    }
    m_summary->setText(shown.results.isEmpty() ? tr("Not run yet") : shown.summary());
    m_detail->setText((QStringList(details.join(" · ")) + shown.notes).join(u'\n'));
    updateStatusNotice();
}

void TriggersPane::updateStatusNotice()
{
    const SkillDocument *skill = m_workbench.skills().current();
    const QString taken = describe(m_workbench.misroutingMonitor().requests(), 6);
    if (skill && !model->file())
        m_statusNotice->tell(Notice::Kind::Error, model->file().error().message,
                             {{tr("Open the file"), [this, path = triggersPathOf(skill->skill())] {
                                   emit sourceRequested(path);
                               }}});
    else if (!taken.isEmpty() || !skill || !m_workbench.skills().currentEntry().isBundled())
        m_statusNotice->tell(Notice::Kind::Warning, taken);
    else
        m_statusNotice->tell(
            Notice::Kind::Info,
            tr("This skill is bundled. Changing a case saves your own copy of it."));
}

void TriggersPane::report(const Result<> &outcome)
{
    if (outcome)
        m_notice->clear();
    else
        m_chooser.showError(*m_notice, outcome.error());
}

} // namespace sw::ui
