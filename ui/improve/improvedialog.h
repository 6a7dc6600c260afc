#pragma once

#include "core/eval/improvement.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace sw::ui {

class Notice;
class TextEdit;
class Workbench;

/// Shows the cost of an improvement run, runs it, and offers the result as a diff to accept.
class ImproveDialog final : public QDialog
{
    Q_OBJECT

public:
    ImproveDialog(Workbench &workbench, ImprovementTask task, QWidget *parent);

    /// Puts the proposal into the draft, as one step that can be undone.
    void accept() override;

private:
    void start();
    void showOutcome();
    void showDifferences(const QString &before, const QString &after);

    Workbench &m_workbench;
    const ImprovementTask m_task;
    QLabel *m_headline;
    QLabel *m_detail;
    QProgressBar *m_progress;
    TextEdit *m_text;
    Notice *m_notice;
    QPushButton *m_start;
    QPushButton *m_accept;
    QPushButton *m_close;
    Proposal m_proposal;
    std::unique_ptr<Improvement> m_improvement;
};

} // namespace sw::ui
