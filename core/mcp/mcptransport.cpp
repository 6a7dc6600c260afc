#include "core/mcp/mcptransport.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/processgroup.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/llm/eventstream.h"
#include "core/llm/httperrors.h"

#include <QProcess>
#include <QRegularExpression>

#include <csignal>

namespace sw {

namespace {

QString floodText()
{
    return Tr::tr("It sent more than %1 MiB for one answer.").arg(limits::replyBytes / limits::MiB);
}

/// A server is the user's own program and runs outside the sandbox, but gets none of their keys.
QProcessEnvironment environmentOf(const McpServer &server)
{
    static const QRegularExpression inherited(
        uR"(^(?:HOME|PATH|USER|LOGNAME|SHELL|TERM|TMPDIR|LANG|LC_\w+|TZ|(?i:(?:https?|all|no)_proxy))$)"_s);
    const QProcessEnvironment ours = QProcessEnvironment::systemEnvironment();
    QProcessEnvironment environment;
    for (const QString &name : ours.keys().filter(inherited))
        environment.insert(name, ours.value(name));
    for (auto each = server.variables.begin(); each != server.variables.end(); ++each)
        environment.insert(each.key(), *each);
    return environment;
}

/// One message on each line of a program's standard streams.
class StdioTransport final : public McpTransport
{
public:
    explicit StdioTransport(const McpServer &server)
        : m_secrets(server.secrets())
    {
        prepareOwnGroup(m_process);
        m_process.setProcessEnvironment(environmentOf(server));
        m_process.setWorkingDirectory(server.folder);
        connect(&m_process, &QProcess::readyReadStandardOutput, this,
                &StdioTransport::readMessages);
        connect(&m_process, &QProcess::readyReadStandardError, this, [this] {
            m_complaints =
                (m_complaints + counted(m_process.readAllStandardError())).right(64 * limits::KiB);
        });
        connect(&m_process, &QProcess::finished, this, [this](int status) {
            close(Tr::tr("It ended with the status %1. %2")
                      .arg(status)
                      .arg(lastCodePoints(withoutSecrets(QString::fromUtf8(m_complaints), m_secrets)
                                              .trimmed()
                                              .section(u'\n', -3),
                                          600))
                      .trimmed());
        });
        connect(
            &m_process, &QProcess::errorOccurred, this,
            [this](QProcess::ProcessError error) {
                if (error == QProcess::FailedToStart)
                    close(Tr::tr("“%1” could not be started: %2")
                              .arg(m_process.program(), m_process.errorString()));
            },
            Qt::QueuedConnection);
        m_process.start(server.command, server.arguments);
        m_group = pid_t(m_process.processId());
    }

    ~StdioTransport() override
    {
        m_process.disconnect(this);
        // The end of its input lets a launcher, such as docker, clean up.
        m_process.closeWriteChannel();
        m_process.waitForFinished(m_isClosed ? 0 : 300);
        killGroup();
        m_process.waitForFinished();
    }

    void send(const QJsonObject &message, const Headers &) override
    {
        if (m_process.state() != QProcess::NotRunning)
            m_process.write(compactJson(message) + '\n');
    }

private:
    QByteArray counted(const QByteArray &bytes)
    {
        if (m_unanswered += bytes.size(); m_unanswered > limits::replyBytes)
            close(floodText());
        return m_isClosed ? QByteArray() : bytes;
    }

    void readMessages()
    {
        const QByteArray bytes = counted(m_process.readAllStandardOutput());
        m_line += bytes;
        if (!bytes.contains('\n'))
            return;
        QList<QByteArray> lines = m_line.split('\n');
        m_line = lines.takeLast();
        for (const QByteArray &line : std::as_const(lines)) {
            // Many servers print a banner or their log here too.
            const Result<QJsonValue> message =
                line.startsWith('{') ? parseExactJson(line) : fail(Error());
            if (!message)
                continue;
            if ((*message)["method"].isUndefined())
                m_unanswered = 0;
            emit received(*message);
        }
    }

    void killGroup()
    {
        if (const pid_t group = std::exchange(m_group, 0); group > 0)
            killpg(group, SIGKILL);
    }

    void close(const QString &reason)
    {
        killGroup();
        if (!std::exchange(m_isClosed, true))
            emit closed(reason);
    }

