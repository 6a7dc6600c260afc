#pragma once

#include "core/library/virtualenvironment.h"
#include "core/sandbox/limitedprocess.h"

#include <QStringDecoder>
#include <QTemporaryDir>

namespace sw {

/// Makes a virtual environment with pip. Installing runs strangers' code, so it happens in the
/// sandbox. The environment appears whole or not at all. Destroying this stops it.
class EnvironmentBuild final : public QObject
{
    Q_OBJECT

public:
    explicit EnvironmentBuild(VirtualEnvironment environment, QObject *parent = nullptr);

    void stop();

signals:
    void printed(const QString &text);
    void finished(const sw::Result<> &outcome);

private:
    void start(const Result<> &sandbox);
    Result<> takeResult(const Result<int> &exitStatus);
    void finish(const Result<> &outcome);

    const VirtualEnvironment m_environment;
    std::optional<QTemporaryDir> m_scratch;
    std::unique_ptr<LimitedProcess> m_process;
    LatestJob<Result<>> m_probe;
    QStringDecoder m_decoder{QStringConverter::Utf8};
    QString m_log;
    bool m_isOver = false;
};

} // namespace sw
