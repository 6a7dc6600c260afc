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

/// The message that is being written, with its attachments. While an earlier message is edited in
/// its place, the new message is set aside, and restored afterwards.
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

    /// Restores the message that was being written at the last exit or crash.
    void restoreUnsent();
    void storeUnsent();

    /// Call it after the question was sent.
    void clear();
    void askForAttachment();

signals:
    void submitted();
    void textChanged();
    void pageRequested(QAbstractSlider::SliderAction step);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// The new message, plus the earlier message being edited if the user has changed it.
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
