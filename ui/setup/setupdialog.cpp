#include "ui/setup/setupdialog.h"

#include "core/flow/references.h"
#include "core/services/services.h"
#include "ui/providers/modelpicker.h"
#include "ui/setup/agentchoice.h"
#include "ui/setup/parameterform.h"
#include "ui/setup/skillchoices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"

#include <QCheckBox>
#include <QListWidget>
#include <QScrollArea>

namespace sw::ui {

SetupDialog::SetupDialog(Workbench &workbench, Setup setup, int selectedSkill, QWidget *parent,
                         Use use)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_skills(workbench.skills().skillSet())
    , m_use(use)
    , m_setup(std::move(setup))
    , m_flow(named(new Dropdown, "setupFlow", tr("What answers")))
    , m_list(named(new QListWidget, "setupSkills", tr("Skills, highest priority first")))
    , m_remove(makeButton(tr("Remove"), "removeSkill"))
    , m_up(makeIconButton("up", tr("Higher priority"), "moveSkillUp"))
    , m_down(makeIconButton("down", tr("Lower priority"), "moveSkillDown"))
    , m_version(named(new Dropdown, "skillVersion", tr("Version")))
    , m_useDraft(named(new QCheckBox(tr("Use the unsaved draft, if there is one")), "useDraft"))
    , m_onDemand(named(new QCheckBox(tr("Load others on demand")), "setupOnDemand"))
    , m_fallback(named(new Dropdown, "fallbackSkill", tr("Fallback skill")))
    , m_hint(makeLabel({}, "muted"))
    , m_values(named(new ParameterForm, "setupValues"))
    , m_model(new ModelPicker(workbench))
    , m_agent(new AgentChoice(workbench.services().mcpServers(), m_setup))
    , m_sampling(new ParameterForm)
    , m_budgets(named(new ParameterForm, "setupBudgets"))
    , m_basePrompt(named(new GrowingTextEdit(3, 3), "basePrompt", tr("Base prompt")))
    , m_notice(new Notice("setupNotice"))
{
    setWindowTitle(tr("Setup"));
    QLayout *values = column(
        {makeLabel(tr("VALUES"), "section"),
         Grow{makeScrollArea(column({m_version, m_useDraft, m_values, m_hint, Stretch()}))}});
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelSetup");
    QPushButton *apply = makeButton(tr("Apply"), "applySetup");
    auto *grid = new QGridLayout;
    grid->setSpacing(2 * gap);
    grid->addLayout(makeSkillList(), 0, 0);
    grid->addLayout(values, 0, 1);
    grid->addLayout(makeModelSection(), 1, 0);
    grid->addLayout(column({makeLabel(tr("BASE PROMPT"), "section"), m_basePrompt,
                            makeLabel(tr("LIMITS ON TOOL USE"), "section"), m_budgets, Stretch()}),
                    1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(0, 1);
    setLayout(column({Grow{grid}, m_notice, row({Stretch(), cancel, apply})}, 2 * gap, 2 * gap));
    apply->setDefault(true);
    resize(780, 680);

    m_basePrompt->setPlaceholderText(
        tr("Optional. It stands before the skills in the system prompt."));
    m_onDemand->setChecked(m_setup.loadsOnDemand);
    m_fallback->setEnabled(m_setup.loadsOnDemand);
    m_fallback->setToolTip(
        tr("It answers a message that no skill is near to, and for which the model chooses none"));
    setFallback(m_setup.fallbackSkill);
    connect(m_onDemand, &QCheckBox::toggled, m_fallback, &QWidget::setEnabled);
    connect(m_fallback, &QPushButton::clicked, this, &SetupDialog::pickFallback);
    m_budgets->showValues(budgetParameters(), {.values = samplingToJson(m_setup)});
    m_basePrompt->setPlainText(m_setup.basePrompt);
    connect(m_values, &ParameterForm::edited, this,
            [this](const SkillChoice &choice) { m_setup.skills[m_list->currentRow()] = choice; });
    connect(m_useDraft, &QCheckBox::clicked, this, [this](bool checked) {
        m_setup.skills[m_list->currentRow()].usesDraft = checked;
        showSkills(m_list->currentRow());
    });
    connect(apply, &QPushButton::clicked, this, &SetupDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_version, &QPushButton::clicked, this, &SetupDialog::pickVersion);
    connect(m_flow, &QPushButton::clicked, this, &SetupDialog::pickFlow);
    m_flow->setVisible(use == Use::Arm);
    showSkills(selectedSkill);
    setFlow(m_setup.target.flowReference());
}

void SetupDialog::accept()
{
    m_setup.basePrompt = m_basePrompt->text();
    m_setup.loadsOnDemand = m_onDemand->isChecked() && m_setup.target.flowReference().isEmpty();
    QJsonObject values = m_sampling->choice().values;
    for (const Parameter &budget : budgetParameters())
        values.insert(budget.name, m_budgets->choice().values.value(budget.name));
    Result<Setup> edited = withSamplingFrom(values, m_agent->appliedTo(m_setup));
    if (!edited) {
        m_notice->tellError(edited.error().message);
        return;
    }
    if (!edited->target.flowReference().isEmpty())
        edited->skills.clear();
    if (m_use == Use::Step) {
        // A flow's file cannot refer to drafts.
        for (SkillChoice &choice : edited->skills)
            choice.usesDraft = false;
    }
    emit applied(*edited);
    QDialog::accept();
}

QLayout *SetupDialog::makeSkillList()
{
    QPushButton *add = makeButton(tr("Add…"), "addSetupSkill");
    connect(add, &QPushButton::clicked, this, [this, add] {
        pickSkill(add, m_skills.catalog, m_setup, [this](const QString &reference) {
            m_setup.skills.emplace_back(m_workbench.choiceFor(reference)).isEnabled = true;
            showSkills(m_list->count());
        });
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_setup.skills.removeAt(m_list->currentRow());
        showSkills(m_list->currentRow());
    });
    connect(m_up, &QPushButton::clicked, this, [this] { moveSelected(-1); });
    connect(m_down, &QPushButton::clicked, this, [this] { moveSelected(1); });
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem *item) {
        m_setup.skills[m_list->row(item)].isEnabled = item->checkState() == Qt::Checked;
        showSelectedSkill();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &SetupDialog::showSelectedSkill);
    m_skillControls = makeFrame(
        "bare", column({makeLabel(tr("SKILLS, BY PRIORITY"), "section"), Grow{m_list},
                        row({add, m_remove, Stretch(), m_up, m_down}, 4), m_onDemand, m_fallback}));
    return column({m_flow, m_agent, Grow{m_skillControls}});
}

QLayout *SetupDialog::makeModelSection()
{
    m_model->showSetup(m_setup);
    connect(m_model, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                m_setup.provider = provider;
                m_setup.model = model;
                m_model->showSetup(m_setup);
            });
    m_sampling->showValues(samplingParameters(), {.values = samplingToJson(m_setup)});
    return column({makeLabel(tr("MODEL"), "section"), m_model, m_sampling, Stretch()});
}

