#include "ui/providers/providerform.h"

#include "core/llm/connectiontest.h"
#include "ui/providers/provideroptions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

namespace sw::ui {

ProviderForm::ProviderForm(Providers &providers)
    : m_providers(providers)
    , m_form(new QFormLayout)
    , m_name(named(new QLineEdit, "providerName"))
    , m_address(named(new QLineEdit, "providerAddress"))
    , m_protocol(named(new QComboBox, "providerProtocol"))
    , m_key(named(new QLineEdit, "providerKey"))
    , m_keyVariable(named(new QLineEdit, "providerKeyVariable"))
    , m_modelFile(new ElidedLabel)
    , m_model(named(new QComboBox, "providerModel"))
    , m_options(new ProviderOptions)
    , m_optionsFold(new Fold(tr("More options"), [this] { return column({m_options}); }))
    , m_test(makeButton(tr("Test connection"), "testConnection"))
    , m_notice(new Notice("providerNotice"))
{
    m_address->setPlaceholderText("https://api.example.com/v1");
    m_protocol->addItems(protocolTitles());
    // Opening the fold makes it the parent of the options, which are also read while it is closed.
    m_optionsFold->setOpen(true);
    m_key->setEchoMode(QLineEdit::Password);
    m_keyVariable->setPlaceholderText(tr("Optional, such as OPENAI_API_KEY"));
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_model->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_model->completer()->setFilterMode(Qt::MatchContains);
    m_model->completer()->popup()->setStyleSheet(themeStyleSheet()); // It has no parent.
    m_model->lineEdit()->setPlaceholderText(tr("Test the connection to list the models"));

    m_form->setSpacing(gap);
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("&Address"), m_address);
    m_form->addRow(tr("&Protocol"), m_protocol);
    m_form->addRow(tr("API &key"), m_key);
    m_form->addRow(tr("Or key &variable"), m_keyVariable);
    m_form->addRow(tr("Model file"), m_modelFile);
    m_form->addRow(tr("Default &model"), m_model);
    QScrollArea *fields = makeScrollArea(column({m_form, m_optionsFold, Stretch()}));
    setLayout(column({Grow{fields}, m_notice, row({Stretch(), m_test})}));
    // A timer, so that the layout has made room by then.
    connect(m_optionsFold, &Fold::opened, this, [this, fields] {
        QTimer::singleShot(50, this, [this, fields] {
            if (m_optionsFold->isAncestorOf(focusWidget()))
                fields->ensureWidgetVisible(m_options);
        });
    });

    for (QLineEdit *field : {m_name, m_address, m_key, m_keyVariable, m_model->lineEdit()})
        connect(field, &QLineEdit::textChanged, this, [this] { m_hasTypedChanges = true; });
    // A test result is valid only for the server and key that it used.
    for (QLineEdit *field : {m_address, m_key, m_keyVariable})
        connect(field, &QLineEdit::textEdited, this, &ProviderForm::endTest);
    connect(m_address, &QLineEdit::textChanged, this, &ProviderForm::showKeyState);
    const auto changed = [this] {
        m_hasTypedChanges = true;
        endTest();
    };
    connect(m_protocol, &QComboBox::activated, this, changed);
    connect(m_options, &ProviderOptions::edited, this, changed);
    connect(m_model, &QComboBox::currentTextChanged, this, [this](const QString &model) {
        if (!m_options->hasTypedPrices())
            m_options->showPrices(m_provider.modelFacts.value(model));
    });
    connect(m_test, &QPushButton::clicked, this, &ProviderForm::testConnection);
}

void ProviderForm::edit(const Provider &provider)
{
    endTest();
    m_provider = provider;
    m_name->setText(provider.name);
    m_address->setText(provider.baseUrl.toString());
    m_key->clear();
    m_keyVariable->setText(provider.keyVariable);
    m_modelFile->setFullText(provider.modelFile);
    showModels(provider.models);
    m_model->setEditText(provider.defaultModel);
    m_protocol->setCurrentIndex(int(provider.protocol));
    m_options->showOptions(provider);
    m_optionsFold->setOpen(!provider.headers.isEmpty() || !provider.proxy.isEmpty());
    m_optionsFold->setVisible(!provider.isLocalModel());
    showKeyState();

    for (QWidget *field :
         std::initializer_list<QWidget *>{m_address, m_protocol, m_key, m_keyVariable, m_model})
        m_form->setRowVisible(field, !provider.isLocalModel());
    m_form->setRowVisible(m_modelFile, provider.isLocalModel());
    m_isUnsaved = provider.id.isEmpty();
    m_hasTypedChanges = false;
    setFocusProxy(provider.baseUrl.isEmpty() ? m_name : m_key);
}

