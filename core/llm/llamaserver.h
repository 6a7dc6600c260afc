#pragma once

#include "core/base/result.h"
#include "core/llm/endpoint.h"

#include <QProcess>
#include <QTimer>

#include <functional>

namespace sw {

/// Checks that a file is a GGUF model, before a server is started to find out.
[[nodiscard]] Result<> checkModelFile(const QString &path);

/// llama.cpp's server for one model, on loopback with a random key. It starts when it is first
/// needed, again after a crash, and ends with this object or this process.
class LlamaServer final : public QObject
{
    Q_OBJECT

public:
    enum class Purpose { Chat, Embeddings };

    LlamaServer(QString modelFile, Purpose purpose);
    ~LlamaServer() override;

    /// Calls `done` once the model is loaded or cannot be, unless `context` is destroyed first.
    void whenReady(const QString &program, QObject *context,
                   std::function<void(const Result<Endpoint> &)> done);

    /// Ends the server without waiting for it. `owner` holds this object until then.
    void endAndDelete(QObject *owner);

signals:
    void settled(const sw::Result<sw::Endpoint> &outcome);

private:
    enum class State { Stopped, Loading, Ready };

    Result<> start(const QString &program);
    void checkHealth();
    void ended(const QString &cause);

    const QString m_modelFile;
    const Purpose m_purpose;
    State m_state = State::Stopped;
    Endpoint m_endpoint;
    QByteArray m_logTail;
    QTimer m_healthTimer;
    QProcess m_process;
};

} // namespace sw
