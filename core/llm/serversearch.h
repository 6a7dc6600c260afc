#pragma once

#include "core/llm/provider.h"

#include <QObject>

class QSettings;

namespace sw {

/// The setting that lists the loopback ports on which a model server may be running.
QList<quint16> localServerPorts(const QSettings &settings);

/// Stores ports given as text, such as "11434, 1234".
[[nodiscard]] Result<> setLocalServerPorts(QSettings &settings, const QString &text);

/// Asks each port for its list of models, and sends nothing else.
class ServerSearch final : public QObject
{
    Q_OBJECT

public:
    ServerSearch(const QList<quint16> &ports, QObject *parent);

signals:
    /// A provider that is ready to be saved.
    void found(const sw::Provider &server);
    void finished();

private:
    qsizetype m_unanswered;
};

} // namespace sw
