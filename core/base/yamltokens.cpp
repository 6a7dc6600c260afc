#include "core/base/yamltokens.h"

namespace sw {
namespace {

using Style = YamlNode::Style;

bool isBlank(QChar c)
{
    return c == u' ' || c == u'\n' || c == u'\t';
}

} // namespace

bool YamlTokens::has(qsizetype offset, QChar character) const
{
    return offset < m_text.size() && m_text[offset] == character;
}

qsizetype YamlTokens::skipBlanks(qsizetype offset) const
{
    while (offset < m_text.size() && (isBlank(m_text[offset]) || m_text[offset] == u'#'))
        offset = m_text[offset] == u'#' ? lineEnd(m_text, offset) : offset + 1;
    return within(offset);
}

qsizetype YamlTokens::skipAnnotations(qsizetype offset) const
{
    for (int i = 0; i < 2 && (has(offset, u'&') || has(offset, u'!')); ++i)
        offset = skipBlanks(wordAt(offset).end());
    return offset;
}

qsizetype YamlTokens::pastClosingBracket(qsizetype afterLastItem) const
{
    const qsizetype next = skipBlanks(afterLastItem);
    return within((has(next, u',') ? skipBlanks(next + 1) : next) + 1);
}

Style YamlTokens::scalarStyleAt(qsizetype offset) const
{
    if (has(offset, u'"'))
        return Style::DoubleQuoted;
    if (has(offset, u'\''))
        return Style::SingleQuoted;
    if (has(offset, u'|'))
        return Style::Literal;
    return has(offset, u'>') ? Style::Folded : Style::Plain;
}

TextRange YamlTokens::scalarAt(qsizetype offset, QStringView value) const
{
    switch (scalarStyleAt(offset)) {
    case Style::Plain:
        return TextRange::between(offset, pastCharactersOf(value, offset));
    case Style::Literal:
    case Style::Folded:
        return TextRange::between(
            offset, lineEnd(m_text, pastCharactersOf(value, lineEnd(m_text, offset))));
    default:
        return TextRange::between(offset, pastQuote(offset));
    }
}

TextRange YamlTokens::nullAt(qsizetype offset) const
{
    qsizetype start = offset;
    while (has(start, u' '))
        ++start;
    if (has(start, u'~'))
        return {start, 1};
    return m_text.mid(start).startsWith(u"null", Qt::CaseInsensitive) ? TextRange{start, 4}
                                                                      : TextRange{offset};
}

TextRange YamlTokens::wordAt(qsizetype offset) const
{
    const auto end = std::find_if(m_text.begin() + offset, m_text.end(), [](QChar c) {
        return isBlank(c) || c == u',' || c == u']' || c == u'}';
    });
    return TextRange::between(offset, end - m_text.begin());
}

TextRange YamlTokens::dashFrom(qsizetype offset) const
{
    const qsizetype dash = skipBlanks(offset);
    return {dash, has(dash, u'-') ? 1 : 0};
}

qsizetype YamlTokens::pastQuote(qsizetype opening) const
{
    const QChar quote = m_text[opening];
    for (qsizetype i = opening + 1; i < m_text.size(); ++i) {
        if (quote == u'"' ? m_text[i] == u'\\' : m_text[i] == quote && has(i + 1, quote))
            ++i;
        else if (m_text[i] == quote)
            return i + 1;
    }
    return m_text.size();
}

/// Without quotes there are no escapes, so the source and the value differ in white space only.
qsizetype YamlTokens::pastCharactersOf(QStringView value, qsizetype offset) const
{
    qsizetype left = value.size() - std::ranges::count_if(value, isBlank);
    for (; left > 0 && offset < m_text.size(); ++offset)
        left -= isBlank(m_text[offset]) ? 0 : 1;
    return offset;
}

} // namespace sw
