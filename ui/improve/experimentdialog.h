#pragma once

#include "core/improve/experiment.h"

#include <QDialog>

class QDoubleSpinBox;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace sw::ui {

class Notice;

/// What Coverage and Improve share: the cost, a budget, and starting, stopping and resuming.
class ExperimentDialog : public QDialog
{
    Q_OBJECT

protected:
    ExperimentDialog(const EvalBudget &budget, QWidget *parent);

    /// `options` can be changed until it runs. `result` is the button for what it found.
    void layOut(QLayout *options, QLayout *body, QPushButton *result);
    EvalBudget budget() const;
    /// With the options of an unfinished series, or empty ones.
    void offerResume(const QJsonObject &options);

    virtual std::unique_ptr<Experiment> makeExperiment(bool resumes) = 0;
    virtual void showProgress() {}
    /// It has finished without an error.
    virtual void showResult() = 0;

    QLabel *const m_headline;
    QLabel *const m_detail;
    QSpinBox *const m_repeats;
    Notice *const m_notice;
    std::unique_ptr<Experiment> m_experiment;

private:
    void start(bool resumes);
    void showEnd();
    void setRunning(bool isRunning);

    QDoubleSpinBox *m_cost;
    QSpinBox *m_tokens;
    QWidget *m_options = nullptr;
    QProgressBar *m_progress;
    QPushButton *m_start;
    QPushButton *m_resume;
    QPushButton *m_stop;
    QPushButton *m_result = nullptr;
};

} // namespace sw::ui
