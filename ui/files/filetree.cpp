#include "ui/files/filetree.h"

#include "core/base/files.h"
#include "core/library/companions.h"
#include "ui/documents/documentmanager.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keyrouter.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/repositorymonitor.h"

#include <QApplication>
#include <QFileSystemModel>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace sw::ui {
namespace {

/// Marks the files that have a draft or differ from the last commit, and leaves out the desktop's
/// icons, which suit only one theme.
class FileDelegate final : public QStyledItemDelegate
{
public:
    FileDelegate(Workbench &workbench, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_workbench(workbench)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const std::optional<FileState> state = m_workbench.repositories().stateOf(pathOf(index));
        if (!state)
            return;
        painter->setPen(state == FileState::New ? colors().success : colors().accent);
        painter->drawText(option.rect.adjusted(0, 0, -padding, 0),
                          Qt::AlignRight | Qt::AlignVCenter,
                          state == FileState::New ? FileTree::tr("new") : FileTree::tr("changed"));
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, false);
        option->icon = {};
        if (const FileDocument *open = m_workbench.documents().find(pathOf(index));
            open && open->isModified())
            option->text.prepend("• ");
        if (m_workbench.repositories().stateOf(pathOf(index)))
            option->text = option->fontMetrics.elidedText(
                option->text, Qt::ElideMiddle,
                option->rect.width() - 3 * padding
                    - option->fontMetrics.horizontalAdvance(FileTree::tr("changed")));
    }

private:
    static QString pathOf(const QModelIndex &index)
    {
        return index.data(QFileSystemModel::FilePathRole).toString();
    }

    Workbench &m_workbench;
};

} // namespace

FileTree::FileTree(Workbench &workbench, QAction *convert)
    : m_skills(workbench.skills())
    , m_create(makeAction(this, tr("&New File…"), "newFile", {}, [this] { askForNewFile(); }))
    , m_import(makeAction(this, tr("&Add a File…"), "addFile", {}, [this] { askForImport(); }))
    , m_side(makeAction(this, tr("Open to the Side"), "openToSide", {},
                        [this] { emit sideRequested(chosenPath()); }))
    , m_link(makeAction(this, tr("Link from the Instructions"), "linkFile", {},
                        [this] { linkFromInstructions(); }))
    , m_rename(makeAction(this, tr("Rename…"), "renameFile", {}, [this] { askToRename(); }))
    , m_trash(makeAction(this, tr("Move to Trash…"), "trashFile", {}, [this] { confirmTrash(); }))
    , m_tree(named(new QTreeView, "fileTree", tr("Files")))
    , m_notice(new Notice("filesNotice"))
    , m_loose(makeFrame(
          "bare", column({makeLabel(tr("This skill is a single file. References, scripts and "
                                       "assets need a folder of its own."),
                                    "hint"),
                          boundTo(makeButton(tr("Convert to standard…"), "convertButton"), convert),
                          Stretch()},
                         gap, padding)))
{
    withRole(this, "sidebar");
    setFocusProxy(m_tree);
    m_tree->header()->hide();
    m_tree->setItemDelegate(new FileDelegate(workbench, m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setMinimumHeight(3 * fontMetrics().lineSpacing());
    connect(m_tree->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { m_tree->scrollTo(m_tree->currentIndex()); });
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions({m_side, m_link, m_rename, m_trash});
    new KeyRouter(m_tree, {{Qt::Key_F2, m_rename}, {QKeySequence::Delete, m_trash}});
    QPushButton *add = makeIconButton("plus", tr("New or existing files"), "addToSkill");
    attachMenu(add, [this](QMenu &menu) { menu.addActions(commands()); });
    QPushButton *more = makeIconButton("more", tr("With the chosen file"), "fileMenu");
    attachMenu(more, [this](QMenu &menu) { menu.addActions(m_tree->actions()); });
    QBoxLayout *head = row({makeLabel(tr("FILES"), "section"), Stretch(), add, more}, 0);
    head->setContentsMargins(padding, 2, gap, 0);
    setLayout(column({head, m_notice, Grow{m_tree}, Grow{m_loose}}, 0));

    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        if (m_model->isDir(index))
            m_tree->setExpanded(index, !m_tree->isExpanded(index));
        else
            emit fileChosen(false);
    });
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (!m_model->isDir(index))
            emit fileChosen(true);
    });
    connect(&m_skills, &OpenSkills::currentChanged, this, &FileTree::showFolder);
    connect(&m_skills, &OpenSkills::currentMoved, this, &FileTree::showFolder);
    connect(&m_skills, &OpenSkills::currentFileChanged, this, &FileTree::showOpenFile);
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&m_skills.documents(), &DocumentManager::draftsChanged, m_tree->viewport(), repaint);
    connect(&workbench.repositories(), &RepositoryMonitor::changed, m_tree->viewport(), repaint);
    showFolder();
}

