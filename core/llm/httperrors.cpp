#include "core/llm/httperrors.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QNetworkReply>
#include <QRegularExpression>

namespace sw {
namespace {

QString causeOfStatus(const QNetworkReply &reply, int status, const QStringList &secrets)
{
    const QString server = reply.url().authority();
    if (status / 100 == 3) {
        const QUrl target = reply.url().resolved(
            reply.attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl());
        return Tr::tr("%1 redirects to %2. Requests and keys follow no redirect; if you trust that "
                      "address, use it for the provider.")
            .arg(server,
                 quoteServer(target.toString(QUrl::RemoveQuery | QUrl::RemoveUserInfo), secrets));
    }
    switch (status) {
    case 401:
        return secrets.isEmpty()
                   ? Tr::tr("%1 needs an API key.").arg(server)
                   : Tr::tr("%1 refused the API key. Check the provider's key.").arg(server);
    case 402:
        return Tr::tr("%1 asks for payment. Check the account's credit.").arg(server);
    case 403:
        return Tr::tr("%1 does not allow this request.").arg(server);
    case 404:
        return Tr::tr("%1 has no such address or model. Check both.").arg(server);
    case 429:
        return Tr::tr("%1 reports a rate limit or an exhausted quota.").arg(server);
    default:
        return status >= 500 ? Tr::tr("%1 failed or is overloaded. Try again later.").arg(server)
                             : Tr::tr("%1 rejected the request.").arg(server);
    }
}

} // namespace

QString explainNetworkError(const QNetworkReply &reply)
{
    const QString server = reply.url().authority();
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
        return Tr::tr("%1 refused the connection. Check that the server is running.").arg(server);
    case QNetworkReply::HostNotFoundError:
        return Tr::tr("%1 was not found. Check the address and your network.").arg(server);
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return Tr::tr("The proxy for %1 cannot be used: %2.").arg(server, reply.errorString());
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        return Tr::tr("%1 closed the connection without answering. The request was not repeated.")
            .arg(server);
    default:
        return Tr::tr("%1 cannot be reached: %2").arg(server, reply.errorString());
    }
}

QString explainHttpStatus(const QNetworkReply &reply, const QByteArray &body,
                          const QStringList &secrets)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    QString words;
    if (const Result<QJsonValue> json = parseJson(body))
        words = serverErrorIn(*json);
    if (words.isEmpty() && !body.trimmed().startsWith('<'))
        words = QString::fromUtf8(body);
    words = quoteServer(words, secrets);

    const QString cause = causeOfStatus(reply, status, secrets);
    return words.isEmpty() ? u"%1 (HTTP %2)"_s.arg(cause, QString::number(status))
                           : u"%1 (HTTP %2: %3)"_s.arg(cause, QString::number(status), words);
}

QString serverErrorIn(const QJsonValue &json)
{
    const QJsonValue error = (json.isArray() ? json[0] : json)["error"];
    if (error.isString())
        return error.toString();
    if (error.toObject().isEmpty())
        return {};
    const QString message = error["message"].toString();
    if (message.isEmpty())
        return QString::fromUtf8(compactJson(error));
    // OpenRouter's own message says only that the provider behind it failed.
    const QJsonValue raw = error["metadata"]["raw"];
    const QString rawText = raw.isObject() ? QString::fromUtf8(compactJson(raw)) : raw.toString();
    if (rawText.isEmpty())
        return message;
    const QJsonValue inner = parseJson(rawText.toUtf8()).value_or(QJsonValue());
    const QString words =
        (inner.isArray() ? inner[0] : inner)["error"]["message"].toString(rawText);
    const QString provider = error["metadata"]["provider_name"].toString();
    return message + (provider.isEmpty() ? QString() : " (" + provider + u')') + ": " + words;
}

bool saysTooLong(const QString &words)
{
    static const QRegularExpression phrases(
        u"too (?:long|large|many tokens)|context (?:length|size|window)|input length"
        u"|(?:less|fewer|more) than \\d+ tokens|(?:max|maximum)\\b.{0,30}\\btokens|过长|长度"_s,
        QRegularExpression::CaseInsensitiveOption);
    return words.contains(phrases);
}

bool mentionsImages(const QString &words)
{
    static const QRegularExpression phrases(u"image|vision|multi-?modal|图片|图像"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return words.contains(phrases);
}

QString withoutSecrets(QString text, const QStringList &secrets)
{
    for (const QString &secret : secrets) {
        if (!secret.isEmpty())
            text.replace(secret, "[key]"_L1);
    }
    return text;
}

QString quoteServer(QString words, const QStringList &secrets)
{
    constexpr int maxLength = 500;
    return abridged(withoutSecrets(std::move(words), secrets).simplified(), maxLength);
}

QString quoteUnexpectedBody(const QByteArray &body, const QStringList &secrets)
{
    constexpr qsizetype startLength = 80;
    const QString error = serverErrorIn(parseJson(body).value_or(QJsonValue()));
    // Redact before truncating, or part of a secret could remain.
    return quoteServer(
        error.isEmpty()
            ? firstCodePoints(withoutSecrets(QString::fromUtf8(body), secrets), startLength)
            : error,
        secrets);
}

} // namespace sw
