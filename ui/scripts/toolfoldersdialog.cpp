#include "ui/scripts/toolfoldersdialog.h"

#include "core/library/library.h"
#include "core/library/toolchain.h"
#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"

#include <QListWidget>

namespace sw::ui {

ToolFoldersDialog::ToolFoldersDialog(Services &services, QWidget *parent)
    : QDialog(parent)
    , m_services(services)
    , m_folders(named(new QListWidget, "toolFolders", tr("Tool Folders")))
    , m_notice(new Notice("toolFoldersNotice"))
{
    setWindowTitle(tr("Tool Folders"));
    QPushButton *addButton = makeButton(tr("Add a folder…"), "addToolFolder");
    QPushButton *cancelButton = makeButton(tr("Cancel"), "cancelToolFolders");
    QPushButton *saveButton = makeButton(tr("Save"), "saveToolFolders", "primary");
    m_folders->setDragDropMode(QAbstractItemView::InternalMove);
    setLayout(column(
        {makeLabel(tr("Your own tools in the sandbox"), "title"),
         makeLabel(tr("Every script and command can read all that is in the ticked folders, and "
                      "change nothing. Their programs come before the system's, in this order."),
                   "muted"),
         Grow{m_folders}, m_notice, row({addButton, Stretch(), cancelButton, saveButton})},
        padding, 2 * gap));
    saveButton->setDefault(true);
    resize(560, 380);

    const QStringList stored = storedToolFolders(services.home());
    for (const QString &folder : stored) {
        const Result<> fit = checkToolFolder(services.home(), folder);
        list(folder, fit ? Qt::Checked : Qt::Unchecked);
        if (!fit)
            m_notice->report(fit);
    }
    for (const QString &folder : suggestedToolFolders(services.home())) {
        if (!stored.contains(folder))
            list(folder, Qt::Unchecked);
    }
    if (m_folders->count() == 0)
        m_notice->tell(Notice::Kind::Info, tr("No pyenv, nvm or ~/.local/bin was found."));

    connect(addButton, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Tool Folders"), {}, std::bind_front(&ToolFoldersDialog::add, this),
                   QFileDialog::Directory);
    });
    connect(cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, &ToolFoldersDialog::save);
}

void ToolFoldersDialog::list(const QString &folder, Qt::CheckState state)
{
    QListWidgetItem *item =
        m_folders->findItems(folder, Qt::MatchFixedString | Qt::MatchCaseSensitive).value(0);
    if (!item)
        item = new QListWidgetItem(folder, m_folders);
    item->setCheckState(state);
}

void ToolFoldersDialog::add(const QString &folder)
{
    const Result<> fit = checkToolFolder(m_services.home(), folder);
    m_notice->report(fit);
    if (fit)
        list(folder, Qt::Checked);
}

void ToolFoldersDialog::save()
{
    QStringList folders;
    for (int i = 0; i < m_folders->count(); ++i) {
        if (const QListWidgetItem *item = m_folders->item(i); item->checkState() == Qt::Checked)
            folders.append(item->text());
    }
    const Result<> stored = storeToolFolders(m_services.home(), folders);
    m_notice->report(stored);
    if (!stored)
        return;
    m_services.library().rescan();
    accept();
}

} // namespace sw::ui
