#pragma once

#include "core/base/delay.h"
#include "core/run/activerun.h"
#include "core/run/attachment.h"
#include "core/run/run.h"
#include "core/run/runrequest.h"
#include "core/run/runstore.h"
#include "ui/workbench/workbench.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace sw::ui {

class Fold;
class MarkdownView;
class Notice;
class PackageOffer;
class StepList;
class RunFilesView;

/// An answer as it streams or as it was stored, with what led to it, its status, tokens and time.
class AnswerView final : public QWidget
{
    Q_OBJECT

public:
    enum class Style {
        Alone,
        InColumn, ///< The column's header names the Setup, and its footer has the figures.
    };

    explicit AnswerView(Workbench &workbench, Question question = {}, Style style = Style::Alone);

    void showRun(const Run &run);

    /// Shows `run` until it ends.
    void follow(ActiveRun *run);

    /// Shows only the final answer, its files and whether it is complete, for a blind comparison.
    void showAnonymously(const Run &run);

    /// Differences are marked once the answer has finished. An `other` without text clears the
    /// marks.
    void markDifferencesFrom(const Run &other);

    /// Shows why there is no answer.
    void showError(const QString &message);
    void showHint(const QString &hint);

    void setShowsSteps(bool showsSteps);

    /// For "Save as a Test Case". An answer in a conversation needs none.
    void setEarlierTurns(const QList<Turn> &turns) { m_earlierTurns = turns; }

    /// Shows Retry and, if the answer used no skill, buttons to retry with the nearest skills.
    void setRetryOffered(bool offered);

signals:
    void retryRequested();
    void skillSuggested(const QString &name);
    void outcomeMarked();

private:
    void clear();
    void fillMenu(QMenu &menu);
    void showContents();
    void saveWorkFolder(const QString &folder);
    void showReasoning();
    void showChips();
    void showSuggestions();
    void showProgress();

    Workbench &m_workbench;
    RunStore m_store;
    const Question m_question;
    const Style m_style;
    Fold *m_reasoningFold;
    MarkdownView *m_reasoning = nullptr; ///< Made when the fold is first opened.
    QLabel *m_steps;
    StepList *m_calls;
    MarkdownView *m_body;
    RunFilesView *m_files;
    QPushButton *m_review;
    PackageOffer *m_packages;
    Notice *m_notice;
    Notice *m_outputNotice;
    QLayout *m_suggestions;
    QLayout *m_chips;
    QLabel *m_status;
    QPushButton *m_copy;
    QPushButton *m_retry;
    QPushButton *m_inspect;
    QPushButton *m_more;
    Run m_run;
    QList<Turn> m_earlierTurns;
    bool m_showsSteps = true;
    QString m_reference;
    std::optional<bool> m_workedInPractice;
    QStringList m_chipLabels;
    QPointer<ActiveRun> m_active;
    Delay m_refresh;
};

} // namespace sw::ui
