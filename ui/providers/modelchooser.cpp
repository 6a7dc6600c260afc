#include "ui/providers/modelchooser.h"

#include "core/services/services.h"
#include "ui/providers/clientsdialog.h"
#include "ui/providers/localmodelcard.h"
#include "ui/providers/providersdialog.h"
#include "ui/providers/runningserverscard.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QScrollArea>

namespace sw::ui {

ModelChooser::ModelChooser(Services &services)
    : m_providers(services.providers())
    , m_notice(new Notice("chooserNotice"))
{
    auto *servers = new RunningServersCard(services.settings());
    auto *local =
        new LocalModelCard(m_providers, recommendedModel(), services.home().modelsFolder());
    QLayout *cards = column({makeLabel(tr("Choose a model"), "title"), m_notice, servers,
                             makeKeyCard(), local, Stretch()},
                            gap, padding);
    setLayout(column({makeScrollArea(cards)}));

    connect(servers, &RunningServersCard::chosen, this,
            [this](const Provider &server) { adopt(m_providers.addServer(server)); });
    connect(local, &LocalModelCard::ready, this,
            [this](const Provider &provider) { adopt(provider); });
}

void ModelChooser::openIn(Services &services, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    auto *chooser = new ModelChooser(services);
    dialog->setWindowTitle(tr("Set Up a Model"));
    dialog->setLayout(column({chooser}));
    dialog->resize(460, 540);
    connect(chooser, &ModelChooser::chosen, dialog, &QDialog::accept);
    openDialog(dialog);
}

Notice::Remedy ModelChooser::remedy(Services &services, QWidget *parent)
{
    return {tr("Set up a model…"), [&services, parent] { openIn(services, parent); }};
}

void ModelChooser::report(Notice &notice, const Result<> &outcome, Services &services)
{
    if (!outcome && outcome.error().code == "no-provider")
        notice.tell(Notice::Kind::Error, outcome.error().message,
                    {remedy(services, notice.window())});
    else if (!outcome && outcome.error().code == "no-client")
        notice.tell(Notice::Kind::Error, outcome.error().message,
                    {ClientsDialog::remedy(services.settings(), notice.window())});
    else
        notice.report(outcome);
}

QWidget *ModelChooser::makeKeyCard()
{
    QPushButton *button = makeButton(tr("Add an API key…"), "addApiKey");
    attachMenu(button, [this](QMenu &menu) {
        ProvidersDialog::offerPresets(menu, [this](const ProviderPreset &preset) {
            auto *dialog = new ProvidersDialog(m_providers, window());
            connect(dialog, &QDialog::accepted, this, &ModelChooser::chosen);
            openDialog(dialog)->add(preset);
        });
    });
    return makeFrame("card", column({makeLabel(tr("An online service"), "strong"),
                                     makeLabel(tr("OpenAI, DeepSeek, DashScope and others. The key "
                                                  "stays in your system keychain."),
                                               "muted"),
                                     row({button, Stretch()})},
                                    gap, padding));
}

void ModelChooser::adopt(const Result<Provider> &provider)
{
    const Result<> adopted = provider.and_then(
        [this](const Provider &saved) { return m_providers.makeDefault(saved.id); });
    if (adopted)
        emit chosen();
    else
        m_notice->tellError(adopted.error().message);
}

} // namespace sw::ui
