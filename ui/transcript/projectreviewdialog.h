#pragma once

#include "core/work/projectreview.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace sw::ui {

class DiffView;
class Notice;

/// The differences between a project and its copy after an answer, to apply and to undo.
class ProjectReviewDialog final : public QDialog
{
    Q_OBJECT

public:
    /// Of the work folder at `root`, as the run `state` left it.
    ProjectReviewDialog(const QString &root, qint64 state, const QString &project, QWidget *parent);

private:
    /// Returns what to tell the user.
    using Action = std::function<Result<QString>(ProjectReview &)>;

    void perform(const Action &action);
    void showChanges(const QList<ProjectChange> &changes);
    void showSelected();
    QStringList checkedPaths() const;

    const QString m_root;
    const qint64 m_state;
    QList<ProjectChange> m_changes;
    QListWidget *m_list;
    QLabel *m_remark;
    DiffView *m_difference;
    Notice *m_notice;
    QPushButton *m_undo;
    QPushButton *m_apply;
    int m_selections = 0;
};

} // namespace sw::ui
