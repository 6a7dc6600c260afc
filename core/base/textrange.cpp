#include "core/base/textrange.h"

namespace sw {

RangeEdit RangeEdit::between(QStringView before, QStringView after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
            .first
        - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {TextRange::between(head, before.size() - tail),
            after.sliced(head).chopped(tail).toString()};
}

QString withEdits(QStringView text, QList<RangeEdit> edits)
{
    std::ranges::stable_sort(edits, {}, [](const RangeEdit &edit) { return edit.range.start; });
    QString edited;
    qsizetype copied = 0;
    for (const auto &[range, replacement] : std::as_const(edits)) {
        if (range.start > copied)
            edited.append(text.mid(copied, range.start - copied));
        edited.append(replacement);
        copied = std::max(copied, range.end());
    }
    return edited.append(text.mid(copied));
}

qsizetype lineStart(QStringView text, qsizetype offset)
{
    return text.left(offset).lastIndexOf(u'\n') + 1;
}

qsizetype lineEnd(QStringView text, qsizetype offset)
{
    const qsizetype lineBreak = text.indexOf(u'\n', offset);
    return lineBreak < 0 ? text.size() : lineBreak;
}

int lineNumberAt(QStringView text, qsizetype offset)
{
    return int(text.left(offset).count(u'\n')) + 1;
}

qsizetype columnAt(QStringView text, qsizetype offset)
{
    return offset - lineStart(text, offset);
}

qsizetype leadingCount(QStringView text, QChar character)
{
    return std::ranges::find_if(text, [=](QChar c) { return c != character; }) - text.begin();
}

qsizetype codePoints(QStringView text)
{
    return text.size() - std::ranges::count_if(text, [](QChar c) { return c.isLowSurrogate(); });
}

QString firstCodePoints(QStringView text, qsizetype count)
{
    qsizetype end = 0;
    for (; count > 0 && end < text.size(); --count)
        end += text[end].isHighSurrogate() ? 2 : 1;
    return text.left(end).toString();
}

QString lastCodePoints(QStringView text, qsizetype count)
{
    qsizetype start = text.size();
    for (; count > 0 && start > 0; --count)
        start -= start > 1 && text[start - 1].isLowSurrogate() ? 2 : 1;
    return text.sliced(start).toString();
}

QString abridged(QStringView text, qsizetype count)
{
    const QString start = firstCodePoints(text, count);
    return start.size() < text.size() ? start + u'…' : start;
}

} // namespace sw
