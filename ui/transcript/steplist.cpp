#include "ui/transcript/steplist.h"

#include "ui/transcript/toolrow.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/markdownview.h"

namespace sw::ui {

namespace {

constexpr qsizetype stepsAtOnce = 20;

} // namespace

StepList::StepList()
    : m_earlier(makeButton({}, "earlierSteps", "link"))
    , m_room(stepsAtOnce)
{
    setLayout(column({row({m_earlier, Stretch()})}, 6));
    connect(m_earlier, &QPushButton::clicked, this, &StepList::showEarlier);
    hide();
}

void StepList::showRun(const Run &run, const ActiveRun *active)
{
    QList<Step> steps;
    for (const ToolRound &round : run.rounds()) {
        QString text = round.text;
        for (const ToolUse &use : round.uses)
            steps.append({std::exchange(text, {}), use.call, use.result});
        for (const ToolCall &call : round.pendingCalls)
            steps.append({std::exchange(text, {}), call});
    }
    if (std::exchange(m_runId, run.id) != run.id || steps.size() < m_steps.size()) {
        m_room = stepsAtOnce;
        m_steps.clear();
    }
    // Rows stay one unbroken range, so a burst of calls replaces them all.
    const qsizetype firstNew = std::max(m_steps.size(), steps.size() - m_room);
    const bool replacesAll = m_steps.isEmpty() || firstNew > m_steps.size();
    while (!m_shown.isEmpty()
           && (replacesAll
               || (m_shown.size() + steps.size() - firstNew > m_room
                   && !m_shown.first().row->isOpen())))
        removeFirst();
    m_steps = steps;
    for (const Step &step : m_steps.sliced(firstNew))
        m_shown.append(insertStep(step, -1));

    const qsizetype first = m_steps.size() - m_shown.size();
    for (qsizetype i = first; i < m_steps.size(); ++i) {
        ToolRow *row = m_shown.at(i - first).row;
        const bool isCurrent = active && (i == 0 || m_steps.at(i - 1).result);
        if (const std::optional<ToolResult> &result = m_steps.at(i).result; !result)
            row->showProgress(active ? "…" : tr("not finished"),
                              isCurrent ? active->liveOutput() : QString());
        else if (!row->hasResult())
            row->showResult(*result);
    }
    countEarlier();
    setVisible(!m_steps.isEmpty());
}

/// `position` is in the layout; -1 is its end.
StepList::Shown StepList::insertStep(const Step &step, int position)
{
    auto *box = static_cast<QBoxLayout *>(layout());
    Shown shown{.row = new ToolRow(step.call)};
    if (step.result)
        shown.row->showResult(*step.result);
    box->insertWidget(position, shown.row);
    if (!step.text.trimmed().isEmpty()) {
        auto *text = named(new MarkdownView, "stepText", tr("Message"));
        text->fitHeightToText();
        text->setSourceText(step.text);
        emit textAdded(text);
        box->insertWidget(box->indexOf(shown.row), shown.text = text);
    }
    return shown;
}

void StepList::removeFirst()
{
    const Shown first = m_shown.takeFirst();
    delete first.text;
    delete first.row;
}

void StepList::showEarlier()
{
    m_room = m_shown.size() + 5 * stepsAtOnce;
    while (m_shown.size() < std::min(m_room, m_steps.size()))
        m_shown.prepend(insertStep(m_steps.at(m_steps.size() - m_shown.size() - 1), 1));
    countEarlier();
}

void StepList::countEarlier()
{
    const qsizetype count = m_steps.size() - m_shown.size();
    m_earlier->setText(tr("Earlier calls: %L1").arg(count));
    m_earlier->setVisible(count > 0);
}

} // namespace sw::ui
