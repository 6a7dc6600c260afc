#include "ui/evaluate/armcolumn.h"

#include "core/base/json.h"
#include "core/eval/evalstore.h"
#include "core/eval/trialrecord.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/services/services.h"
#include "core/work/workdir.h"
#include "ui/transcript/answerview.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/transcript/questionview.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/flowlayout.h"

#include <QDesktopServices>
#include <QJsonArray>
#include <QMenu>
#include <QUrl>

namespace sw::ui {

namespace {

QString markOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Pending:
        return "…";
    case Outcome::Passed:
        return "✓";
    case Outcome::Failed:
        return "✗";
    case Outcome::Error:
        return "!";
    }
    return {};
}

QString nameOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Pending:
        return ArmColumn::tr("Pending");
    case Outcome::Passed:
        return ArmColumn::tr("Passed");
    case Outcome::Failed:
        return ArmColumn::tr("Failed");
    case Outcome::Error:
        return ArmColumn::tr("Error");
    }
    return {};
}

const char *cardRoleOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Pending:
        break;
    case Outcome::Passed:
        return "success";
    case Outcome::Failed:
        return "error";
    case Outcome::Error:
        return "warning";
    }
    return "card";
}

Chip::Tone toneOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Pending:
        break;
    case Outcome::Passed:
        return Chip::Tone::Success;
    case Outcome::Failed:
        return Chip::Tone::Error;
    case Outcome::Error:
        return Chip::Tone::Warning;
    }
    return Chip::Tone::Neutral;
}

Chip *makeTallyTag(const Tally &tally)
{
    if (tally.graded() == 0)
        return Chip::makeTag(tally.text(),
                             tally.errors > 0 ? Chip::Tone::Warning : Chip::Tone::Neutral);
    const Outcome outcome = passedIf(tally.failed == 0);
    return Chip::makeTag(markOf(outcome) + u' '
                             + ArmColumn::tr("%L1 of %L2").arg(tally.passed).arg(tally.graded()),
                         toneOf(outcome));
}

int repeatToShowFirst(const QList<Trial> &trials)
{
    for (const Outcome outcome : {Outcome::Error, Outcome::Failed}) {
        if (const auto found = std::ranges::find(trials, outcome, &Trial::outcome);
            found != trials.end())
            return int(found - trials.begin());
    }
    return 0;
}

} // namespace

ArmColumn::ArmColumn(Workbench &workbench, Side side)
    : m_workbench(workbench)
    , m_place{.side = side}
    , m_choices(column({}, 4))
    , m_rows(column({}, 6))
{
    setObjectName(sideName(side) + "Column");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Both are equally wide.
    setLayout(column({m_choices, m_rows, Stretch()}));
}

void ArmColumn::showCase(const EvalReport &report, qsizetype caseIndex, bool isOverrulable)
{
    if (report.id != m_report.id || caseIndex != m_place.caseIndex
        || m_place.repeat >= report.repeats)
        m_place = {caseIndex, m_place.side,
                   repeatToShowFirst(report.cases.at(caseIndex).trials.at(int(m_place.side)))};
    m_report = report;
    m_isOverrulable = isOverrulable;
    showChoices();
    showTrial();
}

void ArmColumn::showChoices()
{
    const bool hadFocus =
        focusWidget() && focusWidget()->objectName() == "trial" && focusWidget()->hasFocus();
    const CaseResult &result = m_report.cases.at(m_place.caseIndex);
    const QString arm = m_report.armName(m_place.side);
    clearLayout(m_choices);
    auto *title = named(new ElidedLabel("strong"), "armTitle");
    title->setFullText(arm);
    m_choices->addWidget(makeFrame(
        "bare",
        row({title, named(makeTallyTag(result.tally(m_place.side)), "armTally"), Stretch()})));
    if (m_report.repeats == 1)
        return;
    auto *chips = new FlowLayout;
    m_choices->addWidget(makeFrame("bare", chips));
    for (int repeat = 0; repeat < m_report.repeats; ++repeat) {
        const Outcome outcome = result.trials.at(int(m_place.side)).at(repeat).outcome();
        auto *chip =
            named(new Chip(QString::number(repeat + 1) + u' ' + markOf(outcome), toneOf(outcome)),
                  "trial",
                  tr("%1, repeat %2: %3").arg(arm, QString::number(repeat + 1), nameOf(outcome)));
        chip->setOutlined(repeat == m_place.repeat);
        chips->addWidget(chip);
        if (hadFocus && repeat == m_place.repeat)
            chip->setFocus();
        connect(chip, &Chip::clicked, this, [this, repeat] {
            m_place.repeat = repeat;
            showChoices();
            showTrial();
            emit repeatChosen();
        });
    }
}

void ArmColumn::showTrial()
{
    const QByteArray state = compactJson(
        QJsonArray{m_report.id, m_report.cases.at(m_place.caseIndex).key, m_place.repeat,
                   trial().runId, trial().error, gradesToJson(trial().grades), m_isOverrulable});
    if (std::exchange(m_shownState, state) == state)
        return;
    clearLayout(m_rows);
    for (qsizetype i = 0; i < trial().grades.size(); ++i)
        m_rows->addWidget(makeGradeCard(i));
    if (const std::optional<Layer> layer = trial().failedLayer())
        m_rows->addWidget(
            named(makeLabel(tr("It failed in %1.").arg(layerText(*layer)), "hint"), "failedLayer"));
    if (!trial().notes.isEmpty())
        m_rows->addWidget(named(makeLabel(trial().notes.join(u' '), "hint"), "judgeNotes"));
    const Run last = showAnswers();
    m_rows->addWidget(makeFrame("bare", makeButtons(last)));
}

