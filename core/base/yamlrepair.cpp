#include "core/base/yamlrepair.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// A key with its value, found by the look of its lines alone.
struct Entry
{
    qsizetype keyStart = 0;
    qsizetype column = 0;
    TextRange value;
    bool isProse = false;
    bool hasIndentedKey = false; ///< A line of the value looks like a key.
};

/// Whether `key` always holds text, never a list or a mapping.
bool holdsProse(QStringView key)
{
    static const QStringList keys = {"description", "name", "title", "when_to_use",
                                     "argument-hint"};
    return keys.contains(key);
}

/// Mistyped keys count too, so that they stay errors and do not join the value above.
bool looksLikeKey(QStringView line)
{
    static const QRegularExpression key(
        uR"(^[\s\x{A0}\x{3000}]*+(?:- +)*+(?:[\w-]++(?::(?!//)|：)|(?:[\p{L}\p{N}_.-]++|"[^"]*+"|'[^']*+') *+:(?:\s|$)))"_s);
    return line.contains(key);
}

/// Extends the entry's value up to the next key or item that is not indented further.
void extend(Entry &entry, QStringView yaml)
{
    for (qsizetype start = lineEnd(yaml, entry.value.end()) + 1; start < yaml.size();
         start = lineEnd(yaml, start) + 1) {
        const QStringView line = TextRange::between(start, lineEnd(yaml, start)).in(yaml);
        const QStringView content = line.trimmed();
        if (content.isEmpty())
            continue;
        const bool isKey = looksLikeKey(line);
        const bool isItem = content.startsWith(u"- ") && (entry.column > 0 || !entry.isProse);
        // YAML allows a key of several words, and so other tools would see one.
        const bool hasColon = content.contains(u": ") || content.endsWith(u':');
        if (leadingCount(line, u' ') <= entry.column
            && (isKey || hasColon || isItem || content.startsWith(u'#')))
            return;
        if (entry.value.length == 0) {
            if (isKey || content.startsWith(u"- "))
                return;
            entry.value.start = content.begin() - yaml.begin();
        }
        // In prose, “Note: …” is a sentence, but “license: …” is a key with a stray space.
        if (isKey && (!entry.isProse || content.front().isLower()))
            entry.hasIndentedKey = true;
        entry.value = TextRange::between(entry.value.start, content.end() - yaml.begin());
    }
}

std::optional<Entry> entryAt(const QString &yaml, qsizetype start)
{
    static const QRegularExpression keyLine(
        uR"(^ *+(?:- +)*+([\p{L}\p{N}_.-]++|"[^"]*+") *+:(?:[ \t]++|$))"_s);
    const QString line = yaml.sliced(start, lineEnd(yaml, start) - start);
    const QRegularExpressionMatch match = keyLine.match(line);
    if (!match.hasMatch())
        return {};
    const QStringView value = QStringView(line).sliced(match.capturedEnd()).trimmed();
    const qsizetype valueStart = value.isEmpty() ? line.size() : value.begin() - line.cbegin();
    Entry entry{start + match.capturedStart(1),
                match.capturedStart(1),
                {start + valueStart, value.startsWith(u"# ") ? 0 : value.size()},
                holdsProse(match.capturedView(1))};
    // An anchor or a tag stands before the value, which may be a mapping on the next lines.
    static const QRegularExpression annotation(uR"(^[&!]\S*$)"_s);
    if (value.contains(annotation) || (entry.value.length == 0 && !entry.isProse))
        return {};
    extend(entry, yaml);
    return entry.value.length > 0 ? std::optional(entry) : std::nullopt;
}

bool isValidAlone(const Entry &entry, QStringView yaml)
{
    static const QRegularExpression alias(uR"(^\*[\w-]+$)"_s);
    const Result<YamlNode> alone = parseStrictYaml(
        QString(entry.column, u' ')
            .append(TextRange::between(entry.keyStart, entry.value.end()).in(yaml)));
    const bool isIndented = columnAt(yaml, entry.value.start) > entry.column;
    return (isIndented && alone && alone->children.size() == 1)
           || entry.value.in(yaml).contains(alias);
}

/// Whether text follows the bracket that closes the first one, as in `[file] [format]`.
bool continuesAfterBracket(QStringView value)
{
    int depth = 0;
    for (const QChar &c : value) {
        depth += (c == u'[' || c == u'{') - (c == u']' || c == u'}');
        if (depth == 0)
            return &c + 1 != value.end();
    }
    return false;
}

bool isPlainlyText(const Entry &entry, QStringView value)
{
    const QChar first = value.front();
    if ((first == u'"' || first == u'\'') && value.count(first) == 1)
        return false;
    if (entry.isProse)
        return !entry.hasIndentedKey;
    if (first == u'&')
        return false;
    if (first == u'[' || first == u'{')
        return !value.contains(u'\n') && continuesAfterBracket(value);
    return !entry.hasIndentedKey;
}

/// Whether the quotes at both ends belong together, as in `'It's here'` but not in `"a" or "b"`.
bool isWrappedInQuotes(QStringView value)
{
    const QChar quote = value.front();
    if ((quote != u'"' && quote != u'\'') || value.size() < 2 || value.back() != quote)
        return false;
    const qsizetype second = value.indexOf(quote, 1);
    return second == value.size() - 1 || value[second + 1].isLetterOrNumber();
}

RepairableValue repair(TextRange range, QStringView yaml)
{
    static const QRegularExpression comment(uR"([ \t]# [^\n]*+\z)"_s);
    static const QRegularExpression blockHeader(uR"(^[|>][+-]?\s+)"_s);
    QStringView value = range.in(yaml);
    if (const qsizetype start = value.indexOf(comment, lineStart(value, value.size())); start > 0)
        value = value.first(start).trimmed();
    range.length = value.size();
    if (isWrappedInQuotes(value))
        return {range, foldLines(value.sliced(1).chopped(1))};
    return {range, foldLines(value.toString().remove(blockHeader))};
}

} // namespace

QList<RepairableValue> findRepairableValues(const QString &yaml)
{
    QList<RepairableValue> values;
    for (qsizetype start = 0; start < yaml.size(); start = lineEnd(yaml, start) + 1) {
        const std::optional<Entry> entry = entryAt(yaml, start);
        if (!entry)
            continue;
        if (isPlainlyText(*entry, entry->value.in(yaml)) && !isValidAlone(*entry, yaml))
            values.append(repair(entry->value, yaml));
        start = entry->value.end();
    }
    return values;
}

QString foldLines(QStringView lines)
{
    QString folded;
    for (const QStringView line : lines.tokenize(u'\n')) {
        const QStringView content = line.trimmed();
        if (content.isEmpty())
            folded.append(u'\n');
        else if (!folded.isEmpty() && !folded.endsWith(u'\n'))
            folded.append(u' ');
        folded.append(content);
    }
    return folded;
}

} // namespace sw
