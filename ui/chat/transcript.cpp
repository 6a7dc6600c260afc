#include "ui/chat/transcript.h"

#include "ui/widgets/answerview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/scrollfollow.h"

#include <QScrollArea>

namespace sw::ui {
namespace {

QWidget *makeBubble(const QString &message)
{
    auto *text = named(new MarkdownView, "messageText", Transcript::tr("Your message"));
    text->fitHeightToText();
    text->setLiteralText(message);
    QFrame *bubble = makeFrame("bubble", column({text}));
    bubble->layout()->setContentsMargins(10, 3, 10, 7);
    return bubble;
}

} // namespace

Transcript::Transcript(const ChatSession &session)
    : m_session(session)
    , m_turns(column({}, padding))
    , m_area(makeScrollArea(column({m_turns, Stretch()}, 0, padding)))
{
    setObjectName("transcript");
    setLayout(column({m_area}));
    m_area->setFocusPolicy(Qt::TabFocus);
    m_area->setAccessibleName(tr("Conversation"));
    followEnd(m_area->verticalScrollBar());

    connect(&session, &ChatSession::conversationReplaced, this, &Transcript::showAll);
    connect(&session, &ChatSession::turnAdded, this, [this] {
        appendTurn(m_session.turns().size() - 1);
        scrollToEnd();
    });
    connect(&session, &ChatSession::answerFinished, this,
            [this] { m_lastAnswer->setRetryOffered(true); });
}

void Transcript::showAll()
{
    clearLayout(m_turns);
    m_lastAnswer = nullptr;
    for (qsizetype i = 0; i < m_session.turns().size(); ++i)
        appendTurn(i);
    scrollToEnd();
}

void Transcript::appendTurn(qsizetype index)
{
    const QList<Turn> &turns = m_session.turns();
    const Turn &turn = turns[index];
    const bool isRetry = index > 0 && turn.parentId == turns[index - 1].parentId;
    m_turns->addWidget(
        isRetry ? makeLabel(tr("Asked again. The conversation goes on from this answer."), "hint")
                : makeBubble(turn.message));

    if (m_lastAnswer)
        m_lastAnswer->setRetryOffered(false);
    m_lastAnswer = new AnswerView(AnswerView::Sizing::FitText);
    m_turns->addWidget(m_lastAnswer);
    connect(m_lastAnswer, &AnswerView::retryRequested, this, &Transcript::retryRequested);
    if (ActiveRun *run = m_session.activeRun()) {
        m_lastAnswer->follow(run);
    } else {
        m_lastAnswer->showRun(turn.run);
        m_lastAnswer->setRetryOffered(true);
    }
}

void Transcript::scrollToEnd()
{
    m_area->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
}

} // namespace sw::ui
