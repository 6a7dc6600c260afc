#include "ui/flows/stepresultview.h"

#include "core/run/runtext.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/viewers/runfilesview.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"

namespace sw::ui {

StepResultView::StepResultView(RunStore store, QAction *rerun)
    : m_store(store)
    , m_status(named(makeLabel({}, "strong"), "stepStatus"))
    , m_notice(new Notice("stepNotice"))
    , m_notes(named(makeLabel({}, "hint"), "stepNotes"))
    , m_input(new OutputView("stepInput", tr("Input")))
    , m_output(new OutputView("stepOutput", tr("Output")))
    , m_files(new RunFilesView)
    , m_inspect(makeButton(tr("Inspect"), "inspectStep"))
{
    m_notes->setMinimumWidth(1);
    QBoxLayout *rows =
        column({m_status, m_notice, m_notes, makeLabel(tr("INPUT"), "section"), m_input,
                makeLabel(tr("OUTPUT"), "section"), m_output, m_files,
                row({boundTo(makeButton(tr("Rerun from here"), "rerunButton"), rerun), m_inspect,
                     Stretch()})},
               6, padding);
    rows->setStretchFactor(m_input, 2);
    rows->setStretchFactor(m_output, 3);
    for (OutputView *view : {m_input, m_output}) {
        view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        view->setMinimumHeight(6 * padding);
    }
    setLayout(rows);
    connect(m_inspect, &QPushButton::clicked, this, &StepResultView::inspect);
}

void StepResultView::showRecord(const std::optional<StepRecord> &record)
{
    const StepRecord step = record.value_or(StepRecord());
    QStringList status = {record ? stateText(step) : tr("not run yet")};
    if (step.elapsedMs > 0)
        status.append(
            usageSummary({.events = {TextEvent{step.runId == 0 ? QString() : step.output}},
                          .usage = step.runId == 0 ? std::nullopt : step.usage,
                          .elapsedMs = step.elapsedMs}));
    m_status->setText(status.join(" · "));
    if (step.error != m_notice->text())
        m_notice->tell(step.state == StepRecord::State::Failed ? Notice::Kind::Error
                                                               : Notice::Kind::Info,
                       step.error);
    m_notes->setText(step.notes.join(u'\n'));
    m_notes->setVisible(!step.notes.isEmpty());
    m_input->showText(step.input);
    m_output->showText(step.output);
    m_files->showFiles(step.files, m_store);
    m_runId = step.runId;
    m_inspect->setVisible(m_runId != 0);
}

void StepResultView::inspect()
{
    if (const Result<Run> run = m_store.load(m_runId))
        openDialog(new InspectDialog(*run, m_store, window()));
    else
        m_notice->tellError(run.error().message);
}

} // namespace sw::ui
