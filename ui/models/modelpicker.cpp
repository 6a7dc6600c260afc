#include "ui/models/modelpicker.h"

#include "ui/models/modelchooser.h"
#include "ui/models/providersdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/quickpicker.h"

namespace sw::ui {

QString modelLabel(const Providers &providers, const Setup &setup)
{
    const Result<Provider> provider = providers.find(setup.provider);
    if (!provider)
        return setup.provider.isEmpty() ? ModelPicker::tr("No model")
                                        : ModelPicker::tr("%1 (missing)").arg(setup.provider);
    return setup.model.isEmpty() ? provider->name : setup.model + " · " + provider->name;
}

ModelPicker::ModelPicker(Workspace &workspace)
    : m_workspace(workspace)
{
    named(this, "modelPicker", tr("Model"));
    connect(this, &QPushButton::clicked, this, &ModelPicker::openList);
    connect(&workspace.providers(), &Providers::changed, this, [this] { showSetup(m_setup); });
    showSetup({});
}

void ModelPicker::showSetup(const Setup &setup)
{
    m_setup = setup;
    setCaption(modelLabel(m_workspace.providers(), setup));
}

void ModelPicker::openList()
{
    const QList<Provider> &providers = m_workspace.providers().all();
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
    items.append(
        {tr("Set up a model…"), {}, {}, [this] { ModelChooser::openIn(m_workspace, window()); }});
    items.append({tr("Edit providers…"), {}, {}, [this] {
                      openDialog(new ProvidersDialog(m_workspace.providers(), window()));
                  }});
    for (const Provider &provider : providers) {
        for (const QString &model : provider.isLocalModel() ? QStringList() : provider.models)
            items.append({model, {}, provider.name, pick(provider.name, model)});
    }
    QuickPicker::open(this, tr("Search models"), items);
}

} // namespace sw::ui
