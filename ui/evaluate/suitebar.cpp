#include "ui/evaluate/suitebar.h"

#include "core/llm/providers.h"
#include "core/services/services.h"
#include "ui/evaluate/evaloptionsdialog.h"
#include "ui/evaluate/runcontrols.h"
#include "ui/providers/modelpicker.h"
#include "ui/setup/workswitch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>
#include <QSpinBox>

namespace sw::ui {

SuiteBar::SuiteBar(Workbench &workbench, const Setup &setup)
    : m_workbench(workbench)
    , m_skills(named(new Dropdown, "suiteSkills", tr("Skills")))
    , m_baseline(named(new Dropdown, "suiteBaseline", tr("Baseline")))
    , m_model(new ModelPicker(workbench))
    , m_repeats(makeRepeatsBox("suiteRepeats", EvalOptions::maxRepeats))
    , m_workSwitch(new WorkSwitch(workbench, "suite"))
    , m_setup{
          .provider = setup.provider, .model = setup.model, .usesWorkFolder = setup.usesWorkFolder}
{
    QLabel *against = makeLabel(tr("against"), "muted");
    against->setWordWrap(false);
    QPushButton *options =
        makeIconButton("sliders", tr("Judge, routing and budget"), "suiteOptions");
    for (Dropdown *button : std::initializer_list<Dropdown *>{m_skills, m_baseline, m_model})
        button->setMaximumWidth(220);
    m_repeats->setMinimum(0);
    m_repeats->setSpecialValueText(tr("Repeats: auto"));
    m_repeats->setValue(0);
    setLayout(
        row({m_skills, against, m_baseline, m_model, m_repeats, m_workSwitch, options, Stretch()}));
    attachMenu(m_skills, std::bind_front(&SuiteBar::offerSkills, this));
    attachMenu(m_baseline, std::bind_front(&SuiteBar::offerBaselines, this));

    connect(m_repeats, &QSpinBox::valueChanged, this, &SuiteBar::changed);
    connect(m_workSwitch, &WorkSwitch::chosen, this, [this](const WorkChoice &work) {
        m_setup = work.appliedTo(m_setup);
        refresh();
    });
    connect(m_model, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                m_setup.provider = provider;
                m_setup.model = model;
                refresh();
            });
    connect(&workbench.services().providers(), &Providers::changed, this, &SuiteBar::refresh);
    connect(options, &QPushButton::clicked, this, [this] {
        auto *dialog = new EvalOptionsDialog(m_workbench, m_options, m_judge, m_setup, window());
        connect(dialog, &QDialog::finished, this, [this, dialog] {
            m_options = dialog->options();
            m_judge = dialog->judge();
            emit changed();
        });
        openDialog(dialog);
    });
    refresh();
}

Result<SuiteRequest> SuiteBar::request() const
{
    return requestFor(m_scope, m_setup, m_judge, options());
}

Result<SuiteRequest> SuiteBar::requestOf(const SuiteReport &report) const
{
    EvalOptions options = report.options;
    options.jobs = m_options.jobs;
    options.budget = m_options.budget;
    return requestFor(report.scope, report.setup, report.judge, options)
        .map([](SuiteRequest request) {
            request.resumes = true;
            return request;
        });
}

Workload SuiteBar::workload(const QList<SuiteMember> &members) const
{
    // Answers can be counted without a provider.
    const SuiteRequest asked = request().value_or(SuiteRequest{m_scope, {m_setup}, {}, options()});
    Workload total;
    for (const SuiteMember &member : members) {
        if (member.error.isEmpty())
            total += EvalPlan::estimate(asked.requestFor(member), member.skill, member.cases,
                                        m_workbench.services().runner(), m_workbench.catalog());
    }
    return total;
}

void SuiteBar::turnOnWorkFolder()
{
    m_setup.usesWorkFolder = true;
    refresh();
}

Result<SuiteRequest> SuiteBar::requestFor(const SuiteScope &scope, const Setup &setup,
                                          const std::optional<Setup> &judge,
                                          const EvalOptions &options) const
{
    const Providers &providers = m_workbench.services().providers();
    const Result<Arm> arm = armOf(setup, providers);
    const Result<Arm> judging = judge ? armOf(*judge, providers) : arm;
    if (!arm || !judging)
        return fail(arm ? judging.error() : arm.error());
    return checkProvider(arm->provider).map([&] {
        return SuiteRequest{scope, *arm, judge ? std::optional(*judging) : std::nullopt, options};
    });
}

EvalOptions SuiteBar::options() const
{
    EvalOptions options = m_options;
    options.repeats = m_repeats->value();
    return options;
}

void SuiteBar::offerSkills(QMenu &menu)
{
    // Whoever asks what has changed since a commit wants to know if it got worse since.
    const auto changedSince = [this](const QString &commit) { setScope({commit, true, commit}); };
    menu.addAction(tr("All With Cases"), this,
                   [this] { setScope({{}, m_scope.hasBaseline, m_scope.baselineCommit}); });
    menu.addAction(tr("Changed Since the Last Commit"), this, [=] { changedSince("HEAD"); });
    menu.addAction(tr("Changed Since Another Commit…"), this,
                   [=, this] { askForCommit(this, changedSince); });
}

void SuiteBar::offerBaselines(QMenu &menu)
{
    const auto against = [this](const QString &commit) {
        setScope({m_scope.changedSince, true, commit});
    };
    menu.addAction(tr("No Skill"), this, [=] { against({}); });
    menu.addAction(tr("The Last Commit"), this, [=] { against("HEAD"); });
    menu.addAction(tr("Another Commit…"), this, [=, this] { askForCommit(this, against); });
    menu.addAction(tr("Nothing"), this, [this] { setScope({m_scope.changedSince, false}); });
}

void SuiteBar::setScope(const SuiteScope &scope)
{
    m_scope = scope;
    emit scopeChanged();
    refresh();
}

void SuiteBar::refresh()
{
    m_skills->setCaption(m_scope.changedSince.isEmpty()
                             ? tr("All with cases")
                             : tr("Changed since %1").arg(m_scope.changedSince));
    if (!m_scope.hasBaseline)
        m_baseline->setCaption(tr("Nothing"));
    else
        m_baseline->setCaption(m_scope.baselineCommit.isEmpty() ? tr("No skill")
                                                                : m_scope.baselineCommit);
    m_model->showSetup(m_setup);
    m_workSwitch->showSetups({m_setup});
    emit changed();
}

} // namespace sw::ui
