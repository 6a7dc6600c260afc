#include "core/llm/provider.h"

#include "core/base/tr.h"
#include "core/llm/httpcall.h"

#include <QRegularExpression>

namespace sw {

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

const QList<ProviderPreset> &providerPresets()
{
    static const QList<ProviderPreset> presets = {
        {"OpenAI", "https://api.openai.com/v1"},
        {"DeepSeek", "https://api.deepseek.com"},
        {"DashScope", "https://dashscope.aliyuncs.com/compatible-mode/v1"},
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
    static const QRegularExpression requestPath(u"(/chat/completions)?/*$"_s);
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
