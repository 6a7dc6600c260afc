#include "ui/setup/agentchoice.h"

#include "core/clients/clientadapter.h"
#include "ui/providers/mcpdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/dropdown.h"

#include <QComboBox>
#include <QMenu>

namespace sw::ui {

AgentChoice::AgentChoice(McpServers &servers, const Setup &setup)
    : m_servers(servers)
    , m_chosen(setup.mcpServers)
    , m_client(named(new QComboBox, "setupClient", tr("What runs the skills")))
    , m_mcp(named(new Dropdown, "setupMcp", tr("MCP Servers")))
{
    m_client->addItem(tr("In Skillwright's own agent"), QString());
    for (const QString &id : runnableClientIds())
        m_client->addItem(tr("In %1").arg(findClient(id)->title), id);
    m_client->setCurrentIndex(std::max(0, m_client->findData(setup.target.clientId())));
    setLayout(column({m_client, m_mcp}));
    attachMenu(m_mcp, std::bind_front(&AgentChoice::offerServers, this));
    connect(m_client, &QComboBox::currentIndexChanged, this, &AgentChoice::showState);
    showState();
}

Setup AgentChoice::appliedTo(Setup setup) const
{
    if (setup.target.flowReference().isEmpty())
        setup.target = Target::client(clientId());
    setup.mcpServers = clientId().isEmpty() ? m_chosen : QStringList();
    return WorkChoice::of(setup).appliedTo(setup);
}

void AgentChoice::setOffersClients(bool offers)
{
    m_client->setVisible(offers);
    if (!offers)
        m_client->setCurrentIndex(0);
}

QString AgentChoice::clientId() const
{
    return m_client->currentData().toString();
}

void AgentChoice::offerServers(QMenu &menu)
{
    QStringList names = m_servers.names() + m_chosen;
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        QAction *action = menu.addAction(plainCaption(name), this, [this, name] {
            if (!m_chosen.removeOne(name))
                m_chosen.append(name);
            showState();
        });
        action->setCheckable(true);
        action->setChecked(m_chosen.contains(name));
    }
    menu.addSeparator();
    menu.addAction(tr("Add or Change Servers…"), this,
                   [this] { openDialog(new McpDialog(m_servers, window())); });
}

void AgentChoice::showState()
{
    m_mcp->setEnabled(clientId().isEmpty());
    m_mcp->setCaption(m_chosen.isEmpty() || !clientId().isEmpty() ? tr("No MCP servers")
                                                                  : "MCP: " + m_chosen.join(", "));
}

} // namespace sw::ui
