#pragma once

#include <QStringList>

class QJsonValue;
class QNetworkReply;

/// Turns what went wrong with a request into its cause and remedy.
namespace sw {

QString explainNetworkError(const QNetworkReply &reply);
QString explainHttpStatus(const QNetworkReply &reply, const QByteArray &body,
                          const QStringList &secrets);

/// The message in any of the shapes that servers give an error; empty if `json` holds none.
QString serverErrorIn(const QJsonValue &json);

/// Servers have no common code for a text with too many tokens, only their words.
bool saysTooLong(const QString &words);

QString withoutSecrets(QString text, const QStringList &secrets);

/// A server's words, fit to show and store: short, and without the key, which some servers echo.
QString quoteServer(QString words, const QStringList &secrets);

/// Likewise for a body that is not what was asked for: its error, or else how it starts.
QString quoteUnexpectedBody(const QByteArray &body, const QStringList &secrets);

} // namespace sw
