#pragma once

#include "core/base/result.h"

#include <QNetworkAccessManager>
#include <QTimer>

#include <chrono>

namespace sw {

bool isLoopback(const QUrl &url);

/// Whether a call with that `outcome` brought all of its JSON `body`. After a cut, the JSON shows
/// by itself whether it is whole.
bool isWholeJsonBody(const Result<> &outcome, const QByteArray &body);

struct HttpRequest
{
    QUrl url;
    QString key;     ///< Sent as a bearer token.
    QByteArray json; ///< Makes the request a POST.
    qint64 resumeFrom = 0;
    bool followsRedirects = false; ///< Never with a key.
    /// Generous, because a local model may be loading or reading a long prompt.
    std::chrono::milliseconds idleTimeout = std::chrono::minutes(10);
};

/// One HTTP exchange, without the defaults of QNetworkAccessManager that harm a model's client:
/// the key follows no redirect, a POST is sent once, and no call waits for another's connection.
class HttpCall final : public QObject
{
    Q_OBJECT

public:
    HttpCall(const HttpRequest &request, QObject *parent);
    ~HttpCall() override;

    int status() const;
    QString contentType() const;

    /// Closes the connection. No signal follows.
    void cancel();

signals:
    /// A piece of the body of a successful response.
    void received(const QByteArray &bytes);

    /// The error code is "cut" if the connection broke during a successful response. For a body of
    /// no stated length Qt's verdict varies from run to run, so only its content can tell.
    void finished(const sw::Result<> &outcome);

private:
    bool isSuccessful() const { return status() / 100 == 2; }
    void read();
    void finish(const Result<> &outcome);
    Result<> outcomeAtEnd() const;

    const HttpRequest m_request;
    // One manager opens six connections to a host, and may reuse one that has gone stale.
    QNetworkAccessManager m_manager;
    QNetworkReply *m_reply = nullptr;
    QTimer m_idleTimer;
    QByteArray m_errorBody;
    bool m_isOver = false;
};

} // namespace sw
