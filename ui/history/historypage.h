#pragma once

#include "core/eval/timeline.h"
#include "core/versions/history.h"
#include "core/versions/releasing.h"
#include "core/versions/repository.h"
#include "ui/workbench/page.h"
#include "ui/workbench/workbench.h"

class QListWidget;
class QStackedWidget;
class QTabBar;

namespace sw::ui {

class ChangesView;
class ElidedLabel;
class Notice;

/// The open skill's revisions, releases and commits.
class HistoryPage final : public Page
{
    Q_OBJECT

public:
    explicit HistoryPage(Workbench &workbench);

    QList<QAction *> commands() const override
    {
        return {m_commit, m_release, m_tag, m_restore, m_compare, m_deprecate};
    }

    /// The git status of the skill's file, and the files that its history leaves out.
    QString statusText() const override { return m_git.status; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Against { Previous, Present };

    struct GitState
    {
        QString status;
        QList<Commit> commits;
    };

    struct PlannedRelease
    {
        CatalogEntry entry;
        QList<Release> earlier;
        Revision revision;
        QStringList included;
    };

    /// Runs `work` on a worker thread, with a database and the home. Calls `done` with the result
    /// on success, and shows the error otherwise.
    template<typename Work, typename Done>
    void runOperation(Work work, Done done);

    void layOut();
    void reload();
    void showList();
    /// The index into `m_timeline`; -1 if a commit is selected.
    int selectedIndex() const;
    TimelineEntry selected() const;
    std::optional<Commit> selectedCommit() const;
    void showCommit(const Commit &commit);
    void askToCommit();
    void tag();
    void showSelected();
    void restore();
    void askToRelease(const QStringList &included);
    void askForVersion(const PlannedRelease &plan, const VersionProposal &proposal);
    void askToDeprecate();
    void compareAnswers();

    Workbench &m_workbench;
    History &m_history;
    QAction *m_release;
    QAction *m_restore;
    QAction *m_compare;
    QAction *m_deprecate;
    QAction *m_commit;
    QAction *m_tag;
    QListWidget *m_list;
    QTabBar *m_against;
    ChangesView *m_changes;
    Notice *m_notice;
    Notice *m_problem;
    QStackedWidget *m_pages;
    QString m_skillPath;
    QList<TimelineEntry> m_timeline;
    QList<qint64> m_shownIds;
    qint64 m_keptRevisionId = 0; ///< To stay selected when the list is made anew.
    bool m_isBusy = false;
    GitState m_git;
    LatestJob<GitState> m_gitJob;
    LatestJob<Result<std::pair<FileSet, FileSet>>> m_commitFiles;
    std::pair<QString, QString> m_commitTitles;
};

} // namespace sw::ui
