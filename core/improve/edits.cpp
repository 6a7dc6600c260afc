#include "core/improve/edits.h"

#include "core/base/textrange.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/route/terms.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {

namespace {

/// In lower case and without punctuation, with a space around each word and each Chinese character.
QString spacedWords(const QString &text)
{
    static const QRegularExpression word(uR"(\p{Han}|(?:(?!\p{Han})[\p{L}\p{N}])+)"_s);
    static const QRegularExpression groupSeparator(uR"((?<=\d),(?=\d{3}))"_s);
    const QString folded =
        text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(groupSeparator);
    QString spaced = " ";
    for (const QRegularExpressionMatch &match : word.globalMatch(folded))
        spaced += match.captured() + u' ';
    return spaced;
}

/// Each run of eight words in `text`, or all of it if it has fewer but at least `leastWords`.
QStringList passagesOf(const QString &text, qsizetype leastWords)
{
    constexpr qsizetype length = 8;
    const QStringList words = spacedWords(text.left(20'000)).split(u' ', Qt::SkipEmptyParts);
    QStringList passages;
    for (qsizetype start = 0;
         words.size() >= leastWords && start <= std::max<qsizetype>(0, words.size() - length);
         ++start)
        passages.append(u' ' + words.mid(start, length).join(u' ') + u' ');
    passages.removeDuplicates();
    return passages;
}

Result<RangeEdit> editOf(const QString &old, const QString &replacement, const QString &text,
                         ImprovedField field)
{
    constexpr qsizetype mostTokens = 500;
    if (estimateTokens(replacement) > mostTokens + estimateTokens(old))
        return fail(Tr::tr("An edit was not small."));
    if (old.isEmpty())
        return field == ImprovedField::Description
                   ? RangeEdit{{0, text.size()}, replacement}
                   : RangeEdit{{text.size(), 0}, "\n\n" + replacement};
    // Models reflow the lines that they quote.
    QStringList words = old.simplified().split(u' ');
    std::ranges::transform(words, words.begin(),
                           qOverload<const QString &>(&QRegularExpression::escape));
    QRegularExpressionMatchIterator matches =
        QRegularExpression(words.join(R"(\s+)")).globalMatch(text);
    if (!matches.hasNext())
        return fail(Tr::tr("The text does not have “%1”.").arg(abridged(old.simplified(), 60)));
    const QRegularExpressionMatch match = matches.next();
    if (matches.hasNext())
        return fail(
            Tr::tr("The text has “%1” more than once.").arg(abridged(old.simplified(), 60)));
    return RangeEdit{{match.capturedStart(), match.capturedLength()}, replacement};
}

} // namespace

QString fieldNameOf(ImprovedField field)
{
    return field == ImprovedField::Description ? u"description"_s : u"instructions"_s;
}

QString ProposedEdits::format(ImprovedField field)
{
    return u"Reply with one to %1 small edits. To replace a passage, write <old>the passage, "
           u"exactly</old><new>its replacement</new>. "
           "An empty <new></new> deletes it. Without <old>, the text in <new> %2."_s.arg(mostEdits)
               .arg(field == ImprovedField::Description ? "replaces the whole description"
                                                        : "is added at the end");
}

QString ProposedEdits::simplestFormat(ImprovedField field)
{
    return u"Reply with nothing but %1. Start your reply with <new> and end it with </new>."_s.arg(
        field == ImprovedField::Description ? "a better description"
                                            : "one short rule to add to the instructions");
}

Result<ProposedEdits> ProposedEdits::apply(const QString &reply, const QString &text,
                                           ImprovedField field)
{
    static const QRegularExpression pair(
        uR"((?:<old>((?:(?!</?old>).)*+)</old>[^<]*+)?<new>((?:(?!</?new>).)*+)</new>)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    QList<RangeEdit> edits;
    QStringList summaries;
    QString rest = reply;
    if (rest.remove(pair).contains(QRegularExpression(u"</?(?:old|new)>"_s)))
        return fail(Tr::tr("An edit is incomplete."));
    for (const QRegularExpressionMatch &match : pair.globalMatch(reply)) {
        const QString old = match.captured(1).trimmed();
        const QString replacement = match.captured(2).trimmed();
        const Result<RangeEdit> edit = editOf(old, replacement, text, field);
        if (!edit)
            return fail(edit.error());
        if (std::ranges::any_of(edits, [&](const RangeEdit &other) {
                return other.range.start < edit->range.end()
                       && edit->range.start < other.range.end();
            }))
            return fail(Tr::tr("Two edits overlap."));
        edits.append(*edit);
        summaries.append((old.isEmpty() ? QString(field == ImprovedField::Description ? "→ " : "+ ")
                                        : u'“' + abridged(old.simplified(), 200) + "” → ")
                         + u'“' + abridged(replacement.simplified(), 400) + u'”');
        if (edits.size() > mostEdits)
            return fail(Tr::tr("It had more than %1 edits.").arg(mostEdits));
    }
    if (edits.isEmpty())
        return fail(Tr::tr("The model proposed nothing, and said: %1")
                        .arg(abridged(reply.simplified(), 200)),
                    "no-edit");
    static const QRegularExpression gaps(uR"(\n{3,})"_s);
    QString result = withEdits(text, edits).trimmed();
    if (!text.contains(gaps))
        result.replace(gaps, "\n\n");
    return ProposedEdits{field == ImprovedField::Description ? result.simplified() : result,
                         summaries.join("; ")};
}

Result<> ProposedEdits::checkCopiesNothing(const QString &original,
                                           const QList<ScoredCase> &cases) const
{
    static const QRegularExpression number(uR"(\b\d{2,}\b)"_s);
    // What several cases look for is a rule of the skill, such as a heading, and not one's answer.
    QHash<QString, QSet<QString>> owners;
    for (const ScoredCase &each : cases) {
        QStringList passages = passagesOf(each.prompt, 4);
        for (const QString &answer : each.answers) {
            passages += passagesOf(answer, 1);
            for (const QRegularExpressionMatch &match : number.globalMatch(spacedWords(answer)))
                passages.append(u' ' + match.captured() + u' ');
        }
        for (const QString &passage : std::as_const(passages))
            owners[passage].insert(each.title);
    }
    const QString before = spacedWords(original);
    const QString after = spacedWords(result);
    QStringList passages = owners.keys();
    passages.sort();
    for (const QString &passage : std::as_const(passages)) {
        const bool isShared =
            owners[passage].size() >= std::max<qsizetype>(2, (cases.size() + 2) / 3);
        // One letter or digit, as in a multiple choice, is in any text.
        const bool isTelling = passage.size() > 3 || needsCjk(passage);
        if (isTelling && !isShared && after.contains(passage) && !before.contains(passage))
            return fail(Tr::tr("It copies “%1” from a case.").arg(passage.trimmed()));
    }
    return {};
}

} // namespace sw
