#include "ui/routing/chooserbar.h"

#include "core/chat/chatsession.h"
#include "core/clients/clientadapter.h"
#include "core/llm/providers.h"
#include "core/run/offers.h"
#include "core/services/services.h"
#include "ui/providers/clientsdialog.h"
#include "ui/providers/modelchooser.h"
#include "ui/providers/modelpicker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace sw::ui {

ChooserBar::ChooserBar(Workbench &workbench)
    : m_workbench(workbench)
    , m_asksModel(named(new QCheckBox(tr("The model chooses")), "modelChooses"))
    , m_catalog(named(new QComboBox, "triggerCatalog", tr("How the skills are offered")))
    , m_model(new ModelPicker(workbench))
    , m_repeats(makeRepeatsBox("triggerRepeats", EvalOptions::maxRepeats))
{
    m_asksModel->setToolTip(
        tr("Otherwise the best of the ranking is taken, and no chat model is asked"));
    m_asksModel->setChecked(true);
    m_repeats->setValue(3);
    m_model->setMaximumWidth(220);
    m_catalog->addItem(tr("from our shortlist"));
    for (const Client *client : measuredClients())
        m_catalog->addItem(tr("from %1's catalog").arg(client->title), QStringList{client->id, {}});
    for (const QString &id : runnableClientIds())
        m_catalog->addItem(tr("inside %1").arg(findClient(id)->title), QStringList{{}, id});
    m_catalog->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_catalog->setMinimumContentsLength(12);
    setLayout(row({m_asksModel, m_catalog, m_model, m_repeats}));

    connect(m_model, &ModelPicker::picked, this,
            [this](const QString &provider, const QString &model) {
                m_picked = Setup{.provider = provider, .model = model};
                showState();
            });
    connect(m_asksModel, &QCheckBox::toggled, this, &ChooserBar::showState);
    connect(m_repeats, &QSpinBox::valueChanged, this, &ChooserBar::changed);
    connect(&workbench.chat(), &ChatSession::setupChanged, this, &ChooserBar::showState);
    showState();
}

Result<Arm> ChooserBar::model() const
{
    return m_workbench.services()
        .providers()
        .find(setup().provider)
        .map([this](const Provider &provider) { return Arm{setup(), provider}; });
}

Result<TriggerPlan> ChooserBar::plan() const
{
    TriggerPlan plan{.skills = m_workbench.skills().skillSet(), .repeats = m_repeats->value()};
    if (!m_asksModel->isChecked())
        return plan;
    return model().map([&](const Arm &arm) {
        const QStringList listerAndHost = m_catalog->currentData().toStringList();
        if (const Client *lister = findClient(listerAndHost.value(0)))
            plan.skills = withCatalog(plan.skills, catalogIn(*lister, plan.skills));
        plan.chooser = arm;
        plan.chooser->setup.target = Target::client(listerAndHost.value(1));
        return plan;
    });
}

QString ChooserBar::runCaption(qsizetype caseCount) const
{
    return m_asksModel->isChecked() ? ui::runCaption(caseCount * m_repeats->value())
                                    : tr("Run by ranking");
}

void ChooserBar::setTesting(bool isTesting)
{
    m_isTesting = isTesting;
    showState();
}

void ChooserBar::showError(Notice &notice, const Error &error)
{
    QList<Notice::Remedy> remedies;
    if (error.code == "no-provider")
        remedies.append(ModelChooser::remedy(m_workbench.services(), this));
    if (error.code == "no-client")
        remedies.append(ClientsDialog::remedy(m_workbench.services().settings(), this));
    if (error.code == "no-provider" && m_isTesting && m_asksModel->isChecked())
        remedies.append({tr("Use the ranking alone"), [this, &notice] {
                             m_asksModel->setChecked(false);
                             notice.clear();
                         }});
    notice.tell(Notice::Kind::Error, error.message, remedies);
}

Setup ChooserBar::setup() const
{
    const Setup &chat = m_workbench.chat().setup();
    return m_picked.value_or(Setup{.provider = chat.provider, .model = chat.model});
}

void ChooserBar::showState()
{
    m_model->showSetup(setup());
    m_asksModel->setVisible(m_isTesting);
    m_catalog->setVisible(m_isTesting && m_asksModel->isChecked());
    m_repeats->setVisible(m_isTesting && m_asksModel->isChecked());
    emit changed();
}

} // namespace sw::ui
