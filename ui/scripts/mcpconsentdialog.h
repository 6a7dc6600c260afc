#pragma once

#include "core/mcp/mcpconsent.h"

#include <QDialog>

namespace sw::ui {

/// Shows a call to an MCP server, and asks whether it may be made. Closing it says no.
class McpConsentDialog final : public QDialog
{
    Q_OBJECT

public:
    McpConsentDialog(McpConsent &consent, QWidget *parent);
};

} // namespace sw::ui
