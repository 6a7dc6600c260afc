#pragma once

#include "core/chat/conversationstore.h"

#include <QWidget>

namespace sw {
class RunStore;
}

namespace sw::ui {

class AnswerView;
class Workbench;

/// A message with its attachments, buttons for its other versions, and its answer.
class TurnView final : public QWidget
{
    Q_OBJECT

public:
    TurnView(const ConversationTurn &turn, Workbench &workbench);

    const qint64 turnId;
    AnswerView *const answer;

signals:
    void editRequested();
    void turnChosen(qint64 siblingId);

private:
    QLayout *layOutVersions(const ConversationTurn &turn);
};

} // namespace sw::ui
