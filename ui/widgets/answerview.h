#pragma once

#include "core/run/runner.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace sw::ui {

class MarkdownView;
class Notice;

/// An answer as it streams or as it was stored, with its status, skills, tokens and time.
class AnswerView final : public QWidget
{
    Q_OBJECT

public:
    enum class Sizing { FitText, Scroll };

    explicit AnswerView(Sizing sizing);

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
    void showSkills(const Run &run);
    void showProgress();

    MarkdownView *m_body;
    Notice *m_notice;
    QLayout *m_skills;
    QLabel *m_status;
    QPushButton *m_copy;
    QPushButton *m_retry;
    QString m_text;
    QPointer<ActiveRun> m_active;
    QTimer m_refresh;
};

} // namespace sw::ui
