#pragma once

#include "core/mcp/mcpservers.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QSpinBox;

namespace sw::ui {

class GrowingTextEdit;
class Notice;

/// Adds, imports, tries and removes MCP servers, and shows which tools need no consent.
class McpDialog final : public QDialog
{
    Q_OBJECT

public:
    McpDialog(McpServers &servers, QWidget *parent);

    void done(int result) override;

private:
    QLayout *makeForm();
    void showList(const QString &selected);
    void select(const QString &name);
    void showServer(const McpServer &server);
    Result<McpServer> typedServer() const;
    bool save();
    void listTools();
    void import(const QString &path);

    McpServers &m_servers;
    QListWidget *m_list;
    QLineEdit *m_name;
    QLineEdit *m_address;
    GrowingTextEdit *m_values;
    QSpinBox *m_timeout;
    QListWidget *m_tools;
    QPushButton *m_remove;
    Notice *m_notice;
    McpServer m_shown;                  ///< As it is stored. It has no name while it is new.
    std::unique_ptr<QObject> m_request; ///< The context of what was asked for the shown server.
};

} // namespace sw::ui
