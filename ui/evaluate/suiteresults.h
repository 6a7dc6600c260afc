#pragma once

#include "core/eval/suitereport.h"
#include "ui/workbench/workbench.h"

#include <QStackedWidget>

class QLabel;

namespace sw::ui {

class Dropdown;
class SuiteTable;
class TrialPane;

/// The table of a run of all skills, above one case of the selected skill.
class SuiteResults final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit SuiteResults(Workbench &workbench);

    const SuiteReport &report() const { return m_report; }
    void showReport(const SuiteReport &report, bool isRunning);
signals:
    /// The stored report has changed.
    void changed();
    void compareRequested(const QList<sw::Setup> &setups, const sw::Question &question);
    void failed(const QString &message);

private:
    void showSkill();
    void pickCase();

    SuiteTable *m_table;
    QLabel *m_name;
    Dropdown *m_caseButton;
    QLabel *m_detail;
    TrialPane *m_trial;
    SuiteReport m_report;
    bool m_isRunning = false;
    bool m_hasChosen = false;
    qint64 m_evaluationId = 0; ///< Of the shown case: the skill's first run, or its recheck.
    qsizetype m_caseIndex = 0;
};

} // namespace sw::ui
