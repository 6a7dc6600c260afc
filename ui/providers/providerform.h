#pragma once

#include "core/llm/providers.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace sw::ui {

class ElidedLabel;
class Fold;
class Notice;
class ProviderOptions;

/// The fields of one provider, with a connection test that uses their current values.
class ProviderForm final : public QWidget
{
    Q_OBJECT

public:
    explicit ProviderForm(Providers &providers);

    /// A provider without an id is new.
    void edit(const Provider &provider);
    const Provider &provider() const { return m_provider; }

    /// True for a new provider, a fresh list of models, or typed changes.
    bool hasChanges() const { return m_isUnsaved || m_hasTypedChanges; }
    bool hasTypedChanges() const { return m_hasTypedChanges; }
    bool hasNewKey() const;

    /// Returns false, and shows why, if the fields cannot be saved.
    bool save();

    Notice *notice() const { return m_notice; }

private:
    Result<Provider> typedProvider() const;
    void showKeyState();
    void showModels(const QStringList &models);
    void testConnection();
    void testEndpoint(const Result<Endpoint> &endpoint);
    void endTest();

    Providers &m_providers;
    Provider m_provider;
    bool m_isUnsaved = false;
    bool m_hasTypedChanges = false;
    QFormLayout *m_form;
    QLineEdit *m_name;
    QLineEdit *m_address;
    QComboBox *m_protocol;
    QLineEdit *m_key;
    QLineEdit *m_keyVariable;
    ElidedLabel *m_modelFile;
    QComboBox *m_model;
    ProviderOptions *m_options;
    Fold *m_optionsFold;
    QPushButton *m_test;
    Notice *m_notice;
    QPointer<QObject> m_testUnderWay; ///< Deleting it cancels the test.
};

} // namespace sw::ui
