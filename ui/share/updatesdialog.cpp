#include "ui/share/updatesdialog.h"

#include "core/base/background.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/share/updatewatch.h"
#include "ui/history/changesview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/twolinedelegate.h"
#include "ui/workbench/openskills.h"

#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>

namespace sw::ui {

UpdatesDialog::UpdatesDialog(Workbench &workbench, QWidget *parent)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_progress(named(new QProgressBar, "updateProgress", tr("Progress")))
    , m_list(withTwoLineRows(named(new QListWidget, "updateList", tr("Installed skills"))))
    , m_changes(new ChangesView)
    , m_notice(new Notice("updateNotice"))
    , m_apply(makeButton(tr("Update"), "applyUpdate", "primary"))
{
    setWindowTitle(tr("Updates"));
    m_progress->setRange(0, 0);
    m_list->setFixedWidth(250);
    m_apply->setEnabled(false);
    m_changes->showRemark(tr("Asking the sources…"));
    QPushButton *close = makeButton(tr("Close"), "closeUpdates");
    setLayout(
        column({m_progress, Grow{row({m_list, Grow{column({Grow{m_changes}, m_notice})}}, 2 * gap)},
                row({makeSchedule(), Stretch(), close, m_apply})},
               padding, 2 * gap));
    resize(1000, 620);
    connect(close, &QPushButton::clicked, this, &UpdatesDialog::reject);
    connect(m_apply, &QPushButton::clicked, this, &UpdatesDialog::apply);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_takesTheirs.clear();
        showSelected();
    });
    connect(m_changes, &ChangesView::fileChosen, this, &UpdatesDialog::showChoice);

    inBackground(this,
                 std::bind_front(checkAllUpdates, workbench.services().home(), stopWith(this)),
                 [this](const Result<QList<Update>> &updates) {
                     showUpdates(updates.value_or(QList<Update>()));
                     if (!updates)
                         m_notice->tellError(updates.error().message);
                 });
}

void UpdatesDialog::reject()
{
    if (!m_isApplying) // Stay open, since the update may fail.
        QDialog::reject();
}

QComboBox *UpdatesDialog::makeSchedule()
{
    UpdateWatch &watch = m_workbench.services().updateWatch();
    auto *schedule = named(new QComboBox, "updateSchedule", tr("Schedule"));
    schedule->addItem(tr("Check only when I ask"), 0);
    schedule->addItem(tr("Check every day"), 1);
    schedule->addItem(tr("Check every week"), 7);
    schedule->setCurrentIndex(std::max(schedule->findData(watch.days()), 0));
    connect(schedule, &QComboBox::currentIndexChanged, this, [this, schedule, &watch] {
        if (const Result<> stored = watch.setDays(schedule->currentData().toInt()); !stored)
            m_notice->tellError(stored.error().message);
    });
    return schedule;
}

void UpdatesDialog::showUpdates(const QList<Update> &updates)
{
    m_progress->hide();
    m_updates = updates;
    m_list->setVisible(!updates.isEmpty());
    std::ranges::stable_partition(m_updates, &Update::isAvailable);
    for (const Update &update : std::as_const(m_updates)) {
        auto *item = new QListWidgetItem(update.install.name(), m_list);
        item->setData(TwoLineDelegate::DetailRole, update.stateText());
        item->setData(TwoLineDelegate::FootnotesRole,
                      QStringList{update.install.folder, update.install.source.label()});
        item->setToolTip(
            plainToolTip(update.install.folder + u'\n' + update.install.source.label()));
    }
    m_changes->showRemark(tr("No skill has been installed yet. The Share menu installs them."));
    m_list->setCurrentRow(0);
}

void UpdatesDialog::showSelected()
{
    const Update update = m_updates.value(m_list->currentRow());
    const QStringList conflicts = update.merge.conflicts();
    const bool isDecided = m_takesTheirs.size() == conflicts.size();
    m_notice->clear();
    m_apply->setEnabled(update.isAvailable() && isDecided);
    if (!update.isAvailable()) {
        m_changes->showRemark(update.stateText() + "\n\n" + update.install.source.label());
        return;
    }
    m_notice->tell(Notice::Kind::Warning, update.notes.join(u'\n'));
    if (isDecided) {
        m_changes->showChanges(
            {tr("Yours now"), update.mine},
            {tr("After the update"), update.placement(m_takesTheirs.keys(true)).wanted});
        return;
    }
    // Only what is still to be decided differs between these two.
    FileSet theirs = update.merge.preferringTheirs;
    FileSet mine = update.merge.preferringMine;
    for (const QString &decided : m_takesTheirs.keys()) {
        theirs.remove(decided);
        mine.remove(decided);
    }
    m_changes->showChanges({tr("Yours"), mine}, {tr("The source's"), theirs});
    showChoice();
}

void UpdatesDialog::showChoice()
{
    const QString file = m_changes->currentFile();
    if (m_apply->isEnabled() || file.isEmpty())
        return;
    const auto decide = [this, file](bool takesTheirs) {
        m_takesTheirs.insert(file, takesTheirs);
        showSelected();
    };
    m_notice->tell(
        Notice::Kind::Warning,
        tr("You and the source both changed these parts of %1. All else is merged.").arg(file),
        {{tr("Keep mine"), std::bind_front(decide, false)},
         {tr("Take theirs"), std::bind_front(decide, true)}});
}

void UpdatesDialog::apply()
{
    const int row = m_list->currentRow();
    const InstallPlan plan = m_updates[row].placement(m_takesTheirs.keys(true));
    m_isApplying = true;
    setEnabled(false);
    inBackground(this, std::bind_front(applyInstallPlan, m_workbench.services().home(), plan),
                 [this, row](const Result<> &done) {
                     m_isApplying = false;
                     setEnabled(true);
                     m_list->setFocus();
                     if (!done) {
                         m_notice->tellError(done.error().message);
                         return;
                     }
                     m_workbench.skills().followDisk();
                     m_workbench.services().library().rescanChanged();
                     m_updates[row] = {m_updates[row].install};
                     m_list->item(row)->setData(TwoLineDelegate::DetailRole, tr("updated"));
                     m_takesTheirs.clear();
                     showSelected();
                     m_notice->tell(Notice::Kind::Success,
                                    tr("Updated. Share › Undo takes it back."));
                 });
}

} // namespace sw::ui
