#pragma once

#include "core/run/runstore.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sw::ui {

class Notice;
class OutputView;
class RunFilesView;

/// A step's input, output and cost.
class StepResultView final : public QWidget
{
    Q_OBJECT

public:
    StepResultView(RunStore store, QAction *rerun);

    /// `record` is empty for a step that has not been run.
    void showRecord(const std::optional<StepRecord> &record);

private:
    void inspect();

    RunStore m_store;
    qint64 m_runId = 0;
    QLabel *m_status;
    Notice *m_notice;
    QLabel *m_notes;
    OutputView *m_input;
    OutputView *m_output;
    RunFilesView *m_files;
    QPushButton *m_inspect;
};

} // namespace sw::ui
