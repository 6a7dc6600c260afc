#include "ui/evaluate/suiteresults.h"

#include "core/base/textrange.h"
#include "core/eval/evalsummary.h"
#include "ui/evaluate/suitetable.h"
#include "ui/evaluate/trialpane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dropdown.h"
#include "ui/widgets/quickpicker.h"

#include <QSplitter>

namespace sw::ui {

namespace {

qsizetype worstCaseOf(const EvalReport &report)
{
    const auto rank = [](const CaseResult &result) {
        const Tally tally = result.tally(Side::Candidate);
        return std::tuple(result.change().value_or(0), -tally.errors, tally.rate().value_or(1));
    };
    return std::ranges::min_element(report.cases, {}, rank) - report.cases.begin();
}

} // namespace

SuiteResults::SuiteResults(Workbench &workbench)
    : m_table(new SuiteTable)
    , m_name(named(makeLabel({}, "strong"), "suiteSkill"))
    , m_caseButton(named(new Dropdown, "suiteCase", tr("Case")))
    , m_detail(named(makeLabel({}, "hint"), "suiteDetail"))
    , m_trial(named(new TrialPane(workbench), "suiteTrialPane"))
{
    m_name->setWordWrap(false);
    m_caseButton->setMaximumWidth(360);
    QFrame *below = makeFrame(
        "footer",
        column({row({m_name, m_caseButton, Grow{m_detail}}, padding, padding), Grow{m_trial}}, 0));
    QSplitter *panes = makeSplitter(Qt::Vertical, "suitePanes", {m_table, below});
    panes->setSizes({220, 520});
    addWidget(
        makeEmptyState(tr("Did any skill get worse?"),
                       tr("Run the cases of every skill, or of those that changed since a commit. "
                          "A skill that looks worse is run again before it counts.")));
    addWidget(panes);

    connect(m_table, &SuiteTable::skillSelected, this, [this] {
        m_hasChosen = true;
        showSkill();
    });
    connect(m_caseButton, &QPushButton::clicked, this, &SuiteResults::pickCase);
    connect(m_trial, &TrialPane::changed, this, &SuiteResults::changed);
    connect(m_trial, &TrialPane::compareRequested, this, &SuiteResults::compareRequested);
    connect(m_trial, &TrialPane::failed, this, &SuiteResults::failed);
}

void SuiteResults::showReport(const SuiteReport &report, bool isRunning)
{
    if (report.started != m_report.started)
        m_hasChosen = false;
    // Until the user chooses, the end of a run shows its worst skill and case.
    const bool startsAtWorst =
        !m_hasChosen && (isRunning != m_isRunning || report.started != m_report.started);
    m_report = report;
    m_isRunning = isRunning;
    setCurrentIndex(report.rows.isEmpty() ? 0 : 1);
    m_table->showReport(report, !startsAtWorst);
    if (startsAtWorst)
        m_evaluationId = 0;
    showSkill();
}

void SuiteResults::showSkill()
{
    const SuiteRow row = m_report.rows.value(m_table->selectedSkill());
    const bool showsRecheck = m_evaluationId != 0 && m_evaluationId == row.recheck.id;
    const EvalReport &report = showsRecheck ? row.recheck : row.report;
    if (std::exchange(m_evaluationId, report.id) != report.id || m_caseIndex >= report.cases.size())
        m_caseIndex = worstCaseOf(report);
    m_name->setText(row.name);
    m_detail->setText(abridged((QStringList{row.detail()} + row.remarks).join(u' '), 700));
    m_caseButton->setVisible(!report.cases.isEmpty());
    m_trial->setVisible(!report.cases.isEmpty());
    if (report.cases.isEmpty())
        return;
    const QString title = report.cases[m_caseIndex].title;
    m_caseButton->setCaption(showsRecheck ? tr("%1 · second run").arg(title) : title);
    m_trial->showCase(report, m_caseIndex, row.path, m_isRunning);
}

void SuiteResults::pickCase()
{
    const SuiteRow row = m_report.rows.value(m_table->selectedSkill());
    QList<QuickPicker::Item> items;
    for (const EvalReport &report : {row.report, row.recheck}) {
        for (qsizetype index = 0; index < report.cases.size(); ++index) {
            const CaseResult &result = report.cases[index];
            const QString own = result.tally(Side::Candidate).text();
            items.append(
                {report.id == row.report.id ? result.title
                                            : tr("%1 · second run").arg(result.title),
                 report.hasBaseline() ? result.tally(Side::Baseline).text() + " → " + own : own,
                 changeText(result), [this, index, id = report.id] {
                     m_hasChosen = true;
                     m_evaluationId = id;
                     m_caseIndex = index;
                     showSkill();
                 }});
        }
    }
    QuickPicker::open(m_caseButton, tr("Search cases"), items);
}

} // namespace sw::ui
