#include "ui/transcript/attachmentbar.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"

#include <QBuffer>
#include <QMimeData>

namespace sw::ui {

AttachmentBar::AttachmentBar(MessageEdit *message, std::function<bool()> takesAnyFile)
    : m_message(message)
    , m_takesAnyFile(std::move(takesAnyFile))
    , m_problem(new Notice("attachmentNotice"))
    , m_chips(makeFrame("bare", new FlowLayout))
{
    setLayout(column({m_problem, m_chips}));
    message->setTakesFiles(true);
    connect(message, &MessageEdit::filesGiven, this, &AttachmentBar::attachFrom);
    hide();
}

void AttachmentBar::setAttachments(const QList<Attachment> &attachments)
{
    m_attachments = attachments;
    m_problem->clear();
    showAttachments();
}

void AttachmentBar::askForFile()
{
    chooseFile(window(), tr("Attach a Text File or an Image"), {}, [this](const QString &path) {
        m_problem->clear();
        attach(readAttachment(path, m_takesAnyFile()));
    });
}

void AttachmentBar::attach(const Result<Attachment> &attachment)
{
    const Result<> fits = attachment.and_then([this](const Attachment &added) {
        return Question{{}, m_attachments + QList{added}}.check();
    });
    if (fits)
        m_attachments.append(*attachment);
    else
        m_problem->tell(Notice::Kind::Error, fits.error().message, {m_problem->dismissal()});
    showAttachments();
    m_message->setFocus();
}

void AttachmentBar::attachFrom(const QMimeData &data)
{
    m_problem->clear();
    if (data.hasUrls() && data.urls().value(0).isLocalFile()) {
        for (const QUrl &url : data.urls())
            attach(readAttachment(url.toLocalFile(), m_takesAnyFile()));
        return;
    }
    QBuffer png;
    if (data.imageData().value<QImage>().save(&png, "PNG"))
        attach(Attachment{tr("Pasted image.png"), "image/png", png.data()});
}

void AttachmentBar::showAttachments()
{
    clearLayout(m_chips->layout());
    for (qsizetype i = 0; i < m_attachments.size(); ++i) {
        auto *chip = named(new Chip(m_attachments[i].name), "attachment");
        chip->makeRemovable();
        connect(chip, &Chip::removeRequested, this, [this, i] {
            m_attachments.removeAt(i);
            showAttachments();
        });
        m_chips->layout()->addWidget(chip);
    }
    m_chips->setVisible(!m_attachments.isEmpty());
    setVisible(!m_attachments.isEmpty() || !m_problem->text().isEmpty());
    emit changed();
}

} // namespace sw::ui
