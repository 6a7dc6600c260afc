#pragma once

#include "core/base/delay.h"
#include "core/chat/conversationstore.h"
#include "core/run/attachment.h"
#include "ui/workbench/workbench.h"

#include <QAbstractSlider>
#include <QFrame>

namespace sw::ui {

class AttachmentBar;
class CompletionList;
class MessageEdit;
class Notice;

/// The message that is being written, with its attachments. It can stand in for an earlier message
/// that is being edited, and gives the other back afterwards.
class Composer final : public QFrame
{
    Q_OBJECT

public:
    explicit Composer(Workbench &workbench);

    Question question() const;

    void setQuestion(const Question &question);

    /// 0 unless an earlier message is being edited.
    qint64 editedTurn() const { return m_editedTurn; }
    void edit(const ConversationTurn &turn);

    /// What was being written at the last exit or crash comes back.
    void restoreUnsent();
    void storeUnsent();

    /// After the question was sent.
    void clear();
    void askForAttachment();

signals:
    void submitted();
    void textChanged();
    void pageRequested(QAbstractSlider::SliderAction step);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// All that the user has written: the message, and any changed one that is being edited.
    Question unsent() const;
    void endEdit(const Question &kept);
    void offerSkills();

    Workbench &m_workbench;
    Notice *m_editNotice;
    MessageEdit *m_message;
    AttachmentBar *m_attachments;
    CompletionList *m_completions;
    qint64 m_editedTurn = 0;
    QString m_textBeforeEdit;
    Question m_setAside;
    Delay m_storeDelay;
};

} // namespace sw::ui
