#include "ui/flows/steppane.h"

#include "core/flow/flowedits.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/flows/stepform.h"
#include "ui/flows/stepresultview.h"
#include "ui/transcript/answerview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"

#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {

StepPane::StepPane(Workbench &workbench, FlowDocument &document, const FlowSession &session,
                   QAction *rerun)
    : form(new StepForm(workbench, document))
    , m_workbench(workbench)
    , m_session(session)
    , m_tabs(makeTabs({tr("Settings"), tr("Result")}, "stepTabs"))
    , m_title(named(new ElidedLabel("muted"), "stepTitle"))
    , m_pages(new QStackedWidget)
    , m_result(new StepResultView(workbench.services().runner().store(), rerun))
    , m_answer(column({}, 0, padding))
{
    withRole(this, "pane");
    setMinimumWidth(280);
    m_title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_pages->addWidget(makeScrollArea(column({form, Stretch()})));
    m_pages->addWidget(makeScrollArea(column({m_result})));
    m_pages->addWidget(makeScrollArea(column({m_answer, Stretch()})));
    setLayout(column({makeHeader({m_tabs, Grow{m_title}}), Grow{m_pages}}, 0));
    connect(m_tabs, &QTabBar::currentChanged, this, &StepPane::refreshResult);
    connect(&session, &FlowSession::replaced, this, &StepPane::showAnswer);
}

void StepPane::showStep(const QString &id)
{
    m_id = id;
    m_title->setFullText(isStepName(id) ? id : QString());
    form->showStep(id);
    refreshResult();
}

void StepPane::showSettings()
{
    m_tabs->setCurrentIndex(SettingsTab);
}

void StepPane::showResult()
{
    m_tabs->setCurrentIndex(ResultTab);
}

void StepPane::refreshResult()
{
    if (m_tabs->currentIndex() == SettingsTab || !isStepName(m_id)) {
        m_pages->setCurrentIndex(m_tabs->currentIndex() == SettingsTab ? 0 : 2);
        return;
    }
    const QList<StepRecord> steps = m_session.latest().run.steps();
    const auto record = std::ranges::find(steps, m_id, &StepRecord::id);
    m_result->showRecord(record == steps.end() ? std::nullopt : std::optional(*record));
    m_pages->setCurrentIndex(1);
}

void StepPane::showAnswer()
{
    const Turn latest = m_session.latest();
    auto *view = new AnswerView(m_workbench, latest.question);
    clearLayout(m_answer);
    m_answer->addWidget(view);
    if (ActiveRun *run = m_session.activeRun())
        view->follow(run);
    else if (latest.run.id == 0)
        view->showHint(tr("Write a message and run the flow."));
    else
        view->showRun(latest.run);
    refreshResult();
}

} // namespace sw::ui
