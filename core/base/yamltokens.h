#pragma once

#include "core/base/yamlnode.h"

namespace sw {

/// Finds where the tokens of valid YAML end. yaml-cpp tells only where they start. Every result
/// lies within the text.
class YamlTokens final
{
public:
    explicit YamlTokens(QStringView text)
        : m_text(text)
    {
    }

    bool has(qsizetype offset, QChar character) const;

    /// Skips white space and comments.
    qsizetype skipBlanks(qsizetype offset) const;

    /// Skips an anchor and a tag.
    qsizetype skipAnnotations(qsizetype offset) const;

    qsizetype pastClosingBracket(qsizetype afterLastItem) const;

    YamlNode::Style scalarStyleAt(qsizetype offset) const;

    /// The scalar at `offset`, which the parser read as `value`.
    TextRange scalarAt(qsizetype offset, QStringView value) const;

    /// The range of `~` or `null` if one is next on the line, else an empty range at `offset`.
    TextRange nullAt(qsizetype offset) const;
    TextRange wordAt(qsizetype offset) const;
    TextRange dashFrom(qsizetype offset) const;

private:
    qsizetype pastQuote(qsizetype opening) const;
    qsizetype pastCharactersOf(QStringView value, qsizetype offset) const;
    qsizetype within(qsizetype offset) const { return std::min(offset, m_text.size()); }

    const QStringView m_text;
};

} // namespace sw
