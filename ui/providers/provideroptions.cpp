#include "ui/providers/provideroptions.h"

#include "core/base/json.h"
#include "core/skill/parameter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textedit.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace sw::ui {
namespace {

/// Null if the field is empty.
Result<QJsonValue> numberOf(const QLineEdit *field, const ValueRule &rule)
{
    const QString text = field->text().trimmed();
    return Parameter{.rule = rule}
        .resolve(text.isEmpty() ? QJsonValue() : text)
        .map_error([&](const Error &error) {
            return Error{field->accessibleName() + ": " + error.message};
        });
}

} // namespace

ProviderOptions::ProviderOptions()
    : m_headers(named(new GrowingTextEdit(2, 4), "providerHeaders", tr("Headers")))
    , m_proxy(named(new QLineEdit, "providerProxy", tr("Proxy")))
    , m_idleSeconds(named(new QLineEdit, "providerIdle", tr("Seconds of silence")))
    , m_inputPrice(named(new QLineEdit, "providerInputPrice", tr("Price of input")))
    , m_cachedPrice(named(new QLineEdit, "providerCachedPrice", tr("Price of cached input")))
    , m_outputPrice(named(new QLineEdit, "providerOutputPrice", tr("Price of output")))
    , m_callsTools(named(new QCheckBox(tr("Its models call tools")), "providerTools"))
{
    m_headers->setPlaceholderText(tr("Name: value. {key} is the API key, ${NAME} a variable."));
    m_proxy->setPlaceholderText(tr("The system's. Or http://…, socks5://…, none"));
    m_idleSeconds->setPlaceholderText(QString::number(Provider::defaultIdleSeconds));
    m_inputPrice->setPlaceholderText(tr("Input"));
    m_cachedPrice->setPlaceholderText(tr("Cached input"));
    m_outputPrice->setPlaceholderText(tr("Output"));
    m_callsTools->setToolTip(tr("Turn this off for a server that ignores tools. Skills are then "
                                "loaded through plain prompting."));

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(gap);
    form->addRow(tr("Headers"), m_headers);
    form->addRow(tr("Proxy"), m_proxy);
    form->addRow(tr("Give up after (s)"), m_idleSeconds);
    form->addRow(tr("$ per million tokens"), row({m_inputPrice, m_cachedPrice, m_outputPrice}));
    form->addRow(QString(), m_callsTools);

    connect(m_headers, &QPlainTextEdit::textChanged, this, &ProviderOptions::edited);
    connect(m_callsTools, &QCheckBox::clicked, this, &ProviderOptions::edited);
    for (QLineEdit *field : {m_proxy, m_idleSeconds, m_inputPrice, m_cachedPrice, m_outputPrice})
        connect(field, &QLineEdit::textEdited, this, &ProviderOptions::edited);
}

void ProviderOptions::showOptions(const Provider &provider)
{
    m_headers->setPlainText(provider.headers);
    m_proxy->setText(provider.proxy);
    m_idleSeconds->setText(provider.idleSeconds == Provider::defaultIdleSeconds
                               ? QString()
                               : QString::number(provider.idleSeconds));
    m_callsTools->setChecked(provider.callsTools);
    showPrices(provider.modelFacts.value(provider.defaultModel));
}

void ProviderOptions::showPrices(const ModelFacts &facts)
{
    const auto show = [](QLineEdit *field, std::optional<double> price) {
        field->setText(price ? QString::number(*price) : QString());
    };
    show(m_inputPrice, facts.inputPrice);
    show(m_cachedPrice, facts.cacheReadPrice);
    show(m_outputPrice, facts.outputPrice);
}

bool ProviderOptions::hasTypedPrices() const
{
    return m_inputPrice->isModified() || m_cachedPrice->isModified() || m_outputPrice->isModified();
}

Result<Provider> ProviderOptions::applyTo(Provider provider) const
{
    const ValueRule price{.type = ValueType::Number, .minimum = 0};
    const auto idle =
        numberOf(m_idleSeconds,
                 {.type = ValueType::Integer, .minimum = 1, .maximum = Provider::maxIdleSeconds});
    const auto input = numberOf(m_inputPrice, price);
    const auto cached = numberOf(m_cachedPrice, price);
    const auto output = numberOf(m_outputPrice, price);
    for (const auto &number : {idle, input, cached, output}) {
        if (!number)
            return fail(number.error());
    }
    provider.headers = m_headers->text().trimmed();
    provider.proxy = m_proxy->text().trimmed();
    provider.idleSeconds = idle->toInt(Provider::defaultIdleSeconds);
    provider.callsTools = m_callsTools->isChecked();
    ModelFacts &facts = provider.modelFacts[provider.defaultModel];
    facts.inputPrice = numberIn<double>(*input);
    facts.cacheReadPrice = numberIn<double>(*cached);
    facts.outputPrice = numberIn<double>(*output);
    return provider.check().map([&] { return provider; });
}

} // namespace sw::ui