void SetupDialog::showSkills(int selected)
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const SkillChoice &choice : std::as_const(m_setup.skills))
        (new QListWidgetItem(choiceLabel(choice, m_skills.peek(choice)), m_list))
            ->setCheckState(choice.isEnabled ? Qt::Checked : Qt::Unchecked);
    m_list->setCurrentRow(std::min(std::max(selected, 0), m_list->count() - 1));
    showSelectedSkill();
}

void SetupDialog::showSelectedSkill()
{
    const int row = m_setup.target.flowReference().isEmpty() ? m_list->currentRow() : -1;
    m_remove->setEnabled(row >= 0);
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row < m_list->count() - 1);
    m_useDraft->setVisible(row >= 0 && m_use != Use::Step);

    const SkillChoice choice = m_setup.skills.value(row);
    const Result<ResolvedSkill> loaded = m_skills.load(choice);
    QList<Parameter> parameters = loaded ? loaded->skill.parameters : QList<Parameter>();
    const qsizetype boundCount = parameters.removeIf([&](const Parameter &parameter) {
        return m_use == Use::Step && wholeReference(choice.values[parameter.name].toString());
    });
    m_version->setVisible(row >= 0);
    m_version->setCaption(
        tr("Version: %1")
            .arg(labelOf({.skills = {{choice.reference, choice.usesDraft}}}, m_skills).title));
    m_useDraft->setChecked(choice.usesDraft);
    m_values->showValues(parameters, choice);
    if (!m_setup.target.flowReference().isEmpty())
        m_hint->setText(tr("The model and the settings below are for the steps that have none."));
    else if (row < 0)
        m_hint->setText(tr("With no skill, the model answers by itself."));
    else if (!loaded)
        m_hint->setText(loaded.error().message);
    else
        m_hint->setText(parameters.isEmpty() && boundCount == 0
                            ? tr("This skill has no parameters.")
                            : QString());
}

