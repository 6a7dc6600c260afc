#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"
#include "core/sandbox/scriptfile.h"

namespace sw {

/// A file that goes with a message: an image, text in UTF-8, or binary data that only scripts can
/// read.
struct Attachment
{
    QString name;
    QString mimeType;
    QByteArray data;

    bool operator==(const Attachment &) const = default;

    /// Of a text file, decoded. `data` is always as the file had it.
    QString text() const;
    bool isImage() const { return mimeType.startsWith(QLatin1StringView("image/")); }
    bool isForScripts() const { return mimeType == QLatin1StringView("application/octet-stream"); }
};

/// What a user sends.
struct Question
{
    QString text;
    QList<Attachment> attachments;

    bool isEmpty() const { return text.trimmed().isEmpty() && attachments.isEmpty(); }

    /// Fails if it is empty or past the limit.
    [[nodiscard]] Result<> check() const;

    QList<Image> images() const;

    /// The text attachments are appended to the message's text.
    Message toMessage() const;
    /// For a model with a work folder, which is told where the files are in place of their text.
    Message toWorkMessage() const;
};

/// Detects the type from the content: PNG, JPEG, GIF, WebP, or Unicode text. Any other file is
/// refused, unless there are scripts or a work folder for it.
Result<Attachment> readAttachment(const QString &path, bool takesAnyFile = false);
Result<Attachment> attachmentOf(const QString &name, const QByteArray &bytes, bool takesAnyFile);

/// A name that is taken gets a number.
QList<ScriptFile> asScriptFiles(const QList<Attachment> &attachments);

} // namespace sw
