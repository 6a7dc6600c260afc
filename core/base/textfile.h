#pragma once

#include "core/base/result.h"

#include <QStringConverter>

namespace sw {

/// The contents of a text file, with what it takes to write an edited version in the same form.
/// A default-constructed one stands for a new file: UTF-8 with LF.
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

    /// `edited` in this file's encoding. Text before the first change and after the last keeps its
    /// own line ends; between them the file's usual one is used.
    QByteArray encode(const QString &edited) const;

    /// Writes `edited` atomically, through symlinks and with the file's mode, and returns the
    /// file as it now is.
    [[nodiscard]] Result<TextFile> write(const QString &path, const QString &edited) const;

private:
    qsizetype storedOffset(qsizetype textOffset) const;

    QString m_text;
    QString m_stored;                         ///< As decoded, with the original line ends.
    QString m_lineEnd = QStringLiteral("\n"); ///< The one that most lines have.
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    bool m_hasByteOrderMark = false;
};

} // namespace sw
