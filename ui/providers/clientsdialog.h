#pragma once

#include "ui/widgets/notice.h"

#include <QDialog>

class QSettings;

namespace sw::ui {

/// Shows whether Claude Code and Codex were found, and lets the user name their programs.
class ClientsDialog final : public QDialog
{
    Q_OBJECT

public:
    ClientsDialog(QSettings &settings, QWidget *parent);

    /// For the error "no-client".
    static Notice::Remedy remedy(QSettings &settings, QWidget *parent);

private:
    QLayout *makeSection(const QString &id);

    QSettings &m_settings;
};

} // namespace sw::ui
