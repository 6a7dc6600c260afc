#include "core/llm/inlinereasoning.h"

#include "core/base/tr.h"

namespace sw {
namespace {

struct ReasoningMarks
{
    QStringView opening;
    QStringView closing;
    bool mayBeFormat = false; ///< Skills ask for sections of this name too.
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

bool mentions(const QStringList &texts, QStringView tag)
{
    return std::ranges::any_of(texts, [&](const QString &text) { return text.contains(tag); });
}

} // namespace

InlineReasoning::InlineReasoning(const QStringList &prompt)
    : m_prompt(prompt)
    , m_isThinkTagDiscussed(mentions(prompt, u"think>"))
{
}

void InlineReasoning::separate(ChatDelta &delta, bool isLast)
{
    m_hasReasoned |= !delta.reasoning.isEmpty();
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
            && !(marks.mayBeFormat && mentions(m_prompt, marks.opening))) {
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
        m_state = State::BeforeAnswer;
        return true;
    }
    qsizetype held = isLast ? 0 : std::min(m_pending.size(), m_closing.size() - 1);
    while (!m_pending.endsWith(m_closing.first(held)))
        --held;
    delta.reasoning += m_pending.chopped(held);
    m_pending.remove(0, m_pending.size() - held);
    return false;
}

bool InlineReasoning::passAnswer(ChatDelta &delta, bool isLast)
{
    qsizetype position = 0;
    for (; position < m_pending.size(); follow(m_pending.at(position++))) {
        const QStringView rest = QStringView(m_pending).sliced(position);
        if (!isLast && rest.size() == 1 && rest.front().isHighSurrogate())
            break;
        if (rest.front() != u'<')
            continue;
        const bool opens = rest.startsWith(thinkTags.opening);
        const bool closes = rest.startsWith(thinkTags.closing);
        if (!isLast && !opens && !closes
            && (thinkTags.opening.startsWith(rest) || thinkTags.closing.startsWith(rest)))
            break;
        if (opens && m_isLineBlank && mayBeMark() && !m_isThinkTagDiscussed) {
            m_state = State::BeforeAnswer;
            break;
        }
        m_hasQuotedOpening |= opens;
        if (closes && !m_hasQuotedOpening && mayBeMark()
            && (m_isLineBlank || !(m_hasReasoned || m_isThinkTagDiscussed))) {
            delta.retractsText = true;
            delta.reasoning += std::exchange(delta.text, {}) + m_pending.first(position);
            m_pending.remove(0, position);
            m_closing = thinkTags.closing;
            m_state = State::Reasoning;
            follow(u'\n');
            return true;
        }
    }
    delta.text += m_pending.first(position);
    m_pending.remove(0, position);
    return m_state != State::Answering;
}

/// Not in code, and not in quotation marks.
bool InlineReasoning::mayBeMark() const
{
    const bool isQuoted = m_previous == u'“' || m_previous == u'「'
                          || (m_previous == u'"' && m_quotesInLine % 2 == 1);
    return !m_isInFence && m_backticksInLine % 2 == 0 && !isQuoted;
}

void InlineReasoning::follow(QChar c)
{
    if (c == u'\n') {
        m_backticksInLine = m_quotesInLine = 0;
    } else if (c == u'"') {
        ++m_quotesInLine;
    } else if (c == u'`') {
        m_backticksInRun = m_previous == u'`' ? m_backticksInRun + 1 : 1;
        ++m_backticksInLine;
        if (m_backticksInRun == 3) {
            m_isInFence = !m_isInFence;
            m_backticksInLine = 0;
        }
    }
    m_isLineBlank = c == u'\n' || (m_isLineBlank && c.isSpace());
    m_previous = c;
}

} // namespace sw
