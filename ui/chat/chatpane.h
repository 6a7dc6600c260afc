#pragma once

#include "ui/workbench/workbench.h"

#include <QFrame>

class QPushButton;
class QStackedWidget;

namespace sw::ui {

class Dropdown;
class MessageEdit;
class ModelPicker;
class Notice;
class SkillBar;

/// The chat beside the editor. Until there is a model, it offers ways to get one.
class ChatPane final : public QFrame
{
    Q_OBJECT

public:
    explicit ChatPane(Workbench &workbench);

    /// Its commands, in the order of their menu. A null one is a separator.
    const QList<QAction *> &commands() const { return m_commands; }

    QString message() const;
    void setMessage(const QString &message);

signals:
    void messageChanged();
    void compareRequested(const sw::Setup &setup, const QString &message);

private:
    void makeCommands();
    QWidget *makeComposer();
    void send();
    void retry();
    void report(const Result<> &outcome);
    void editSetup(int selectedSkill);
    void pickConversation();
    void confirmDelete();
    void compare();
    void showState();

    Workbench &m_workbench;
    ChatSession &m_chat;
    QList<QAction *> m_commands;
    QAction *m_newAction = nullptr;
    QAction *m_deleteAction = nullptr;
    QAction *m_stopAction = nullptr;
    QAction *m_retryAction = nullptr;
    Dropdown *m_conversations;
    ModelPicker *m_model;
    QStackedWidget *m_body;
    SkillBar *m_skills;
    MessageEdit *m_message;
    Notice *m_notice;
    QPushButton *m_send;
    QPushButton *m_stop;
};

} // namespace sw::ui
