#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/eval/evalexport.h"
#include "core/eval/suiterun.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace sw::ui {

class Notice;
class SuiteBar;
class SuiteResults;

/// Runs the cases of all skills, and shows the latest such run.
class SuitePane final : public QFrame
{
    Q_OBJECT

public:
    /// It starts with the model and the work folder of `setup`.
    SuitePane(Workbench &workbench, const Setup &setup);
    ~SuitePane() override;

    void start();
    void stop();
    bool isRunning() const { return m_waiting || (m_suite && !m_suite->isFinished()); }
    /// Whether that evaluation belongs to the run that is under way.
    bool isRunning(qint64 evaluationId) const;
    QString statusText() const;

signals:
    void thisSkillRequested();
    void stateChanged();
    void compareRequested(const QList<sw::Setup> &setups, const sw::Question &question);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Survey = Result<QList<SuiteMember>>;

    void layOut();
    void survey();
    void takeSurvey(const Survey &members);
    void request(const Result<SuiteRequest> &asked);
    void begin(const SuiteRequest &asked, const QList<SuiteMember> &members);
    void reload();
    void askToExport(ReportFormat format, const QString &filter);
    void showState();

    Workbench &m_workbench;
    SuiteBar *m_bar;
    QLabel *m_estimate;
    QPushButton *m_run;
    QPushButton *m_stop;
    QLabel *m_headline;
    QProgressBar *m_progress;
    QPushButton *m_resume;
    QPushButton *m_more;
    Notice *m_notice;
    Notice *m_advice;
    SuiteResults *m_results;
    LatestJob<Survey> m_survey;
    std::stop_source m_surveyStop;
    QList<SuiteMember> m_members;          ///< Of the bar's scope, when it was last looked at.
    std::optional<SuiteRequest> m_waiting; ///< It starts once its skills are known.
    Delay m_resurvey;
    Delay m_reload;
    std::unique_ptr<SuiteRun> m_suite;
};

} // namespace sw::ui
