#include "ui/history/commitdialog.h"

#include "core/base/background.h"
#include "core/library/privatefiles.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/textedit.h"

#include <QListWidget>

namespace sw::ui {

CommitDialog::CommitDialog(const SkillInfo &skill, QWidget *parent)
    : QDialog(parent)
    , m_skill(skill)
    , m_files(named(new QListWidget, "commitFiles", tr("Files")))
    , m_message(named(new GrowingTextEdit(3, 8), "commitMessage", tr("Message")))
    , m_notice(new Notice("commitNotice"))
    , m_commit(makeButton(tr("Commit"), "confirmCommit"))
{
    setWindowTitle(tr("Commit “%1”").arg(skill.name));
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelCommit");
    setLayout(column({makeLabel(tr("Message"), "strong"), m_message,
                      makeLabel(tr("Files"), "strong"), Grow{m_files},
                      makeLabel(tr("Only the ticked files go in, and whatever else you have staged "
                                   "stays so. The repository's hooks run, as for any commit."),
                                "hint"),
                      m_notice, row({Stretch(), cancel, m_commit})},
                     gap, 2 * gap));
    resize(520, 440);
    m_commit->setDefault(true);
    m_commit->setEnabled(false);
    m_message->setFocus();
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_commit, &QPushButton::clicked, this, &QDialog::accept);
    inBackground(this, std::bind_front(changesOf, skill),
                 std::bind_front(&CommitDialog::showChanges, this));
}

void CommitDialog::accept()
{
    QStringList paths;
    for (int row = 0; row < m_files->count(); ++row) {
        if (const QListWidgetItem *item = m_files->item(row); item->checkState() == Qt::Checked)
            paths.append(item->data(Qt::UserRole).toString());
    }
    m_isCommitting = true;
    m_commit->setEnabled(false);
    m_notice->tell(Notice::Kind::Info, tr("Committing…"));
    inBackground(this, std::bind_front(commitFiles, m_skill, paths, m_message->text()),
                 [this](const Result<QString> &id) {
                     m_isCommitting = false;
                     m_commit->setEnabled(true);
                     m_notice->report(id);
                     if (!id)
                         return;
                     emit committed(*id);
                     QDialog::accept();
                 });
}

/// Killing git halfway would leave the repository locked, and closing would hide how it ended.
void CommitDialog::reject()
{
    if (!m_isCommitting)
        QDialog::reject();
}

CommitDialog::Changes CommitDialog::changesOf(const SkillInfo &skill)
{
    Changes changes{statusOfSkill(skill)};
    for (const QString &path : changes.status.value_or(FolderStatus()).changes.keys()) {
        if (changes.status->changes[path] != FileState::Deleted
            && (isToolState(path.sliced(skill.folder().size() + 1)) || isCredentialFile(path)))
            changes.privateFiles.append(path);
    }
    return changes;
}

void CommitDialog::showChanges(const Changes &changes)
{
    m_notice->report(changes.status);
    if (!changes.status)
        return;
    const QStringList states = {tr("changed"), tr("new"), tr("deleted")};
    for (const auto [path, state] : changes.status->changes.asKeyValueRange()) {
        const bool isPrivate = changes.privateFiles.contains(path);
        auto *item = new QListWidgetItem(path.sliced(m_skill.folder().size() + 1) + "  ·  "
                                             + (isPrivate ? tr("private") : states.at(int(state))),
                                         m_files);
        item->setData(Qt::UserRole, path);
        item->setCheckState(isPrivate ? Qt::Unchecked : Qt::Checked);
    }
    m_commit->setText(tr("Commit to %1").arg(plainCaption(abridged(changes.status->branch, 30))));
    m_commit->setEnabled(m_files->count() > 0);
    if (m_files->count() == 0)
        m_notice->tell(Notice::Kind::Info,
                       tr("Nothing of this skill has changed since the last commit."));
}

} // namespace sw::ui
