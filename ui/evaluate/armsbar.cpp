#include "ui/evaluate/armsbar.h"

#include "core/base/background.h"
#include "core/compare/comparison.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "core/versions/commitreader.h"
#include "ui/evaluate/evaloptionsdialog.h"
#include "ui/evaluate/runcontrols.h"
#include "ui/providers/modelpicker.h"
#include "ui/setup/setupdialog.h"
#include "ui/setup/skillchoices.h"
#include "ui/setup/workswitch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/openskills.h"

#include <QMenu>
#include <QSpinBox>

namespace sw::ui {

ArmsBar::ArmsBar(Workbench &workbench)
    : m_workbench(workbench)
    , m_candidateButton(named(new Dropdown, "candidate", tr("Candidate")))
    , m_baselineButton(named(new Dropdown, "baseline", tr("Baseline")))
    , m_model(new ModelPicker(workbench))
    , m_workSwitch(new WorkSwitch(workbench, "eval"))
    , m_repeats(makeRepeatsBox("evalRepeats", EvalOptions::maxRepeats))
{
    QLabel *against = makeLabel(tr("against"), "muted");
    against->setWordWrap(false);
    QPushButton *options =
        makeIconButton("sliders", tr("Judge, routing and budget"), "evalOptions");
    for (Dropdown *button :
         std::initializer_list<Dropdown *>{m_candidateButton, m_baselineButton, m_model})
        button->setMaximumWidth(220);
    m_workSwitch->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setLayout(row({m_candidateButton, against, m_baselineButton, m_model, m_repeats, m_workSwitch,
                   options, Stretch()}));
    attachMenu(m_baselineButton, std::bind_front(&ArmsBar::offerBaselines, this));

    connect(options, &QPushButton::clicked, this, &ArmsBar::editOptions);
    connect(m_repeats, &QSpinBox::valueChanged, this, [this] {
        m_hasChosenRepeats = true;
        emit changed();
    });
    connect(m_candidateButton, &QPushButton::clicked, this, [this] {
        editSetup(candidate(), [this](const Setup &setup) {
            m_ownCandidate = setup;
            m_providerAndModel.reset();
        });
    });
    connect(m_workSwitch, &WorkSwitch::chosen, this, [this](const WorkChoice &work) {
        m_work = work;
        refresh();
    });
    connect(m_model, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                m_providerAndModel = {provider, model};
                refresh();
            });
    connect(&workbench.skills(), &OpenSkills::currentChanged, this, [this] {
        m_ownCandidate.reset();
        if (m_baseline == Baseline::Other)
            m_baseline = Baseline::NoSkill;
    });
}

Setup ArmsBar::candidate() const
{
    const Setup alone = m_workbench.setupOfCurrentSkillAlone();
    Setup setup = m_ownCandidate.value_or(alone);
    // An evaluation takes its cases from the Setup's first skill, so the open skill goes first.
    if (const qsizetype index = setup.indexOf(m_workbench.skills().currentReference()); index >= 0)
        setup.skills.move(index, 0);
    else if (usesSetupSkills(setup))
        setup.skills = alone.skills + setup.skills;
    if (m_providerAndModel)
        std::tie(setup.provider, setup.model) = *m_providerAndModel;
    return m_work ? m_work->appliedTo(setup) : setup;
}

std::optional<Setup> ArmsBar::baseline() const
{
    if (m_baseline == Baseline::None)
        return std::nullopt;
    if (m_baseline == Baseline::Other)
        return WorkChoice::of(candidate()).appliedTo(m_otherBaseline);
    Setup like = candidate();
    if (!usesSetupSkills(like)) {
        like.target = like.target.host();
        like.skills = m_workbench.setupOfCurrentSkillAlone().skills;
    }
    return setupsWorthComparing(like, {}).at(m_baseline == Baseline::NoSkill ? 0 : 1);
}

bool ArmsBar::skipsNegativeCases() const
{
    return !usesSetupSkills(candidate()) || !usesSetupSkills(baseline().value_or(Setup()));
}

bool ArmsBar::usesSetupSkills(const Setup &setup) const
{
    return m_workbench.services().runner().usesSetupSkills(setup, m_workbench.catalog());
}

void ArmsBar::suggestRepeats(const QList<TestCase> &cases)
{
    const QSignalBlocker blocker(m_repeats);
    if (!m_hasChosenRepeats)
        m_repeats->setValue(repeatsFor(cases, !cases.isEmpty() && m_baseline != Baseline::None));
}

EvalOptions ArmsBar::options() const
{
    return {m_repeats->value(), m_options.jobs, m_options.isPairwise, m_options.checksChoice,
            m_options.budget};
}

Result<EvalPlan::Request> ArmsBar::request() const
{
    return requestFor(candidate(), baseline(), m_judge, options());
}

Result<EvalPlan::Request> ArmsBar::requestOf(const EvalReport &report) const
{
    return requestFor(
        report.arms.first().setup,
        report.hasBaseline() ? std::optional(report.arms.last().setup) : std::nullopt, report.judge,
        {report.repeats, m_options.jobs, report.isPairwise, report.checksChoice, m_options.budget});
}

