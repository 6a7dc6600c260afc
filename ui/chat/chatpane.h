#pragma once

#include "core/chat/chatsession.h"
#include "core/chat/conversationstore.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QPushButton;
class QStackedWidget;

namespace sw::ui {

class Composer;
class ConversationActions;
class Dropdown;
class ModelPicker;
class Notice;
class SkillBar;
class Transcript;

/// The chat beside the editor. Until there is a model, it offers ways to get one.
class ChatPane final : public QFrame
{
    Q_OBJECT

public:
    explicit ChatPane(Workbench &workbench);

    /// In menu order. A null action is a separator.
    const QList<QAction *> &commands() const { return m_commands; }

    void stop() { m_chat.stop(); }

    /// The new message that is being written.
    QString message() const;
    /// Stores the open conversation, its channel and the unsent message.
    void store(QSettings &settings);
    void restore(const QSettings &settings);

signals:
    void messageChanged();
    void compareRequested(const sw::Setup &setup, const sw::Question &question);

private:
    void makeCommands();
    void warnAtStart(const QString &warning);
    QWidget *makeHeaderBar();
    QWidget *makeFooter();
    const ConversationTurn *turnWithId(qint64 id) const;
    void send();
    void retry(qint64 turnId);
    void retryWith(qint64 turnId, const QString &skillName);
    void edit(qint64 turnId);
    void copyLastCode();
    void report(const Result<> &outcome);
    void editValues();
    void editSetup(const Setup &setup, int selectedSkill = 0);
    void showOtherVersion(int step);
    void compare();
    void showState();

    Workbench &m_workbench;
    ChatSession &m_chat;
    Dropdown *m_channel;
    ConversationActions *m_conversations;
    ModelPicker *m_model;
    QStackedWidget *m_body;
    Transcript *m_transcript;
    SkillBar *m_skills;
    Composer *m_composer;
    Notice *m_startNotice;
    Notice *m_notice;
    QPushButton *m_send;
    QPushButton *m_stop;
    QList<QAction *> m_commands;
    QList<QAction *> m_lastTurnCommands;
    QAction *m_newAction = nullptr;
    QAction *m_stopAction = nullptr;
    QAction *m_attachAction = nullptr;
};

} // namespace sw::ui
