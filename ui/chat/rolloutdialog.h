#pragma once

#include "core/chat/rollout.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;
class QStandardItemModel;

namespace sw::ui {

class Notice;

/// Starts a rollout in the chat's channel, or shows its figures and ends it.
class RolloutDialog final : public QDialog
{
    Q_OBJECT

public:
    RolloutDialog(Workbench &workbench, QWidget *parent);

private:
    QWidget *makeForm();
    void offerCandidates();
    void showState();

    Workbench &m_workbench;
    ChatSession &m_chat;
    QLabel *m_headline;
    QStandardItemModel *m_figures;
    QWidget *m_table;
    QWidget *m_form = nullptr;
    QComboBox *m_stable;
    QComboBox *m_candidate;
    QSpinBox *m_share;
    QSpinBox *m_threshold;
    Notice *m_notice;
    QPushButton *m_start;
    QPushButton *m_promote;
    QPushButton *m_rollBack;
};

/// Such as "writer@2.0.0 gets 20% of new conversations."; empty if there has been no rollout.
QString describe(const Rollout &rollout);

} // namespace sw::ui
