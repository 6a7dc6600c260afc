#include "core/base/worddiff.h"

#include "core/base/myersdiff.h"
#include "core/base/tr.h"

#include <QHash>

namespace sw {
namespace {

using Kind = MarkdownNode::Kind;

bool continuesWord(QChar c)
{
    static const QList<QChar::Script> unspaced = {QChar::Script_Han, QChar::Script_Hiragana,
                                                  QChar::Script_Katakana};
    return (c.isLetterOrNumber() || c.isMark() || c == u'_') && !unspaced.contains(c.script());
}

Tokens wordsOf(QStringView text)
{
    Tokens words;
    for (qsizetype start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size()
               && (text[end].isLowSurrogate()
                   || (continuesWord(text[start]) && continuesWord(text[end]))))
            ++end;
        if (!text[start].isSpace())
            words.push_back(text.sliced(start, end - start));
    }
    return words;
}

TextRange rangeOf(const Tokens &words, qsizetype first, qsizetype end, QStringView text)
{
    const qsizetype start = first < std::ssize(words) ? words[first].begin() - text.begin()
                                                      : text.trimmed().end() - text.begin();
    return TextRange::between(start, first < end ? words[end - 1].end() - text.begin() : start);
}

/// The text of some blocks as one string, and the nodes that hold it.
struct FlatText
{
    QString text;
    QList<std::pair<MarkdownNode *, TextRange>> leaves;

    void add(QList<MarkdownNode> &nodes)
    {
        for (MarkdownNode &node : nodes) {
            if (node.kind == Kind::Text || node.kind == Kind::Code
                || node.kind == Kind::CodeBlock) {
                leaves.append({&node, {text.size(), node.text.size()}});
                text += node.text;
            }
            add(node.children);
            if (node.kind < Kind::Text)
                text += u'\n';
        }
    }
};

QString removalMark(QStringView removed)
{
    constexpr qsizetype maxLength = 60;
    QString words = removed.toString().simplified();
    if (codePoints(words) > maxLength)
        words = abridged(words, maxLength / 2);
    return words.isEmpty() ? words : marks::removed + words + marks::end;
}

} // namespace

QList<Difference> differingWords(QStringView before, QStringView after)
{
    constexpr int maxChangedWords = 4000;
    const Tokens oldWords = wordsOf(before);
    const Tokens newWords = wordsOf(after);
    QList<MatchingBlock> runs =
        myersDiff(oldWords, newWords, maxChangedWords).value_or(QList<MatchingBlock>());
    runs.append({int(oldWords.size()), int(newWords.size()), 0});

    QList<Difference> differences;
    MatchingBlock done;
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const MatchingBlock &run = runs[i];
        const qsizetype changesBefore = run.before - done.before + run.after - done.after;
        const qsizetype changesAfter =
            run.length == 0
                ? 0
                : runs[i + 1].before - run.before + runs[i + 1].after - run.after - 2 * run.length;
        // Skip a word or two shared by chance between unlike passages: the diff reads better
        // without.
        if (run.length <= 2 && std::min(changesBefore, changesAfter) > 2 * qsizetype(run.length))
            continue;
        if (changesBefore > 0)
            differences.append({rangeOf(oldWords, done.before, run.before, before),
                                rangeOf(newWords, done.after, run.after, after)});
        done = {run.before + run.length, run.after + run.length};
    }
    return differences;
}

double sharedWords(QStringView first, QStringView second)
{
    const Tokens firstWords = wordsOf(first);
    const Tokens secondWords = wordsOf(second);
    QHash<QStringView, int> unmatched;
    for (const QStringView word : firstWords)
        ++unmatched[word];
    const auto shared =
        std::ranges::count_if(secondWords, [&](QStringView word) { return unmatched[word]-- > 0; });
    const size_t all = firstWords.size() + secondWords.size();
    return all == 0 ? 1 : 2.0 * double(shared) / double(all);
}

QList<MarkdownNode> withDifferencesMarked(QList<MarkdownNode> blocks, QList<MarkdownNode> reference)
{
    FlatText before;
    FlatText after;
    before.add(reference);
    after.add(blocks);
    const QList<Difference> differences = differingWords(before.text, after.text);
    auto next = differences.begin();
    bool isContinued = false;
    for (const auto &[node, range] : std::as_const(after.leaves)) {
        QList<RangeEdit> edits;
        for (; next != differences.end() && next->after.start <= range.end(); ++next) {
            const qsizetype start = std::max(next->after.start, range.start);
            const qsizetype end = std::max(std::min(next->after.end(), range.end()), start);
            const TextRange part = TextRange::between(start - range.start, end - range.start);
            QString marked = isContinued ? QString() : removalMark(next->before.in(before.text));
            if (part.length > 0)
                marked += marks::added + part.in(node->text).toString() + marks::end;
            edits.append({part, marked});
            isContinued = next->after.end() > range.end();
            if (isContinued)
                break; // The difference continues in the next node.
        }
        node->text = withEdits(node->text, edits);
    }
    return blocks;
}

} // namespace sw
