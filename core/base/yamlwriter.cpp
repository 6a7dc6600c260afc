#include "core/base/yamlwriter.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

using Style = YamlNode::Style;

constexpr qsizetype indentStep = 2;
constexpr qsizetype foldedWidth = 80;

/// Control characters, and those that some parser or editor takes for a line break or drops.
bool needsEscape(QChar c)
{
    return (c.category() == QChar::Other_Control && c != u'\n') || c == QChar::LineSeparator
           || c == QChar::ParagraphSeparator || c == QChar::ByteOrderMark || c.isNonCharacter();
}

bool fitsOneLine(const QString &text)
{
    return !text.contains(u'\n') && std::ranges::none_of(text, needsEscape);
}

bool fitsPlain(const QString &text, bool inFlow)
{
    static const QRegularExpression syntax(
        uR"(^(?:[?:,\[\]{}#&*!|>'"%@`]|-(?![\d.])|\.\.\.)|: | #|:$|^[\w-]+：)"_s);
    static const QRegularExpression flowSyntax(uR"([,\[\]{}:?])"_s);
    return !text.isEmpty() && text == text.trimmed() && fitsOneLine(text) && !text.contains(syntax)
           && !(inFlow && text.contains(flowSyntax));
}

bool looksTyped(const QString &text)
{
    static const QRegularExpression typed(
        uR"(^(?:true|false|yes|no|on|off|y|n|null|~|=|<<|[-+]?\.(?:inf|nan)|[-+]?0[xob][\da-f_]+)"
        uR"(|[-+]?[\d_:]*+\.?[\d_]*+(?:e[-+]?\d+)?|\d{4}-\d\d?-\d\d?(?:[T ]\d.*)?)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(typed);
}

QString doubleQuoted(const QString &text)
{
    QString quoted(u'"');
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            quoted.append(u'\\').append(c);
        else if (c == u'\n' || c == u'\t')
            quoted.append(c == u'\n' ? "\\n"_L1 : "\\t"_L1);
        // The reference validator ends the front matter at any three hyphens.
        else if (needsEscape(c) || (c == u'-' && quoted.endsWith("--"_L1)))
            quoted.append(u"\\u%1"_s.arg(uint(c.unicode()), 4, 16, QChar(u'0')));
        else
            quoted.append(c);
    }
    return quoted.append(u'"');
}

bool fitsBlock(const QString &text)
{
    static const QRegularExpression lostSpace(uR"(\A\s|(?:^|\n)[ \t]++(?:\n|\z)|\n\n\z)"_s);
    return !text.isEmpty() && !text.contains(lostSpace)
           && std::ranges::none_of(text, [](QChar c) { return c != u'\t' && needsEscape(c); });
}

/// Breaks at single spaces only, since folding gives back exactly one.
QString wrapped(QString line, qsizetype width)
{
    qsizetype start = 0;
    qsizetype lastBreak = 0;
    for (qsizetype i = 1; i + 1 < line.size(); ++i) {
        if (line[i] == u' ' && !line[i - 1].isSpace() && !line[i + 1].isSpace())
            lastBreak = i;
        if (i - start >= width && lastBreak > start) {
            line[lastBreak] = u'\n';
            start = lastBreak;
        }
    }
    return line;
}

QString blockScalar(const QString &text, qsizetype indent, bool folds)
{
    const bool endsLine = text.endsWith(u'\n');
    QString body = endsLine ? text.chopped(1) : text;
    folds = folds && !body.contains(u'\n');
    if (folds)
        body = wrapped(body, foldedWidth - indent);
    QString block = QString(folds ? u'>' : u'|') + (endsLine ? "" : "-");
    for (const QStringView line : QStringView(body).tokenize(u'\n'))
        block.append(u'\n').append(QString(line.isEmpty() ? 0 : indent, u' ')).append(line);
    return block;
}

} // namespace

QString YamlWriter::scalar(const YamlNode &node, qsizetype indent, Style preferred) const
{
    const QString &text = node.text;
    if (!node.isScalar())
        return flow(node);
    if (node.isPlain() && looksTyped(text) && fitsPlain(text, false))
        return text;
    if (quotesAll || preferred == Style::DoubleQuoted)
        return doubleQuoted(text);
    const bool wantsBlock = preferred == Style::Literal || preferred == Style::Folded;
    if ((wantsBlock || text.contains(u'\n')) && fitsBlock(text))
        return blockScalar(text, indent, preferred == Style::Folded);
    if (preferred == Style::SingleQuoted && fitsOneLine(text) && !text.contains("---"_L1))
        return u'\'' + QString(text).replace(u'\'', "''"_L1) + u'\'';
    return fitsPlain(text, false) && !looksTyped(text) ? text : doubleQuoted(text);
}

QString YamlWriter::key(const QString &text, bool inFlow) const
{
    const bool isBare = !(inFlow && quotesAll) && fitsPlain(text, inFlow) && !looksTyped(text);
    return isBare ? text : doubleQuoted(text);
}

QString YamlWriter::afterHead(const YamlNode &node, qsizetype column, bool inMapping) const
{
    const qsizetype inner = column + indentStep;
    if (node.isNull())
        return {};
    if (node.children.isEmpty())
        return u' ' + scalar(node, inner);
    QString text;
    for (const YamlNode &child : node.children) {
        text += text.isEmpty() && !inMapping ? u" "_s : u'\n' + QString(inner, u' ');
        text += entry(child, inner, node.isMapping());
    }
    return text;
}

QString YamlWriter::entry(const YamlNode &node, qsizetype column, bool inMapping) const
{
    return (inMapping ? key(node.key) + u':' : u"-"_s) + afterHead(node, column, inMapping);
}

QString YamlWriter::flow(const YamlNode &node) const
{
    if (node.isNull())
        return "null";
    if (node.isScalar()) {
        const bool isBare = looksTyped(node.text) ? node.isPlain() : !quotesAll;
        return isBare && fitsPlain(node.text, true) ? node.text : doubleQuoted(node.text);
    }
    QStringList entries;
    for (const YamlNode &child : node.children)
        entries.append(flowEntry(child, node.isMapping()));
    return (node.isMapping() ? u"{%1}"_s : u"[%1]"_s).arg(entries.join(", "));
}

QString YamlWriter::flowEntry(const YamlNode &node, bool inMapping) const
{
    return inMapping ? key(node.key, true) + ": " + flow(node) : flow(node);
}

QString toYaml(const YamlNode &root)
{
    if (root.children.isEmpty())
        return YamlWriter().scalar(root, indentStep) + u'\n';
    QString text;
    for (const YamlNode &child : root.children)
        text += YamlWriter().entry(child, 0, root.isMapping()) + u'\n';
    return text;
}

} // namespace sw
