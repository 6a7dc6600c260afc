#include "tests/support/scriptedserver.h"

#include "core/base/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sw::test {
namespace {

QByteArray choiceEvent(const QJsonObject &choice)
{
    return compactJson(QJsonObject{{"choices", QJsonArray{choice}}});
}

} // namespace

QJsonValue Exchange::json() const
{
    return QJsonDocument::fromJson(body).object();
}

QString Exchange::systemPrompt() const
{
    const QJsonValue first = json()["messages"][0];
    return first["role"] == "system" ? first["content"].toString() : QString();
}

QStringList Exchange::dialogue() const
{
    QStringList lines;
    for (const QJsonValue message : json()["messages"].toArray()) {
        if (message["role"] != "system")
            lines.append(message["role"].toString() + ": " + message["content"].toString());
    }
    return lines;
}

QStringList Exchange::tools() const
{
    QStringList names;
    for (const QJsonValue tool : json()["tools"].toArray())
        names.append(tool["function"]["name"].toString());
    return names;
}

bool Exchange::isOpen() const
{
    return socket && socket->state() == QAbstractSocket::ConnectedState;
}

void Exchange::respond(int status, const QByteArray &content, const QByteArray &type,
                       const QByteArray &moreHeaders) const
{
    sendBytes("HTTP/1.1 " + QByteArray::number(status) + " Status\r\nContent-Type: " + type
              + "\r\nContent-Length: " + QByteArray::number(content.size())
              + "\r\nConnection: close\r\n" + moreHeaders + "\r\n" + content);
    cut();
}

void Exchange::answer(const QString &text) const
{
    beginStream();
    sendText(text);
    endStream();
}

void Exchange::callTool(const QString &name, const QString &arguments) const
{
    const QJsonObject call{{"index", 0},
                           {"id", "call-" + QString::number(body.size())},
                           {"function", QJsonObject{{"name", name}, {"arguments", arguments}}}};
    beginStream();
    sendEvent(choiceEvent({{"delta", QJsonObject{{"tool_calls", QJsonArray{call}}}}}));
    endStream("tool_calls");
}

void Exchange::beginStream() const
{
    // With neither length nor chunks, a cut looks to HTTP like a proper end.
    sendBytes("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n\r\n");
}

void Exchange::sendText(const QString &text) const
{
    sendEvent(choiceEvent({{"delta", QJsonObject{{"content", text}}}}));
}

void Exchange::sendEvent(const QByteArray &data) const
{
    sendBytes("data: " + data + "\n\n");
}

void Exchange::sendBytes(const QByteArray &bytes) const
{
    if (isOpen()) {
        socket->write(bytes);
        socket->flush();
    }
}

void Exchange::endStream(const QString &finishReason) const
{
    sendEvent(choiceEvent({{"delta", QJsonObject()}, {"finish_reason", finishReason}}));
    sendEvent(R"({"choices":[],"usage":{"prompt_tokens":12,"completion_tokens":3}})");
    sendEvent("[DONE]");
    cut();
}

void Exchange::cut() const
{
    if (socket)
        socket->disconnectFromHost();
}

Script answering(const QString &text)
{
    return [=](const Exchange &exchange) { exchange.answer(text); };
}

Script calling(const QString &tool, const QString &arguments)
{
    return [=](const Exchange &exchange) { exchange.callTool(tool, arguments); };
}

Script responding(int status, const QByteArray &body, const QByteArray &type,
                  const QByteArray &moreHeaders)
{
    return [=](const Exchange &exchange) { exchange.respond(status, body, type, moreHeaders); };
}

ScriptedServer::ScriptedServer(quint16 port)
    : onGet([](const Exchange &exchange) {
        exchange.respond(200, R"({"data":[{"id":"small"},{"id":"large"}]})");
    })
    , onPost([](const Exchange &) {})
{
    if (!m_listener.listen(QHostAddress::LocalHost, port))
        qFatal("Cannot listen: %s", qPrintable(m_listener.errorString()));
    m_port = m_listener.serverPort();
    connect(&m_listener, &QTcpServer::newConnection, this, [this] {
        QTcpSocket *socket = m_listener.nextPendingConnection();
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this,
                [this, socket, buffer = QByteArray()]() mutable { read(socket, buffer); });
    });
}

QString ScriptedServer::origin() const
{
    return "http://127.0.0.1:" + QString::number(m_port);
}

void ScriptedServer::play(QList<Script> scripts)
{
    onPost = [scripts = std::move(scripts)](const Exchange &exchange) mutable {
        (scripts.size() > 1 ? scripts.takeFirst() : scripts.first())(exchange);
    };
}

void ScriptedServer::read(QTcpSocket *socket, QByteArray &buffer)
{
    buffer += socket->readAll();
    const qsizetype headEnd = buffer.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return;
    const QByteArrayList lines = buffer.first(headEnd).split('\n');
    const QByteArrayList requestLine = lines.first().split(' ');
    Exchange exchange{
        requestLine.value(0), requestLine.value(1), {}, buffer.sliced(headEnd + 4), socket};
    for (const QByteArray &line : lines.sliced(1)) {
        const qsizetype colon = line.indexOf(':');
        exchange.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    if (exchange.body.size() < exchange.headers.value("content-length").toLongLong())
        return;

    buffer.clear();
    const bool isPost = exchange.method == "POST";
    (isPost ? onPost : onGet)((isPost ? posts : gets).emplace_back(exchange));
}

} // namespace sw::test
