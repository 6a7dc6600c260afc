#pragma once

#include "core/run/runner.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace sw::ui {

class Fold;
class MarkdownView;
class Notice;

/// An answer as it streams or as it was stored, with what led to it, its status, tokens and time.
class AnswerView final : public QWidget
{
    Q_OBJECT

public:
    enum class Sizing { FitText, Scroll };

    AnswerView(Sizing sizing, const RunStore &store);

    void showRun(const Run &run);

    /// Shows `run` until it ends.
    void follow(ActiveRun *run);

    /// Shows why there is no answer.
    void showError(const QString &message);
    void showHint(const QString &hint);

    void setRetryOffered(bool offered);

signals:
    void retryRequested();

private:
    void clear();
    void showContents();
    void showReasoning();
    void showChips();
    void showProgress();

    const RunStore m_store;
    Fold *m_reasoningFold;
    MarkdownView *m_reasoning = nullptr; ///< Made when the fold is first opened.
    QLabel *m_steps;
    MarkdownView *m_body;
    Notice *m_notice;
    Notice *m_outputNotice;
    QLayout *m_chips;
    QLabel *m_status;
    QPushButton *m_copy;
    QPushButton *m_retry;
    QPushButton *m_inspect;
    Run m_run;
    QStringList m_chipLabels;
    QPointer<ActiveRun> m_active;
    QTimer m_refresh;
};

} // namespace sw::ui