Result<EvalPlan::Request> ArmsBar::requestFor(const Setup &tested,
                                              const std::optional<Setup> &other,
                                              const std::optional<Setup> &judge,
                                              const EvalOptions &options) const
{
    Result<> found;
    const auto armOf = [&](const Setup &setup) { return armFor(setup, tested, found); };
    const EvalPlan::Request request{armOf(tested),
                                    other ? std::optional(armOf(*other)) : std::nullopt,
                                    judge ? std::optional(armOf(*judge)) : std::nullopt, options,
                                    m_workbench.setupOfCurrentSkillAlone().skills.first()};
    return found.map([&] { return request; });
}

void ArmsBar::evaluateFlow(const Setup &setup)
{
    m_ownCandidate = setup;
    m_providerAndModel.reset();
    m_work.reset();
    setBaseline(Baseline::Saved);
}

Workload ArmsBar::workload(const Skill &skill, const QList<TestCase> &cases) const
{
    Result<> found; // Answers can be counted without a provider.
    const Setup tested = candidate();
    const auto armOf = [&](const std::optional<Setup> &setup) {
        return setup ? std::optional(armFor(*setup, tested, found)) : std::nullopt;
    };
    return EvalPlan::estimate({*armOf(tested), armOf(baseline()), armOf(m_judge), options()}, skill,
                              cases, m_workbench.services().runner(), m_workbench.catalog());
}

void ArmsBar::turnOnWorkFolder()
{
    m_work = WorkChoice{.isOn = true};
    refresh();
}

/// As on the command line, a Setup that names no provider runs where the candidate does.
Arm ArmsBar::armFor(Setup setup, const Setup &tested, Result<> &found) const
{
    const Providers &providers = m_workbench.services().providers();
    const Result<Provider> provider =
        providers.find(setup.provider.isEmpty() ? tested.provider : setup.provider);
    if (!provider)
        found = fail(provider.error());
    return {std::move(setup), provider.value_or(Provider()), providers.all()};
}

void ArmsBar::refresh()
{
    const SkillSet skills = m_workbench.skills().skillSet();
    const std::optional<Setup> other = baseline();
    const auto describe = [&](Dropdown *button, const Setup &setup) {
        const SetupLabel label = labelOf(setup, skills);
        button->setCaption((QStringList{label.title} + label.details).join(" · "));
    };
    describe(m_candidateButton, candidate());
    if (other)
        describe(m_baselineButton, *other);
    else
        m_baselineButton->setCaption(tr("Nothing"));
    m_model->showSetup(candidate());
    m_workSwitch->showSetups({candidate()});
    emit changed();
}

void ArmsBar::offerBaselines(QMenu &menu)
{
    menu.addAction(tr("No Skill"), this, [this] { setBaseline(Baseline::NoSkill); });
    menu.addAction(tr("The Saved Version"), this, [this] { setBaseline(Baseline::Saved); });
    menu.addAction(tr("The Last Commit"), this, [this] { useCommit("HEAD"); });
    menu.addAction(tr("Another Commit…"), this,
                   [this] { askForCommit(this, std::bind_front(&ArmsBar::useCommit, this)); });
    menu.addAction(tr("Another Setup…"), this, [this] {
        editSetup(m_baseline == Baseline::Other ? m_otherBaseline : candidate(),
                  std::bind_front(&ArmsBar::setBaseline, this, Baseline::Other));
    });
    menu.addAction(tr("From a Setup File…"), this, [this] {
        chooseSetupFile(this, m_workbench.skills().skillSet(), [this](const Result<Setup> &setup) {
            if (setup)
                setBaseline(Baseline::Other, *setup);
            else
                emit failed(setup.error().message);
        });
    });
    menu.addAction(tr("Nothing"), this, [this] { setBaseline(Baseline::None); });
}

void ArmsBar::useCommit(const QString &commit)
{
    const SkillInfo skill = m_workbench.skills().current()->skill();
    inBackground(
        this,
        [=, catalog = m_workbench.skills().skillSet().catalog,
         folder = m_workbench.services().home().commitsFolder()] {
            return CommitReader(commit).checkOut(skill, catalog, folder);
        },
        [this, skill](const Result<QString> &path) {
            if (!path) {
                emit failed(path.error().message);
            } else if (const SkillDocument *open = m_workbench.skills().current();
                       open && open->path() == skill.path) {
                Setup setup = m_workbench.setupOfCurrentSkillAlone();
                if (usesSetupSkills(candidate()))
                    setup = candidate();
                // It follows the candidate's model, whichever that will be.
                setup.provider.clear();
                setup.model.clear();
                setup.skills.first().reference = *path;
                setup.skills.first().usesDraft = false;
                setBaseline(Baseline::Other,
                            m_workbench.skills().skillSet().withoutStaleValues(setup));
            }
        });
}

void ArmsBar::setBaseline(Baseline kind, const Setup &other)
{
    m_baseline = kind;
    m_otherBaseline = other;
    if (other.usesWorkFolder)
        m_work = WorkChoice::sharedBy({candidate(), other});
    refresh();
}

void ArmsBar::editSetup(const Setup &setup, const std::function<void(const Setup &)> &apply)
{
    auto *dialog = new SetupDialog(m_workbench, setup, 0, this, SetupDialog::Use::Arm);
    connect(dialog, &SetupDialog::applied, this, apply);
    connect(dialog, &SetupDialog::applied, this, &ArmsBar::refresh);
    openDialog(dialog);
}

void ArmsBar::editOptions()
{
    auto *dialog = new EvalOptionsDialog(m_workbench, m_options, m_judge, candidate(), window());
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        m_options = dialog->options();
        m_judge = dialog->judge();
        emit changed();
    });
    openDialog(dialog);
}

} // namespace sw::ui
