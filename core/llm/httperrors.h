#pragma once

#include <QString>

class QJsonValue;
class QNetworkReply;

/// Turns what went wrong with a request into its cause and remedy.
namespace sw {

QString explainNetworkError(const QNetworkReply &reply);
QString explainHttpStatus(const QNetworkReply &reply, const QByteArray &body, const QString &key);

/// The message in any of the shapes that servers give an error; empty if `json` holds none.
QString serverErrorIn(const QJsonValue &json);

/// A server's words, fit to show and store: short, and without the key, which some servers echo.
QString quoteServer(QString words, const QString &key);

} // namespace sw
