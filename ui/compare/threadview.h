#pragma once

#include "core/run/activerun.h"
#include "core/run/attachment.h"
#include "core/run/run.h"
#include "ui/workbench/workbench.h"

#include <QScrollArea>

class QBoxLayout;

namespace sw::ui {

class AnswerView;

/// One column's answers in one repeat, with the follow-ups between them.
class ThreadView final : public QScrollArea
{
    Q_OBJECT

public:
    struct Contents
    {
        QList<Question> questions;
        QList<Run> runs;
        ActiveRun *active = nullptr; ///< The last of `runs`, while it streams.
        QList<Run> reference;        ///< Differences from these are marked.
        bool isAnonymous = false;
        bool showsSteps = true;
        QString hint; ///< Below the answers, unless there is an `error`.
        QString error;
    };

    explicit ThreadView(Workbench &workbench);

    /// An answer that is shown already stays as it is, with its selection.
    void showContents(const Contents &contents);

private:
    struct Shown
    {
        qint64 runId = 0;
        bool isAnonymous = false;
        QWidget *frame = nullptr;
        AnswerView *answer = nullptr;
    };

    void append(const Contents &contents);

    Workbench &m_workbench;
    QBoxLayout *m_rows;
    AnswerView *m_placeholder; ///< Shows the hint or the error below the answers.
    QList<Shown> m_shown;
};

} // namespace sw::ui
