#pragma once

#include "core/sandbox/scriptrun.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QLineEdit;
class QPushButton;

namespace sw::ui {

class FileChips;
class GrowingTextEdit;
class Notice;
class OutputView;
class PackageOffer;
class RunFilesView;

/// Runs the script that is open in the editor. Hidden unless a script is open or running.
class ScriptPanel final : public QFrame
{
    Q_OBJECT

public:
    explicit ScriptPanel(Workbench &workbench);

    const QList<QAction *> &commands() const { return m_commands; }
    void stop();

private:
    void makeCommands();
    bool isRunning() const { return m_run && !m_run->isFinished(); }
    void followFile();
    Result<ScriptCall> readCall();
    void start();
    void showOutcome();
    void showState();

    Workbench &m_workbench;
    QLineEdit *m_arguments;
    GrowingTextEdit *m_input;
    FileChips *m_attached;
    QPushButton *m_runButton;
    QPushButton *m_stopButton;
    OutputView *m_output;
    Notice *m_notice;
    PackageOffer *m_offer;
    RunFilesView *m_files;
    QAction *m_runAction = nullptr;
    QAction *m_stopAction = nullptr;
    QAction *m_environmentAction = nullptr;
    QAction *m_forgetAction = nullptr;
    QAction *m_withdrawAction = nullptr;
    QAction *m_resumeAction = nullptr;
    QList<QAction *> m_commands;
    QString m_path;
    QHash<QString, QString> m_lastArguments; ///< By the script's path.
    std::unique_ptr<ScriptRun> m_run;
};

} // namespace sw::ui
