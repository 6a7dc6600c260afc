#include "core/llm/llamaengine.h"

#include "core/base/json.h"
#include "core/base/processgroup.h"
#include "core/llm/contextpool.h"
#include "core/llm/promptsize.h"

#include <QTcpServer>

namespace sw {
namespace {

constexpr int llamaSlots = 4; ///< The server's default.

quint16 freePort()
{
    QTcpServer listener;
    listener.listen(QHostAddress::LocalHost);
    return listener.serverPort();
}

} // namespace

LlamaEngine::LlamaEngine(QString program, QString modelFile, LocalPurpose purpose)
    : m_program(std::move(program))
    , m_modelFile(std::move(modelFile))
    , m_purpose(purpose)
{
}

Result<Endpoint> LlamaEngine::start(QProcess &process, const QString &key)
{
    // Other users can read a command line, but not an environment.
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert("LLAMA_API_KEY", key);
    process.setProcessEnvironment(environment);
    endWithThisProcess(process);

    const QString port = QString::number(freePort());
    const QStringList forPurpose =
        m_purpose == LocalPurpose::Chat
            ? QStringList{"--ctx-size", QString::number(localContextTokens)}
            : QStringList{"--embeddings", "--ctx-size", "4096", "--ubatch-size", "1024"};
    process.start(m_program, QStringList{"--model", m_modelFile, "--host", "127.0.0.1", "--port",
                                         port, "--no-webui"}
                                 + forPurpose);
    return Endpoint{.baseUrl = QUrl("http://127.0.0.1:" + port + "/v1"),
                    .key = key,
                    .contextPool = std::make_shared<ContextPool>(localContextTokens, llamaSlots)};
}

HttpRequest LlamaEngine::readinessRequest(const Endpoint &endpoint) const
{
    // Like /health, /props answers once the model is loaded. It also reports the template's
    // capabilities.
    HttpRequest request = endpoint.request({});
    request.url.setPath("/props");
    request.idleTimeout = std::chrono::seconds(5);
    return request;
}

void LlamaEngine::learn(const QByteArray &reply, Endpoint &endpoint) const
{
    const QJsonValue properties = parseJson(reply).value_or(QJsonValue());
    endpoint.ignoresTools = !properties["chat_template_caps"]["supports_tools"].toBool(true);
}

} // namespace sw
