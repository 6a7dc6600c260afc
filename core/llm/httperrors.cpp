#include "core/llm/httperrors.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QNetworkReply>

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
    return error["message"].toString().isEmpty() ? QString::fromUtf8(compactJson(error))
                                                 : error["message"].toString();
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
    words = withoutSecrets(words, secrets).simplified();
    return words.size() > maxLength ? words.first(maxLength) + u'…' : words;
}

QString quoteUnexpectedBody(const QByteArray &body, const QStringList &secrets)
{
    constexpr qsizetype startLength = 80;
    const QString error = serverErrorIn(parseJson(body).value_or(QJsonValue()));
    // The secrets go before the cut, which could leave a part of one.
    return quoteServer(error.isEmpty()
                           ? withoutSecrets(QString::fromUtf8(body), secrets).left(startLength)
                           : error,
                       secrets);
}

} // namespace sw
