#include "ui/routing/routesettingsdialog.h"

#include "core/library/library.h"
#include "core/llm/gguf.h"
#include "core/llm/providers.h"
#include "core/route/router.h"
#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/dropdown.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace sw::ui {

RouteSettingsDialog::RouteSettingsDialog(Services &services, QWidget *parent)
    : QDialog(parent)
    , m_services(services)
    , m_settings(services.router().settings())
    , m_synonyms(named(new TextEdit, "synonyms", tr("Synonyms")))
    , m_source(named(new Dropdown, "embeddingSource", tr("Where the embedding model runs")))
    , m_model(named(new QComboBox, "embeddingModel", tr("Embedding model")))
    , m_routesExamples(named(new QCheckBox(tr("Route to the examples too, beside my own skills")),
                             "routesExamples"))
    , m_notice(new Notice("routeSettingsNotice"))
{
    setWindowTitle(tr("Routing Settings"));
    m_synonyms->setPlainText(m_settings.synonyms);
    m_synonyms->setPlaceholderText(tr("invoice, bill, 发票\npull request, PR"));
    m_synonyms->setTabChangesFocus(true);
    m_model->setEditable(true);
    m_routesExamples->setChecked(services.library().routesExamples());
    m_model->lineEdit()->setPlaceholderText(tr("Its model, such as text-embedding-3-small"));
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelRouteSettings");
    QPushButton *save = makeButton(tr("Save"), "saveRouteSettings");
    setLayout(column(
        {m_routesExamples, makeLabel(tr("SYNONYMS"), "section"),
         makeLabel(tr("Words that mean the same, a group on each line. A request with one of them "
                      "also finds the others."),
                   "hint"),
         Grow{m_synonyms}, makeLabel(tr("EMBEDDING MODEL"), "section"),
         makeLabel(
             tr("It ranks by meaning as well as by words. It is sent the skills' descriptions, the "
                "start of their instructions, the requests of their examples and trigger cases, "
                "and each message that is routed."),
             "hint"),
         row({m_source, Grow{m_model}, Stretch()}), m_notice, row({Stretch(), cancel, save})},
        gap, 2 * gap));
    save->setDefault(true);
    resize(600, 460);

    attachMenu(m_source, std::bind_front(&RouteSettingsDialog::offerSources, this));
    connect(save, &QPushButton::clicked, this, &RouteSettingsDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    setSource(m_settings.embeddingFile, m_settings.embeddingProviderId);
    m_model->setCurrentText(m_settings.embeddingModel);
}

void RouteSettingsDialog::accept()
{
    m_settings.synonyms = m_synonyms->text();
    m_settings.embeddingModel = m_model->currentText().trimmed();
    Result<> saved = m_services.router().save(m_settings);
    if (Library &library = m_services.library();
        saved && library.routesExamples() != m_routesExamples->isChecked())
        saved = library.setRoutesExamples(m_routesExamples->isChecked());
    if (saved)
        QDialog::accept();
    else
        m_notice->tellError(saved.error().message);
}

void RouteSettingsDialog::offerSources(QMenu &menu)
{
    menu.addAction(tr("None"), this, [this] { setSource({}, {}); });
    for (const Provider &provider : m_services.providers().all()) {
        if (!provider.isLocalModel() && provider.protocol != Protocol::Anthropic)
            menu.addAction(plainCaption(provider.name), this,
                           [this, id = provider.id] { setSource({}, id); });
    }
    menu.addAction(tr("A Model File…"), this, [this] {
        chooseFile(this, tr("Choose an Embedding Model"), tr("Models (*.gguf)"),
                   [this](const QString &file) {
                       const Result<> valid = checkModelFile(file);
                       if (valid)
                           setSource(file, {});
                       else
                           m_notice->tellError(valid.error().message);
                   });
    });
}

void RouteSettingsDialog::setSource(const QString &file, const QString &providerId)
{
    const QList<Provider> &providers = m_services.providers().all();
    const Provider provider = providers.value(
        std::ranges::find(providers, providerId, &Provider::id) - providers.begin());
    m_settings.embeddingFile = file;
    m_settings.embeddingProviderId = provider.id;
    if (!file.isEmpty())
        m_source->setCaption(file.section(u'/', -1));
    else
        m_source->setCaption(provider.id.isEmpty() ? tr("None") : provider.name);
    m_model->clear();
    m_model->addItems(provider.models);
    m_model->setCurrentText(provider.models.filter("embed", Qt::CaseInsensitive).value(0));
    m_model->setVisible(!provider.id.isEmpty());
    m_notice->clear();
}

} // namespace sw::ui
