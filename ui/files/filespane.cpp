#include "ui/files/filespane.h"

#include "core/base/files.h"
#include "core/library/companions.h"
#include "ui/documents/documentmanager.h"
#include "ui/files/fileview.h"
#include "ui/scripts/scriptpanel.h"
#include "ui/source/sourceeditor.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keyrouter.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/openskills.h"

#include <QFileSystemModel>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace sw::ui {
namespace {

/// Marks the files that have a draft, and leaves out the desktop's icons, which suit only one
/// theme.
class FileDelegate final : public QStyledItemDelegate
{
public:
    FileDelegate(OpenSkills &skills, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_skills(skills)
    {
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, false);
        option->icon = {};
        if (std::ranges::count(m_skills.documents().unsaved(),
                               index.data(QFileSystemModel::FilePathRole).toString(),
                               &FileDocument::path)
            > 0)
            option->text.prepend("• ");
    }

private:
    OpenSkills &m_skills;
};

} // namespace

FilesPane::FilesPane(Workbench &workbench, QAction *convert)
    : view(new FileView)
    , m_skills(workbench.skills())
    , m_create(makeAction(this, tr("&New File…"), "newFile", {}, [this] { askForNewFile(); }))
    , m_import(makeAction(this, tr("&Add a File…"), "addFile", {}, [this] { askForImport(); }))
    , m_link(makeAction(this, tr("Link from the Instructions"), "linkFile", {},
                        [this] { linkFromInstructions(); }))
    , m_rename(makeAction(this, tr("Rename…"), "renameFile", {}, [this] { askToRename(); }))
    , m_trash(makeAction(this, tr("Move to Trash…"), "trashFile", {}, [this] { confirmTrash(); }))
    , m_tree(named(new QTreeView, "fileTree", tr("Files")))
    , m_script(new ScriptPanel(workbench))
    , m_notice(new Notice("filesNotice"))
    , m_pages(new QStackedWidget)
{
    setFocusProxy(m_tree);
    m_tree->header()->hide();
    m_tree->setItemDelegate(new FileDelegate(m_skills, m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setMinimumHeight(5 * fontMetrics().lineSpacing());
    connect(m_tree->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { m_tree->scrollTo(m_tree->currentIndex()); });
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions({m_link, m_rename, m_trash});
    new KeyRouter(m_tree, {{Qt::Key_F2, m_rename}, {QKeySequence::Delete, m_trash}});
    QPushButton *more = makeIconButton("more", tr("With the chosen file"), "fileMenu");
    attachMenu(more, [this](QMenu &menu) { menu.addActions(m_tree->actions()); });
    QBoxLayout *buttons =
        row({boundTo(makeButton(tr("New file…"), "newFileButton"), m_create),
             boundTo(makeButton(tr("Add…"), "addFileButton"), m_import), Stretch(), more},
            gap, gap);
    QSplitter *split = makeSplitter(
        Qt::Vertical, "filePanes",
        {makeFrame("bare", column({buttons, m_notice, Grow{m_tree}}, 0)), view, m_script});
    split->setSizes({2000, 3500, 2500});
    m_pages->addWidget(split);
    m_pages->addWidget(makeEmptyState(
        tr("This skill is a single file"),
        tr("References, scripts and assets need a folder of its own."),
        {boundTo(makeButton(tr("Convert to standard…"), "convertButton"), convert)}));
    setLayout(column({m_pages}));

    connect(m_script, &ScriptPanel::showRequested, this, &FilesPane::showRequested);
    connect(m_tree, &QTreeView::activated, this, [this] {
        if (chosenPath() == m_skills.current()->path())
            emit sourceRequested();
    });
    connect(&m_skills, &OpenSkills::currentChanged, this, &FilesPane::showFolder);
    connect(&m_skills, &OpenSkills::currentMoved, this, &FilesPane::showFolder);
    connect(&m_skills.documents(), &DocumentManager::draftsChanged, m_tree->viewport(),
            qOverload<>(&QWidget::update));
    connect(&m_skills, &OpenSkills::currentFileChanged, this, &FilesPane::showOpenFile);
    updateEnabled();
}

QList<QAction *> FilesPane::commands() const
{
    return QList<QAction *>{m_create, m_import, nullptr} + m_script->commands();
}

void FilesPane::stopScript()
{
    m_script->stop();
}

void FilesPane::showEvent(QShowEvent *)
{
    if (!m_model) {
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
            const QString path = chosenPath();
            const QString skillPath = m_skills.current() ? m_skills.current()->path() : QString();
            // A deleted file loses its row and the selection, but its draft stays open.
            if (!path.isEmpty())
                m_skills.openFile(path == skillPath || QFileInfo(path).isDir() ? QString() : path);
            updateEnabled();
        });
    }
    showFolder();
}

