#pragma once

#include "core/eval/evalreport.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QBoxLayout;

namespace sw::ui {

/// One arm's answers to a case: its tally, a chip for each repeat, and one of them with its grades,
/// steps and files.
class ArmColumn final : public QFrame
{
    Q_OBJECT

public:
    ArmColumn(Workbench &workbench, Side side);

    /// When the case changes, selects an answer that had an error or failed, if there is one.
    void showCase(const EvalReport &report, qsizetype caseIndex, bool isOverrulable);
    int repeat() const { return m_place.repeat; }

signals:
    void repeatChosen();
    /// The stored report has changed.
    void changed();
    void failed(const QString &message);

private:
    const Trial &trial() const { return m_report.trial(m_place); }
    void showChoices();
    void showTrial();
    QWidget *makeGradeCard(qsizetype index);
    /// Returns the last run.
    Run showAnswers();
    QLayout *makeButtons(const Run &run);
    void inspectJudge(qint64 runId);
    void overrule(qsizetype gradeIndex, std::optional<Outcome> outcome);

    Workbench &m_workbench;
    EvalReport m_report;
    TrialKey m_place;
    QByteArray m_shownState; ///< Avoids rebuilding the answer when only other trials changed.
    QBoxLayout *m_choices;
    QBoxLayout *m_rows;
    bool m_isOverrulable = true;
};

} // namespace sw::ui
