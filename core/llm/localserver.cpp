#include "core/llm/localserver.h"

#include "core/llm/gguf.h"
#include "core/llm/httperrors.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype logTailBytes = 400;

QString randomKey()
{
    QRandomGenerator &random = *QRandomGenerator::system();
    return QString::number(random.generate64(), 16) + QString::number(random.generate64(), 16);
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

LocalServer::LocalServer(QString modelFile, LocalPurpose purpose)
    : m_modelFile(std::move(modelFile))
    , m_purpose(purpose)
{
    m_readinessTimer.setSingleShot(true);
    m_readinessTimer.setInterval(std::chrono::milliseconds(50));
    m_readinessTimer.callOnTimeout(this, &LocalServer::checkReadiness);

    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyRead, this,
            [this] { m_logTail = (m_logTail + m_process.readAll()).right(logTailBytes); });
    connect(&m_process, &QProcess::finished, this, &LocalServer::processEnded);
    // Queued, because it may come from within LocalEngine::start().
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                engineFailed(tr("%1 cannot be started: %2")
                                 .arg(m_process.program(), m_process.errorString()));
        },
        Qt::QueuedConnection);
}

LocalServer::~LocalServer()
{
    m_process.disconnect(this);
    // The server has nothing to save, and a graceful shutdown would wait for every open answer.
    m_process.kill();
    m_process.waitForFinished();
}

void LocalServer::whenReady(const LocalPrograms &programs, QObject *context,
                            std::function<void(const Result<Endpoint> &)> done)
{
    connect(this, &LocalServer::settled, context, std::move(done),
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    if (m_state == State::Ready)
        emit settled(m_endpoint);
    if (m_state != State::Stopped)
        return;

    m_engines = programs.enginesFor(m_modelFile, m_purpose);
    m_failures.clear();
    if (m_engines.empty()) {
        emit settled(fail(tr("llama-server was not found. Install llama.cpp, for example with "
                             "“conda install -c conda-forge llama.cpp”, and put it on the PATH.")));
    } else if (const Result<> model = checkModelFile(m_modelFile); !model) {
        emit settled(fail(model.error()));
    } else {
        startEngine();
    }
}

void LocalServer::endAndDelete(QObject *owner)
{
    setParent(owner);
    m_engines.resize(std::min<size_t>(m_engines.size(), 1));
    if (m_process.state() == QProcess::NotRunning)
        deleteLater();
    connect(&m_process, &QProcess::finished, this, &QObject::deleteLater);
    m_process.kill();
}

void LocalServer::startEngine()
{
    m_state = State::Loading;
    m_logTail.clear();
    m_refusal.clear();
    m_process.setProcessEnvironment(environmentWithoutSecrets());
    const Result<Endpoint> endpoint = engine().start(m_process, randomKey());
    if (!endpoint) {
        engineFailed(endpoint.error().message);
        return;
    }
    m_endpoint = *endpoint;
    if (!m_failures.isEmpty())
        m_endpoint.remark = tr("The model runs on %1, which is slower here. %2")
                                .arg(engine().name(), m_failures.join(u' '));
    m_readinessTimer.start();
}

void LocalServer::checkReadiness()
{
    const auto take = [this, key = m_endpoint.key](const Result<QByteArray> &reply,
                                                   const HttpFailure &failure) {
        if (m_state != State::Loading || key != m_endpoint.key)
            return;
        if (reply) {
            engine().learn(*reply, m_endpoint);
            m_state = State::Ready;
            emit settled(m_endpoint);
        } else if (failure.status == 0 || failure.status == 503) {
            m_readinessTimer.start();
        } else {
            m_refusal = tr("%1 cannot load the model: %2")
                            .arg(engine().name(), quoteUnexpectedBody(failure.body, {key}));
            m_process.kill();
        }
    };
    fetchBody(engine().readinessRequest(m_endpoint), this, take);
}

void LocalServer::processEnded()
{
    if (m_state == State::Ready) {
        m_state = State::Stopped;
        return;
    }
    const QByteArray wholeLines =
        m_logTail.size() < logTailBytes ? m_logTail : m_logTail.mid(m_logTail.indexOf('\n') + 1);
    const QString logTail = quoteServer(QString::fromUtf8(wholeLines), {m_endpoint.key});
    engineFailed(
        m_refusal.isEmpty()
            ? tr("%1 ended before the model was ready. It said: %2").arg(engine().name(), logTail)
            : m_refusal);
}

void LocalServer::engineFailed(const QString &cause)
{
    m_readinessTimer.stop();
    m_failures.append(cause);
    m_engines.erase(m_engines.begin());
    if (!m_engines.empty()) {
        startEngine();
        return;
    }
    m_state = State::Stopped;
    emit settled(fail(m_failures.join(u' ')));
}

} // namespace sw
