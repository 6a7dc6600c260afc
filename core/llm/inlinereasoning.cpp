#include "core/llm/inlinereasoning.h"

#include "core/base/tr.h"

namespace sw {
namespace {

struct ReasoningMarks
{
    QStringView opening;
    QStringView closing;
    bool mayBeFormat = false; ///< Skills also ask for answer sections with this tag.
};

constexpr ReasoningMarks thinkTags = {u"<think>", u"</think>"};
constexpr ReasoningMarks knownMarks[] = {
    thinkTags,
    {u"<thinking>", u"</thinking>", true},
    {u"<thought>", u"</thought>", true},
    {u"<reasoning>", u"</reasoning>", true},
    {u"<seed:think>", u"</seed:think>"},
    {u"[THINK]", u"[/THINK]"},
    {u"◁think▷", u"◁/think▷"},
    {u"<|begin_of_thought|>", u"<|end_of_thought|>"},
    {u"<|START_THINKING|>", u"<|END_THINKING|>"},
    {u"<|channel>thought", u"<channel|>"},
    {u"<|channel|>analysis<|message|>", u"<|channel|>final<|message|>"},
};

} // namespace

InlineReasoning::InlineReasoning(const QStringList &prompt)
    : m_prompt(prompt)
{
}

void InlineReasoning::separate(ChatDelta &delta, bool isLast)
{
    if (!delta.reasoning.isEmpty())
        m_hasReasoned = true;
    m_pending += std::exchange(delta.text, {});
    for (bool hasChanged = true; hasChanged;) {
        switch (m_state) {
        case State::BeforeAnswer:
            hasChanged = findOpening(isLast);
            break;
        case State::Reasoning:
            hasChanged = findClosing(delta, isLast);
            break;
        case State::Answering:
            hasChanged = passAnswer(delta, isLast);
            break;
        }
    }
    if (isLast)
        resolveAmbiguities(delta);
}

bool InlineReasoning::findOpening(bool isLast)
{
    const qsizetype start =
        std::find_if_not(m_pending.cbegin(), m_pending.cend(), [](QChar c) { return c.isSpace(); })
        - m_pending.cbegin();
    if (m_closing.isEmpty()) // The space after a closing mark belongs to the mark.
        m_leadingSpace += m_pending.first(start);
    m_pending.remove(0, start);
    for (const ReasoningMarks &marks : knownMarks) {
        if (!isLast && m_pending.size() < marks.opening.size()
            && marks.opening.startsWith(m_pending))
            return false;
        if (m_pending.startsWith(marks.opening)
            && !(marks.mayBeFormat && isInPrompt(marks.opening))) {
            m_pending.remove(0, marks.opening.size());
            m_leadingSpace.clear();
            m_closing = marks.closing;
            m_state = State::Reasoning;
            return true;
        }
    }
    m_pending.prepend(std::exchange(m_leadingSpace, {}));
    m_state = State::Answering;
    return true;
}

bool InlineReasoning::findClosing(ChatDelta &delta, bool isLast)
{
    m_hasReasoned = true;
    if (const qsizetype end = m_pending.indexOf(m_closing); end >= 0) {
        delta.reasoning += m_pending.first(end);
        m_pending.remove(0, end + m_closing.size());
        m_unclosed.reset();
        m_state = State::BeforeAnswer;
        return true;
    }
    qsizetype held = isLast ? 0 : std::min(m_pending.size(), m_closing.size() - 1);
    while (!m_pending.endsWith(m_closing.first(held)))
        --held;
    delta.reasoning += m_pending.chopped(held);
    if (m_unclosed)
        *m_unclosed += m_pending.chopped(held);
    m_pending.remove(0, m_pending.size() - held);
    return false;
}

bool InlineReasoning::passAnswer(ChatDelta &delta, bool isLast)
{
    qsizetype position = 0;
    Mark mark = Mark::None;
    for (; position < m_pending.size(); appendToAnswer(m_pending.at(position++))) {
        mark = markAt(QStringView(m_pending).sliced(position), isLast);
        if (mark != Mark::None)
            break;
    }
    delta.text += m_pending.first(position);
    m_pending.remove(0, position);
    if (mark == Mark::Opening) {
        m_unclosed = thinkTags.opening.toString();
        m_state = State::BeforeAnswer;
    } else if (mark == Mark::Closing) {
        delta.retractsText = true;
        delta.reasoning += std::exchange(delta.text, {});
        appendToAnswer(u'\n');
        m_answer.clear();
        m_state = State::Reasoning;
    }
    return m_state != State::Answering;
}

InlineReasoning::Mark InlineReasoning::markAt(QStringView rest, bool isLast)
{
    if (!isLast && rest.size() == 1 && rest.front().isHighSurrogate())
        return Mark::Partial;
    if (!QStringView(u"<[◁").contains(rest.front()))
        return Mark::None;
    const auto isCutShort = [&](QStringView mark) {
        return !isLast && rest.size() < mark.size() && mark.startsWith(rest);
    };
    if (rest.startsWith(thinkTags.opening) && m_answer.endsWith(u'\n') && !m_isInFence
        && !isInPrompt(thinkTags.opening))
        return Mark::Opening;
    for (const ReasoningMarks &marks : knownMarks) {
        if (isCutShort(marks.closing) || isCutShort(marks.opening))
            return Mark::Partial;
        if (rest.startsWith(marks.opening))
            m_shownOpenings.insert(marks.opening,
                                   m_isLineBlank || m_shownOpenings.value(marks.opening));
        if (!rest.startsWith(marks.closing))
            continue;
        const bool isSubject = isInPrompt(marks.closing) || isInPrompt(marks.opening);
        // An answer may quote both marks as a pair. But a mid-line mention of the opening mark does
        // not excuse a closing mark that starts a line.
        const auto shown = m_shownOpenings.constFind(marks.opening);
        const bool isPaired =
            shown != m_shownOpenings.cend() && (*shown || !m_isLineBlank || marks.mayBeFormat);
        if (isPaired || (marks.mayBeFormat && isSubject) || isQuoted()
            || (!m_isLineBlank && (isSubject || m_hasReasoned)))
            return Mark::None;
        if (m_isInFence) {
            m_afterFencedClosing = m_answer.size() + marks.closing.size();
            return Mark::None;
        }
        m_closing = marks.closing;
        return Mark::Closing;
    }
    return Mark::None;
}

bool InlineReasoning::isInPrompt(QStringView mark)
{
    if (!m_inPromptCache.contains(mark))
        m_inPromptCache.insert(mark, std::ranges::any_of(m_prompt, [&](const QString &text) {
                                   return text.contains(mark);
                               }));
    return m_inPromptCache[mark];
}

/// Whether the answer's end is in code or quotation marks, or in the middle of a sentence.
bool InlineReasoning::isQuoted() const
{
    const QString end = m_answer.right(2).rightJustified(2, u'\n');
    const bool isInCode = m_backticksInLine % 2 == 1 && (end[1] == u'`' || end[1] == u' ');
    return isInCode || end[1] == u'“' || end[1] == u'「'
           || (end[1] == u'"' && m_quotesInLine % 2 == 1) || (end[0].isLetter() && end[1] == u' ')
           || (end[1].isLetter() && end[1].script() == QChar::Script_Han);
}

void InlineReasoning::appendToAnswer(QChar c)
{
    m_answer += c;
    if (c == u'\n') {
        m_backticksInLine = m_quotesInLine = 0;
    } else if (c == u'"') {
        ++m_quotesInLine;
    } else if (c == u'`' && ++m_backticksInLine >= 3 && m_answer.endsWith(u"```")) {
        m_isInFence = !m_isInFence;
        m_backticksInLine = 0;
        m_afterFencedClosing.reset();
    }
    m_isLineBlank = c == u'\n' || (m_isLineBlank && c.isSpace());
}

void InlineReasoning::resolveAmbiguities(ChatDelta &delta)
{
    // An opening mark within the answer that never closed was ordinary text.
    delta.text += std::exchange(m_unclosed, {}).value_or(QString());

    // A fence that never closed belonged to the reasoning, so the closing mark in it was real.
    if (m_afterFencedClosing) {
        delta.retractsText = true;
        delta.reasoning += delta.text;
        delta.text = m_answer.mid(*m_afterFencedClosing).trimmed();
        m_afterFencedClosing.reset();
    }
}

} // namespace sw
