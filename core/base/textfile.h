#pragma once

#include "core/base/inputlimits.h"
#include "core/base/result.h"

#include <QStringConverter>

namespace sw {

/// The contents of a text file, with the encoding and line ends needed to save an edit in the same
/// form. A default-constructed one stands for a new file: UTF-8 with LF.
class TextFile final
{
public:
    /// Error codes: "unreadable", "too-large", "encoding".
    static Result<TextFile> read(const QString &path, qint64 maxBytes);
    static Result<TextFile> decode(const QByteArray &bytes);

    /// The text with every line ending in LF.
    const QString &text() const { return m_text; }
    QString encodingName() const;
    QString lineEndName() const;

    bool isPlainUtf8() const { return !m_hasByteOrderMark; }

    /// The same file, to be written as UTF-8 without a byte-order mark.
    TextFile asPlainUtf8() const;

    /// `edited` in this file's encoding. Each line keeps its own line end, and added lines take the
    /// file's usual one.
    QByteArray encode(const QString &edited) const;

    /// Writes `edited` atomically, following symlinks and keeping the file's mode, and returns the
    /// new contents. Refuses a text that read() would reject with the limit `maxBytes`.
    [[nodiscard]] Result<TextFile> write(const QString &path, const QString &edited,
                                         qint64 maxBytes = limits::skillFileBytes) const;

private:
    QString m_text;
    QString m_stored;                         ///< As decoded, with the original line ends.
    QString m_lineEnd = QStringLiteral("\n"); ///< The one that most lines have.
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    bool m_hasByteOrderMark = false;
};

} // namespace sw
