#include "core/clients/modelrelay.h"

#include "core/base/digest.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"
#include "core/llm/promptsize.h"
#include "core/llm/retrypolicy.h"
#include "core/sandbox/permissions.h"

#include <QTcpSocket>
#include <QUuid>

namespace sw {

namespace {

constexpr qint64 mostHeadBytes = 32 * limits::KiB;
constexpr qint64 mostBodyBytes = 32 * limits::MiB;
constexpr qsizetype mostConnections = 32;

void respond(QTcpSocket *socket, int status, const QByteArray &body)
{
    if (!socket)
        return;
    socket->write(
        "HTTP/1.1 " + QByteArray::number(status)
        + " Error\r\ncontent-type: application/json\r\nconnection: close\r\ncontent-length: "
        + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    socket->disconnectFromHost();
}

void refuse(QTcpSocket *socket, int status, const QString &message)
{
    respond(socket, status,
            compactJson(QJsonObject{
                {"type", "error"},
                {"error", QJsonObject{{"type", "invalid_request_error"}, {"message", message}}}}));
}

/// The request line is under the empty name.
Headers headersIn(const QByteArray &head)
{
    const QList<QByteArray> lines = head.split('\n');
    Headers headers = {{{}, lines.first().trimmed()}};
    for (const QByteArray &line : lines.sliced(1)) {
        if (const qsizetype colon = line.indexOf(':'); colon > 0)
            headers.insert(line.first(colon).toLower(),
                           line.sliced(colon + 1).trimmed().replace('\r', ' '));
    }
    return headers;
}

} // namespace

ModelRelay::ModelRelay(Endpoint endpoint, RequestFilter filter, QStringList variables)
    : m_endpoint(std::move(endpoint))
    , m_filter(std::move(filter))
    , m_variables(std::move(variables))
    , m_token(QUuid::createUuid().toByteArray(QUuid::Id128))
{
    setProxy(QNetworkProxy::NoProxy);
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket *socket = nextPendingConnection())
            admit(socket);
    });
}

ModelRelay::~ModelRelay()
{
    for (const QTcpSocket *socket : findChildren<QTcpSocket *>())
        socket->disconnect(this);
}

void ModelRelay::shutDown()
{
    m_isShutDown = true;
    close();
    if (m_current)
        finishRequest();
}

void ModelRelay::admit(QTcpSocket *socket)
{
    if (findChildren<QTcpSocket *>().size() > mostConnections) {
        delete socket;
        return;
    }
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(mostHeadBytes);
    connect(socket, &QTcpSocket::disconnected, this, [this, socket] {
        socket->deleteLater();
        if (m_current && m_current->socket == socket)
            finishRequest();
    });
    auto *deadline = new QTimer(socket);
    deadline->callOnTimeout(socket, &QTcpSocket::abort);
    deadline->start(std::chrono::seconds(30));
    connect(socket, &QTcpSocket::readyRead, deadline, [this, socket, deadline] {
        const QByteArray start = socket->peek(mostHeadBytes);
        const qsizetype headSize = start.indexOf("\r\n\r\n") + 4;
        if (headSize < 4)
            return;
        const Headers headers = headersIn(start.first(headSize));
        const QByteArray token = headers.value("x-api-key", headers["authorization"].mid(7));
        const qint64 length = headers["content-length"].toLongLong();
        const bool isInference = headers[{}].split('?').first().split(' ').mid(0, 2)
                                 == QByteArrayList{"POST", "/v1" + m_filter.path().toLatin1()};
        const bool isKnown = sha256Of(token) == sha256Of(m_token);
        if (isKnown && isInference && length <= mostBodyBytes
            && socket->bytesAvailable() < headSize + length) {
            socket->setReadBufferSize(headSize + length);
            return;
        }
        deadline->stop();
        socket->disconnect(deadline);
        if (!isKnown)
            refuse(socket, 401, "That is not this run's key.");
        else if (!isInference)
            refuse(socket, 404, "Only inference is relayed.");
        else if (length <= 0 || length > mostBodyBytes)
            refuse(socket, 413, "The request must state its length, of at most 32 MiB.");
        else
            enqueue(socket, headers, socket->read(headSize + length).sliced(headSize));
    });
}

