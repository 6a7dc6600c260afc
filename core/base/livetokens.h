#pragma once

#include "core/base/codelexer.h"

namespace sw {

/// The tokens of code that is being typed or streamed. They move with each change at once, so that
/// nothing flickers, and are corrected in the background. Of a long text that grows only the end is
/// lexed again, and the whole once it rests.
class LiveTokens final : public QObject
{
    Q_OBJECT

public:
    explicit LiveTokens(CodeLexer &lexer);

    /// Code without a language has no tokens.
    void setCode(const Code &code);

    const Code &code() const { return m_code; }
    const CodeTokens &tokens() const { return m_tokens; }

signals:
    /// Emitted when the lexer has answered, and never from within setCode().
    void changed();

private:
    void request();
    void receive(const Code &asked, qsizetype from, const CodeLexer::Reply &reply);

    CodeLexer &m_lexer;
    Code m_code;
    CodeTokens m_tokens;
    qsizetype m_restart = 0; ///< The start of a line, before which the tokens are kept.
    QString m_failedText;    ///< What starts with this is not tried again.
    bool m_isWaiting = false;
    Delay m_throttle;
    Delay m_rest;
};

} // namespace sw
