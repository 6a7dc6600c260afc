#pragma once

#include "core/llm/localengine.h"

#include <QTimer>

#include <functional>

namespace sw {

/// A server for one model, on loopback with a random key. It starts on first use, restarts on the
/// next use after a crash, and ends with this object or this process.
class LocalServer final : public QObject
{
    Q_OBJECT

public:
    LocalServer(QString modelFile, LocalPurpose purpose);
    ~LocalServer() override;

    /// Calls `done` once the model is loaded or cannot be, unless `context` is destroyed first.
    void whenReady(const LocalPrograms &programs, QObject *context,
                   std::function<void(const Result<Endpoint> &)> done);

    /// Kills the server without waiting. `owner` parents this object until the process has exited.
    void endAndDelete(QObject *owner);

signals:
    void settled(const sw::Result<sw::Endpoint> &outcome);

private:
    enum class State { Stopped, Loading, Ready };

    LocalEngine &engine() const { return *m_engines.front(); }
    void startEngine();
    void checkReadiness();
    void processEnded();
    void engineFailed(const QString &cause);

    const QString m_modelFile;
    const LocalPurpose m_purpose;
    State m_state = State::Stopped;
    /// The current engine, then the fallbacks.
    std::vector<std::unique_ptr<LocalEngine>> m_engines;
    QStringList m_failures; ///< Why earlier engines failed.
    QString m_refusal;      ///< Why the current engine is being killed.
    Endpoint m_endpoint;
    QByteArray m_logTail;
    QTimer m_readinessTimer;
    QProcess m_process;
};

} // namespace sw
