#pragma once

#include "core/base/delay.h"
#include "ui/flows/flowdocument.h"
#include "ui/flows/flowsession.h"
#include "ui/workbench/page.h"
#include "ui/workbench/workbench.h"

class QPushButton;
class QStackedWidget;

namespace sw::ui {

class Dropdown;
class FileChips;
class FlowActions;
class FlowGraph;
class MessageEdit;
class ModelPicker;
class WorkSwitch;
class Notice;
class StepPane;

/// Builds and runs the library's flows.
class FlowsPage final : public Page
{
    Q_OBJECT

public:
    explicit FlowsPage(Workbench &workbench);
    ~FlowsPage() override;

    QList<QAction *> commands() const override;
    QString statusText() const override;

    void stop() override;
    void storeWork(QSettings &settings) const override;
    void restoreWork(const QSettings &settings) override;

    void openFlow(const QString &path);

signals:
    void evaluateRequested(const sw::Setup &setup);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeCommands();
    void layOut();
    void connectParts();
    Setup setup() const;
    void pickFlow();
    Result<Question> question() const;
    void start(const QString &from);
    void report(const Result<> &outcome);
    void showFlow();
    void showRun();

    Workbench &m_workbench;
    FlowDocument m_document;
    FlowSession m_session;
    std::optional<Setup> m_model; ///< Unset until the user picks a model; the chat's is used.
    WorkChoice m_work;
    Dropdown *m_picker;
    QPushButton *m_add;
    ModelPicker *m_modelPicker;
    WorkSwitch *m_workSwitch;
    QPushButton *m_run;
    QPushButton *m_stop;
    Notice *m_notice;
    Notice *m_problems;
    FlowGraph *m_graph;
    MessageEdit *m_message;
    FileChips *m_attached;
    QStackedWidget *m_pages;
    FlowActions *m_actions;
    StepPane *m_step = nullptr;
    QAction *m_openAction = nullptr;
    QAction *m_runAction = nullptr;
    QAction *m_rerunAction = nullptr;
    QAction *m_stopAction = nullptr;
    QList<QAction *> m_evaluationCommands;
    Delay m_refresh;
};

} // namespace sw::ui
