#pragma once

#include "core/share/delivery.h"
#include "core/skill/skill.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace sw::ui {

class Notice;
class ParameterForm;

/// Puts the open skill into a client's folder, and shows the state of earlier deliveries.
class DeliverDialog final : public QDialog
{
    Q_OBJECT

public:
    DeliverDialog(Workbench &workbench, QWidget *parent);

    void reject() override;

private:
    QLayout *makeForm();
    QLayout *makeList();
    Result<Delivery> chosen() const;
    void showTarget();
    void deliver(const Delivery &delivery, bool replaces);
    void refresh();
    void showSelected();

    Workbench &m_workbench;
    const Skill m_skill;
    QString m_project;
    QList<std::pair<Delivery, Delivery::State>> m_deliveries;
    QComboBox *m_client;
    QPushButton *m_place;
    QLabel *m_target;
    QCheckBox *m_link;
    QCheckBox *m_clientKeys;
    ParameterForm *m_values;
    QListWidget *m_list;
    QPushButton *m_again;
    QPushButton *m_forget;
    Notice *m_notice;
};

} // namespace sw::ui