bool ProviderForm::hasNewKey() const
{
    return !m_key->text().trimmed().isEmpty();
}

bool ProviderForm::save()
{
    const Result<Provider> saved = typedProvider().and_then([this](const Provider &typed) {
        return m_providers.save(typed, *parseKey(m_key->text()));
    });
    if (saved)
        edit(*saved);
    else
        m_notice->tellError(saved.error().message);
    return saved.has_value();
}

Result<Provider> ProviderForm::typedProvider() const
{
    Provider typed = m_provider;
    typed.name = m_name->text();
    if (typed.isLocalModel())
        return typed;

    const Result<QUrl> url = parseBaseUrl(m_address->text());
    if (const Result<QString> key = parseKey(m_key->text()); !url || !key)
        return fail(url ? key.error() : url.error());
    typed.baseUrl = *url;
    typed.keyVariable = m_keyVariable->text().trimmed();
    if (hasNewKey() && !typed.keyVariable.isEmpty())
        return fail(tr("Give either a key or the name of a variable, not both."));
    typed.hasStoredKey = typed.hasStoredKey && typed.keyAccount() == m_provider.keyAccount();
    typed.defaultModel = m_model->currentText().trimmed();
    typed.protocol = Protocol(m_protocol->currentIndex());
    return m_options->applyTo(typed);
}

void ProviderForm::showKeyState()
{
    Provider typed = m_provider;
    typed.baseUrl = parseBaseUrl(m_address->text()).value_or(QUrl());
    if (!m_provider.hasStoredKey)
        m_key->setPlaceholderText(tr("Kept in the system keychain. Local servers need none."));
    else if (typed.keyAccount() == m_provider.keyAccount())
        m_key->setPlaceholderText(tr("A key is stored. Type to replace it."));
    else
        m_key->setPlaceholderText(tr("The address changed, so enter the key again."));
}

void ProviderForm::showModels(const QStringList &models)
{
    const QString chosen = m_model->currentText();
    m_provider.models = models;
    const QSignalBlocker blocker(m_model->lineEdit());
    m_model->clear();
    m_model->addItems(models);
    m_model->setEditText(chosen.isEmpty() && models.size() == 1 ? models.first() : chosen);
}

void ProviderForm::testConnection()
{
    endTest();
    const Result<Provider> typed = typedProvider();
    if (!typed) {
        m_notice->tellError(typed.error().message);
        return;
    }

    m_testUnderWay = new QObject(this);
    m_notice->tell(Notice::Kind::Info, tr("Testing…"), {{tr("Stop"), [this] { endTest(); }}});
    if (hasNewKey())
        testEndpoint(typed->endpoint(*parseKey(m_key->text())));
    else
        m_providers.open(*typed, m_testUnderWay,
                         std::bind_front(&ProviderForm::testEndpoint, this));
}

void ProviderForm::testEndpoint(const Result<Endpoint> &endpoint)
{
    if (!endpoint) {
        m_notice->tellError(endpoint.error().message);
        return;
    }

    auto *test = new ConnectionTest(*endpoint, m_model->currentText().trimmed(), m_testUnderWay);
    connect(test, &ConnectionTest::modelsListed, this, [this](const ModelList &models) {
        if (!m_provider.isLocalModel()) {
            // Keep the facts that the user typed unless the server reports its own.
            m_provider.modelFacts = typedProvider().value_or(m_provider).modelFacts;
            for (auto listed = models.facts.begin(); listed != models.facts.end(); ++listed)
                m_provider.modelFacts[listed.key()].mergeFrom(*listed);
            showModels(models.names);
            m_options->showPrices(m_provider.modelFacts.value(m_model->currentText()));
            m_isUnsaved = true;
        }
    });
    connect(test, &ConnectionTest::finished, this, [this](const Result<QString> &model) {
        if (!model)
            m_notice->tellError(model.error().message);
        else if (!model->isEmpty())
            m_notice->tell(Notice::Kind::Success, tr("Connected: %1 answered.").arg(*model));
        else if (m_provider.models.isEmpty())
            m_notice->tell(Notice::Kind::Warning, tr("The server answers, but it has no models."));
        else
            m_notice->tell(Notice::Kind::Info, tr("The server lists %L1 models. Choose one and "
                                                  "test again to check that it answers.")
                                                   .arg(m_provider.models.size()));
    });
}

void ProviderForm::endTest()
{
    delete m_testUnderWay;
    m_notice->clear();
}

} // namespace sw::ui
