#include "ui/improve/coveragedialog.h"

#include "core/eval/evalsummary.h"
#include "core/services/services.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"
#include "ui/workbench/workbench.h"

#include <QSpinBox>
#include <QStandardItemModel>

namespace sw::ui {

CoverageDialog::CoverageDialog(Workbench &workbench, Scorer scorer, const EvalBudget &budget,
                               QWidget *parent)
    : ExperimentDialog(budget, parent)
    , m_workbench(workbench)
    , m_scorer(std::move(scorer))
    , m_store(workbench.services().database())
    , m_rows(new QStandardItemModel(this))
    , m_show(makeButton(tr("Show in the editor"), "showCoverage", "primary"))
{
    setWindowTitle(tr("Coverage"));
    m_headline->setText(tr("Which sections earn their tokens?"));
    m_rows->setHorizontalHeaderLabels({tr("Section"), tr("Tokens"), tr("Effect"), tr("Cases")});
    QTableView *table = named(makeTable(m_rows, 1), "coverageTable", tr("Coverage"));
    table->horizontalHeader()->setDefaultSectionSize(220);
    table->setColumnWidth(1, 70);
    table->horizontalHeader()->setStretchLastSection(true);
    layOut(row({}), column({table}), m_show);
    offerResume(Experiment::resumable(m_store, m_scorer, Coverage::kind));
    showReport(CoverageReport::load(m_store, m_scorer.skill));
    showPlan();

    connect(m_repeats, &QSpinBox::valueChanged, this, &CoverageDialog::showPlan);
    connect(m_show, &QPushButton::clicked, this, &QDialog::accept);
}

std::unique_ptr<Experiment> CoverageDialog::makeExperiment(bool resumes)
{
    showReport({});
    return std::make_unique<Coverage>(
        m_scorer, Coverage::Options{m_repeats->value(), budget(), resumes}, m_store);
}

void CoverageDialog::showResult()
{
    const CoverageReport &report = static_cast<Coverage &>(*m_experiment).report();
    const auto count = [&](SectionEffect::Kind kind) {
        return std::ranges::count(report.sections, kind, &SectionEffect::kind);
    };
    m_headline->setText(tr("Sections that help: %1. That hurt: %2. That no case depends on: %3.")
                            .arg(count(SectionEffect::Kind::Helps))
                            .arg(count(SectionEffect::Kind::Hurts))
                            .arg(count(SectionEffect::Kind::None)));
    m_detail->setText(
        tr("The whole skill passed %1.").arg(percentText(report.rate)) + u' '
        + tr("A section that no case depends on may only lack a case. Click its mark in the editor "
             "to draft one, to move it to a reference file, or to remove it."));

    m_notice->tell(Notice::Kind::Warning, report.error);
    showReport(report);
    m_show->show();
    emit m_workbench.coverageChanged();
}

void CoverageDialog::showReport(const CoverageReport &report)
{
    m_rows->setRowCount(0);
    for (const SkillSection &section : sectionsOfInstructions(m_scorer.skill)) {
        const auto effect =
            std::ranges::find(report.sections, section.line,
                              [](const SectionEffect &each) { return each.section.line; });
        const bool isKnown = effect != report.sections.end();
        m_rows->appendRow(makeRow({section.heading, QLocale().toString(section.tokens),
                                   isKnown ? effect->text() : QString(),
                                   isKnown ? effect->cases.join("; ") : QString()}));
    }
}

void CoverageDialog::showPlan()
{
    m_detail->setText(
        tr("The cases run with the whole skill, and then with each section left out in turn. That "
           "takes about %L1 requests, and more for the sections whose effect is unclear.")
            .arg(Coverage::requestCount(m_scorer, m_repeats->value()).value_or(0)));
}

} // namespace sw::ui
