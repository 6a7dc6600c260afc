#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace sw::test {

/// One call of the real skillwright-cli. Waiting keeps this process's servers answering.
class CliRun final
{
public:
    explicit CliRun(const QStringList &arguments, const QByteArray &input = {})
    {
        process.start(CLI_PROGRAM, arguments);
        process.write(input);
        process.closeWriteChannel();
    }

    QProcess process;

    /// -1 if it crashed or did not end in time.
    int exitCode(int timeoutMs = 30'000)
    {
        const bool ended =
            QTest::qWaitFor([this] { return process.state() == QProcess::NotRunning; }, timeoutMs);
        return ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    /// What it has printed so far.
    QString out() { return QString::fromUtf8(m_out += process.readAllStandardOutput()); }
    QString err() { return QString::fromUtf8(m_err += process.readAllStandardError()); }

    /// Undefined unless standard output is JSON and nothing else.
    QJsonValue json()
    {
        const QJsonDocument document = QJsonDocument::fromJson(out().toUtf8());
        if (document.isNull())
            return QJsonValue::Undefined;
        return document.isArray() ? QJsonValue(document.array()) : document.object();
    }

private:
    QByteArray m_out;
    QByteArray m_err;
};

} // namespace sw::test
