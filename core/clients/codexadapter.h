#pragma once

#include "core/clients/clientadapter.h"

#include <QSet>

namespace sw {

/// `codex exec --json`. Its commands and patches get the names of our tools.
class CodexAdapter final : public ClientAdapter
{
public:
    Traits traits() const override;
    QMap<QString, QString> files(const ClientLaunch &launch) const override;
    QString command(const ClientLaunch &launch) const override;

private:
    bool readEvent(const QJsonValue &event) override;
    bool readItem(const QJsonValue &item, bool isComplete);
    void readCommand(const QJsonValue &item, bool isComplete);

    QSet<QString> m_started;
    bool m_endsInText = false;
};

} // namespace sw
