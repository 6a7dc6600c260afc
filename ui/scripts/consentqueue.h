#pragma once

#include "core/mcp/mcpservers.h"
#include "core/sandbox/consentrequest.h"

#include <QPointer>

class QWidget;
class QDialog;

namespace sw::ui {

/// Asks for consent to each script and MCP call that needs it, one at a time, for as long as
/// `window` lives.
class ConsentQueue final : public QObject
{
    Q_OBJECT

public:
    ConsentQueue(Scripts &scripts, McpServers &servers, QWidget *window);

private:
    void askNext();
    QDialog *dialogFor(ConsentRequest &request, QWidget *over);
    QDialog *dialogFor(McpConsent &consent, QWidget *over);

    Scripts &m_scripts;
    McpServers &m_servers;
    QList<QPointer<Job>> m_waiting;
    bool m_isAsking = false;
};

} // namespace sw::ui
