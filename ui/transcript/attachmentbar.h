#pragma once

#include "core/run/attachment.h"

#include <QWidget>

#include <functional>

class QMimeData;

namespace sw::ui {

class MessageEdit;
class Notice;

/// The attachments of a message that is being written, and why one was refused.
class AttachmentBar final : public QWidget
{
    Q_OBJECT

public:
    /// Attaches files that are pasted or dropped on `message`. Files other than text and images are
    /// accepted only while `takesAnyFile` returns true.
    AttachmentBar(MessageEdit *message, std::function<bool()> takesAnyFile);

    const QList<Attachment> &attachments() const { return m_attachments; }
    void setAttachments(const QList<Attachment> &attachments);
    void askForFile();

signals:
    void changed();

private:
    void attach(const Result<Attachment> &attachment);
    void attachFrom(const QMimeData &data);
    void showAttachments();

    MessageEdit *m_message;
    const std::function<bool()> m_takesAnyFile;
    Notice *m_problem;
    QWidget *m_chips;
    QList<Attachment> m_attachments;
};

} // namespace sw::ui
