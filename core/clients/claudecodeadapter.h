#pragma once

#include "core/clients/clientadapter.h"

namespace sw {

/// `claude --print`, with its events as JSON lines.
class ClaudeCodeAdapter final : public ClientAdapter
{
public:
    Traits traits() const override;
    QMap<QString, QString> files(const ClientLaunch &launch) const override;
    QString command(const ClientLaunch &launch) const override;

private:
    bool readEvent(const QJsonValue &event) override;
    void readMessage(const QJsonValue &event);
    void readResults(const QJsonValue &message);

    QString m_streamedMessage; ///< The id of the last one whose text came in pieces.
};

} // namespace sw
