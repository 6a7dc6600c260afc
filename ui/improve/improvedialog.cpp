#include "ui/improve/improvedialog.h"

#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "core/services/services.h"
#include "ui/improve/roundchart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/worddiffview.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QCheckBox>
#include <QListWidget>
#include <QSpinBox>

namespace sw::ui {

void ImproveDialog::openFor(Workbench &workbench, const Scorer &scorer, ImprovedField field,
                            const Arm &proposer, const EvalBudget &budget, Notice &notice)
{
    const Result<ImprovementTask> task = ImprovementTask::create(
        scorer, field, proposer, ExperimentStore(workbench.services().database()));
    if (task) {
        notice.clear();
        openDialog(new ImproveDialog(workbench, *task, budget, notice.window()));
        return;
    }
    const QString request =
        field == ImprovedField::Description
            ? tr("Add ten new trigger cases: five that need the skill, and five near misses.")
            : tr("Add ten new test cases, unlike those that the skill has.");
    notice.tell(Notice::Kind::Warning, task.error().message,
                {{tr("Draft more with the assistant"),
                  [&workbench, request] { emit workbench.assistantRequested(request); }}});
}

ImproveDialog::ImproveDialog(Workbench &workbench, ImprovementTask task, const EvalBudget &budget,
                             QWidget *parent)
    : ExperimentDialog(budget, parent)
    , m_workbench(workbench)
    , m_task(std::move(task))
    , m_rounds(named(new QSpinBox, "improveRounds", tr("Rounds")))
    , m_shorter(named(new QCheckBox(tr("Aim at fewer tokens")), "improveShorter"))
    , m_chart(named(new RoundChart, "improveChart", tr("The pass rate by round")))
    , m_log(named(new QListWidget, "improveLog", tr("Rounds")))
    , m_text(named(new WordDiffView(4, 4), "improvedText", tr("The text, with its changes marked")))
    , m_accept(makeButton(tr("Accept into the draft"), "acceptProposal", "primary"))
{
    setWindowTitle(m_task.field == ImprovedField::Description ? tr("Improve the Description")
                                                              : tr("Improve the Instructions"));
    m_headline->setText(tr("Learn from the cases that fail"));
    m_rounds->setRange(1, Improvement::maxRounds);
    m_rounds->setSuffix(tr(" rounds"));
    m_log->setWordWrap(true);
    m_log->setMaximumHeight(m_chart->sizeHint().height());
    m_log->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_text->setPlainText(fieldValue(m_task.scorer.skill, {fieldNameOf(m_task.field)}).toString());
    layOut(row({m_shorter, m_rounds}), column({row({m_chart, Grow{m_log}}), Grow{m_text}}),
           m_accept);
    const QJsonObject unfinished = Experiment::resumable(
        ExperimentStore(workbench.services().database()), m_task.scorer, m_task.kind());
    offerResume(unfinished);
    m_rounds->setValue(unfinished["rounds"].toInt(Improvement::Options().rounds));
    m_shorter->setChecked(unfinished["shorter"].toBool());
    showPlan();

    for (const QSpinBox *box : {m_rounds, m_repeats})
        connect(box, &QSpinBox::valueChanged, this, &ImproveDialog::showPlan);
    connect(m_accept, &QPushButton::clicked, this, &ImproveDialog::accept);
}

void ImproveDialog::accept()
{
    const Proposal proposal = improvement().proposal().value_or(Proposal());
    const FieldPath field = {fieldNameOf(m_task.field)};
    SkillDocument *document = m_workbench.skills().current();
    if (!document || document->path() != m_task.scorer.skill.path
        || fieldValue(document->skillNow(), field).toString() != proposal.before) {
        m_notice->tellError(tr("The skill has changed meanwhile, so this would undo that change."));
        return;
    }
    if (const Result<> changed = document->setField(field, proposal.after))
        QDialog::accept();
    else
        m_notice->report(changed);
}

std::unique_ptr<Experiment> ImproveDialog::makeExperiment(bool resumes)
{
    Improvement::Options chosen = options();
    chosen.resumes = resumes;
    Services &services = m_workbench.services();
    return std::make_unique<Improvement>(m_task, chosen, services.runner(),
                                         ExperimentStore(services.database()));
}

void ImproveDialog::showProgress()
{
    const QList<Improvement::Round> &rounds = improvement().rounds();
    m_chart->showRounds(rounds, m_rounds->value());
    m_log->clear();
    for (const Improvement::Round &round : rounds) {
        const QString figures =
            round.rate ? tr("%1, about %L2 tokens.").arg(percentText(*round.rate)).arg(round.tokens)
                       : QString();
        const QString outcome = m_log->count() == 0         ? tr("The present text.")
                                : round.rejection.isEmpty() ? tr("Kept.")
                                                            : round.rejection;
        m_log->addItem(
            u"%1 · %2 %3 %4"_s.arg(QString::number(m_log->count()), figures, outcome, round.edits)
                .simplified());
    }
    m_log->scrollToBottom();
}

void ImproveDialog::showResult()
{
    const std::optional<Proposal> &proposal = improvement().proposal();
    m_headline->setText(proposal ? proposal->headline() : tr("Nothing to propose"));
    m_detail->setText(proposal ? proposal->detail() : improvement().whyNothing());
    if (!proposal)
        return;
    m_text->showDifferences(proposal->before, proposal->after);
    m_accept->setText(proposal->isSupported() ? tr("Accept into the draft")
                                              : tr("Accept without proof"));
    m_accept->show();
}

void ImproveDialog::showPlan()
{
    m_chart->showRounds({}, m_rounds->value());
    m_detail->setText(tr("In each round the model proposes a few edits, which stay if they do "
                         "better on %L1 practice cases. The result is then tested on "
                         "the other %L2, which it never saw. That takes at most about %L3 "
                         "requests. Nothing changes until you accept.")
                          .arg(m_task.split.practice.size())
                          .arg(m_task.split.heldOut.size())
                          .arg(Improvement::mostRequests(m_task, options())));
}

Improvement::Options ImproveDialog::options() const
{
    return {m_rounds->value(), m_repeats->value(), m_shorter->isChecked(), budget()};
}

} // namespace sw::ui
