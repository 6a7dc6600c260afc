#include "core/run/attachment.h"

#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace sw {
namespace {

tl::unexpected<Error> tooLarge(const QString &what)
{
    return fail(Tr::tr("%1 is larger than the limit of %2 MiB.")
                    .arg(what, QString::number(limits::messageBytes / limits::MiB)));
}

} // namespace

QString Attachment::text() const
{
    return TextFile::decode(data).value_or(TextFile()).text();
}

Result<> Question::check() const
{
    if (isEmpty())
        return fail(Tr::tr("The message is empty."));
    qint64 bytes = text.toUtf8().size();
    for (const Attachment &attachment : attachments)
        bytes += attachment.data.size();
    if (bytes > limits::messageBytes)
        return tooLarge(attachments.isEmpty() ? Tr::tr("The message")
                                              : Tr::tr("With its attachments, the message"));
    return {};
}

QList<Image> Question::images() const
{
    QList<Image> found;
    for (const Attachment &attachment : attachments) {
        if (attachment.isImage())
            found.append({attachment.mimeType, attachment.data, attachment.name});
    }
    return found;
}

Message Question::toMessage() const
{
    Message message{Message::Role::User, text, images()};
    for (const Attachment &attachment : attachments) {
        if (attachment.isImage())
            continue;
        const QString contents = attachment.isForScripts()
                                     ? u"[Only a script can read this file.]"_s
                                     : attachment.text();
        message.text += (message.text.isEmpty() ? "" : "\n\n")
                        + u"<attachment name=\"%1\">\n%2\n</attachment>"_s.arg(
                            attachment.name.toHtmlEscaped(), contents);
    }
    return message;
}

Message Question::toWorkMessage() const
{
    QStringList paragraphs = {text};
    for (const ScriptFile &file : asScriptFiles(attachments))
        paragraphs.append(u"[Attached: /work/%1]"_s.arg(file.name));
    paragraphs.removeAll(QString());
    return {Message::Role::User, paragraphs.join("\n\n"), images()};
}

Result<Attachment> readAttachment(const QString &path, bool takesAnyFile)
{
    const QString name = QFileInfo(path).fileName();
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 is not a file that can be read.").arg(path));
    if (file.size() > limits::messageBytes)
        return tooLarge(name);
    return attachmentOf(name, file.read(limits::messageBytes), takesAnyFile);
}

Result<Attachment> attachmentOf(const QString &name, const QByteArray &bytes, bool takesAnyFile)
{
    static const QStringList imageTypes = {"image/png", "image/jpeg", "image/gif", "image/webp"};
    const QMimeType type = QMimeDatabase().mimeTypeForFileNameAndData(name, bytes);
    if (const QString content = QMimeDatabase().mimeTypeForData(bytes).name();
        imageTypes.contains(content))
        return Attachment{name, content, bytes};
    const Result<TextFile> text = TextFile::decode(bytes);
    if (!text && takesAnyFile)
        return Attachment{name, "application/octet-stream", bytes};
    if (!text && type.inherits("text/plain"))
        return fail(name + ": " + text.error().message);
    if (!text)
        return fail(Tr::tr("%1 is neither text nor a PNG, JPEG, GIF or WebP image.").arg(name));
    return Attachment{name, "text/plain", bytes};
}

QList<ScriptFile> asScriptFiles(const QList<Attachment> &attachments)
{
    QList<ScriptFile> files;
    for (const Attachment &attachment : attachments) {
        QString name = attachment.name;
        for (int number = 2; std::ranges::count(files, name, &ScriptFile::name) > 0; ++number)
            name = QString::number(number) + u'-' + attachment.name;
        files.append({name, attachment.data});
    }
    return files;
}

} // namespace sw
