#include "ui/evaluate/trialpane.h"

#include "core/cases/casefile.h"
#include "core/eval/caseinputs.h"
#include "core/eval/evalsummary.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/evaluate/armcolumn.h"
#include "ui/transcript/questionview.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/openskills.h"

#include <QScrollArea>

namespace sw::ui {

TrialPane::TrialPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_title(named(makeLabel({}, "strong"), "caseTitle"))
    , m_question(column({}))
    , m_preference(named(makeLabel({}, "hint"), "preference"))
    , m_columns{new ArmColumn(workbench, Side::Candidate), new ArmColumn(workbench, Side::Baseline)}
{
    setObjectName("trialPane");
    setMinimumWidth(300);
    QPushButton *compare = makeButton(tr("Open in Compare"), "openInCompare", "link");
    QScrollArea *area = makeScrollArea(
        column({row({Grow{m_title}, compare}), m_question, m_preference,
                row({Grow{m_columns.back()}, Grow{m_columns.front()}}, 2 * gap), Stretch()},
               gap, padding));
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({area}));
    connect(compare, &QPushButton::clicked, this, &TrialPane::openInCompare);
    for (const ArmColumn *arm : m_columns) {
        connect(arm, &ArmColumn::repeatChosen, this, &TrialPane::showPreference);
        connect(arm, &ArmColumn::changed, this, &TrialPane::changed);
        connect(arm, &ArmColumn::failed, this, &TrialPane::failed);
    }
}

void TrialPane::showCase(const EvalReport &report, qsizetype caseIndex, const QString &skillPath,
                         bool isRunning)
{
    const CaseResult &result = report.cases.at(caseIndex);
    if (m_question->isEmpty() || result.prompt != m_report.cases.at(m_caseIndex).prompt) {
        clearLayout(m_question);
        m_question->addWidget(makeQuestionView({result.prompt}));
    }
    m_report = report;
    m_caseIndex = caseIndex;
    m_skillPath = skillPath;
    m_title->setText(result.title);
    m_columns.back()->setVisible(report.hasBaseline());
    for (const Side side : report.sides())
        m_columns.at(int(side))->showCase(report, caseIndex, !isRunning);
    showPreference();
}

void TrialPane::showPreference()
{
    const Preference preference =
        m_report.cases.at(m_caseIndex).preferences.value(m_columns.front()->repeat());
    m_preference->setVisible(preference.winner != Preference::Winner::Pending);
    m_preference->setText(preferenceText(preference) + u'\n' + preference.evidence);
}

void TrialPane::openInCompare()
{
    // A stored run's Setup has the case's values too, but not a skill that was only on offer.
    QList<Setup> setups;
    for (const Side side : m_report.sides()) {
        const Setup &ofArm = m_report.arms.at(int(side)).setup;
        const qint64 runId = std::as_const(m_report)
                                 .trial({m_caseIndex, side, m_columns.at(int(side))->repeat()})
                                 .runId;
        const Result<Run> run = m_workbench.services().runner().store().load(runId);
        setups.prepend(run && run->setup.loadsOnDemand == ofArm.loadsOnDemand ? run->setup : ofArm);
    }
    if (setups.size() == 1)
        setups.prepend({.provider = setups.first().provider, .model = setups.first().model});
    emit compareRequested(setups, question());
}

/// Attaches the case's current files, since a report stores only the text.
Question TrialPane::question() const
{
    const CaseResult &result = m_report.cases.at(m_caseIndex);
    const Skill skill = m_workbench.skills().skillSet().loadOrEmpty({m_skillPath, true});
    const CaseFile file = CaseFile::readWithDraft(skill).value_or(CaseFile());
    const auto test = std::ranges::find_if(file.cases(), [&](const TestCase &each) {
        return each.prompt == result.prompt && formatValue(each.id) == formatValue(result.id);
    });
    const Question bare{result.prompt};
    return test == file.cases().end() ? bare
                                      : CaseReader(skill)
                                            .read(*test, CaseReader::Room::Scripts)
                                            .map(&CaseInputs::question)
                                            .value_or(bare);
}

} // namespace sw::ui