    const QStringList m_secrets;
    QProcess m_process;
    pid_t m_group = 0;
    QByteArray m_line;
    QByteArray m_complaints;
    qint64 m_unanswered = 0; ///< Bytes since its last answer.
    bool m_isClosed = false;
};

/// Streamable HTTP: a POST for each message, answered by JSON or by a stream of events.
class HttpTransport final : public McpTransport
{
public:
    explicit HttpTransport(const McpServer &server)
        : m_request{
              .url = server.url, .secrets = server.secrets(), .idleTimeout = 2 * server.timeout}
    {
        for (auto each = server.headers.begin(); each != server.headers.end(); ++each)
            m_request.headers.insert(each.key().toLower().toLatin1(), each->toLatin1());
        m_request.headers.insert("accept", "application/json, text/event-stream");
    }

    void send(const QJsonObject &message, const Headers &headers) override
    {
        // A notification must have arrived before the request that follows it.
        m_waiting.append({message, headers});
        sendWaiting();
    }

    void abandon(qint64 id) override
    {
        m_waiting.removeIf([id](const auto &each) {
            return each.first["id"] == id && each.first.contains("method");
        });
        if (HttpCall *call = m_calls.take(id)) {
            call->cancel();
            call->deleteLater();
        }
    }

private:
    struct Response
    {
        EventStreamParser events;
        QByteArray body;
        qint64 size = 0;
    };

    void sendWaiting()
    {
        while (!m_isNotifying && !m_waiting.isEmpty()) {
            const auto [message, headers] = m_waiting.takeFirst();
            HttpRequest request = m_request;
            request.headers.insert(headers);
            request.json = compactJson(message);
            auto *call = new HttpCall(request, this);
            if (message.contains("method") && message.contains("id")) {
                watch(call, message["id"].toInteger());
                continue;
            }
            m_isNotifying = true;
            connect(call, &HttpCall::finished, this, [this, call] {
                call->deleteLater();
                m_isNotifying = false;
                sendWaiting();
            });
        }
    }

    void watch(HttpCall *call, qint64 id)
    {
        m_calls.insert(id, call);
        const auto response = std::make_shared<Response>();
        connect(call, &HttpCall::received, this, [=, this](const QByteArray &bytes) {
            if (const QByteArray session = call->header("mcp-session-id"); !session.isEmpty())
                m_request.headers.insert("mcp-session-id", session);
            if (response->size += bytes.size(); response->size > limits::replyBytes) {
                emit requestFailed(id, {floodText()});
            } else if (call->contentType().startsWith("text/event-stream")) {
                for (const QByteArray &data : response->events.feed(bytes))
                    deliver(data);
            } else {
                response->body += bytes;
            }
        });
        connect(call, &HttpCall::finished, this, [=, this](const Result<> &outcome) {
            deliver(response->body);
            if ((call->status() == 400 || call->status() == 404)
                && m_request.headers.contains("mcp-session-id"))
                emit requestFailed(id, {Tr::tr("It has ended the session."), "expired"});
            else
                emit requestFailed(
                    id, outcome ? Error{Tr::tr("Its response was not an answer of MCP."), "refused"}
                                : errorOf(*call, outcome.error()));
        });
    }

    Error errorOf(const HttpCall &call, const Error &general) const
    {
        const int status = call.status();
        const QString host = m_request.url.adjusted(QUrl::RemoveUserInfo).authority();
        if (status == 401 || status == 403)
            return {Tr::tr("%1 refused the request with the status %2. Give its token as an "
                           "Authorization header; signing in by a browser is not supported.")
                        .arg(host)
                        .arg(status)};
        if (status / 100 == 3)
            return {Tr::tr("%1 redirects to %2. Give that address.")
                        .arg(host, quoteServer(QString::fromUtf8(call.header("location")),
                                               m_request.secrets))};
        if (status / 100 != 4)
            return {general.message};
        const QString words =
            parseJson(call.failure().body).value_or(QJsonValue())["error"]["message"].toString();
        return {Tr::tr("%1 answered with the status %2. %3")
                    .arg(host)
                    .arg(status)
                    .arg(quoteServer(words, m_request.secrets))
                    .trimmed(),
                "refused"};
    }

    void deliver(const QByteArray &data)
    {
        if (const Result<QJsonValue> message = parseExactJson(data))
            emit received(*message);
    }

    HttpRequest m_request;
    QHash<qint64, HttpCall *> m_calls;
    QList<std::pair<QJsonObject, Headers>> m_waiting;
    bool m_isNotifying = false;
};

} // namespace

std::unique_ptr<McpTransport> McpTransport::create(const McpServer &server)
{
    if (server.command.isEmpty())
        return std::make_unique<HttpTransport>(server);
    return std::make_unique<StdioTransport>(server);
}

} // namespace sw
