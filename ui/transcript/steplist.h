#pragma once

#include "core/run/activerun.h"
#include "ui/widgets/markdownview.h"

#include <QWidget>

class QPushButton;

namespace sw::ui {

class ToolRow;

/// What came before an answer: the model's earlier messages and its tool calls, in their order. Of
/// a long run it shows the latest, until the user asks for more.
class StepList final : public QWidget
{
    Q_OBJECT

public:
    StepList();

    /// `active` is null unless the run is under way.
    void showRun(const Run &run, const ActiveRun *active);

signals:
    void textAdded(sw::ui::MarkdownView *view);

private:
    struct Step
    {
        QString text; ///< Of the message, on its first call.
        ToolCall call;
        std::optional<ToolResult> result;
    };
    struct Shown
    {
        QWidget *text = nullptr;
        ToolRow *row = nullptr;
    };

    Shown insertStep(const Step &step, int position);
    void removeFirst();
    void showEarlier();
    void countEarlier();

    QPushButton *m_earlier;
    qint64 m_runId = 0;
    QList<Step> m_steps;
    QList<Shown> m_shown; ///< For the last of `m_steps`.
    qsizetype m_room;
};

} // namespace sw::ui
