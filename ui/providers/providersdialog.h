#pragma once

#include "core/llm/providers.h"

#include <QDialog>

class QListWidget;
class QMenu;
class QStackedWidget;

namespace sw::ui {

class ProviderForm;

/// Adds, edits and removes providers. Selecting another provider saves the current one.
class ProvidersDialog final : public QDialog
{
    Q_OBJECT

public:
    ProvidersDialog(Providers &providers, QWidget *parent);

    /// Starts on a new provider. An empty preset is for any other server.
    void add(const ProviderPreset &preset);

    /// Fills `menu` with the presets.
    static void offerPresets(QMenu &menu,
                             const std::function<void(const ProviderPreset &)> &chosen);

    void accept() override;
    void reject() override;

private:
    void showProvider(const Provider &provider);
    void showFirst();
    void fillList();
    void select(int row);
    bool saveForm();
    void removeCurrent();
    void makeCurrentDefault();

    Providers &m_providers;
    QListWidget *m_list;
    ProviderForm *m_form;
    QStackedWidget *m_formOrHint;
    QPushButton *m_remove;
    QPushButton *m_makeDefault;
    bool m_closesWhenKeyIsStored = false;
};

} // namespace sw::ui
