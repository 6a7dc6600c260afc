#pragma once

#include "core/eval/evalreport.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace sw::ui {

class ArmColumn;

/// One case of a report: its message, and the arms' answers side by side.
class TrialPane final : public QFrame
{
    Q_OBJECT

public:
    explicit TrialPane(Workbench &workbench);

    /// `skillPath` is that of the skill whose case it is. A running evaluation holds its own copy
    /// of the grades, so they cannot be overruled then.
    void showCase(const EvalReport &report, qsizetype caseIndex, const QString &skillPath,
                  bool isRunning);

signals:
    /// The stored report has changed.
    void changed();
    void compareRequested(const QList<sw::Setup> &setups, const sw::Question &question);
    void failed(const QString &message);

private:
    void showPreference();
    void openInCompare();
    Question question() const;

    Workbench &m_workbench;
    EvalReport m_report;
    qsizetype m_caseIndex = 0;
    QString m_skillPath;
    QLabel *m_title;
    QBoxLayout *m_question;
    QLabel *m_preference;
    std::array<ArmColumn *, 2> m_columns; ///< By side.
};

} // namespace sw::ui
