#include "ui/transcript/turnview.h"

#include "ui/transcript/answerview.h"
#include "ui/transcript/questionview.h"
#include "ui/widgets/controls.h"

namespace sw::ui {

TurnView::TurnView(const ConversationTurn &turn, Workbench &workbench)
    : turnId(turn.id)
    , answer(new AnswerView(workbench, turn.question))
{
    QPushButton *edit = makeButton(tr("Edit"), "editMessage", "link");
    setLayout(column(
        {makeQuestionView(turn.question), row({Stretch(), layOutVersions(turn), edit}, 0), answer},
        0));
    connect(edit, &QPushButton::clicked, this, &TurnView::editRequested);
}

QLayout *TurnView::layOutVersions(const ConversationTurn &turn)
{
    if (turn.siblings.size() < 2)
        return row({});
    const qsizetype index = turn.siblings.indexOf(turn.id);
    const auto makeStep = [&](const char *iconName, const QString &description, const char *name,
                              qsizetype to) {
        QPushButton *button = withRole(makeIconButton(iconName, description, name), "link");
        button->setEnabled(to >= 0 && to < turn.siblings.size());
        connect(button, &QPushButton::clicked, this,
                [this, id = turn.siblings.value(to)] { emit turnChosen(id); });
        return button;
    };
    QLabel *position = named(
        makeLabel(tr("%1 of %2").arg(index + 1).arg(turn.siblings.size()), "hint"), "turnVersion");
    position->setWordWrap(false);
    return row({makeStep("left", tr("Earlier version"), "earlierVersion", index - 1), position,
                makeStep("right", tr("Later version"), "laterVersion", index + 1)},
               0);
}

} // namespace sw::ui
