#include "core/llm/httpcall.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/log.h"
#include "core/llm/httperrors.h"

#include <QCoreApplication>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPointer>

namespace sw {
namespace {

constexpr qint64 maxErrorBodyBytes = 64 * limits::KiB;

/// A body that can be read once. With one that it can rewind, Qt silently repeats a POST whose
/// connection closed unanswered, and the user pays twice.
class OneShotBody final : public QIODevice
{
public:
    OneShotBody(QByteArray bytes, QObject *parent)
        : QIODevice(parent)
        , m_bytes(std::move(bytes))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_sent; }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        const qint64 size = std::min(maxSize, bytesAvailable());
        std::copy_n(m_bytes.constData() + m_sent, size, data);
        m_sent += size;
        return size > 0 ? size : -1;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    const QByteArray m_bytes;
    qint64 m_sent = 0;
};

/// Each manager starts a thread, which takes longer than a loopback request, so loopback requests
/// share a manager.
bool sharesManager(const HttpRequest &request)
{
    return !request.proxy && request.url.scheme() == "http" && isLoopback(request.url)
           && !request.followsRedirects;
}

QNetworkAccessManager *managerFor(const HttpRequest &request, QObject *owner)
{
    static QPointer<QNetworkAccessManager> shared;
    if (sharesManager(request) && shared)
        return shared;
    auto *manager =
        new QNetworkAccessManager(sharesManager(request) ? QCoreApplication::instance() : owner);
    if (request.proxy || isLoopback(request.url))
        manager->setProxy(request.proxy.value_or(QNetworkProxy::NoProxy));
    if (sharesManager(request))
        shared = manager;
    return manager;
}

QNetworkRequest networkRequest(const HttpRequest &request)
{
    QNetworkRequest built(request.url);
    built.setHeader(QNetworkRequest::UserAgentHeader, "Skillwright/" SKILLWRIGHT_VERSION);
    built.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                       request.followsRedirects && request.secrets.isEmpty()
                           ? QNetworkRequest::NoLessSafeRedirectPolicy
                           : QNetworkRequest::ManualRedirectPolicy);
    // HTTP/2 has its own rules for repeating a request, and gains nothing on a private connection.
    built.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    if (sharesManager(request)) {
        // Without TLS this name only keys Qt's connection cache, so each call gets its own
        // connection.
        static quint64 calls = 0;
        built.setPeerVerifyName(QString::number(++calls));
        built.setAttribute(QNetworkRequest::ConnectionCacheExpiryTimeoutSecondsAttribute, 0);
        built.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    }
    // A compressing proxy would buffer a stream, and our ranges count uncompressed bytes.
    built.setRawHeader("Accept-Encoding", "identity");
    for (auto header = request.headers.begin(); header != request.headers.end(); ++header)
        built.setRawHeader(header.key(), *header);
    if (request.resumeFrom > 0)
        built.setRawHeader("Range", "bytes=" + QByteArray::number(request.resumeFrom) + '-');
    if (!request.json.isEmpty()) {
        built.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        built.setHeader(QNetworkRequest::ContentLengthHeader, request.json.size());
        built.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    }
    return built;
}

} // namespace

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

QString HttpRequest::head() const
{
    QString text = (json.isEmpty() ? "GET " : "POST ") + url.toString();
    for (auto header = headers.begin(); header != headers.end(); ++header)
        text += u'\n' + QString::fromLatin1(header.key()) + ": "
                + withoutSecrets(QString::fromLatin1(*header), secrets);
    return text;
}

