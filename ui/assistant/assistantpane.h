#pragma once

#include "core/assist/assistant.h"
#include "ui/workbench/workbench.h"

#include <QFrame>
#include <QPointer>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace sw::ui {

class MessageEdit;
class ModelPicker;
class Notice;
class SuggestionList;

/// A conversation with the assistant about the open skill. It starts anew for another skill.
class AssistantPane final : public QFrame
{
    Q_OBJECT

public:
    /// `selection` gives the text that is selected in the editor, with its file's name.
    AssistantPane(Workbench &workbench, std::function<std::pair<QString, QString>()> selection);

    /// `material` goes with the message. An empty `message` is left to the user.
    void ask(const QString &message, const QString &material);
    void stop();

private:
    QWidget *makeHeaderBar();
    Setup setup() const;
    void attach(const QString &path);
    void setMaterial(const QString &title, const QString &material);
    void send();
    void showRun();
    void takeEnd(const Question &asked);
    void clear();
    void showState();

    Workbench &m_workbench;
    const std::function<std::pair<QString, QString>()> m_selection;
    ModelPicker *m_model;
    QBoxLayout *m_turns;
    QWidget *m_welcome;
    Notice *m_notice;
    Notice *m_materialNotice;
    MessageEdit *m_message;
    QPushButton *m_send;
    QPushButton *m_stop;
    std::optional<Setup> m_picked;
    QString m_material;
    QString m_skillPath;
    QList<Turn> m_history;
    QPointer<QLabel> m_reply;
    QPointer<SuggestionList> m_suggestions;
    std::unique_ptr<AssistantRun> m_run;
};

} // namespace sw::ui
