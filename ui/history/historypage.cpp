#include "ui/history/historypage.h"

#include "core/base/background.h"
#include "core/base/git.h"
#include "core/base/textrange.h"
#include "core/library/library.h"
#include "core/library/privatefiles.h"
#include "core/services/services.h"
#include "core/store/database.h"
#include "core/versions/commitreader.h"
#include "core/versions/history.h"
#include "ui/history/changesview.h"
#include "ui/history/commitdialog.h"
#include "ui/setup/commitchoice.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/inclusion.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/twolinedelegate.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/repositorymonitor.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {
namespace {

/// Blocks, so call it on a worker thread.
QString statusOf(const CatalogEntry &entry)
{
    if (entry.skill.path.isEmpty())
        return {};
    const auto listing = SkillFolder(entry).list(SkillFolder::Scope::History);
    QStringList parts = {gitStatusOf(entry.skill.path),
                         listing ? abridged(omissionNote(listing->leftOut), 120) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// Without what a revision would leave out, so that the two can be compared.
Result<FileSet> filesInCommit(const SkillInfo &skill, const QString &commit)
{
    return CommitReader(commit).filesOf(skill).map([](FileSet files) {
        files.removeIf([](const auto &each) {
            return isToolState(each.key()) || isCredential(each.key(), each->bytes());
        });
        return files;
    });
}

enum ItemRole { RevisionIndexRole = TwoLineDelegate::FirstFreeRole, CommitIdRole };

} // namespace

HistoryPage::HistoryPage(Workbench &workbench)
    : m_workbench(workbench)
    , m_history(workbench.services().history())
    , m_release(
          makeAction(this, tr("&Release…"), "releaseRevision", {}, [this] { askToRelease({}); }))
    , m_restore(makeAction(this, tr("Re&store This Revision"), "restoreRevision", {},
                           [this] { restore(); }))
    , m_compare(makeAction(this, tr("&Compare Answers with This Version"), "compareRevision", {},
                           [this] { compareAnswers(); }))
    , m_deprecate(makeAction(this, tr("&Deprecate This Release…"), "deprecateRelease", {},
                             [this] { askToDeprecate(); }))
    , m_commit(makeAction(this, tr("Co&mmit…"), "commitSkill", {}, [this] { askToCommit(); }))
    , m_tag(makeAction(this, tr("&Tag This Release in Git"), "tagRelease", {}, [this] { tag(); }))
    , m_list(withTwoLineRows(withRole(named(new QListWidget, "timeline", tr("Revisions")), "bare")))
    , m_against(makeTabs({tr("What it changed"), tr("Against now")}, "diffTabs"))
    , m_changes(new ChangesView)
    , m_notice(new Notice("historyNotice"))
    , m_problem(new Notice("historyProblem"))
    , m_pages(new QStackedWidget)
    , m_gitJob([this](const GitState &state) {
        m_keptRevisionId = selected().revision.id;
        if (std::exchange(m_git, state).commits != state.commits)
            showList();
        emit statusChanged();
    })
    , m_commitFiles([this](const Result<std::pair<FileSet, FileSet>> &files) {
        if (files)
            m_changes->showChanges({m_commitTitles.first, files->first},
                                   {m_commitTitles.second, files->second});
        else
            m_changes->showRemark(files.error().message);
    })
{
    withRole(this, "pane");
    setFocusProxy(m_list);
    layOut();
    connect(m_list, &QListWidget::currentRowChanged, this, &HistoryPage::showSelected);
    connect(m_against, &QTabBar::currentChanged, this, &HistoryPage::showSelected);
    connect(&m_history, &History::changed, this, [this](const QString &path) {
        if (path == m_skillPath)
            reload();
    });
    for (const auto signal : {&OpenSkills::currentChanged, &OpenSkills::currentMoved})
        connect(&workbench.skills(), signal, this, &HistoryPage::reload);
    connect(&workbench.services().library(), &Library::changed, this, &HistoryPage::reload);
    connect(&workbench.repositories(), &RepositoryMonitor::changed, this, &HistoryPage::reload);
    reload();
}

void HistoryPage::showEvent(QShowEvent *)
{
    reload();
}

void HistoryPage::layOut()
{
    m_list->setMinimumWidth(220);
    QPushButton *more = makeIconButton("more", tr("This revision"), "revisionMenu");
    attachMenu(more, [this](QMenu &menu) { menu.addActions({m_tag, m_deprecate}); });
    QFrame *right = makeFrame(
        "pane",
        column({makeHeader(
                    {m_against, Stretch(),
                     boundTo(makeButton(tr("Compare answers"), "compareRevisionButton"), m_compare),
                     boundTo(makeButton(tr("Restore"), "restoreButton"), m_restore),
                     boundTo(makeButton(tr("Commit…"), "commitButton"), m_commit),
                     boundTo(makeButton(tr("Release…"), "releaseButton", "primary"), m_release),
                     more}),
                m_notice, Grow{column({m_changes}, 0, padding)}},
               0));
    QSplitter *panes = makeSplitter(Qt::Horizontal, "historyPanes", {m_list, right});
    panes->setStretchFactor(1, 1);
    panes->setSizes({300, 820});
    m_pages->addWidget(panes);
    m_pages->addWidget(makeEmptyState(
        tr("No history yet"),
        tr("Open a skill. Every save of it, here or elsewhere, is kept as a revision.")));
    setLayout(column({m_problem, Grow{m_pages}}, 0));
}

void HistoryPage::reload()
{
    const SkillDocument *skill = m_workbench.skills().current();
    const QString path = skill ? skill->path() : QString();
    const bool isSameSkill = path == m_skillPath;
    m_skillPath = path;
    if (!isSameSkill) {
        m_notice->clear();
        m_list->clear();
        m_git = {};
        m_gitJob.discard();
    }
    // If the newest revision is selected, the selection moves to any newer one.
    m_keptRevisionId = selectedIndex() > 0 ? selected().revision.id : 0;
    const auto timeline = skill
                              ? timelineOf(path, m_workbench.catalog().releasesOf(path),
                                           m_history.store(), m_workbench.services().evaluations())
                              : QList<TimelineEntry>();
    m_timeline = timeline.value_or(QList<TimelineEntry>());
    m_problem->tellError(timeline ? m_history.problemOf(path) : timeline.error().message);
    m_pages->setCurrentIndex(m_timeline.isEmpty() ? 1 : 0);
    showList();
    if (isVisible())
        m_gitJob.start([entry = skill ? m_workbench.skills().currentEntry() : CatalogEntry()] {
            const bool isInGit = !entry.isBundled() && !repositoryAbove(entry.skill.path).isEmpty();
            return GitState{statusOf(entry), isInGit ? commitsOf(entry.skill) : QList<Commit>()};
        });
}

void HistoryPage::showList()
{
    const QString keptCommit = m_list->currentIndex().data(CommitIdRole).toString();
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    const auto add = [this](const QString &title, const QDateTime &date, const QStringList &lines) {
        auto *item = new QListWidgetItem(title, m_list);
        item->setData(TwoLineDelegate::BadgeRole, QLocale().toString(date, QLocale::ShortFormat));
        item->setData(TwoLineDelegate::DetailRole, lines.first());
        item->setData(TwoLineDelegate::FootnotesRole, lines.mid(1));
        item->setToolTip(plainToolTip(lines.join(u'\n')));
        return item;
    };
    auto commit = m_git.commits.cbegin();
    for (int index = 0; index <= m_timeline.size(); ++index) {
        const bool isPastEnd = index == m_timeline.size();
        for (; commit != m_git.commits.cend()
               && (isPastEnd || commit->date.addSecs(1) > m_timeline[index].revision.created);
             ++commit) {
            QListWidgetItem *item = add(
                (QStringList(tr("Commit %1").arg(commit->shortId())) + commit->tags).join(" · "),
                commit->date, {commit->subject + " · " + commit->author});
            item->setData(CommitIdRole, commit->id);
            if (commit->id == keptCommit)
                m_list->setCurrentItem(item);
        }
        if (isPastEnd)
            break;
        const TimelineEntry &moment = m_timeline[index];
        QListWidgetItem *item = add(moment.title(), moment.revision.created,
                                    QStringList{moment.summary()} + moment.remarks());
        item->setData(RevisionIndexRole, index);
        if (!m_list->currentItem()
            || (m_keptRevisionId != 0 && moment.revision.id == m_keptRevisionId))
            m_list->setCurrentItem(item);
    }
    showSelected();
}

int HistoryPage::selectedIndex() const
{
    const QVariant index = m_list->currentIndex().data(RevisionIndexRole);
    return index.isValid() ? index.toInt() : -1;
}

TimelineEntry HistoryPage::selected() const
{
    return m_timeline.value(selectedIndex());
}

std::optional<Commit> HistoryPage::selectedCommit() const
{
    const auto found = std::ranges::find(
        m_git.commits, m_list->currentIndex().data(CommitIdRole).toString(), &Commit::id);
    return found == m_git.commits.end() ? std::nullopt : std::optional(*found);
}

void HistoryPage::showCommit(const Commit &commit)
{
    m_shownIds.clear();
    const bool isAgainstNow = m_against->currentIndex() == Present;
    const QString title = tr("Commit %1").arg(commit.shortId());
    m_commitTitles =
        isAgainstNow ? std::pair(title, tr("As saved now")) : std::pair(tr("Before"), title);
    const FileSet now =
        isAgainstNow ? m_history.store().filesOf(m_timeline.first().revision.id).value_or(FileSet())
                     : FileSet();
    m_commitFiles.start([=, skill = m_workbench.skills().currentEntry().skill] {
        return filesInCommit(skill, commit.id).map([&](const FileSet &files) {
            // The first commit has none before it.
            return isAgainstNow
                       ? std::pair(files, now)
                       : std::pair(filesInCommit(skill, commit.id + u'^').value_or(FileSet()),
                                   files);
        });
    });
}

void HistoryPage::askToCommit()
{
    const Result<> saved = m_workbench.skills().checkIsSaved(m_skillPath);
    m_notice->report(saved);
    if (!saved)
        return;
    auto *dialog = new CommitDialog(m_workbench.skills().currentEntry().skill, window());
    connect(dialog, &CommitDialog::committed, this, [this](const QString &id) {
        m_workbench.repositories().refresh();
        m_workbench.skills().followDisk(); // A hook may have formatted a file.
        reload();
        m_notice->tell(Notice::Kind::Success, tr("Committed as %1.").arg(id));
    });
    openDialog(dialog);
}

void HistoryPage::tag()
{
    inBackground(this,
                 std::bind_front(tagRelease, m_workbench.skills().currentEntry().skill,
                                 selected().releases.last()),
                 [this](const Result<QString> &tag) {
                     m_notice->report(tag);
                     if (tag)
                         m_notice->tell(
                             Notice::Kind::Success,
                             tr("The last commit has the tag %1. Nothing was pushed.").arg(*tag));
                 });
}

void HistoryPage::showSelected()
{
    const int row = selectedIndex();
    const std::optional<Commit> commit = selectedCommit();
    const bool isInGit =
        m_workbench.skills().current()
        && m_workbench.repositories().statusOf(m_workbench.skills().current()->skill().folder());
    m_commit->setEnabled(isInGit);
    m_tag->setEnabled(isInGit && !selected().releases.isEmpty());
    m_release->setEnabled(selected().revision.id != 0 && !m_isBusy);
    m_compare->setEnabled(row >= 0 || commit);
    m_restore->setEnabled(!m_isBusy
                          && (row > 0 || !selected().releases.isEmpty()
                              || (row == 0 && !QFileInfo::exists(m_skillPath)))
                          && !m_workbench.skills().currentEntry().isBundled());
    m_deprecate->setEnabled(!selected().releases.isEmpty());
    m_commitFiles.discard();
    if (isVisible() && commit && !m_timeline.isEmpty())
        showCommit(*commit);
    if (!isVisible() || row < 0)
        return;
    const auto side = [this](qsizetype index) {
        if (index >= m_timeline.size())
            return ChangesView::Side{tr("Before")};
        const Revision &revision = m_timeline[index].revision;
        if (revision.id == 0)
            return ChangesView::Side{
                m_timeline[index].title(),
                filesOfRelease(m_timeline[index].releases.first()).value_or(FileSet())};
        return ChangesView::Side{
            (index == 0 ? tr("Revision %1, as saved now") : tr("Revision %1")).arg(revision.number),
            m_history.store().filesOf(revision.id).value_or(FileSet())};
    };
    const auto [before, after] =
        m_against->currentIndex() == Previous ? std::pair(row + 1, row) : std::pair(row, 0);
    // The library changes often, and reading two revisions is slow.
    const QList<qint64> ids = {m_timeline.value(before).revision.id, m_timeline[after].revision.id,
                               m_timeline.first().revision.id, row};
    if (ids == m_shownIds)
        return;
    m_shownIds = ids;
    m_changes->showChanges(side(before), side(after));
}

template<typename Work, typename Done>
void HistoryPage::runOperation(Work work, Done done)
{
    m_isBusy = true;
    showSelected();
    const auto run = [work, home = m_workbench.services().home()] {
        return withDatabase(home.databaseFile(),
                            [&](Database &database) { return work(database, home); });
    };
    inBackground(this, run, [this, done](const auto &outcome) {
        m_isBusy = false;
        m_workbench.skills().followDisk();
        reload();
        if (outcome)
            done(*outcome);
        else
            m_notice->tellError(outcome.error().message);
    });
}

void HistoryPage::restore()
{
    if (const Result<> saved = m_workbench.skills().checkIsSaved(m_skillPath); !saved) {
        m_notice->report(saved);
        return;
    }
    runOperation(
        [wanted = selected(), entry = m_workbench.skills().currentEntry()](Database &database,
                                                                           const Home &home) {
            return wanted.releases.isEmpty()
                       ? restoreRevision(database, home, entry, wanted.revision)
                       : restoreRelease(database, home, entry, wanted.releases.last());
        },
        [this](const Restored &restored) {
            m_list->clear();
            reload();
            m_notice->tell(Notice::Kind::Success, restored.description());
        });
}

void HistoryPage::askToRelease(const QStringList &included)
{
    if (const Result<> saved = m_workbench.skills().checkIsSaved(m_skillPath);
        !saved && selectedIndex() == 0) {
        m_notice->report(saved);
        return;
    }
    const PlannedRelease plan{m_workbench.skills().currentEntry(),
                              m_workbench.catalog().releasesOf(m_skillPath), selected().revision,
                              included};
    runOperation(
        [plan](Database &database, const Home &home) {
            return ReleaseBuilder(database, home, plan.entry, plan.earlier, plan.included)
                .propose(plan.revision);
        },
        [this, plan](const VersionProposal &proposal) { askForVersion(plan, proposal); });
}

void HistoryPage::askForVersion(const PlannedRelease &plan, const VersionProposal &proposal)
{
    auto *note = named(new GrowingTextEdit(3, 6), "releaseNote", tr("Note"));
    auto *warning = new Notice("releaseWarning");
    auto *heldBack = new Notice("releaseHeldBack");
    const NameDialog::Options options{
        tr("Release Revision %1").arg(plan.revision.number),
        tr("Release"),
        firstCodePoints(proposal.explanation(), 1200),
        proposal.version,
        makeFrame("bare", column({warning, heldBack, makeLabel(tr("Note"), "strong"), note})),
        tr("Version")};
    const auto release = [this, plan, note](const QString &version) {
        runOperation(
            [plan, version, text = note->text()](Database &database, const Home &home) {
                return ReleaseBuilder(database, home, plan.entry, plan.earlier, plan.included)
                    .release(plan.revision, version, text);
            },
            [this](const Release &made) {
                m_workbench.services().library().rescanChanged();
                m_notice->tell(Notice::Kind::Success,
                               tr("Released. Name it as %1@%2.").arg(made.name, made.version));
            });
    };
    auto *dialog = new NameDialog(window(), options, [this, plan, release](const QString &typed) {
        Services &services = m_workbench.services();
        return ReleaseBuilder(services.database(), services.home(), plan.entry, plan.earlier)
            .validateVersion(typed)
            .map(release);
    });
    const auto remedies = inclusionRemedies(heldBack, includableAmong(proposal.leftOut),
                                            [this, plan, dialog](const QString &name) {
                                                dialog->reject();
                                                askToRelease(plan.included + QStringList{name});
                                            });
    heldBack->tell(Notice::Kind::Info,
                   remedies.isEmpty() ? QString() : tr("Some files are left out."), remedies);
    connect(dialog->findChild<QLineEdit *>("nameField"), &QLineEdit::textEdited, warning,
            [=](const QString &version) {
                warning->tell(Notice::Kind::Warning, proposal.warningFor(version));
            });
    openDialog(dialog);
}

void HistoryPage::askToDeprecate()
{
    const Release release = selected().releases.last();
    const NameDialog::Options options{
        .title = tr("Deprecate %1").arg(release.version),
        .action = tr("Apply"),
        .hint = tr("It still runs, with this as a warning. Empty takes that back."),
        .name = release.deprecated,
        .caption = tr("Why, or what to use instead")};
    openDialog(new NameDialog(window(), options, [this, release](const QString &reason) {
        Release changed = release;
        changed.deprecated = reason;
        return writeRelease(changed).map(
            [this] { m_workbench.services().library().rescanChanged(); });
    }));
}

void HistoryPage::compareAnswers()
{
    if (const std::optional<Commit> commit = selectedCommit()) {
        makeSetupAtCommit(
            m_workbench, commit->id, this,
            [this, now = m_workbench.setupOfCurrentSkillAlone()](const Result<Setup> &then) {
                m_notice->report(then);
                if (then)
                    emit compareRequested({*then, now}, {});
            });
        return;
    }
    const TimelineEntry moment = selected();
    const Skill &skill = m_workbench.skills().current()->skill();
    const Result<QString> path =
        moment.releases.isEmpty()
            ? m_history.store().checkOut(moment.revision, folderNameFor(skill))
            : moment.releases.last().path;
    if (!path) {
        m_notice->tellError(path.error().message);
        return;
    }
    const Setup now = m_workbench.setupOfCurrentSkillAlone();
    Setup then = now;
    then.skills.first().reference = *path;
    then.skills.first().usesDraft = false;
    emit compareRequested({m_workbench.skills().skillSet().withoutStaleValues(then), now}, {});
}

} // namespace sw::ui