void FileTree::makeModel()
{
    m_model = new QFileSystemModel(this);
    m_model->setFilter(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    m_tree->setModel(m_model);
    for (int column = 1; column < m_model->columnCount(); ++column)
        m_tree->hideColumn(column);
    connect(m_model, &QFileSystemModel::directoryLoaded, this, [this](const QString &folder) {
        for (const char *usual : {"references", "scripts", "assets"}) {
            if (folder == m_model->rootPath() && QFileInfo(folder + u'/' + usual).isDir())
                m_tree->expand(m_model->index(folder + u'/' + usual));
        }
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        // A right click only chooses the file for the menu.
        const bool opens = !m_isFollowing && QApplication::mouseButtons() != Qt::RightButton;
        if (const QString path = chosenPath(); opens && !path.isEmpty() && !QFileInfo(path).isDir())
            m_skills.openFile(path);
        updateEnabled();
    });
}

QString FileTree::chosenPath() const
{
    const QModelIndexList chosen =
        m_model ? m_tree->selectionModel()->selectedIndexes() : QModelIndexList();
    return chosen.isEmpty() ? QString() : m_model->filePath(chosen.first());
}

void FileTree::showFolder()
{
    m_notice->clear();
    const SkillDocument *document = m_skills.current();
    const bool hasFolder = document && document->skill().form != SkillForm::Loose;
    m_tree->setVisible(hasFolder);
    m_loose->setVisible(document && !hasFolder);
    if (hasFolder && !m_model)
        makeModel();
    if (hasFolder && m_model->rootPath() != document->skill().folder())
        m_tree->setRootIndex(m_model->setRootPath(document->skill().folder()));
    showOpenFile();
}

void FileTree::showOpenFile()
{
    const QScopedValueRollback isFollowing(m_isFollowing, true);
    if (const FileDocument *file = m_skills.fileInView();
        m_model && file && !m_tree->isHidden() && chosenPath() != file->path())
        m_tree->setCurrentIndex(m_model->index(file->path()));
    updateEnabled();
}

void FileTree::updateEnabled()
{
    const SkillDocument *document = m_skills.current();
    const bool hasFolder = document && document->skill().form != SkillForm::Loose;
    const bool isWritable = hasFolder && !m_skills.currentEntry().isBundled();
    const bool hasChoice = hasFolder && !chosenPath().isEmpty() && chosenPath() != document->path();
    m_create->setEnabled(isWritable);
    m_import->setEnabled(isWritable);
    m_side->setEnabled(hasFolder && QFileInfo(chosenPath()).isFile());
    m_link->setEnabled(hasChoice);
    m_rename->setEnabled(isWritable && hasChoice);
    m_trash->setEnabled(isWritable && hasChoice);
}

void FileTree::open(const Result<QString> &path)
{
    m_notice->report(path);
    if (!path)
        return;
    m_skills.openFile(*path);
    emit fileChosen(true);
}

void FileTree::askForNewFile()
{
    const NameDialog::Options options{tr("New File"), tr("Create"),
                                      tr("Such as references/style.md or scripts/check.py."),
                                      "references/"};
    openDialog(new NameDialog(window(), options, [this](const QString &name) {
        return createCompanion(m_skills.current()->path(), name).map([this](const QString &path) {
            open(path);
        });
    }));
}

void FileTree::askForImport()
{
    chooseFile(window(), tr("Add a File to the Skill"), {}, [this](const QString &file) {
        open(importCompanion(m_skills.current()->path(), file));
    });
}

void FileTree::askToRename()
{
    const QString path = chosenPath();
    const NameDialog::Options options{
        tr("Rename"), tr("Rename"), tr("Wherever the skill's files name it, that is changed too."),
        m_model->rootDirectory().relativeFilePath(path)};
    openDialog(new NameDialog(window(), options, [this, path](const QString &name) {
        return m_skills.renameFile(path, name).map([this](const OpenSkills::Renamed &renamed) {
            QStringList lines;
            if (!renamed.updated.isEmpty())
                lines.append(
                    tr("Also changed: %1.").arg(abridged(renamed.updated.join(", "), 200)));
            if (!renamed.importing.isEmpty())
                lines.append(tr("These still import it by its old name: %1.")
                                 .arg(abridged(renamed.importing.join(", "), 200)));
            m_notice->tell(renamed.importing.isEmpty() ? Notice::Kind::Success
                                                       : Notice::Kind::Warning,
                           lines.join(u'\n'), {m_notice->dismissal()});
        });
    }));
}

void FileTree::confirmTrash()
{
    const QString path = chosenPath();
    const bool hasDraft = !m_skills.documents().fileDraftsAt(path).isEmpty();
    confirm(window(), tr("Move “%1” to the trash?").arg(QFileInfo(path).fileName()),
            hasDraft ? path + "\n\n" + tr("Its unsaved changes will be lost.") : path,
            tr("Move to Trash"), [this, path] {
                const Result<> trashed =
                    checkCompanion(m_skills.current()->path(), QFileInfo(path).path())
                        .and_then([&] { return moveToTrash(path); })
                        .map([&] { m_skills.discardFilesAt(path); });
                m_notice->report(trashed);
            });
}

void FileTree::linkFromInstructions()
{
    SkillDocument *document = m_skills.current();
    const QString linked = document->skillNow().instructions + "\n\n"
                           + linkToCompanion(document->path(), chosenPath());
    if (const Result<> set = document->setField({"instructions"}, linked); set)
        open(document->path());
    else
        m_notice->tellError(set.error().message);
}

} // namespace sw::ui
