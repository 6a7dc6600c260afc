#include "ui/transcript/questionview.h"

#include "core/base/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/markdownview.h"

#include <QBuffer>
#include <QImageReader>

namespace sw::ui {
namespace {

constexpr QSize thumbnailSize(120, 90);

QWidget *makeAttachmentView(const Attachment &attachment)
{
    QByteArray data = attachment.isImage() ? attachment.data : QByteArray();
    QBuffer buffer(&data);
    QImageReader reader(&buffer, attachment.mimeType.section(u'/', 1).toLatin1());
    reader.setAutoDetectImageFormat(false);
    const QImage image =
        attachment.isImage() ? reader.read().convertToFormat(QImage::Format_ARGB32) : QImage();
    const QPixmap thumbnail = QPixmap::fromImage(
        image.isNull() ? image
                       : image.scaled(thumbnailSize.boundedTo(image.size()), Qt::KeepAspectRatio,
                                      Qt::SmoothTransformation));
    if (thumbnail.isNull())
        return named(Chip::makeTag(attachment.name, Chip::Tone::Accent), "sentAttachment");
    QLabel *label = named(makeLabel(), "sentImage", attachment.name);
    label->setPixmap(thumbnail);
    label->setToolTip(plainToolTip(attachment.name));
    return label;
}

} // namespace

QWidget *makeQuestionView(const Question &question)
{
    auto *text = named(new MarkdownView, "messageText", Tr::tr("Your message"));
    text->fitHeightToText();
    text->setLiteralText(question.text);
    QBoxLayout *rows = column({text}, 4);
    if (!question.attachments.isEmpty()) {
        auto *files = new FlowLayout;
        files->setContentsMargins(0, 4, 0, 0);
        rows->addLayout(files);
        for (const Attachment &attachment : question.attachments)
            files->addWidget(makeAttachmentView(attachment));
    }
    QFrame *bubble = makeFrame("bubble", rows);
    rows->setContentsMargins(10, 3, 10, 7);
    return bubble;
}

} // namespace sw::ui