QString FilesPane::chosenPath() const
{
    const QModelIndexList chosen =
        m_model ? m_tree->selectionModel()->selectedIndexes() : QModelIndexList();
    return chosen.isEmpty() ? QString() : m_model->filePath(chosen.first());
}

void FilesPane::showFolder()
{
    m_notice->clear();
    const SkillDocument *document = m_skills.current();
    if (document && isVisible()) {
        const bool isLoose = document->skill().form == SkillForm::Loose;
        m_pages->setCurrentIndex(isLoose ? 1 : 0);
        if (!isLoose && m_model->rootPath() != document->skill().folder()) {
            m_tree->clearSelection();
            m_tree->setRootIndex(m_model->setRootPath(document->skill().folder()));
        }
        if (m_skills.currentEntry().isBundled())
            m_notice->tell(Notice::Kind::Info,
                           tr("This skill is bundled. Duplicate it to change its files."));
    }
    showOpenFile();
}

void FilesPane::showOpenFile()
{
    FileDocument *file = m_skills.currentFile();
    view->showFile(file, m_skills.currentEntry().isBundled());
    if (m_model && file && chosenPath() != file->path())
        m_tree->setCurrentIndex(m_model->index(file->path()));
    else if (m_model && !file && QFileInfo(chosenPath()).isFile()
             && (!m_skills.current() || chosenPath() != m_skills.current()->path()))
        m_tree->clearSelection();
    updateEnabled();
}

void FilesPane::updateEnabled()
{
    const SkillDocument *document = m_skills.current();
    const bool hasFolder = document && document->skill().form != SkillForm::Loose;
    const bool isWritable = hasFolder && !m_skills.currentEntry().isBundled();
    const bool hasChoice = hasFolder && !chosenPath().isEmpty() && chosenPath() != document->path();
    m_create->setEnabled(isWritable);
    m_import->setEnabled(isWritable);
    m_link->setEnabled(hasChoice);
    m_rename->setEnabled(isWritable && hasChoice);
    m_trash->setEnabled(isWritable && hasChoice);
}

void FilesPane::open(const Result<QString> &path)
{
    emit showRequested();
    m_notice->report(path);
    if (path && QFileInfo(*path).isFile())
        m_skills.openFile(*path);
    if (view->editor->isVisible())
        view->editor->setFocus();
}

void FilesPane::askForNewFile()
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

void FilesPane::askForImport()
{
    chooseFile(window(), tr("Add a File to the Skill"), {}, [this](const QString &file) {
        open(importCompanion(m_skills.current()->path(), file));
    });
}

void FilesPane::askToRename()
{
    const QString path = chosenPath();
    const NameDialog::Options options{tr("Rename"), tr("Rename"),
                                      tr("Links to it are not changed; they show as problems."),
                                      m_model->rootDirectory().relativeFilePath(path)};
    openDialog(new NameDialog(window(), options, [this, path](const QString &name) -> Result<> {
        if (!m_skills.documents().fileDraftsAt(path).isEmpty())
            return fail(tr("Save or revert its draft first."));
        return moveCompanion(m_skills.current()->path(), path, name).map([&](const QString &moved) {
            m_skills.discardFilesAt(path);
            open(moved);
        });
    }));
}

void FilesPane::confirmTrash()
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

void FilesPane::linkFromInstructions()
{
    SkillDocument *document = m_skills.current();
    const QString linked = document->skillNow().instructions + "\n\n"
                           + linkToCompanion(document->path(), chosenPath());
    if (const Result<> set = document->setField({"instructions"}, linked); set)
        emit sourceRequested();
    else
        m_notice->tellError(set.error().message);
}

} // namespace sw::ui
