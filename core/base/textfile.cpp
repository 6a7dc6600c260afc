#include "core/base/textfile.h"

#include "core/base/files.h"
#include "core/base/linediff.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QLocale>

namespace sw {
namespace {

QString usualLineEnd(const QString &stored)
{
    const qsizetype pairs = stored.count("\r\n"_L1);
    const qsizetype feeds = stored.count(u'\n') - pairs;
    const qsizetype returns = stored.count(u'\r') - pairs;
    if (feeds >= std::max(pairs, returns))
        return u"\n"_s;
    return pairs >= returns ? u"\r\n"_s : u"\r"_s;
}

} // namespace

Result<TextFile> TextFile::read(const QString &path, qint64 maxBytes)
{
    // Opening a pipe or a device could block for ever.
    if (const QFileInfo info(path); !info.isFile()) {
        return fail(info.exists() ? Tr::tr("This is not a regular file.")
                                  : Tr::tr("The file does not exist."),
                    "unreadable");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return fail(Tr::tr("The file cannot be read: %1.").arg(file.errorString()), "unreadable");
    const qint64 size = file.size();
    if (size > maxBytes) {
        return fail(Tr::tr("The file is larger than the limit of %1.")
                        .arg(QLocale().formattedDataSize(maxBytes, 0)),
                    "too-large");
    }
    const QByteArray bytes = file.read(size);
    if (file.error() != QFileDevice::NoError)
        return fail(Tr::tr("The file cannot be read: %1.").arg(file.errorString()), "unreadable");
    return decode(bytes);
}

Result<TextFile> TextFile::decode(const QByteArray &bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    TextFile file;
    file.m_hasByteOrderMark = marked.has_value();
    file.m_encoding = marked.value_or(QStringConverter::Utf8);

    QStringDecoder decoder(file.m_encoding, QStringConverter::Flag::Stateless);
    file.m_stored = decoder.decode(bytes);
    // Qt's decoders of UTF-16 and UTF-32 drop an incomplete last character without an error.
    const bool isInvalid = decoder.hasError()
                           || (file.m_encoding != QStringConverter::Utf8
                               && QStringEncoder(file.m_encoding, QStringConverter::Flag::WriteBom)
                                          .encode(file.m_stored)
                                      != bytes);
    if (isInvalid || file.m_stored.contains(QChar::Null)) {
        const QChar fault = isInvalid ? QChar::ReplacementCharacter : QChar::Null;
        return fail(isInvalid
                        ? Tr::tr("The text is not valid Unicode. It may be in an older encoding "
                                 "such as GBK or Windows-1252; save it as UTF-8.")
                        : Tr::tr("The text holds a NUL character. It may be binary, or UTF-16 with "
                                 "no byte-order mark; save it as UTF-8."),
                    "encoding", lineNumberAt(file.m_stored, file.m_stored.indexOf(fault)));
    }

    // A scan decodes thousands of files, and most have nothing to replace.
    file.m_text = file.m_stored;
    if (file.m_stored.contains(u'\r')) {
        file.m_lineEnd = usualLineEnd(file.m_stored);
        file.m_text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    }
    if (file.m_stored.contains(QChar::ParagraphSeparator))
        file.m_text.replace(QChar::ParagraphSeparator, u'\n');
    return file;
}

QString TextFile::encodingName() const
{
    const QString name = QString::fromLatin1(QStringConverter::nameForEncoding(m_encoding));
    return m_hasByteOrderMark && m_encoding == QStringConverter::Utf8 ? name + " BOM" : name;
}

QString TextFile::lineEndName() const
{
    return QString(m_lineEnd).replace(u'\r', "CR"_L1).replace(u'\n', "LF"_L1);
}

QByteArray TextFile::encode(const QString &edited) const
{
    QString stored = m_hasByteOrderMark ? QString(QChar::ByteOrderMark) : QString();
    if (m_stored == QString(m_text).replace(u'\n', m_lineEnd))
        return QStringEncoder(m_encoding)
            .encode(stored + QString(edited).replace(u'\n', m_lineEnd));

    // The line ends are mixed. A new line takes the end of the one that it replaces.
    qsizetype position = 0;
    const auto takeStored = [&](qsizetype characters) {
        const qsizetype start = position;
        for (; characters > 0; --characters)
            position += QStringView(m_stored).sliced(position).startsWith(u"\r\n") ? 2 : 1;
        return TextRange::between(start, position).in(m_stored);
    };
    qsizetype done = 0;
    for (const auto &[before, after] : differingLines(m_text, edited)) {
        stored += takeStored(before.start - done);
        done = before.start;
        for (const QChar c : after.in(edited)) {
            const qsizetype lineBreak = c == u'\n' ? lineEnd(m_text, done) : 0;
            if (c != u'\n') {
                stored += c;
            } else if (lineBreak < before.end()) {
                takeStored(lineBreak - done);
                done = lineBreak + 1;
                stored += takeStored(1);
            } else {
                stored += m_lineEnd;
            }
        }
        takeStored(before.end() - done);
        done = before.end();
    }
    return QStringEncoder(m_encoding).encode(stored + m_stored.sliced(position));
}

TextFile TextFile::asPlainUtf8() const
{
    TextFile file = *this;
    file.m_encoding = QStringConverter::Utf8;
    file.m_hasByteOrderMark = false;
    return file;
}

Result<TextFile> TextFile::write(const QString &path, const QString &edited, qint64 maxBytes) const
{
    const QByteArray bytes = encode(edited);
    if (bytes.size() > maxBytes) {
        return fail(
            Tr::tr("The text is larger than the limit of %1, so it could not be opened again.")
                .arg(QLocale().formattedDataSize(maxBytes, 0)));
    }
    Result<TextFile> written = decode(bytes);
    if (!written)
        return fail(Tr::tr("The text holds a NUL character, which a text file cannot."));

    // Replacing a file needs no right to write it, but its owner made it read-only for a reason.
    if (const QFileInfo info(path);
        info.exists()
        && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return fail(Tr::tr("%1 is read-only.").arg(path), "read-only");
    return writeFile(path, bytes).and_then([&] { return written; });
}

} // namespace sw
