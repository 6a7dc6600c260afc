#pragma once

#include <QJsonObject>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

#include <deque>
#include <functional>

namespace sw::test {

/// A request that arrived, and the means to answer it at once or piece by piece.
class Exchange final
{
public:
    QByteArray method;
    QByteArray path;
    QHash<QByteArray, QByteArray> headers; ///< With lower-case names.
    QByteArray body;
    QPointer<QTcpSocket> socket;

    QJsonValue json() const;
    QString systemPrompt() const;

    /// Each message but the system prompt, as "role: text".
    QStringList dialogue() const;

    /// The names of the tools that the request declares.
    QStringList tools() const;

    bool isOpen() const;

    void respond(int status, const QByteArray &content, const QByteArray &type = "application/json",
                 const QByteArray &moreHeaders = {}) const;

    /// A whole streamed answer, with 12 tokens in and 3 out.
    void answer(const QString &text) const;

    /// A whole streamed answer that calls one tool.
    void callTool(const QString &name, const QString &arguments) const;

    void beginStream() const;
    void sendText(const QString &text) const;
    void sendEvent(const QByteArray &data) const;
    void sendBytes(const QByteArray &bytes) const;
    void endStream(const QString &finishReason = "stop") const;

    /// Closes the connection without another byte.
    void cut() const;
};

using Script = std::function<void(const Exchange &)>;

Script answering(const QString &text);
Script calling(const QString &tool, const QString &arguments);
Script responding(int status, const QByteArray &body, const QByteArray &type = "application/json",
                  const QByteArray &moreHeaders = {});

/// An HTTP server on a loopback port that does what its test says. By default it lists the models
/// "small" and "large", and leaves every chat request waiting.
class ScriptedServer final : public QObject
{
public:
    explicit ScriptedServer(quint16 port = 0);

    Script onGet;
    Script onPost;

    /// In the order of their arrival.
    std::deque<Exchange> gets;
    std::deque<Exchange> posts;

    quint16 port() const { return m_port; }
    QString origin() const;
    QString baseUrl() const { return origin() + "/v1"; }
    int postCount() const { return int(posts.size()); }

    void answerWith(const QString &text) { onPost = answering(text); }

    /// One script for each of the next chat requests. The last stays for all that follow.
    void play(QList<Script> scripts);

    /// From now on the port refuses connections.
    void shutDown() { m_listener.close(); }

private:
    void read(QTcpSocket *socket, QByteArray &buffer);

    QTcpServer m_listener;
    quint16 m_port = 0;
};

} // namespace sw::test
