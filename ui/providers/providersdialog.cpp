#include "ui/providers/providersdialog.h"

#include "ui/providers/providerform.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/twolinedelegate.h"

#include <QListWidget>
#include <QMenu>
#include <QStackedWidget>

namespace sw::ui {

ProvidersDialog::ProvidersDialog(Providers &providers, QWidget *parent)
    : QDialog(parent)
    , m_providers(providers)
    , m_list(withTwoLineRows(named(new QListWidget, "providerList", tr("Providers"))))
    , m_form(new ProviderForm(providers))
    , m_formOrHint(new QStackedWidget)
    , m_remove(makeButton(tr("Remove"), "removeProvider"))
    , m_makeDefault(makeButton(tr("Make default"), "makeDefault"))
{
    setWindowTitle(tr("Providers"));
    m_formOrHint->addWidget(makeEmptyState(
        tr("No providers yet"), tr("Add a service or a server that speaks the OpenAI protocol.")));
    m_formOrHint->addWidget(m_form);

    QPushButton *addButton = makeButton(tr("Add…"), "addProvider");
    attachMenu(addButton, [this](QMenu &menu) {
        offerPresets(menu, std::bind_front(&ProvidersDialog::add, this));
    });
    QPushButton *closeButton = makeButton(tr("Close"), "closeProviders");
    QPushButton *saveButton = makeButton(tr("Save"), "saveProvider");
    setLayout(row({column({m_list, row({addButton, m_remove, m_makeDefault})}),
                   Grow{column({Grow{m_formOrHint}, row({Stretch(), closeButton, saveButton})})}},
                  2 * gap, 2 * gap));
    saveButton->setDefault(true);
    resize(800, 400);

    // Queued, because the list is refilled and the view is still handling the click.
    connect(m_list, &QListWidget::currentRowChanged, this, &ProvidersDialog::select,
            Qt::QueuedConnection);
    connect(m_remove, &QPushButton::clicked, this, &ProvidersDialog::removeCurrent);
    connect(m_makeDefault, &QPushButton::clicked, this, &ProvidersDialog::makeCurrentDefault);
    connect(saveButton, &QPushButton::clicked, this, &ProvidersDialog::accept);
    connect(closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(&providers, &Providers::keyStored, this, [this](const Result<> &outcome) {
        const bool wasClosing = std::exchange(m_closesWhenKeyIsStored, false);
        if (!outcome)
            m_form->notice()->tell(Notice::Kind::Warning, outcome.error().message);
        else if (wasClosing)
            QDialog::accept();
    });
    showFirst();
}

void ProvidersDialog::add(const ProviderPreset &preset)
{
    if (!saveForm())
        return;
    showProvider(
        {.name = m_providers.unusedName(preset.name.isEmpty() ? tr("My server") : preset.name),
         .baseUrl = preset.baseUrl,
         .protocol = preset.protocol});
    m_form->setFocus();
}

void ProvidersDialog::offerPresets(QMenu &menu,
                                   const std::function<void(const ProviderPreset &)> &chosen)
{
    for (const ProviderPreset &preset : providerPresets())
        menu.addAction(preset.name, std::bind_front(chosen, preset));
    menu.addSeparator();
    menu.addAction(tr("Other Server…"), std::bind_front(chosen, ProviderPreset()));
}

void ProvidersDialog::accept()
{
    // Stay open until a new key is stored, so that the user sees a keychain error.
    const bool hasNewKey = m_form->hasNewKey();
    if (!saveForm())
        return;
    m_closesWhenKeyIsStored = hasNewKey;
    if (hasNewKey)
        m_form->notice()->tell(Notice::Kind::Info, tr("Storing the key…"));
    else
        QDialog::accept();
}

void ProvidersDialog::reject()
{
    if (!m_form->hasTypedChanges()) {
        QDialog::reject();
        return;
    }
    confirm(this, tr("Discard your changes to “%1”?").arg(m_form->provider().name),
            tr("They have not been saved."), tr("Discard"), [this] { QDialog::reject(); });
}

void ProvidersDialog::showProvider(const Provider &provider)
{
    m_form->edit(provider);
    m_formOrHint->setCurrentWidget(m_form);
    fillList();
}

void ProvidersDialog::showFirst()
{
    if (!m_providers.all().isEmpty()) {
        showProvider(m_providers.all().first());
        return;
    }
    m_form->edit({});
    m_formOrHint->setCurrentIndex(0);
    fillList();
}

void ProvidersDialog::fillList()
{
    const bool isEditing = m_formOrHint->currentWidget() == m_form;
    QList<Provider> shown = m_providers.all();
    if (isEditing && m_form->provider().id.isEmpty())
        shown.append(m_form->provider());

    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const Provider &provider : std::as_const(shown)) {
        auto *item = new QListWidgetItem(provider.name, m_list);
        item->setData(TwoLineDelegate::DetailRole, provider.isLocalModel()
                                                       ? provider.defaultModel
                                                       : provider.baseUrl.authority());
        if (provider.id.isEmpty() || m_list->count() == 1)
            item->setData(TwoLineDelegate::BadgeRole,
                          provider.id.isEmpty() ? tr("not saved") : tr("default"));
        if (provider.id == m_form->provider().id)
            m_list->setCurrentItem(item);
    }
    m_remove->setEnabled(isEditing);
    m_makeDefault->setEnabled(m_list->currentRow() > 0);
}

void ProvidersDialog::select(int row)
{
    if (saveForm() && row >= 0 && row < m_providers.all().size())
        showProvider(m_providers.all().at(row));
}

bool ProvidersDialog::saveForm()
{
    const bool saved =
        m_formOrHint->currentWidget() != m_form || !m_form->hasChanges() || m_form->save();
    fillList();
    return saved;
}

void ProvidersDialog::removeCurrent()
{
    const Provider provider = m_form->provider();
    if (provider.id.isEmpty()) {
        showFirst();
        return;
    }
    const QString detail =
        provider.isLocalModel()
            ? tr("The model's file stays on this computer.")
            : tr("Its key is deleted from the keychain. Conversations are kept.");
    confirm(this, tr("Remove “%1”?").arg(provider.name), detail, tr("Remove"), [this, provider] {
        if (const Result<> removed = m_providers.remove(provider.id); removed)
            showFirst();
        else
            m_form->notice()->tellError(removed.error().message);
    });
}

void ProvidersDialog::makeCurrentDefault()
{
    if (!saveForm())
        return;
    if (const Result<> moved = m_providers.makeDefault(m_form->provider().id); !moved)
        m_form->notice()->tellError(moved.error().message);
    fillList();
}

} // namespace sw::ui
