#include "core/base/livetokens.h"

#include "core/base/textrange.h"

namespace sw {
namespace {

constexpr qsizetype longestRelexed = 6000;
constexpr qsizetype relexedContext = 1000;

/// Several times what lexing takes, so that a long text cannot keep a processor busy.
std::chrono::milliseconds pauseAfterLexing(qsizetype characters)
{
    return std::chrono::milliseconds(characters / 100);
}

/// A token that holds the edit grows or shrinks with it; any other that it touches is cut or lost.
void moveTokens(CodeTokens &tokens, const RangeEdit &edit)
{
    const auto start = qint32(edit.range.start);
    const auto end = qint32(edit.range.end());
    const auto growth = qint32(edit.replacement.size() - edit.range.length);
    const auto first = std::ranges::upper_bound(tokens, start, {}, &CodeToken::end);
    for (auto token = first; token != tokens.end(); ++token) {
        if (token->start >= end)
            token->start += growth;
        else if (token->start <= start && token->end() > end)
            token->length += growth;
        else
            token->length = start - token->start;
    }
    const auto isLost = [](const CodeToken &token) { return token.length <= 0; };
    tokens.erase(std::remove_if(first, tokens.end(), isLost), tokens.end());
}

/// The last start of a line up to `offset` that is not within a string or a comment.
qsizetype restartBefore(qsizetype offset, QStringView text, const CodeTokens &tokens)
{
    offset = lineStart(text, offset);
    for (auto token = tokens.crbegin(); token != tokens.crend() && token->end() > offset; ++token) {
        if (token->start < offset)
            offset = lineStart(text, token->start);
    }
    return offset;
}

} // namespace

LiveTokens::LiveTokens(CodeLexer &lexer)
    : m_lexer(lexer)
    , m_throttle(0ms, [this] { request(); })
    , m_rest(0ms, [this] {
        m_restart = 0;
        request();
    })
{
}

void LiveTokens::setCode(const Code &code)
{
    if (code == m_code)
        return;
    const RangeEdit edit = RangeEdit::between(m_code.text, code.text);
    const bool isAnother = code.language != m_code.language || m_code.text.isEmpty();
    if (isAnother) {
        m_tokens.clear();
        m_failedText.clear();
    } else {
        moveTokens(m_tokens, edit);
    }
    if (isAnother || edit.range.start < m_restart)
        m_restart = 0;
    m_code = code;
    m_rest.stop();

    const bool hasFailed = !m_failedText.isEmpty() && code.text.startsWith(m_failedText);
    if (code.language.isEmpty() || code.text.isEmpty() || hasFailed
        || code.text.size() > CodeLexer::mostCharacters) {
        m_tokens.clear();
        m_restart = 0;
        m_throttle.stop();
    } else if (const CodeLexer::Reply *known = m_lexer.cached(code)) {
        m_tokens = known->value_or(CodeTokens());
        m_throttle.stop();
    } else if (isAnother) {
        m_throttle.start(0ms);
    } else if (!m_throttle.isActive()) {
        m_throttle.start(60ms + pauseAfterLexing(code.text.size() - m_restart));
    }
}

void LiveTokens::request()
{
    if (m_isWaiting) {
        m_throttle.start(60ms);
        return;
    }
    m_isWaiting = true;
    m_lexer.lex({m_code.language, m_code.text.sliced(m_restart)}, this,
                std::bind_front(&LiveTokens::receive, this, m_code, m_restart));
}

void LiveTokens::receive(const Code &asked, qsizetype from, const CodeLexer::Reply &reply)
{
    m_isWaiting = false;
    const RangeEdit editSince = RangeEdit::between(asked.text, m_code.text);
    const bool isCurrent = asked == m_code;
    // No request is due if the text has since been found in the cache, or must stay plain.
    const bool isDue = m_throttle.isActive();
    if (asked.language != m_code.language || editSince.range.start < from || (!isCurrent && !isDue))
        return;
    if (!reply) {
        m_failedText = asked.text;
        m_tokens.clear();
        m_restart = 0;
        if (m_code.text.startsWith(m_failedText))
            m_throttle.stop();
        emit changed();
        return;
    }

    m_tokens.erase(std::ranges::upper_bound(m_tokens, from, {}, &CodeToken::end), m_tokens.end());
    for (CodeToken token : *reply) {
        token.start += qint32(from);
        m_tokens.append(token);
    }
    moveTokens(m_tokens, editSince);
    if (editSince.range.start - from > longestRelexed)
        m_restart = restartBefore(editSince.range.start - relexedContext, m_code.text, m_tokens);
    if (from > 0 && isCurrent)
        m_rest.start(500ms + pauseAfterLexing(m_code.text.size()));
    emit changed();
}

} // namespace sw