QWidget *ArmColumn::makeGradeCard(qsizetype index)
{
    const Grade grade = trial().grades.at(index);
    QPushButton *change = makeButton(tr("Overrule"), "overrule", "link");
    change->setEnabled(m_isOverrulable && grade.given != Outcome::Pending);
    attachMenu(change, [this, index, grade](QMenu &menu) {
        for (const Outcome outcome : {Outcome::Passed, Outcome::Failed}) {
            if (outcome != grade.outcome() && outcome != grade.given)
                menu.addAction(outcome == Outcome::Passed ? tr("Count as Passed")
                                                          : tr("Count as Failed"),
                               this, [=, this] { overrule(index, outcome); });
        }
        if (grade.overruled)
            menu.addAction(tr("Take the Original Grade"), this, [=, this] { overrule(index, {}); });
    });
    QStringList remarks = {
        grade.isByJudge && grade.given != Outcome::Error && !grade.evidence.isEmpty()
            ? tr("Judge: %1").arg(grade.evidence)
            : grade.evidence,
        grade.isSkillOnly && m_report.hasBaseline() ? tr("Does not count toward the difference.")
                                                    : QString(),
        grade.overruled ? tr("You overruled “%1”.").arg(nameOf(grade.given)) : QString()};
    remarks.removeAll(QString());
    QBoxLayout *rows =
        column({row({Grow{named(makeLabel(markOf(grade.outcome()) + u' ' + grade.title()), "grade",
                                nameOf(grade.outcome()) + ": " + grade.title())},
                     change})},
               2, gap);
    if (!remarks.isEmpty())
        rows->addWidget(named(makeLabel(remarks.join(u'\n'), "hint"), "evidence"));
    QFrame *card = makeFrame(grade.isWaived ? "card" : cardRoleOf(grade.outcome()), rows);
    for (QLabel *label : card->findChildren<QLabel *>())
        label->setMinimumWidth(1); // A long word must not widen the pane.
    return card;
}

Run ArmColumn::showAnswers()
{
    const CaseResult &result = m_report.cases.at(m_place.caseIndex);
    const QStringList messages = QStringList{result.prompt} + result.followUps;
    const QList<qint64> ids = trial().runIds();
    QList<Turn> turns;
    for (qsizetype turn = 0; turn < std::max<qsizetype>(ids.size(), 1); ++turn) {
        const Question question{messages.value(turn)};
        if (turn > 0)
            m_rows->addWidget(makeQuestionView(question));
        auto *answer = new AnswerView(m_workbench, question);
        m_rows->addWidget(answer);
        const Result<Run> run = turn < ids.size()
                                    ? m_workbench.services().runner().store().load(ids[turn])
                                    : fail(trial().error);
        answer->setEarlierTurns(turns);
        if (run)
            answer->showRun(*run);
        else
            answer->showError(run.error().message);
        connect(answer, &AnswerView::outcomeMarked, this, &ArmColumn::changed);
        turns.append({question, run.value_or(Run())});
    }
    return turns.last().run;
}

QLayout *ArmColumn::makeButtons(const Run &run)
{
    auto *buttons = new FlowLayout;
    if (const QString root = TrialRecord::of({{{}, run}}, m_workbench.services().runner()).folder;
        !root.isEmpty()) {
        QPushButton *open = makeButton(tr("Open the folder"), "openTrialFolder");
        buttons->addWidget(open);
        connect(open, &QPushButton::clicked, this, [this, folder = WorkDir::filesPathIn(root)] {
            if (!QFileInfo::exists(folder))
                emit failed(tr("That work folder was removed to make room."));
            else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
                emit failed(tr("No file manager could be started. The folder is %1.").arg(folder));
        });
    }
    if (trial().judgeRunId == 0)
        return buttons;
    QPushButton *inspect = makeButton(tr("Inspect the judge"), "inspectJudge");
    buttons->addWidget(inspect);
    if (trial().earlierJudgeRunIds.isEmpty()) {
        connect(inspect, &QPushButton::clicked, this, [this] { inspectJudge(trial().judgeRunId); });
        return buttons;
    }
    attachMenu(inspect, [this](QMenu &menu) {
        for (const qint64 id : trial().earlierJudgeRunIds + QList{trial().judgeRunId})
            menu.addAction(tr("Judgement %1").arg(menu.actions().size() + 1), this,
                           [this, id] { inspectJudge(id); });
    });
    return buttons;
}

void ArmColumn::inspectJudge(qint64 runId)
{
    const RunStore &store = m_workbench.services().runner().store();
    if (const Result<Run> run = store.load(runId))
        openDialog(new InspectDialog(*run, store, window()));
    else
        emit failed(run.error().message);
}

void ArmColumn::overrule(qsizetype gradeIndex, std::optional<Outcome> outcome)
{
    m_report.trial(m_place).grades[gradeIndex].overruled = outcome;
    if (const Result<> stored = m_workbench.services().evaluations().saveTrial(m_report, m_place);
        !stored)
        emit failed(stored.error().message);
    emit changed();
}

} // namespace sw::ui
