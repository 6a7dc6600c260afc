#pragma once

#include "core/clients/requestfilter.h"
#include "core/llm/replyreader.h"
#include "core/run/runstore.h"

#include <QPointer>
#include <QTcpServer>

namespace sw {

/// The server that a client in the sandbox takes for its provider. It adds the key, and sends what
/// its filter passes, one request at a time so that a budget holds.
class ModelRelay final : public QTcpServer
{
    Q_OBJECT

public:
    /// `variables` name the secrets that the sandbox has and the provider must not get.
    ModelRelay(Endpoint endpoint, RequestFilter filter, QStringList variables);
    ~ModelRelay() override;

    /// The client's stand-in for a key. With the network granted, other users can reach the port.
    const QByteArray &token() const { return m_token; }
    /// The provider's latest objection to a request, which the client may have worked around.
    const QString &lastRefusal() const { return m_lastRefusal; }
    bool isBusy() const { return m_current.has_value(); }
    /// Sends nothing more.
    void shutDown();

signals:
    /// With the texts of its messages. A receiver may call shutDown().
    void aboutToSend(const QStringList &dialogue);
    void sent(const sw::SentRequest &request);
    void retrying(const QString &notice);
    void noted(const QString &text);
    /// Of each response that began. `usage` is unknown if the server stated none.
    void answered(const sw::AnswerOutcome &outcome, const std::optional<sw::Usage> &usage);
    /// Nothing that the client could do would help, although it would try for minutes.
    void failed(const QString &reason);

private:
    struct Request
    {
        QPointer<QTcpSocket> socket;
        Headers headers;
        RequestFilter::Passed passed;
    };

    void admit(QTcpSocket *socket);
    void enqueue(QTcpSocket *socket, const Headers &headers, const QByteArray &body);
    void sendNext();
    void send(int retries);
    void forward(const QByteArray &bytes);
    void takeEnd(const Result<> &outcome, int retries);
    void finishRequest();

    const Endpoint m_endpoint;
    const RequestFilter m_filter;
    const QStringList m_variables;
    const QByteArray m_token;
    QList<Request> m_waiting;
    bool m_isShutDown = false;
    QString m_lastRefusal;

    // The request under way.
    std::optional<Request> m_current;
    HttpRequest m_sent;
    HttpCall *m_call = nullptr;
    std::optional<ReplyReader> m_reader; ///< Once the response has begun.
};

} // namespace sw
