#pragma once

#include "core/run/chatsession.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace sw::ui {

class AnswerView;

/// The messages and answers of a session's conversation.
class Transcript final : public QWidget
{
    Q_OBJECT

public:
    explicit Transcript(const ChatSession &session);

signals:
    void retryRequested();

private:
    void showAll();
    void appendTurn(qsizetype index);
    void scrollToEnd();

    const ChatSession &m_session;
    QBoxLayout *m_turns;
    QScrollArea *m_area;
    AnswerView *m_lastAnswer = nullptr;
};

} // namespace sw::ui
