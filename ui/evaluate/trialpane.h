#pragma once

#include "core/eval/evalreport.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QBoxLayout;

namespace sw::ui {

/// One case of a report: its message, and one of its answers with the grades.
class TrialPane final : public QFrame
{
    Q_OBJECT

public:
    explicit TrialPane(Workbench &workbench);

    /// When the case changes, selects an answer that had an error or failed, if there is one.
    void showCase(const EvalReport &report, qsizetype caseIndex);

    /// Turn this off for a running evaluation, which holds its own copy of the grades.
    void setOverrulable(bool overrulable) { m_isOverrulable = overrulable; }

signals:
    /// The stored report has changed.
    void changed();
    void compareRequested(const QList<sw::Setup> &setups, const sw::Question &question);
    void failed(const QString &message);

private:
    Question question() const;
    void showChoices();
    void showTrial();
    QWidget *makeGradeCard(qsizetype index);
    QLayout *makeButtons();
    void overrule(qsizetype gradeIndex, std::optional<Outcome> outcome);

    Workbench &m_workbench;
    EvalReport m_report;
    TrialKey m_place;
    QByteArray m_shownState; ///< Avoids rebuilding the answer when only other trials changed.
    QLayout *m_choices;
    QBoxLayout *m_rows;
    bool m_isOverrulable = true;
};

} // namespace sw::ui
