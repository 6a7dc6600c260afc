#include "ui/transcript/projectreviewdialog.h"

#include "core/base/background.h"
#include "core/base/textfile.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/notice.h"

#include <QListWidget>
#include <QSplitter>

namespace sw::ui {

namespace {

struct ReviewState
{
    Result<QString> message;
    QList<ProjectChange> pending;
    bool canUndo = false;
};

Result<std::pair<QString, QString>> textsOf(const std::pair<QByteArray, QByteArray> &contents)
{
    constexpr qsizetype largestShown = 4 * limits::MiB;
    const auto &[before, after] = contents;
    const Result<TextFile> old = TextFile::decode(before.left(largestShown));
    const Result<TextFile> changed = TextFile::decode(after.left(largestShown));
    if (!old || !changed || std::max(before.size(), after.size()) > largestShown)
        return fail(ProjectReviewDialog::tr(
                        "This is not text, or is too long to show. It goes from %L1 to %L2 bytes.")
                        .arg(before.size())
                        .arg(after.size()));
    if (old->text() == changed->text() && !(before.isEmpty() && after.isEmpty()))
        return fail(
            ProjectReviewDialog::tr("Only its line ends, its encoding or its permissions differ."));
    return std::pair(old->text(), changed->text());
}

} // namespace

ProjectReviewDialog::ProjectReviewDialog(const QString &root, qint64 state, const QString &project,
                                         QWidget *parent)
    : QDialog(parent)
    , m_root(root)
    , m_state(state)
    , m_list(named(new QListWidget, "projectChanges", tr("Changed files")))
    , m_remark(named(makeLabel({}, "muted"), "changeRemark"))
    , m_difference(named(new DiffView, "projectDifference", tr("Difference")))
    , m_notice(new Notice("reviewNotice"))
    , m_undo(makeButton(tr("Undo last apply"), "undoApply"))
    , m_apply(makeButton(tr("Apply checked"), "applyChanges", "primary"))
{
    setWindowTitle(tr("Review Changes"));
    QPushButton *all = makeButton(tr("All"), "checkAllChanges", "link");
    QPushButton *none = makeButton(tr("None"), "checkNoChanges", "link");
    QPushButton *close = makeButton(tr("Close"), "closeReview");
    QSplitter *panes =
        makeSplitter(Qt::Horizontal, "reviewPanes",
                     {makeFrame("bare", column({Grow{m_list}, row({all, none, Stretch()}, 0)}, 4)),
                      makeFrame("bare", column({m_remark, Grow{m_difference}}, 4))});
    panes->setSizes({260, 720});
    setLayout(column(
        {makeLabel(tr("The model changed a copy of %1. Applying writes the checked files there.")
                       .arg(project)),
         Grow{panes}, m_notice, row({m_undo, Stretch(), close, m_apply})},
        gap, 2 * gap));
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Enter must not write to the project.
    for (QPushButton *button : {all, none, close, m_undo, m_apply})
        button->setAutoDefault(false);
    resize(1000, 640);

    connect(all, &QPushButton::clicked, this, [this] {
        m_list->clear();
        showChanges(QList(m_changes));
    });
    connect(none, &QPushButton::clicked, this, [this] {
        const QSignalBlocker blocker(m_list);
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setCheckState(Qt::Unchecked);
        m_apply->setEnabled(false);
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProjectReviewDialog::showSelected);
    connect(m_list, &QListWidget::itemChanged, this,
            [this] { m_apply->setEnabled(!checkedPaths().isEmpty()); });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        perform([paths = checkedPaths()](ProjectReview &review) {
            return review.apply(paths).map(
                [&] { return tr("Files applied: %L1.").arg(paths.size()); });
        });
    });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        perform([](ProjectReview &review) {
            return review.undo().and_then([](const QStringList &kept) -> Result<QString> {
                if (kept.isEmpty())
                    return tr("Undone.");
                return fail(tr("Undone, except for these, which have changed since: %1")
                                .arg(kept.join(", ")));
            });
        });
    });
    perform([](ProjectReview &) { return QString(); });
}

void ProjectReviewDialog::perform(const Action &action)
{
    for (QWidget *widget : QWidgetList{m_list, m_undo, m_apply})
        widget->setEnabled(false);
    inBackground(
        this,
        [root = m_root, state = m_state, action]() -> ReviewState {
            const auto review = ProjectReview::open(root, state);
            if (!review)
                return {fail(review.error())};
            return {action(**review), (*review)->pending(), (*review)->canUndo()};
        },
        [this](const ReviewState &now) {
            if (now.message)
                m_notice->tell(Notice::Kind::Success, *now.message);
            else
                m_notice->report(now.message);
            m_list->setEnabled(true);
            m_undo->setEnabled(now.canUndo);
            showChanges(now.pending);
        });
}

void ProjectReviewDialog::showChanges(const QList<ProjectChange> &changes)
{
    QSet<QString> declined;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Unchecked)
            declined.insert(m_changes.at(row).change.path);
    }
    m_changes = changes;
    const QStringList kinds = {tr("%1 · new"), tr("%1 · changed"), tr("%1 · deleted")};
    {
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        for (const auto &[change, obstacle, isSensitive] : changes) {
            const bool isPlain = obstacle.isEmpty() && !isSensitive;
            auto *item = new QListWidgetItem(
                (isPlain ? "" : "⚠ ") + kinds[int(change.kind)].arg(change.path), m_list);
            item->setToolTip(plainToolTip(change.path));
            item->setCheckState(isPlain && !declined.contains(change.path) ? Qt::Checked
                                                                           : Qt::Unchecked);
            if (!obstacle.isEmpty())
                item->setFlags(item->flags() & ~Qt::ItemIsUserCheckable);
        }
        m_list->setCurrentRow(0);
    }
    m_apply->setEnabled(!checkedPaths().isEmpty());
    showSelected();
}

void ProjectReviewDialog::showSelected()
{
    const auto [change, obstacle, isSensitive] = m_changes.value(m_list->currentRow());
    m_remark->setText(
        obstacle.isEmpty() && isSensitive
            ? tr("Tools run or obey this file by themselves. Read it before you check it.")
            : obstacle);
    m_remark->setVisible(!m_remark->text().isEmpty());
    m_difference->showRemark(m_changes.isEmpty() ? tr("Nothing is left to apply.") : QString());
    const int selection = ++m_selections;
    if (change.path.isEmpty())
        return;
    inBackground(
        this,
        [root = m_root, state = m_state, path = change.path] {
            return ProjectReview::open(root, state)
                .and_then([&](const std::unique_ptr<ProjectReview> &review) {
                    return review->contentsOf(path);
                })
                .and_then(textsOf);
        },
        [this, selection, path = change.path](const Result<std::pair<QString, QString>> &texts) {
            if (selection != m_selections)
                return;
            if (texts)
                m_difference->showDifferences({tr("The project"), texts->first},
                                              {tr("The copy"), texts->second}, path);
            else
                m_difference->showRemark(texts.error().message);
        });
}

QStringList ProjectReviewDialog::checkedPaths() const
{
    QStringList paths;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            paths.append(m_changes.at(row).change.path);
    }
    return paths;
}

} // namespace sw::ui
