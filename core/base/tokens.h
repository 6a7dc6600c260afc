#pragma once

#include <QStringView>

namespace sw {

/// A rough count, to be shown as an estimate, since each model has its own tokenizer. Four ASCII
/// characters make about one token, and so do two letters of other alphabets, or one Chinese
/// character.
inline qsizetype estimateTokens(QStringView text)
{
    qsizetype quarters = text.size();
    for (const QChar c : text) {
        if (c.unicode() >= 0x80)
            quarters += c.unicode() < 0x2E80 ? 1 : 3;
    }
    return (quarters + 3) / 4;
}

} // namespace sw
