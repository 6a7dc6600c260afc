#pragma once

#include "core/sandbox/consentrequest.h"

#include <QDialog>

class QCheckBox;

namespace sw::ui {

class Notice;

/// Shows a script that waits to run, with what its skill asks for. Closing it declines.
class ConsentDialog final : public QDialog
{
    Q_OBJECT

public:
    ConsentDialog(ConsentRequest &request, Scripts &scripts, QWidget *parent);

private:
    QLayout *makeCodeSection();
    QLayout *makePermissions(Scripts &scripts, const Permissions &earlier);
    void setFolder(const QString &folder);
    void allow();

    ConsentRequest &m_request;
    Notice *m_notice;
    QCheckBox *m_network = nullptr;
    QHash<QString, QCheckBox *> m_variables;
    QPushButton *m_chooseFolder = nullptr;
    QCheckBox *m_mayChangeFolder = nullptr;
    QString m_folder;
};

} // namespace sw::ui
