#pragma once

#include "core/base/result.h"

#include <QNetworkProxy>
#include <QTimer>

#include <QMap>
#include <QUrl>
#include <chrono>
#include <functional>

class QNetworkReply;

namespace sw {

bool isLoopback(const QUrl &url);

using Headers = QMap<QByteArray, QByteArray>; ///< By lower-case name.

struct HttpRequest
{
    QUrl url;
    Headers headers;
    QStringList secrets; ///< Redacted from messages. If any, redirects are not followed.
    QByteArray json;     ///< Makes the request a POST.
    std::optional<QNetworkProxy> proxy; ///< If unset, the system's, except for loopback.
    qint64 resumeFrom = 0;
    bool followsRedirects = false;
    std::chrono::milliseconds idleTimeout = std::chrono::minutes(1);

    /// The request line and headers, with the secrets redacted.
    QString head() const;
};

/// The response to a failed request.
struct HttpFailure
{
    int status = 0;
    bool isRefused = false; ///< The connection was refused, so nothing was sent.
    Headers headers;
    QByteArray body;
};

/// One HTTP exchange, without the QNetworkAccessManager defaults that harm an LLM client: a key
/// never follows a redirect, a POST is sent once, and no call waits for another's connection.
class HttpCall final : public QObject
{
    Q_OBJECT

public:
    HttpCall(const HttpRequest &request, QObject *parent);
    ~HttpCall() override;

    int status() const;
    QString contentType() const;
    QByteArray header(const QByteArray &name) const;
    HttpFailure failure() const;

    /// Closes the connection. No signal follows.
    void cancel();

signals:
    /// A piece of the body of a successful response.
    void received(const QByteArray &bytes);

    /// The error code is "cut" if the connection broke during a successful response. For a body
    /// without a stated length Qt reports this inconsistently, so check the content too.
    void finished(const sw::Result<> &outcome);

private:
    bool isSuccessful() const { return status() / 100 == 2; }
    void read();
    void finish(const Result<> &outcome);
    Result<> outcomeAtEnd() const;

    const HttpRequest m_request;
    QNetworkReply *m_reply = nullptr;
    QTimer m_idleTimer;
    QByteArray m_errorBody;
    bool m_isRefused = false;
    bool m_isOver = false;
};

/// Fetches a whole JSON body within the size limit. `done` is called later, unless `context` is
/// destroyed first. The second overload also passes the response to a failed request.
void fetchBody(const HttpRequest &request, QObject *context,
               std::function<void(const Result<QByteArray> &)> done);
void fetchBody(const HttpRequest &request, QObject *context,
               std::function<void(const Result<QByteArray> &, const HttpFailure &)> done);

} // namespace sw
