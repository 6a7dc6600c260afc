#include "core/base/textfile.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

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
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("The file cannot be read: %1.").arg(file.errorString()), "unreadable");
    if (file.size() > maxBytes) {
        return fail(Tr::tr("The file is larger than the limit of %1.")
                        .arg(QLocale().formattedDataSize(maxBytes, 0)),
                    "too-large");
    }
    const QByteArray bytes = file.read(file.size());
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
    if (decoder.hasError() || file.m_stored.contains(QChar::Null)) {
        const QChar fault = decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null;
        const QStringView before = QStringView(file.m_stored).left(file.m_stored.indexOf(fault));
        return fail(decoder.hasError()
                        ? Tr::tr("The text is not valid Unicode. It may be in an older encoding "
                                 "such as GBK or Windows-1252; save it as UTF-8.")
                        : Tr::tr("The text holds a NUL character. It may be binary, or UTF-16 with "
                                 "no byte-order mark; save it as UTF-8."),
                    "encoding", int(before.count(u'\n')) + 1);
    }

    // Most files have no CR, and a scan decodes thousands.
    if (file.m_stored.contains(u'\r'))
        file.m_lineEnd = usualLineEnd(file.m_stored);
    file.m_text = file.m_stored;
    file.m_text.replace("\r\n"_L1, "\n"_L1)
        .replace(u'\r', u'\n')
        .replace(QChar::ParagraphSeparator, u'\n');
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
    const qsizetype head = std::ranges::mismatch(m_text, edited).in1 - m_text.cbegin();
    const qsizetype tail = std::mismatch(m_text.crbegin(), m_text.crend() - head, edited.crbegin(),
                                         edited.crend() - head)
                               .first
                           - m_text.crbegin();
    const QString changed =
        edited.sliced(head, edited.size() - head - tail).replace(u'\n', m_lineEnd);
    const QString mark = m_hasByteOrderMark ? QString(QChar::ByteOrderMark) : QString();
    const QString stored = mark + m_stored.first(storedOffset(head)) + changed
                           + m_stored.sliced(storedOffset(m_text.size() - tail));
    return QStringEncoder(m_encoding).encode(stored);
}

Result<TextFile> TextFile::write(const QString &path, const QString &edited) const
{
    const QByteArray bytes = encode(edited);
    Result<TextFile> written = decode(bytes);
    if (!written)
        return fail(Tr::tr("The text holds a NUL character, which a text file cannot."));

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return written;
}

qsizetype TextFile::storedOffset(qsizetype textOffset) const
{
    qsizetype offset = 0;
    for (; textOffset > 0; --textOffset)
        offset += QStringView(m_stored).sliced(offset).startsWith(u"\r\n") ? 2 : 1;
    return offset;
}

} // namespace sw
