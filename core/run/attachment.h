#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"

namespace sw {

/// A file that goes with a message: an image, or text in UTF-8.
struct Attachment
{
    QString name;
    QString mimeType;
    QByteArray data;

    bool isImage() const { return mimeType.startsWith(QLatin1StringView("image/")); }
};

/// What a user sends.
struct Question
{
    QString text;
    QList<Attachment> attachments;

    /// Fails if it is empty or past the limit.
    [[nodiscard]] Result<> check() const;

    /// With its text files after its own text.
    Message toMessage() const;
};

/// By its content: PNG, JPEG, GIF, WebP, or Unicode text.
Result<Attachment> readAttachment(const QString &path);

} // namespace sw
