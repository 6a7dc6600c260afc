#pragma once

#include "ui/workbench/workbench.h"

#include <QFrame>
#include <QPointer>

class QPushButton;

namespace sw::ui {

class AnswerView;
class ElidedLabel;

/// One Setup of a comparison, and its answer.
class CompareColumn final : public QFrame
{
    Q_OBJECT

public:
    CompareColumn(Workbench &workbench, Setup setup);

    const Setup &setup() const { return m_setup; }

    /// Follows a rename, which leaves the answer as true as it was.
    void relabel(const Setup &setup);

    void showAnswer(const Result<ActiveRun *> &run);
    void stop();

    /// Whether it has been run since its Setup was last edited.
    bool hasAnswer() const { return !m_run.isNull(); }

    /// Brings the title and the chips up to date.
    void describe(const SkillSet &skills);
    void setRemovable(bool removable);

signals:
    void edited();
    void duplicateRequested();
    void removeRequested();
    void failed(const QString &message);

private:
    void edit();
    void saveSetup();

    Workbench &m_workbench;
    Setup m_setup;
    ElidedLabel *m_title;
    QLayout *m_chips;
    QPushButton *m_remove;
    AnswerView *m_answer;
    QPointer<ActiveRun> m_run;
};

} // namespace sw::ui
