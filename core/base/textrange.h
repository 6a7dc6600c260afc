#pragma once

#include <QList>
#include <QString>

namespace sw {

struct TextRange
{
    qsizetype start = 0;
    qsizetype length = 0;

    static TextRange between(qsizetype start, qsizetype end) { return {start, end - start}; }

    qsizetype end() const { return start + length; }
    bool contains(TextRange inner) const { return start <= inner.start && inner.end() <= end(); }
    QStringView in(QStringView text) const { return text.sliced(start, length); }

    bool operator==(const TextRange &) const = default;
};

/// Replaces one range of a text, and leaves the rest as its author wrote it.
struct RangeEdit
{
    TextRange range;
    QString replacement;

    /// The smallest edit that turns `before` into `after`. It splits no surrogate pair.
    static RangeEdit between(QStringView before, QStringView after);

    QString appliedTo(QString text) const
    {
        return text.replace(range.start, range.length, replacement);
    }
};

/// Applies edits whose ranges all refer to `text`. Where ranges overlap, the text is removed once.
QString withEdits(QStringView text, QList<RangeEdit> edits);

/// Where the line that holds `offset` starts, and where it ends before its line break.
qsizetype lineStart(QStringView text, qsizetype offset);
qsizetype lineEnd(QStringView text, qsizetype offset);

/// The number, from 1, of the line that holds `offset`.
int lineNumberAt(QStringView text, qsizetype offset);

/// How far `offset` is from the start of its line.
qsizetype columnAt(QStringView text, qsizetype offset);

/// How many times `character` repeats at the start of `text`.
qsizetype leadingCount(QStringView text, QChar character);

/// The length in Unicode code points, which is what limits count.
qsizetype codePoints(QStringView text);

/// At most `count` code points, so no surrogate pair is split.
QString firstCodePoints(QStringView text, qsizetype count);
QString lastCodePoints(QStringView text, qsizetype count);

/// Like firstCodePoints(), but adds an ellipsis if the text was cut.
QString abridged(QStringView text, qsizetype count);

} // namespace sw
