#include "ui/evaluate/trialpane.h"

#include "core/base/json.h"
#include "core/eval/caseinputs.h"
#include "core/eval/evalstore.h"
#include "core/eval/evalsummary.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/services/services.h"
#include "ui/transcript/answerview.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/transcript/questionview.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/workbench/openskills.h"

#include <QJsonArray>
#include <QMenu>
#include <QScrollArea>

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
        return TrialPane::tr("Pending");
    case Outcome::Passed:
        return TrialPane::tr("Passed");
    case Outcome::Failed:
        return TrialPane::tr("Failed");
    case Outcome::Error:
        return TrialPane::tr("Error");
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

/// The first error in either arm, else the candidate's first failure, else its first answer.
TrialKey trialToShowFirst(const EvalReport &report, qsizetype caseIndex)
{
    for (const Outcome outcome : {Outcome::Error, Outcome::Failed}) {
        for (const Side side :
             outcome == Outcome::Error ? report.sides() : QList{Side::Candidate}) {
            for (int repeat = 0; repeat < report.repeats; ++repeat) {
                if (report.trial({caseIndex, side, repeat}).outcome() == outcome)
                    return {caseIndex, side, repeat};
            }
        }
    }
    return {caseIndex};
}

} // namespace

TrialPane::TrialPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_choices(column({}, 2))
    , m_rows(column({}))
{
    setObjectName("trialPane");
    setMinimumWidth(300);
    QScrollArea *area = makeScrollArea(column({m_choices, m_rows, Stretch()}, gap, padding));
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({area}));
}

void TrialPane::showCase(const EvalReport &report, qsizetype caseIndex)
{
    if (report.id != m_report.id || caseIndex != m_place.caseIndex
        || m_place.repeat >= report.repeats)
        m_place = trialToShowFirst(report, caseIndex);
    m_report = report;
    showChoices();
    showTrial();
}

void TrialPane::showChoices()
{
    const bool hadFocus =
        focusWidget() && focusWidget()->objectName() == "trial" && focusWidget()->hasFocus();
    clearLayout(m_choices);
    m_choices->addWidget(
        named(makeLabel(m_report.cases.at(m_place.caseIndex).title, "strong"), "caseTitle"));
    for (const Side side : m_report.sides()) {
        auto *chips = new FlowLayout;
        m_choices->addWidget(
            makeFrame("bare", column({makeLabel(m_report.armName(side), "hint"), chips}, 0)));
        for (int repeat = 0; repeat < m_report.repeats; ++repeat) {
            const TrialKey place{m_place.caseIndex, side, repeat};
            const Outcome outcome = m_report.trial(place).outcome();
            auto *chip = named(
                new Chip(m_report.repeats == 1
                             ? nameOf(outcome)
                             : QString::number(repeat + 1) + u' ' + markOf(outcome),
                         place == m_place ? Chip::Tone::Accent : Chip::Tone::Neutral),
                "trial",
                tr("%1, repeat %2: %3")
                    .arg(m_report.armName(side), QString::number(repeat + 1), nameOf(outcome)));
            chips->addWidget(chip);
            if (hadFocus && place == m_place)
                chip->setFocus();
            connect(chip, &Chip::clicked, this, [this, place] {
                m_place = place;
                showChoices();
                showTrial();
            });
        }
    }
}

void TrialPane::showTrial()
{
    const CaseResult &result = m_report.cases.at(m_place.caseIndex);
    const Trial &trial = std::as_const(m_report).trial(m_place);
    const Preference preference = result.preferences.value(m_place.repeat);
    const QByteArray state = compactJson(
        QJsonArray{m_report.id, result.key, int(m_place.side), m_place.repeat, trial.runId,
                   trial.error, gradesToJson(trial.grades), preference.evidence, m_isOverrulable});
    if (state == m_shownState)
        return;
    m_shownState = state;
    clearLayout(m_rows);
    m_rows->addWidget(makeQuestionView({result.prompt}));
    m_rows->addWidget(
        named(makeLabel(tr("%1, repeat %2: %3")
                            .arg(m_report.armName(m_place.side),
                                 QString::number(m_place.repeat + 1), nameOf(trial.outcome())),
                        "section"),
              "trialTitle"));
    if (const std::optional<Layer> layer = trial.failedLayer())
        m_rows->addWidget(
            named(makeLabel(tr("It failed in %1.").arg(layerText(*layer))), "failedLayer"));
    for (qsizetype i = 0; i < trial.grades.size(); ++i)
        m_rows->addWidget(makeGradeCard(i));
    if (preference.winner != Preference::Winner::Pending) {
        m_rows->addWidget(
            makeFrame("card", column({named(makeLabel(preferenceText(preference)), "preference"),
                                      makeLabel(preference.evidence, "hint")},
                                     2, gap)));
    }
    auto *answer = new AnswerView(m_workbench, {result.prompt});
    m_rows->addWidget(answer);
    if (const Result<Run> run = trial.runId != 0
                                    ? m_workbench.services().runner().store().load(trial.runId)
                                    : fail(trial.error);
        run)
        answer->showRun(*run);
    else
        answer->showError(run.error().message);
    connect(answer, &AnswerView::outcomeMarked, this, &TrialPane::changed);
    m_rows->addWidget(makeFrame("bare", makeButtons()));
}

