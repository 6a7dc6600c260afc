#include "ui/improve/experimentdialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QDoubleSpinBox>
#include <QProgressBar>
#include <QSpinBox>

namespace sw::ui {

ExperimentDialog::ExperimentDialog(const EvalBudget &budget, QWidget *parent)
    : QDialog(parent)
    , m_headline(named(makeLabel({}, "title"), "experimentHeadline"))
    , m_detail(named(makeLabel({}, "muted"), "experimentDetail"))
    , m_repeats(makeRepeatsBox("experimentRepeats", EvalOptions::maxRepeats))
    , m_notice(new Notice("experimentNotice"))
    , m_cost(named(new QDoubleSpinBox, "experimentCost", tr("Budget in US dollars")))
    , m_tokens(named(new QSpinBox, "experimentTokens", tr("Budget in tokens")))
    , m_progress(named(new QProgressBar, "experimentProgress", tr("Progress")))
    , m_start(makeButton(tr("Start"), "startExperiment", "primary"))
    , m_resume(makeButton(tr("Resume"), "resumeExperiment"))
    , m_stop(makeButton(tr("Stop"), "stopExperiment"))
{
    m_repeats->setValue(2);
    m_cost->setRange(0, 100'000);
    m_cost->setPrefix("$");
    m_cost->setSpecialValueText(tr("Any cost"));
    m_cost->setValue(budget.cost.value_or(0));
    m_tokens->setRange(0, 2'000'000'000);
    m_tokens->setSingleStep(100'000);
    m_tokens->setSuffix(tr(" tokens"));
    m_tokens->setSpecialValueText(tr("Any tokens"));
    m_tokens->setValue(int(budget.tokens.value_or(0)));
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);

    connect(m_start, &QPushButton::clicked, this, [this] { start(false); });
    connect(m_resume, &QPushButton::clicked, this, [this] { start(true); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_experiment->stop(); });
    connect(this, &QDialog::finished, this, [this] { m_experiment.reset(); });
}

void ExperimentDialog::layOut(QLayout *options, QLayout *body, QPushButton *result)
{
    m_result = result;
    QPushButton *close = makeButton(tr("Close"), "closeExperiment");
    m_options = makeFrame("bare", row({options, m_repeats, Stretch(), m_cost, m_tokens}));
    setLayout(column({m_headline, m_detail, m_options, m_progress, Grow{body}, m_notice,
                      row({Stretch(), close, m_resume, m_stop, m_start, result})},
                     padding, 2 * gap));
    setRunning(false);
    m_start->setDefault(true);
    m_start->setFocus();
    resize(820, 620);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

EvalBudget ExperimentDialog::budget() const
{
    return {m_cost->value() > 0 ? std::optional(m_cost->value()) : std::nullopt,
            m_tokens->value() > 0 ? std::optional<qint64>(m_tokens->value()) : std::nullopt};
}

void ExperimentDialog::offerResume(const QJsonObject &options)
{
    m_resume->setVisible(!options.isEmpty());
    m_repeats->setValue(options["repeat"].toInt(m_repeats->value()));
}

void ExperimentDialog::start(bool resumes)
{
    m_experiment = makeExperiment(resumes);
    connect(m_experiment.get(), &Job::progressed, this, [this] {
        m_headline->setText(m_experiment->stage());
        showProgress();
    });
    connect(m_experiment.get(), &Job::finished, this, &ExperimentDialog::showEnd);
    m_notice->clear();
    setRunning(true);
    m_stop->setFocus();
}

void ExperimentDialog::showEnd()
{
    setRunning(false);
    showProgress();
    m_start->setText(tr("Start anew"));
    const std::optional<Error> &error = m_experiment->error();
    m_resume->setVisible(error.has_value());
    if (!error) {
        showResult();
        m_start->setVisible(m_result->isHidden());
        return;
    }
    m_headline->setText(tr("Unfinished"));
    m_notice->tell(error->code == "stopped" || error->code == "budget" ? Notice::Kind::Info
                                                                       : Notice::Kind::Error,
                   error->message);
}

void ExperimentDialog::setRunning(bool isRunning)
{
    m_options->setEnabled(!isRunning);
    m_progress->setVisible(isRunning);
    m_stop->setVisible(isRunning);
    m_start->setVisible(!isRunning);
    m_resume->hide();
    m_result->hide();
}

} // namespace sw::ui
