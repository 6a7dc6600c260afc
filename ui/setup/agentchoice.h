#pragma once

#include "core/run/setup.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace sw {
class McpServers;
} // namespace sw

namespace sw::ui {

class Dropdown;

/// Chooses what runs a Setup's skills, our agent or a client, and our agent's MCP servers.
class AgentChoice final : public QWidget
{
    Q_OBJECT

public:
    AgentChoice(McpServers &servers, const Setup &setup);

    /// A flow has no use for a client, and keeps its target.
    Setup appliedTo(Setup setup) const;
    void setOffersClients(bool offers);

private:
    QString clientId() const;
    void offerServers(QMenu &menu);
    void showState();

    McpServers &m_servers;
    QStringList m_chosen;
    QComboBox *m_client;
    Dropdown *m_mcp;
};

} // namespace sw::ui