QWidget *TrialPane::makeGradeCard(qsizetype index)
{
    const Grade grade = std::as_const(m_report).trial(m_place).grades.at(index);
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
        grade.overruled ? tr("You overruled “%1”.").arg(nameOf(grade.given)) : QString()};
    remarks.removeAll(QString());
    QBoxLayout *rows =
        column({row({Grow{named(makeLabel(markOf(grade.outcome()) + u' ' + grade.text), "grade",
                                nameOf(grade.outcome()) + ": " + grade.text)},
                     change})},
               2, gap);
    if (!remarks.isEmpty())
        rows->addWidget(named(makeLabel(remarks.join(u'\n'), "hint"), "evidence"));
    QFrame *card = makeFrame(cardRoleOf(grade.outcome()), rows);
    for (QLabel *label : card->findChildren<QLabel *>())
        label->setMinimumWidth(1); // A long word must not widen the pane.
    return card;
}

QLayout *TrialPane::makeButtons()
{
    QPushButton *compare = makeButton(tr("Open in Compare"), "openInCompare");
    QPushButton *inspect = makeButton(tr("Inspect the judge"), "inspectJudge");
    const qint64 judgeRunId = std::as_const(m_report).trial(m_place).judgeRunId;
    inspect->setEnabled(judgeRunId != 0);
    connect(inspect, &QPushButton::clicked, this, [this, judgeRunId] {
        const RunStore &store = m_workbench.services().runner().store();
        if (const Result<Run> run = store.load(judgeRunId))
            openDialog(new InspectDialog(*run, store, window()));
        else
            emit failed(run.error().message);
    });
    connect(compare, &QPushButton::clicked, this, [this] {
        // The stored run's Setup has the case's values too.
        QList<Setup> setups;
        for (const Side side : m_report.sides()) {
            const qint64 runId =
                std::as_const(m_report).trial({m_place.caseIndex, side, m_place.repeat}).runId;
            setups.prepend(m_workbench.services()
                               .runner()
                               .store()
                               .load(runId)
                               .value_or(Run{.setup = m_report.arms.at(int(side)).setup})
                               .setup);
        }
        if (setups.size() == 1)
            setups.prepend({.provider = setups.first().provider, .model = setups.first().model});
        emit compareRequested(setups, question());
    });
    return row({compare, inspect, Stretch()});
}

void TrialPane::overrule(qsizetype gradeIndex, std::optional<Outcome> outcome)
{
    m_report.trial(m_place).grades[gradeIndex].overruled = outcome;
    if (const Result<> stored = m_workbench.services().evaluations().saveTrial(m_report, m_place);
        !stored)
        emit failed(stored.error().message);
    emit changed();
}

/// Attaches the case's current files, since a report stores only the text.
Question TrialPane::question() const
{
    const CaseResult &result = m_report.cases.at(m_place.caseIndex);
    const OpenSkills &skills = m_workbench.skills();
    const Skill skill = skills.skillSet().loadOrEmpty({skills.currentReference(), true});
    const CaseFile file = CaseFile::readWithDraft(skill).value_or(CaseFile());
    const auto test = std::ranges::find_if(file.cases(), [&](const TestCase &each) {
        return each.prompt == result.prompt && formatValue(each.id) == formatValue(result.id);
    });
    const Question bare{result.prompt};
    return test == file.cases().end() ? bare : questionOf(*test, skill, true).value_or(bare);
}

} // namespace sw::ui
