#pragma once

#include <QStringList>

class QJsonValue;
class QNetworkReply;

/// User-facing explanations of failed requests, with the cause and the remedy.
namespace sw {

QString explainNetworkError(const QNetworkReply &reply);
QString explainHttpStatus(const QNetworkReply &reply, const QByteArray &body,
                          const QStringList &secrets);

/// The error message, in any of the shapes that servers use; empty if `json` holds none.
QString serverErrorIn(const QJsonValue &json);

/// Whether an error message says that the input has too many tokens. Servers share no code for
/// that.
bool saysTooLong(const QString &words);
bool mentionsImages(const QString &words);

QString withoutSecrets(QString text, const QStringList &secrets);

/// A server's message made safe to show and store: shortened, and without the key, which some
/// servers echo.
QString quoteServer(QString words, const QStringList &secrets);

/// Like quoteServer(), for an unexpected body: its error message, or else its start.
QString quoteUnexpectedBody(const QByteArray &body, const QStringList &secrets);

} // namespace sw
