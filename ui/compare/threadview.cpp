#include "ui/compare/threadview.h"

#include "core/run/run.h"
#include "ui/transcript/answerview.h"
#include "ui/transcript/questionview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrollfollow.h"

namespace sw::ui {

ThreadView::ThreadView(Workbench &workbench)
    : m_workbench(workbench)
    , m_rows(column({}, padding))
    , m_placeholder(new AnswerView(workbench))
{
    setAccessibleName(tr("Answers"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(makeFrame("pane", column({m_rows, m_placeholder, Stretch()}, gap, padding)));
    followEnd(verticalScrollBar());
}

void ThreadView::showContents(const Contents &contents)
{
    const auto isStillRight = [&](const Shown &shown, const Run &run) {
        return shown.runId == run.id && shown.isAnonymous == contents.isAnonymous;
    };
    const qsizetype kept =
        std::ranges::mismatch(m_shown, contents.runs, isStillRight).in1 - m_shown.begin();
    while (m_shown.size() > kept) {
        QWidget *frame = m_shown.takeLast().frame;
        frame->hide();
        frame->deleteLater();
    }
    while (m_shown.size() < contents.runs.size())
        append(contents);
    for (qsizetype turn = 0; turn < m_shown.size(); ++turn) {
        m_shown[turn].answer->setShowsSteps(contents.showsSteps);
        const Run other = contents.reference.value(turn);
        m_shown[turn].answer->markDifferencesFrom(
            contents.isAnonymous ? Run::withText(other.answer()) : other);
    }
    if (contents.error.isEmpty())
        m_placeholder->showHint(contents.hint);
    else
        m_placeholder->showError(contents.error);
    m_placeholder->setVisible(!contents.error.isEmpty() || !contents.hint.isEmpty());
}

void ThreadView::append(const Contents &contents)
{
    const qsizetype turn = m_shown.size();
    const Run &run = contents.runs[turn];
    auto *answer =
        new AnswerView(m_workbench, contents.questions[turn], AnswerView::Style::InColumn);
    QList<Turn> earlier;
    for (qsizetype i = 0; i < turn; ++i)
        earlier.append({contents.questions[i], contents.runs[i]});
    answer->setEarlierTurns(earlier);
    QBoxLayout *rows = column({answer});
    if (turn > 0)
        rows->insertWidget(0, makeQuestionView(contents.questions[turn]));
    if (contents.isAnonymous)
        answer->showAnonymously(run);
    else if (contents.active && contents.active->run().id == run.id)
        answer->follow(contents.active);
    else
        answer->showRun(run);
    m_rows->addWidget(
        m_shown.emplace_back(Shown{run.id, contents.isAnonymous, makeFrame("bare", rows), answer})
            .frame);
}

} // namespace sw::ui
