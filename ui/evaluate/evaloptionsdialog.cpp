#include "ui/evaluate/evaloptionsdialog.h"

#include "ui/providers/modelpicker.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace sw::ui {

EvalOptionsDialog::EvalOptionsDialog(Workbench &workbench, const EvalOptions &options,
                                     const std::optional<Setup> &judge, Setup candidate,
                                     QWidget *parent)
    : QDialog(parent)
    , m_candidate(std::move(candidate))
    , m_judgesItself(named(new QCheckBox(tr("The model under test judges")), "judgesItself"))
    , m_picker(named(new ModelPicker(workbench), "judgePicker", tr("Judge")))
    , m_pairwise(
          named(new QCheckBox(tr("Also judge the arms side by side, in both orders")), "pairwise"))
    , m_checksChoice(
          named(new QCheckBox(tr("Also check that the model picks the skill from the library")),
                "checksChoice"))
    , m_jobs(named(new QSpinBox, "evalJobs", tr("Requests at once")))
    , m_cost(named(new QDoubleSpinBox, "costBudget", tr("Budget in US dollars")))
    , m_tokens(named(new QSpinBox, "tokenBudget", tr("Budget in tokens")))
{
    setWindowTitle(tr("Judge, Routing and Budget"));
    QLabel *caution = makeLabel(
        tr("A model tends to favour its own answers, and a small one cannot judge."), "hint");
    QPushButton *close = makeButton(tr("Close"), "closeEvalOptions");
    auto *form = new QFormLayout;
    form->addRow(tr("Judge"), column({m_judgesItself, m_picker, caution, m_pairwise}, 4));
    form->addRow(tr("Routing"), m_checksChoice);
    form->addRow(tr("Requests at once"), row({m_jobs, Stretch()}));
    form->addRow(
        tr("Budget"),
        column({row({m_cost, m_tokens, Stretch()}),
                makeLabel(tr("A run stops when it has spent either, and can be resumed."), "hint")},
               4));
    setLayout(column({form, Stretch(), row({Stretch(), close})}, gap, 2 * gap));
    resize(560, 400); // With room for the list of models.

    setJudge(judge);
    m_pairwise->setChecked(options.isPairwise);
    m_checksChoice->setChecked(options.checksChoice);
    m_jobs->setRange(1, EvalOptions::maxJobs);
    m_jobs->setValue(options.jobs);
    m_cost->setRange(0, 100'000);
    m_cost->setPrefix("$");
    m_cost->setSpecialValueText(tr("Any cost"));
    m_cost->setValue(options.budget.cost.value_or(0));
    m_tokens->setRange(0, std::numeric_limits<int>::max());
    m_tokens->setSingleStep(100'000);
    m_tokens->setSuffix(tr(" tokens"));
    m_tokens->setSpecialValueText(tr("Any tokens"));
    m_tokens->setValue(int(options.budget.tokens.value_or(0)));

    connect(m_picker, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                setJudge(Setup{.provider = provider, .model = model});
            });
    connect(m_judgesItself, &QCheckBox::clicked, this, [this](bool judgesItself) {
        setJudge({});
        if (!judgesItself)
            m_picker->click();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

EvalOptions EvalOptionsDialog::options() const
{
    return {.jobs = m_jobs->value(),
            .isPairwise = m_pairwise->isChecked(),
            .checksChoice = m_checksChoice->isChecked(),
            .budget = {m_cost->value() > 0 ? std::optional(m_cost->value()) : std::nullopt,
                       m_tokens->value() > 0 ? std::optional<qint64>(m_tokens->value())
                                             : std::nullopt}};
}

void EvalOptionsDialog::setJudge(const std::optional<Setup> &judge)
{
    m_judge = judge;
    m_judgesItself->setChecked(!judge);
    m_picker->showSetup(judge.value_or(m_candidate));
}

} // namespace sw::ui
