#include "ui/transcript/transcript.h"

#include "core/chat/chatsession.h"
#include "core/run/activerun.h"
#include "ui/transcript/answerview.h"
#include "ui/transcript/turnview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrollfollow.h"

#include <QEvent>
#include <QScrollArea>

namespace sw::ui {

Transcript::Transcript(Workbench &workbench)
    : m_session(workbench.chat())
    , m_workbench(workbench)
    , m_earlier(makeButton(tr("Show earlier messages"), "showEarlier", "link"))
    , m_later(makeButton(tr("Show later messages"), "showLater", "link"))
    , m_rows(column({}, padding))
    , m_area(makeScrollArea(column({m_earlier, m_rows, m_later, Stretch()}, gap, padding)))
{
    setObjectName("transcript");
    setLayout(column({m_area}));
    m_area->setFocusPolicy(Qt::TabFocus);
    m_area->setAccessibleName(tr("Conversation"));
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QScrollBar *bar = m_area->verticalScrollBar();
    followEnd(bar);
    connect(bar, &QScrollBar::rangeChanged, this, [this] { holdInPlace(m_held, m_heldOffset); });
    connect(bar, &QScrollBar::actionTriggered, this, [this] { m_held.clear(); });

    connect(m_earlier, &QPushButton::clicked, this, [this] {
        if (const Result<> loaded = m_session.loadEarlierTurns(); !loaded)
            emit failed(loaded.error().message);
    });
    connect(m_later, &QPushButton::clicked, this, [this] {
        holdInPlace(m_views.last(), m_views.last()->y() - m_area->verticalScrollBar()->value());
        appendSome();
    });
    connect(&m_session, &ChatSession::turnsReplaced, this, &Transcript::replaceFrom);
    connect(&m_session, &ChatSession::earlierTurnsLoaded, this, &Transcript::prepend);
    connect(&m_session, &ChatSession::answerFinished, this, &Transcript::offerRetry);
}

void Transcript::scrollToTurn(qint64 turnId)
{
    const qsizetype index = std::ranges::find(m_session.turns(), turnId, &ConversationTurn::id)
                            - m_session.turns().begin();
    while (index >= m_views.size() && index < m_session.turns().size())
        appendSome();
    if (const auto view = std::ranges::find(m_views, turnId, &TurnView::turnId);
        view != m_views.end())
        holdInPlace(*view, gap);
}

void Transcript::scrollBy(QAbstractSlider::SliderAction step)
{
    m_area->verticalScrollBar()->triggerAction(step);
}

bool Transcript::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_held && event->type() == QEvent::Move)
        holdInPlace(m_held, m_heldOffset);
    return false;
}

void Transcript::replaceFrom(qsizetype index)
{
    while (m_views.size() > index) {
        TurnView *view = m_views.takeLast();
        m_rows->removeWidget(view);
        view->hide();
        view->deleteLater();
    }
    appendSome();
    m_area->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
}

void Transcript::appendSome()
{
    const qsizetype all = m_session.turns().size();
    const qsizetype end =
        m_session.activeRun() ? all : std::min(all, m_views.size() + ChatSession::turnsAtOnce);
    while (m_views.size() < end)
        insertView(m_views.size());
    m_earlier->setVisible(m_session.hasEarlierTurns());
    m_later->setVisible(end < all);
    offerRetry();
}

void Transcript::prepend(qsizetype count)
{
    holdInPlace(m_views.first(), m_views.first()->y() - m_area->verticalScrollBar()->value());
    for (qsizetype i = 0; i < count; ++i)
        insertView(i);
    m_earlier->setVisible(m_session.hasEarlierTurns());
    offerRetry();
}

void Transcript::insertView(qsizetype index)
{
    const ConversationTurn &turn = m_session.turns()[index];
    TurnView *view = *m_views.insert(index, new TurnView(turn, m_workbench));
    m_rows->insertWidget(int(index), view);
    view->installEventFilter(this);
    if (ActiveRun *run = m_session.activeRun(); run && run->run().id == turn.run.id)
        view->answer->follow(run);
    else
        view->answer->showRun(turn.run);
    connect(view->answer, &AnswerView::retryRequested, this,
            [this, view] { emit retryRequested(view->turnId); });
    connect(view->answer, &AnswerView::skillSuggested, this,
            [this, view](const QString &name) { emit skillSuggested(view->turnId, name); });
    connect(view, &TurnView::editRequested, this,
            [this, view] { emit editRequested(view->turnId); });
    connect(view, &TurnView::turnChosen, this,
            std::bind_front(&Transcript::showVersion, this, view));
}

void Transcript::showVersion(const TurnView *view, qint64 turnId)
{
    const qsizetype index = m_views.indexOf(view);
    const int offset = view->y() - m_area->verticalScrollBar()->value();
    if (const Result<> shown = m_session.showTurn(turnId); shown)
        holdInPlace(m_views.value(index), offset);
    else
        emit failed(shown.error().message);
}

void Transcript::offerRetry()
{
    for (TurnView *view : std::as_const(m_views))
        view->answer->setRetryOffered(!m_session.activeRun() || view != m_views.last());
}

void Transcript::holdInPlace(QWidget *view, int offset)
{
    m_held = view;
    m_heldOffset = offset;
    if (view)
        m_area->verticalScrollBar()->setValue(view->y() - offset);
}

} // namespace sw::ui
