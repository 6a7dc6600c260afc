#include "ui/chat/turnview.h"

#include "ui/answer/answerview.h"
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

QWidget *makeBubble(const Question &question)
{
    auto *text = named(new MarkdownView, "messageText", TurnView::tr("Your message"));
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

} // namespace

TurnView::TurnView(const Turn &turn, const RunStore &store)
    : turnId(turn.id)
    , answer(new AnswerView(AnswerView::Sizing::FitText, store))
{
    QPushButton *edit = makeButton(tr("Edit"), "editMessage", "link");
    setLayout(column(
        {makeBubble(turn.question), row({Stretch(), layOutVersions(turn), edit}, 0), answer}, 0));
    connect(edit, &QPushButton::clicked, this, &TurnView::editRequested);
}

QLayout *TurnView::layOutVersions(const Turn &turn)
{
    if (turn.siblings.size() < 2)
        return row({});
    const qsizetype index = turn.siblings.indexOf(turn.id);
    const auto makeStep = [&](const char *iconName, const QString &description, const char *name,
                              qsizetype to) {
        QPushButton *button = withRole(makeIconButton(iconName, description, name), "link");
        button->setEnabled(to >= 0 && to < turn.siblings.size());
        connect(button, &QPushButton::clicked, this,
                [this, id = turn.siblings.value(to)] { emit turnChosen(id); });
        return button;
    };
    QLabel *position = named(
        makeLabel(tr("%1 of %2").arg(index + 1).arg(turn.siblings.size()), "hint"), "turnVersion");
    position->setWordWrap(false);
    return row({makeStep("left", tr("Earlier version"), "earlierVersion", index - 1), position,
                makeStep("right", tr("Later version"), "laterVersion", index + 1)},
               0);
}

} // namespace sw::ui