void ModelRelay::enqueue(QTcpSocket *socket, const Headers &headers, const QByteArray &body)
{
    const Result<RequestFilter::Passed> passed = m_filter.pass(
        m_variables.isEmpty() ? body
                              : redactVariables(m_variables, QString::fromUtf8(body)).toUtf8());
    if (!passed) {
        emit noted(tr("A request from the sandbox was not sent. %1").arg(passed.error().message));
        refuse(socket, 400, passed.error().message);
        return;
    }
    if (!passed->droppedKeys.isEmpty())
        emit noted(tr("These parts of a request are unknown, and were not sent: %1.")
                       .arg(passed->droppedKeys.join(", ").left(200)));
    m_waiting.append({socket, headers, *passed});
    sendNext();
}

void ModelRelay::sendNext()
{
    m_waiting.removeIf([](const Request &request) {
        return !request.socket || request.socket->state() != QAbstractSocket::ConnectedState;
    });
    if (m_current || m_waiting.isEmpty() || m_isShutDown)
        return;
    emit aboutToSend(m_waiting.first().passed.dialogue);
    if (m_isShutDown)
        return;
    m_current = m_waiting.takeFirst();
    m_sent = m_endpoint.request(m_filter.path(), m_current->passed.body);
    for (const char *name : {"anthropic-version", "anthropic-beta", "openai-beta"}) {
        if (m_current->headers.contains(name))
            m_sent.headers.insert(name, m_current->headers[name]);
    }
    emit sent({m_sent.head(), m_sent.json});
    send(0);
}

void ModelRelay::send(int retries)
{
    if (m_call)
        m_call->deleteLater();
    m_call = new HttpCall(m_sent, this);
    connect(m_call, &HttpCall::received, this, &ModelRelay::forward);
    connect(m_call, &HttpCall::finished, this,
            [this, retries](const Result<> &outcome) { takeEnd(outcome, retries); });
}

void ModelRelay::forward(const QByteArray &bytes)
{
    QTcpSocket *socket = m_current->socket;
    if (!m_reader) {
        m_reader.emplace(makeCodec(m_filter.protocol), m_endpoint.baseUrl.authority(),
                         m_sent.secrets);
        socket->write("HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-type: "
                      + m_call->contentType().toLatin1() + "\r\n\r\n");
    }
    m_reader->read(bytes, m_call->contentType());
    // An error within a stream may quote the key.
    if (!m_reader->ending() || m_reader->ending()->status != AnswerStatus::Failed
        || m_reader->ending()->isEmpty)
        socket->write(bytes);
    if (m_reader->ending())
        finishRequest();
}

void ModelRelay::takeEnd(const Result<> &outcome, int retries)
{
    if (m_reader) {
        m_reader->close(outcome ? QString() : outcome.error().message);
        finishRequest();
        return;
    }
    const HttpFailure failure = m_call->failure();
    const QString cause = outcome
                              ? tr("%1 sent an empty response.").arg(m_endpoint.baseUrl.authority())
                              : outcome.error().message;
    if (failure.status == 400 || failure.status == 413 || failure.status == 422) {
        m_lastRefusal = cause;
        respond(std::exchange(m_current->socket, nullptr), failure.status,
                withoutSecrets(QString::fromUtf8(failure.body), m_sent.secrets).toUtf8());
        finishRequest();
    } else if (const auto delay = retryDelay(failure, retries)) {
        emit retrying(retryNotice(cause, retries + 1, *delay));
        QTimer::singleShot(*delay, Qt::PreciseTimer, m_call, [this, retries, call = m_call] {
            if (m_call == call)
                send(retries + 1);
        });
    } else {
        emit failed(cause);
    }
}

void ModelRelay::finishRequest()
{
    const Request request = *std::exchange(m_current, {});
    if (m_call) {
        m_call->cancel();
        std::exchange(m_call, nullptr)->deleteLater();
    }
    if (m_reader) {
        const std::optional<Usage> usage = m_reader->usage();
        AnswerOutcome outcome = m_reader->ending().value_or(AnswerOutcome{AnswerStatus::Stopped});
        m_reader.reset();
        if (const Result<> whole =
                checkPromptWasWhole({.systemPrompt = request.passed.texts.join(u'\n')},
                                    usage.value_or(Usage()).inputTokens);
            !whole)
            outcome = {AnswerStatus::Failed, whole.error().message};
        m_lastRefusal.clear();
        emit answered(outcome, usage);
    }
    if (request.socket)
        request.socket->disconnectFromHost();
    sendNext();
}

} // namespace sw
