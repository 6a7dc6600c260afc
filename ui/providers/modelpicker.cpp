#include "ui/providers/modelpicker.h"

#include "core/llm/providers.h"
#include "core/run/runrequest.h"
#include "core/services/services.h"
#include "ui/providers/modelchooser.h"
#include "ui/providers/providersdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

QString modelLabel(Workbench &workbench, const Setup &setup)
{
    const Result<Provider> provider = workbench.services().providers().find(setup.provider);
    if (!provider)
        return setup.provider.isEmpty() ? ModelPicker::tr("No model")
                                        : ModelPicker::tr("%1 (missing)").arg(setup.provider);
    const Result<ResolvedSkill> first = workbench.skills().skillSet().peek(setup.skills.value(0));
    const QString model =
        chooseModel(setup, first ? first->skill.modelHint : ModelHint(), *provider);
    return model.isEmpty() ? provider->name : model + " · " + provider->name;
}

ModelPicker::ModelPicker(Workbench &workbench)
    : m_workbench(workbench)
{
    named(this, "modelPicker", tr("Model"));
    connect(this, &QPushButton::clicked, this, &ModelPicker::openList);
    connect(&workbench, &Workbench::skillsChanged, this, [this] { showSetup(m_setup); });
    connect(&workbench.services().providers(), &Providers::changed, this,
            [this] { showSetup(m_setup); });
    showSetup({});
}

void ModelPicker::showSetup(const Setup &setup)
{
    m_setup = setup;
    setCaption(modelLabel(m_workbench, setup));
}

void ModelPicker::openList()
{
    const QList<Provider> &providers = m_workbench.services().providers().all();
    const auto pick = [this](const QString &provider, const QString &model) {
        return [this, provider, model] { emit picked(provider, model); };
    };
    QList<QuickPicker::Item> items;
    for (const Provider &provider : providers) {
        const QString detail =
            provider.defaultModel.isEmpty()
                ? tr("No default model")
                : tr("%1, unless the skill asks for another").arg(provider.defaultModel);
        items.append({provider.name,
                      provider.isLocalModel() ? provider.defaultModel : detail,
                      {},
                      pick(provider.name, {})});
    }
    for (const Provider &provider : providers) {
        if (provider.isLocalModel())
            continue;
        for (const QString &model : provider.models)
            items.append({model, {}, provider.name, pick(provider.name, model)});
    }
    items.append({tr("Set up a model…"), {}, {}, [this] {
                      ModelChooser::openIn(m_workbench.services(), window());
                  }});
    items.append({tr("Edit providers…"), {}, {}, [this] {
                      openDialog(new ProvidersDialog(m_workbench.services().providers(), window()));
                  }});
    QuickPicker::open(this, tr("Search models"), items);
}

} // namespace sw::ui
