#pragma once

#include "ui/flows/flowsession.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QStackedWidget;
class QTabBar;

namespace sw::ui {

class AnswerView;
class ElidedLabel;
class StepForm;
class StepResultView;

/// Shows the settings or the result of the card that is selected in the graph.
class StepPane final : public QFrame
{
    Q_OBJECT

public:
    StepPane(Workbench &workbench, FlowDocument &document, const FlowSession &session,
             QAction *rerun);

    StepForm *const form;

    void showStep(const QString &id);
    void showSettings();
    void showResult();

    /// Updates the result as a run progresses.
    void refreshResult();

private:
    enum Tab { SettingsTab, ResultTab };

    void showAnswer();

    Workbench &m_workbench;
    const FlowSession &m_session;
    QString m_id;
    QTabBar *m_tabs;
    ElidedLabel *m_title;
    QStackedWidget *m_pages;
    StepResultView *m_result;
    QLayout *m_answer;
};

} // namespace sw::ui
