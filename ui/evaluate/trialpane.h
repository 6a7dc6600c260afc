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

    /// For another case it starts with the answer that most needs a look.
    void showCase(const EvalReport &report, qsizetype caseIndex);

    /// A run under way holds its own copy of the grades.
    void setOverrulable(bool overrulable) { m_isOverrulable = overrulable; }

signals:
    /// What is stored of the report has changed.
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
    TrialPlace m_place;
    QByteArray m_shownState; ///< So that a report that changed elsewhere leaves the answer alone.
    QLayout *m_choices;
    QBoxLayout *m_rows;
    bool m_isOverrulable = true;
};

} // namespace sw::ui
