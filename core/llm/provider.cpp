#include "core/llm/provider.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/llm/httpcall.h"

#include <QRegularExpression>

namespace sw {
namespace {

using Expand = std::function<Result<QString>(const QString &)>;

const QRegularExpression &variablePattern()
{
    static const QRegularExpression pattern(uR"(\$\{(\w+)\})"_s);
    return pattern;
}

Result<QString> readVariable(const QString &name)
{
    const QString value = qEnvironmentVariable(qUtf8Printable(name));
    return value.isEmpty() ? fail(Tr::tr("The variable %1 is not set.").arg(name))
                           : parseKey(value);
}

Result<QString> expanded(const QString &text, const Expand &valueOf)
{
    QList<RangeEdit> edits;
    for (const QRegularExpressionMatch &match : variablePattern().globalMatch(text)) {
        const Result<QString> value = valueOf(match.captured(1));
        if (!value)
            return value;
        edits.append({{match.capturedStart(), match.capturedLength()}, *value});
    }
    return withEdits(text, edits);
}

Result<Headers> parseHeaders(const QString &lines, const QString &key, const Expand &valueOf)
{
    static const QRegularExpression header(uR"(^([\w-]+) *: *([ -~]*)$)"_s);
    static const QRegularExpression ofSecret(u"auth|key|token|secret|cookie|password"_s);
    static const QStringList ours = {"host", "content-length", "content-type", "transfer-encoding",
                                     "accept-encoding"};
    Headers headers;
    for (const QString &line : lines.normalized(QString::NormalizationForm_KC).split(u'\n')) {
        const QRegularExpressionMatch match = header.match(line.trimmed());
        const QString name = match.captured(1).toLower();
        if (line.trimmed().isEmpty())
            continue;
        if (!match.hasMatch() || ours.contains(name))
            return fail(Tr::tr("Write each header as “Name: value” in ASCII, and leave those of "
                               "HTTP itself alone."));
        if (name.contains(ofSecret) && !line.contains(variablePattern()) && !line.contains("{key}"))
            return fail(Tr::tr("Headers are stored and shown. In “%1”, write {key} for the API key "
                               "or ${NAME} for a variable.")
                            .arg(match.captured(1)));
        const Result<QString> value = expanded(match.captured(2), valueOf);
        if (!value)
            return fail(value.error());
        headers.insert(name.toLatin1(), QString(*value).replace("{key}", key).toLatin1());
    }
    return headers;
}

Result<std::optional<QNetworkProxy>> parseProxy(const QString &text, const Expand &valueOf)
{
    if (text.isEmpty() || text == "none")
        return text.isEmpty() ? std::nullopt : std::optional<QNetworkProxy>(QNetworkProxy::NoProxy);
    if (text.contains(u'@')
        && !text.section(u'@', 0, -2).section(u':', -1).contains(variablePattern()))
        return fail(Tr::tr(
            "The proxy's address is stored and shown. Write its password as ${NAME}, a variable."));
    const Result<QString> address =
        expanded(text.normalized(QString::NormalizationForm_KC), [&](const QString &name) {
            return valueOf(name).map([](const QString &value) {
                return QString::fromLatin1(QUrl::toPercentEncoding(value));
            });
        });
    if (!address)
        return fail(address.error());
    const QUrl url(address->contains("://") ? *address : "http://" + *address, QUrl::StrictMode);
    const bool isSocks = url.scheme().startsWith("socks5");
    if (url.host().isEmpty() || url.port() < 0 || (!isSocks && url.scheme() != "http"))
        return fail(Tr::tr(
            "A proxy looks like http://127.0.0.1:7890 or socks5://127.0.0.1:1080, or is “none”."));
    return QNetworkProxy(isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy,
                         url.host(), url.port(), url.userName(), url.password());
}

Result<Endpoint> endpointOf(const Provider &provider, const QString &key, const Expand &valueOf)
{
    Endpoint endpoint{.baseUrl = provider.baseUrl,
                      .key = key,
                      .protocol = provider.protocol,
                      .idleTimeout = std::chrono::seconds(provider.idleSeconds)};
    const Expand remembering = [&](const QString &name) {
        return valueOf(name).map(
            [&](const QString &value) { return endpoint.otherSecrets.emplace_back(value); });
    };
    const Result<Headers> headers = parseHeaders(provider.headers, key, remembering);
    const auto proxy = parseProxy(provider.proxy, remembering);
    if (!headers || !proxy)
        return fail(headers ? proxy.error() : headers.error());
    endpoint.headers = *headers;
    endpoint.headersHoldKey = provider.headers.contains("{key}");
    endpoint.proxy = *proxy;
    return endpoint;
}

} // namespace

void ModelFacts::mergeFrom(const ModelFacts &other)
{
    if (other.inputPrice)
        inputPrice = other.inputPrice;
    if (other.outputPrice)
        outputPrice = other.outputPrice;
    if (other.maxTokens)
        maxTokens = other.maxTokens;
    if (other.cacheReadPrice)
        cacheReadPrice = other.cacheReadPrice;
    if (other.cacheWritePrice)
        cacheWritePrice = other.cacheWritePrice;
}

std::optional<double> ModelFacts::costOf(const Usage &usage) const
{
    if (!inputPrice || !outputPrice)
        return {};
    const qint64 uncached = usage.inputTokens - usage.cacheReadTokens - usage.cacheWriteTokens;
    return (double(uncached) * *inputPrice
            + double(usage.cacheReadTokens) * cacheReadPrice.value_or(*inputPrice)
            + double(usage.cacheWriteTokens) * cacheWritePrice.value_or(*inputPrice)
            + double(usage.outputTokens) * *outputPrice)
           / 1e6;
}

ModelFacts Provider::factsOf(const QString &model) const
{
    const ModelFacts given = modelFacts.value(model);
    ModelFacts facts;
    if (protocol == Protocol::Anthropic && given.inputPrice)
        facts = {.cacheReadPrice = 0.1 * *given.inputPrice,
                 .cacheWritePrice = 1.25 * *given.inputPrice};
    facts.mergeFrom(given);
    return facts;
}

QString Provider::keyAccount() const
{
    return id + u' ' + baseUrl.toString(QUrl::RemovePath | QUrl::RemoveQuery);
}

Result<QString> Provider::keyFromEnvironment() const
{
    if (keyVariable.isEmpty())
        return QString();
    const QString value = qEnvironmentVariable(qUtf8Printable(keyVariable));
    if (value.isEmpty())
        return fail(
            Tr::tr("The variable %1, which should hold the API key, is not set.").arg(keyVariable));
    return parseKey(value);
}

Result<> Provider::check() const
{
    return endpointOf(*this, {}, [](const QString &name) { return name; })
        .map([](const Endpoint &) {});
}

Result<Endpoint> Provider::endpoint(const QString &key) const
{
    return endpointOf(*this, key, readVariable);
}

const QList<ProviderPreset> &providerPresets()
{
    static const QList<ProviderPreset> presets = {
        {"OpenAI", "https://api.openai.com/v1", Protocol::Responses},
        {"Anthropic", "https://api.anthropic.com", Protocol::Anthropic},
        {"Azure", "https://RESOURCE.openai.azure.com/openai/v1"},
        {"DeepSeek", "https://api.deepseek.com"},
        {"DashScope", "https://dashscope.aliyuncs.com/compatible-mode/v1"},
        {"DashScope Singapore", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"},
        {"Gemini", "https://generativelanguage.googleapis.com/v1beta/openai"},
        {"OpenRouter", "https://openrouter.ai/api/v1"},
        {"Ollama", "http://localhost:11434/v1"},
        {"LM Studio", "http://localhost:1234/v1"},
        {"llama.cpp", "http://127.0.0.1:8080/v1"},
        {"vLLM", "http://localhost:8000/v1"},
    };
    return presets;
}

Result<QUrl> parseBaseUrl(const QString &text)
{
    static const QRegularExpression requestPath(u"(/chat/completions|/responses|/messages)?/*$"_s);
    static const QRegularExpression secretInQuery(u"(key|token)="_s,
                                                  QRegularExpression::CaseInsensitiveOption);

    const QString typed = text.normalized(QString::NormalizationForm_KC).trimmed();
    const bool hasScheme = typed.contains("://");
    QUrl url(hasScheme ? typed : "https://" + typed, QUrl::StrictMode);
    if (!hasScheme && isLoopback(url))
        url.setScheme("http");

    if (!url.isValid() || url.host().isEmpty()
        || (url.scheme() != "http" && url.scheme() != "https"))
        return fail(Tr::tr("The address must look like https://api.example.com/v1."));
    if (!url.userInfo().isEmpty() || url.query().contains(secretInQuery))
        return fail(
            Tr::tr("Take the password or key out of the address: addresses are stored and shown."));
    if (url.host() == "resource.openai.azure.com")
        return fail(
            Tr::tr("Replace RESOURCE in the address with the name of your Azure resource."));
    url.setPath(url.path().remove(requestPath));
    return url.adjusted(QUrl::RemoveFragment);
}

Result<QString> parseKey(const QString &text)
{
    const QString key = text.trimmed();
    if (!std::ranges::all_of(key, [](QChar c) { return c >= u' ' && c <= u'~'; }))
        return fail(Tr::tr(
            "The API key holds a line break or a character that is not ASCII. Copy it again."));
    return key;
}

} // namespace sw