HttpCall::HttpCall(const HttpRequest &request, QObject *parent)
    : QObject(parent)
    , m_request(request)
{
    // A shared manager would cap connections at six a host and may reuse a stale one; see
    // managerFor().
    QNetworkAccessManager *manager = managerFor(request, this);
    m_reply = request.json.isEmpty()
                  ? manager->get(networkRequest(request))
                  : manager->post(networkRequest(request), new OneShotBody(request.json, this));
    m_reply->setReadBufferSize(limits::MiB);

    connect(m_reply, &QNetworkReply::readyRead, this, &HttpCall::read);
    connect(m_reply, &QNetworkReply::finished, this, [this] {
        read();
        m_isRefused = m_reply->error() == QNetworkReply::ConnectionRefusedError
                      || m_reply->error() == QNetworkReply::ProxyConnectionRefusedError;
        finish(outcomeAtEnd());
    });

    // Our own timer, since Qt's transfer timeout looks the same as an abort.
    m_idleTimer.setSingleShot(true);
    m_idleTimer.callOnTimeout(this, [this] {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_request.idleTimeout).count();
        finish(fail(tr("%1 sent nothing for %2 s.")
                        .arg(m_request.url.authority(), QString::number(seconds)),
                    isSuccessful() ? "cut" : ""));
    });
    m_idleTimer.start(request.idleTimeout);
}

HttpCall::~HttpCall()
{
    cancel();
    delete m_reply;
}

int HttpCall::status() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QString HttpCall::contentType() const
{
    return m_reply->header(QNetworkRequest::ContentTypeHeader).toString().toLower();
}

QByteArray HttpCall::header(const QByteArray &name) const
{
    return m_reply->rawHeader(name);
}

HttpFailure HttpCall::failure() const
{
    HttpFailure failure{status(), m_isRefused, {}, m_errorBody};
    for (const auto &[name, value] : m_reply->rawHeaderPairs())
        failure.headers.insert(name.toLower(), value);
    return failure;
}

void HttpCall::cancel()
{
    if (m_isOver)
        return;
    m_isOver = true;
    // Only the host: a path, a query or a server's words may hold a key or a message.
    qCInfo(lcLlm).noquote() << (m_request.json.isEmpty() ? "GET" : "POST")
                            << m_request.url.adjusted(QUrl::RemoveUserInfo).authority()
                            << "gave the status" << status();
    if (status() == 0 && m_reply->error() != QNetworkReply::NoError)
        qCWarning(lcLlm) << m_reply->error();
    m_idleTimer.stop();
    m_reply->disconnect(this); // abort() emits finished() before it returns.
    m_reply->abort();
}

void HttpCall::read()
{
    if (m_isOver || m_reply->bytesAvailable() == 0)
        return;
    m_idleTimer.start();
    const QByteArray bytes = m_reply->readAll();
    if (isSuccessful())
        emit received(bytes);
    else if (m_errorBody.append(bytes).size() > maxErrorBodyBytes)
        finish(outcomeAtEnd());
}

void HttpCall::finish(const Result<> &outcome)
{
    if (m_isOver)
        return;
    cancel();
    emit finished(outcome);
}

Result<> HttpCall::outcomeAtEnd() const
{
    if (status() == 0)
        return fail(explainNetworkError(*m_reply));
    if (!isSuccessful())
        return fail(explainHttpStatus(*m_reply, m_errorBody, m_request.secrets));
    if (m_reply->error() != QNetworkReply::NoError)
        return fail(tr("The connection to %1 was cut.").arg(m_request.url.authority()), "cut");
    return {};
}

void fetchBody(const HttpRequest &request, QObject *context,
               std::function<void(const Result<QByteArray> &)> done)
{
    fetchBody(request, context,
              [done = std::move(done)](const Result<QByteArray> &body, const HttpFailure &) {
                  done(body);
              });
}

void fetchBody(const HttpRequest &request, QObject *context,
               std::function<void(const Result<QByteArray> &, const HttpFailure &)> done)
{
    auto *call = new HttpCall(request, context);
    const auto body = std::make_shared<QByteArray>();
    const auto finish = [call, body, done = std::move(done)](const Result<> &outcome) {
        call->cancel();
        call->deleteLater();
        // A body that parses as JSON is complete, even if the connection was cut.
        if (outcome || (outcome.error().code == "cut" && parseJson(*body)))
            done(*body, {});
        else
            done(fail(outcome.error()), call->failure());
    };
    QObject::connect(call, &HttpCall::finished, call, finish);
    QObject::connect(call, &HttpCall::received, call, [body, finish](const QByteArray &bytes) {
        if (body->append(bytes).size() > limits::replyBytes)
            finish(fail(HttpCall::tr("The reply passed the limit of %1 MiB.")
                            .arg(limits::replyBytes / limits::MiB)));
    });
}

} // namespace sw
