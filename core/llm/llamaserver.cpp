#include "core/llm/llamaserver.h"

#include "core/base/json.h"
#include "core/base/processgroup.h"
#include "core/llm/httpcall.h"
#include "core/llm/httperrors.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>

using namespace std::chrono_literals;

namespace sw {
namespace {

// Room for several long skills. A model's full context can take many gigabytes.
constexpr int contextTokens = 16384;
constexpr qsizetype logTailBytes = 400;

QString randomKey()
{
    QRandomGenerator &random = *QRandomGenerator::system();
    return QString::number(random.generate64(), 16) + QString::number(random.generate64(), 16);
}

quint16 freePort()
{
    QTcpServer listener;
    listener.listen(QHostAddress::LocalHost);
    return listener.serverPort();
}

QProcessEnvironment environmentWithoutSecrets()
{
    static const QRegularExpression secret("KEY|TOKEN|SECRET|PASSWORD",
                                           QRegularExpression::CaseInsensitiveOption);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys().filter(secret))
        environment.remove(name);
    return environment;
}

} // namespace

Result<> checkModelFile(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return fail(LlamaServer::tr("The model file %1 is missing or cannot be read.").arg(path));
    if (file.read(4) != "GGUF")
        return fail(LlamaServer::tr("%1 is not a model in the GGUF format.").arg(path));
    return {};
}

LlamaServer::LlamaServer(QString modelFile, Purpose purpose)
    : m_modelFile(std::move(modelFile))
    , m_purpose(purpose)
{
    m_healthTimer.setSingleShot(true);
    m_healthTimer.setInterval(100ms);
    m_healthTimer.callOnTimeout(this, &LlamaServer::checkHealth);

    endWithThisProcess(m_process);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyRead, this,
            [this] { m_logTail = (m_logTail + m_process.readAll()).right(logTailBytes); });
    connect(&m_process, &QProcess::finished, this, [this] {
        const QByteArray wholeLines = m_logTail.size() < logTailBytes
                                          ? m_logTail
                                          : m_logTail.mid(m_logTail.indexOf('\n') + 1);
        ended(tr("llama-server ended before the model was ready. It said: %1")
                  .arg(quoteServer(QString::fromUtf8(wholeLines), {m_endpoint.key})));
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            ended(tr("%1 cannot be started: %2").arg(m_process.program(), m_process.errorString()));
    });
}

LlamaServer::~LlamaServer()
{
    m_process.disconnect(this);
    // It holds nothing that needs saving, and a polite end waits for every open answer.
    m_process.kill();
    m_process.waitForFinished();
}

void LlamaServer::whenReady(const QString &program, QObject *context,
                            std::function<void(const Result<Endpoint> &)> done)
{
    connect(this, &LlamaServer::settled, context, std::move(done),
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    if (m_state == State::Ready) {
        emit settled(m_endpoint);
    } else if (m_state == State::Stopped) {
        if (const Result<> started = start(program); !started)
            ended(started.error().message);
    }
}

void LlamaServer::endAndDelete(QObject *owner)
{
    setParent(owner);
    if (m_process.state() == QProcess::NotRunning)
        deleteLater();
    connect(&m_process, &QProcess::finished, this, &QObject::deleteLater);
    m_process.kill();
}

Result<> LlamaServer::start(const QString &program)
{
    if (program.isEmpty()) {
        return fail(tr("llama-server was not found. Install llama.cpp, for example with "
                       "“conda install -c conda-forge llama.cpp”, and put it on the PATH."));
    }
    if (const Result<> model = checkModelFile(m_modelFile); !model)
        return model;

    const QString port = QString::number(freePort());
    m_endpoint = {QUrl("http://127.0.0.1:" + port + "/v1"), randomKey()};
    m_state = State::Loading;
    m_logTail.clear();

    // Other users can read a command line, but not an environment.
    QProcessEnvironment environment = environmentWithoutSecrets();
    environment.insert("LLAMA_API_KEY", m_endpoint.key);
    m_process.setProcessEnvironment(environment);
    m_healthTimer.start();
    const QStringList forPurpose =
        m_purpose == Purpose::Chat
            ? QStringList{"--ctx-size", QString::number(contextTokens)}
            : QStringList{"--embeddings", "--ctx-size", "4096", "--ubatch-size", "1024"};
    m_process.start(program, QStringList{"--model", m_modelFile, "--host", "127.0.0.1", "--port",
                                         port, "--no-webui"}
                                 + forPurpose);
    return {};
}

void LlamaServer::checkHealth()
{
    // This answers once the model is loaded, as /health does, and says what its template can do.
    HttpRequest request = m_endpoint.request({});
    request.url.setPath("/props");
    request.idleTimeout = 5s;
    fetchBody(request, this, [this](const Result<QByteArray> &body) {
        if (m_state != State::Loading)
            return;
        if (!body)
            return m_healthTimer.start();
        const QJsonValue properties = parseJson(*body).value_or(QJsonValue());
        m_endpoint.ignoresTools = !properties["chat_template_caps"]["supports_tools"].toBool(true);
        m_state = State::Ready;
        emit settled(m_endpoint);
    });
}

void LlamaServer::ended(const QString &cause)
{
    m_state = State::Stopped;
    m_healthTimer.stop();
    emit settled(fail(cause));
}

} // namespace sw