void SetupDialog::pickFallback()
{
    QList<QuickPicker::Item> items =
        skillItems(m_skills.catalog, &CatalogEntry::isAvailable,
                   [this](const CatalogEntry &entry) { setFallback(entry.skill.name); });
    items.prepend({tr("No fallback"), tr("Answer with no skill"), {}, [this] { setFallback({}); }});
    QuickPicker::open(m_fallback, tr("Search skills"), items);
}

void SetupDialog::setFallback(const QString &reference)
{
    m_setup.fallbackSkill = reference;
    m_fallback->setCaption(reference.isEmpty() ? tr("No fallback skill")
                                               : tr("Fall back on %1").arg(reference));
}

void SetupDialog::pickVersion()
{
    const int row = m_list->currentRow();
    const QString reference = m_setup.skills[row].reference;
    const auto choose = [this, row](const QString &chosen) {
        m_setup.skills[row].reference = chosen;
        m_setup = m_skills.withoutStaleValues(m_setup);
        showSkills(row);
    };
    const QList<QuickPicker::Item> versions = versionItems(m_skills, reference, choose);
    const QString name = m_skills.peekOrEmpty({reference}).name;
    QuickPicker::openSearch(
        m_version, tr("Choose one, or type a range such as ^1.2"), [=, this](const QString &typed) {
            const QString ranged = name + u'@' + typed.trimmed();
            const Result<ResolvedSkill> match = m_skills.peek({ranged});
            if (typed.trimmed().isEmpty() || !match)
                return versions;
            return QList<QuickPicker::Item>{{ranged,
                                             tr("Now %1").arg(match->skill.version),
                                             {},
                                             std::bind_front(choose, ranged)}};
        });
}

void SetupDialog::pickFlow()
{
    QList<QuickPicker::Item> items = flowItems(m_skills.catalog, [this](const QString &path) {
        setFlow(m_skills.catalog.referenceToFlow(path));
    });
    items.prepend(
        {tr("No flow"), tr("One model answers with the skills"), {}, [this] { setFlow({}); }});
    QuickPicker::open(m_flow, tr("Search flows"), items);
}

void SetupDialog::setFlow(const QString &reference)
{
    m_setup.target = Target::flow(reference);
    m_flow->setCaption(reference.isEmpty() ? tr("Skills answer, not a flow")
                                           : tr("The flow %1 answers").arg(flowName(reference)));
    m_skillControls->setEnabled(reference.isEmpty());
    m_agent->setOffersClients(reference.isEmpty());
    m_agent->setVisible(m_use != Use::Step);
    showSelectedSkill();
}

void SetupDialog::moveSelected(int by)
{
    const int row = m_list->currentRow();
    m_setup.skills.move(row, row + by);
    showSkills(row + by);
}

} // namespace sw::ui
