#pragma once

#include "core/base/job.h"
#include "core/base/latestjob.h"
#include "core/library/virtualenvironment.h"
#include "core/sandbox/limitedprocess.h"

#include <QStringDecoder>
#include <QTemporaryDir>

namespace sw {

/// Makes a virtual environment with pip. Installing runs untrusted code, so it happens in the
/// sandbox. The environment appears whole or not at all, and added packages are remembered only
/// then.
class EnvironmentBuild final : public Job
{
    Q_OBJECT

public:
    explicit EnvironmentBuild(VirtualEnvironment environment, QObject *parent = nullptr);

    /// Valid once the job has finished.
    const Result<> &outcome() const { return m_outcome; }

signals:
    void printed(const QString &text);

private:
    void onStop() override;
    void start(const Result<> &sandbox);
    Result<> takeResult(const Result<int> &exitStatus);
    void conclude(const Result<> &outcome);

    const VirtualEnvironment m_environment;
    std::optional<QTemporaryDir> m_scratch;
    std::unique_ptr<LimitedProcess> m_process;
    LatestJob<Result<>> m_probe;
    QStringDecoder m_decoder{QStringConverter::Utf8};
    QString m_log;
    Result<> m_outcome;
};

} // namespace sw
