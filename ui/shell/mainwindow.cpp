#include "ui/shell/mainwindow.h"

#include "core/chat/chatsession.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "ui/chat/chatpane.h"
#include "ui/compare/comparepage.h"
#include "ui/documents/documentmanager.h"
#include "ui/edit/editorpane.h"
#include "ui/edit/editpage.h"
#include "ui/edit/previewpane.h"
#include "ui/edit/savepanel.h"
#include "ui/evaluate/evaluatepage.h"
#include "ui/files/filetree.h"
#include "ui/flows/flowspage.h"
#include "ui/history/historypage.h"
#include "ui/improve/coveragemarks.h"
#include "ui/library/libraryactions.h"
#include "ui/library/librarypane.h"
#include "ui/providers/clientsdialog.h"
#include "ui/providers/mcpdialog.h"
#include "ui/providers/modelchooser.h"
#include "ui/providers/providersdialog.h"
#include "ui/routing/routingpage.h"
#include "ui/scripts/consentqueue.h"
#include "ui/share/shareactions.h"
#include "ui/shell/commandpalette.h"
#include "ui/shell/filedropfilter.h"
#include "ui/shell/menus.h"
#include "ui/shell/session.h"
#include "ui/shell/themechoice.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keyboardfocus.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/draftautosaver.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/repositorymonitor.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QSessionManager>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTimer>

namespace sw::ui {
namespace {

enum PageIndex {
    EditPageIndex,
    ComparePageIndex,
    EvaluatePageIndex,
    RoutingPageIndex,
    FlowsPageIndex,
    HistoryPageIndex
};

QWidget *makeSidebar(QWidget *library, QWidget *files)
{
    QSplitter *sidebar = makeSplitter(Qt::Vertical, "sidebarPanes", {library, files});
    sidebar->setSizes({6200, 3800}); // Only the proportions count.
    sidebar->setFocusProxy(library);
    return sidebar;
}

} // namespace

MainWindow::MainWindow(Services &services)
    : m_workbench(services)
    , m_libraryActions(new LibraryActions(m_workbench, this))
    , m_library(named(new LibraryPane(m_workbench, *m_libraryActions), "libraryPane"))
    , m_files(new FileTree(m_workbench, m_libraryActions->convert))
    , m_sidebar(makeSidebar(m_library, m_files))
    , m_edit(new EditPage(m_workbench, *m_libraryActions))
    , m_share(new ShareActions(m_workbench, this))
    , m_coverage(new CoverageMarks(m_workbench, this))
    , m_tabs(makeTabs(
          {tr("Edit"), tr("Compare"), tr("Evaluate"), tr("Routing"), tr("Flows"), tr("History")},
          "pages"))
    , m_pages(new QStackedWidget)
    , m_paletteButton(makeButton({}, "paletteButton", "search"))
    , m_libraryStatus(named(makeLabel({}, "hint"), "libraryStatus"))
    , m_pageStatus(named(makeLabel({}, "hint"), "pageStatus"))
{
    setWindowIcon(icon("skillwright"));
    layOut();
    makeMenus();
    addPage(m_edit, [this] { revealChat(); });
    new ConsentQueue(services.scripts(), services.mcpServers(), this);
    new FileDropFilter(this, ShareActions::isArchive, std::bind_front(&MainWindow::openPath, this));
    new KeyboardFocus(this);
    setStyleSheet(themeStyleSheet());

    connectAssistance();
    connect(m_edit->chat, &ChatPane::compareRequested, this,
            [this](const Setup &setup, const Question &question) {
                showPage(ComparePageIndex);
                m_compare->startFrom(setup, question);
            });
    connect(m_libraryActions, &LibraryActions::created, this, [this] { showPage(EditPageIndex); });
    connect(m_library, &LibraryPane::showRequested, m_sidebar, &QWidget::show);
    connect(m_files, &FileTree::fileChosen, this, [this](bool takesFocus) {
        revealEditor();
        m_edit->editor->showText();
        if (takesFocus)
            m_edit->editor->setFocus();
    });
    connect(m_files, &FileTree::sideRequested, this, [this](const QString &path) {
        revealEditor();
        m_edit->editor->openToTheSide(path, m_workbench.skills().current()->path());
    });
    connect(m_edit->editor->saving, &SavePanel::attentionNeeded, this,
            [this] { showPage(EditPageIndex); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        addOtherPages();
        m_pages->setCurrentIndex(index);
        showStatus();
    });
    connect(&services.library(), &Library::changed, this, &MainWindow::showStatus);
    connect(
        qApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager &logout) {
            if (!close() && logout.allowsInteraction())
                logout.cancel(); // The question about the drafts is on screen.
        },
        Qt::DirectConnection);

    services.library().rescan();
    restoreSession(*this, m_workbench);
    if (!m_sidebar->isHidden())
        m_library->focusSearch();
    m_edit->editor->saving->recoverDrafts();
    showStatus();
}

MainWindow::~MainWindow()
{
    m_workbench.chat().stop();
    deleteChildWidgets(*this);
}

void MainWindow::openPath(const QString &path)
{
    if (ShareActions::isArchive(path)) {
        m_share->installFile(path);
        return;
    }
    if (!isFlowFile(path)) {
        m_libraryActions->openPath(path);
        return;
    }
    addOtherPages();
    m_flows->openFlow(QFileInfo(path).absoluteFilePath());
    showPage(FlowsPageIndex);
}

void MainWindow::paintEvent(QPaintEvent *)
{
    if (!m_compare)
        QTimer::singleShot(0, this, &MainWindow::addOtherPages);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_discardsDrafts && !m_workbench.documents().unsaved().isEmpty()) {
        event->ignore();
        askAboutDrafts();
        return;
    }
    m_workbench.draftAutosaver().clearJournal();
    storeSession(*this, m_workbench);
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_workbench.skills().followDisk();
        m_workbench.repositories().refresh();
    }
}

void MainWindow::layOut()
{
    QSplitter *panes = makeSplitter(Qt::Horizontal, "windowPanes", {m_sidebar, m_pages});
    panes->setStretchFactor(1, 1);
    panes->setSizes({232, 1100});
    setCentralWidget(makeFrame("bare", column({makeHeader({m_tabs, Stretch(), m_paletteButton}),
                                               m_share->notice, m_coverage->notice, Grow{panes}},
                                              0)));

    m_libraryStatus->setWordWrap(false);
    m_pageStatus->setWordWrap(false);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_libraryStatus);
    statusBar()->addPermanentWidget(m_pageStatus);
}

void MainWindow::connectAssistance()
{
    connect(&m_workbench, &Workbench::assistantRequested, this,
            [this](const QString &message, const QString &material) {
                revealEditor();
                m_edit->askAssistant(message, material);
            });
    connect(m_coverage, &CoverageMarks::moveRequested, m_edit->editor,
            &EditorPane::moveToReference);
    connect(m_edit->editor, &EditorPane::contextMenuOpening, m_coverage,
            &CoverageMarks::fillMenuAt);
}

void MainWindow::makeMenus()
{
    const LibraryActions &library = *m_libraryActions;
    const EditorPane &editor = *m_edit->editor;
    const auto reveal = [this] { revealEditor(); };
    Services &services = m_workbench.services();

    const QList<QAction *> separator = {nullptr};
    fillMenu(menuBar()->addMenu(tr("&File")),
             QList<QAction *>{library.create, library.openFile, nullptr, editor.saving->saveAction,
                              editor.saving->saveAllAction, editor.saving->revertAction, nullptr}
                 + revealing(editor.tabCommands(), reveal)
                 + QList<QAction *>{
                     nullptr, library.addFolder, library.addClientFolder, library.removeFolder,
                     library.refresh, nullptr,
                     makeAction(this, tr("&Quit"), "quit", tr("Ctrl+Q"), [this] { close(); })});
    QMenu *edit = fillMenu(menuBar()->addMenu(tr("&Edit")),
                           makeTextActions(this) + separator
                               + revealing(editor.editCommands(), reveal) + separator);
    fillMenu(edit->addMenu(tr("Format")), editor.formatCommands());
    makeViewMenu();
    QMenu *skill = fillMenu(
        menuBar()->addMenu(tr("&Skill")),
        QList<QAction *>{makeAction(this, tr("Ask the Assistant"), "showAssistant", tr("Ctrl+J"),
                                    [this] { emit m_workbench.assistantRequested({}); }),
                         nullptr, library.duplicate, library.rename, library.move, library.convert,
                         library.reveal, library.trash, nullptr}
            + revealing(m_files->commands() + separator + editor.scriptCommands(), reveal)
            + separator);
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    for (const QString &title :
         {tr("&Chat"), tr("Com&pare"), tr("Eval&uate"), tr("&Routing"), tr("F&lows")})
        m_pageMenus.append(run->addMenu(title));
    m_pageMenus.append(skill->addMenu(tr("H&istory")));
    fillMenu(run, {nullptr, makeAction(this, tr("Stop What This Page Runs"), "stopPage",
                                       tr("Ctrl+."), [this] { currentPage()->stop(); })});
    fillMenu(menuBar()->addMenu(tr("Sh&are")), m_share->commands());
    fillMenu(menuBar()->addMenu(tr("&Models")),
             {makeAction(this, tr("&Set Up a Model…"), "setUpModel", {},
                         [this, &services] { ModelChooser::openIn(services, this); }),
              makeAction(this, tr("&Providers…"), "providers", tr("Ctrl+,"),
                         [this, &services] {
                             openDialog(new ProvidersDialog(services.providers(), this));
                         }),
              makeAction(
                  this, tr("C&lients…"), "clients", {},
                  [this, &services] { openDialog(new ClientsDialog(services.settings(), this)); }),
              makeAction(this, tr("MCP Ser&vers…"), "mcpServersAction", {}, [this, &services] {
                  openDialog(new McpDialog(services.mcpServers(), this));
              })});
    fillMenu(menuBar()->addMenu(tr("&Help")),
             {makeManualAction(this), makeLogAction(this, services.home()),
              makeAboutAction(this, services.home())});
}

void MainWindow::makeViewMenu()
{
    QAction *palette = makeAction(this, tr("&Go to Skill, File or Command…"), "commandPalette",
                                  tr("Ctrl+K"), [this] {
                                      addOtherPages();
                                      openCommandPalette(m_paletteButton, *menuBar(), m_workbench,
                                                         [this] { showPage(EditPageIndex); });
                                  });
    boundTo(m_paletteButton, palette)
        ->setText(tr("Go to skill, file or command     %1")
                      .arg(palette->shortcut().toString(QKeySequence::NativeText)));
    const auto showPreview = [this](bool modelView) {
        revealEditor();
        m_edit->preview->show();
        m_edit->preview->showModelView(modelView);
    };
    QAction *preview =
        makePaneToggle(m_edit->preview, tr("Show Pre&view"), "showPreview", tr("Alt+2"));
    QMenu *menu = fillMenu(
        menuBar()->addMenu(tr("&View")),
        {palette,
         makeAction(this, tr("&Search Skills"), "searchSkills", tr("Ctrl+Shift+F"),
                    [this] { m_library->focusSearch(); }),
         makeAction(this, tr("Write &a Message"), "focusMessage", tr("Ctrl+L"),
                    [this] { focusMessage(); }),
         makeAction(this, tr("&Next Pane"), "nextPane", Qt::Key_F6, [this] { focusNextPane(); }),
         makeAction(this, tr("F&iles"), "focusFiles", tr("Ctrl+Alt+3"),
                    [this] {
                        m_sidebar->show();
                        m_files->setFocus();
                    }),
         nullptr,
         makeAction(this, tr("&Edit Page"), "editPage", tr("Ctrl+1"),
                    [this] { showPage(EditPageIndex); }),
         makeAction(this, tr("&Compare Page"), "comparePage", tr("Ctrl+2"),
                    [this] { showPage(ComparePageIndex); }),
         makeAction(this, tr("Eval&uate Page"), "evaluatePage", tr("Ctrl+3"),
                    [this] { showPage(EvaluatePageIndex); }),
         makeAction(this, tr("&Routing Page"), "routingPage", tr("Ctrl+4"),
                    [this] { showPage(RoutingPageIndex); }),
         makeAction(this, tr("Flo&ws Page"), "flowsPage", tr("Ctrl+5"),
                    [this] { showPage(FlowsPageIndex); }),
         makeAction(this, tr("History Page"), "historyPage", tr("Ctrl+6"),
                    [this] { showPage(HistoryPageIndex); }),
         makeAction(this, tr("&Preview"), "previewTab", tr("Ctrl+Shift+P"),
                    std::bind_front(showPreview, false)),
         makeAction(this, tr("What the &Model Sees"), "modelTab", tr("Ctrl+Shift+M"),
                    std::bind_front(showPreview, true)),
         nullptr, makePaneToggle(m_sidebar, tr("Show &Library"), "showLibrary", tr("Alt+1")),
         preview, makePaneToggle(m_edit->side, tr("Show C&hat"), "showChat", tr("Alt+3")),
         nullptr});
    menu->insertActions(findChild<QAction *>("previewTab"),
                        revealing(m_edit->editor->modeCommands(), [this] { revealEditor(); }));
    fillMenu(menu, m_edit->editor->viewCommands() << nullptr);
    boundTo(m_edit->previewButton, preview)->setChecked(preview->isChecked());
    connect(preview, &QAction::toggled, m_edit->previewButton, &QPushButton::setChecked);
    menu->addActions(makeThemeActions(this, m_workbench.services().settings()));
}

/// `reveal` is called before each of the page's commands runs.
void MainWindow::addPage(Page *page, const std::function<void()> &reveal)
{
    fillMenu(m_pageMenus.at(m_pages->addWidget(page)), revealing(page->commands(), reveal));
    connect(page, &Page::statusChanged, this, &MainWindow::showStatus);
    connect(page, &Page::sourceRequested, this, &MainWindow::openFileOfSkill);
    connect(page, &Page::compareRequested, this,
            [this](const QList<Setup> &setups, const Question &question) {
                m_compare->startWith(setups, question);
                showPage(ComparePageIndex);
            });
}

/// Creates the pages other than Edit: after the first paint, or sooner if one is needed.
void MainWindow::addOtherPages()
{
    if (m_compare)
        return;
    m_compare = new ComparePage(m_workbench);
    m_flows = new FlowsPage(m_workbench);
    auto *evaluate = new EvaluatePage(m_workbench);
    for (Page *page : QList<Page *>{m_compare, evaluate, new RoutingPage(m_workbench), m_flows,
                                    new HistoryPage(m_workbench)}) {
        restorePage(*page, m_workbench.services().settings());
        addPage(page, [this, index = m_pages->count()] { showPage(index); });
    }
    connect(evaluate, &EvaluatePage::editorRequested, this, [this] { openFileOfSkill({}); });
    connect(m_coverage, &CoverageMarks::testRequested, this, [this, evaluate] {
        showPage(EvaluatePageIndex);
        evaluate->testDraft();
    });
    connect(m_flows, &FlowsPage::evaluateRequested, this, [this, evaluate](const Setup &setup) {
        showPage(EvaluatePageIndex);
        evaluate->evaluateFlow(setup);
    });
}

Page *MainWindow::currentPage() const
{
    return static_cast<Page *>(m_pages->currentWidget());
}

void MainWindow::showPage(int index)
{
    m_tabs->setCurrentIndex(index);
    currentPage()->setFocus();
}

void MainWindow::openFileOfSkill(const QString &path)
{
    m_workbench.skills().openFile(path);
    showPage(EditPageIndex);
}

void MainWindow::revealEditor()
{
    m_tabs->setCurrentIndex(EditPageIndex);
}

void MainWindow::revealChat()
{
    revealEditor();
    m_edit->showChat();
}

void MainWindow::focusMessage()
{
    if (currentPage() == m_compare || currentPage() == m_flows) {
        currentPage()->setFocus();
        return;
    }
    revealChat();
    m_edit->chat->setFocus();
}

/// Lets the keyboard leave the source editor, where Tab indents.
void MainWindow::focusNextPane()
{
    QWidgetList panes = currentPage() == m_edit ? QWidgetList{m_library, m_files, m_edit->editor,
                                                              m_edit->preview, m_edit->side}
                                                : QWidgetList{m_library, currentPage()};
    panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
    const auto current = std::ranges::find_if(
        panes, [this](const QWidget *pane) { return pane->isAncestorOf(focusWidget()); });
    if (!panes.isEmpty())
        panes.value(current - panes.begin() + 1, panes.first())->setFocus(Qt::ShortcutFocusReason);
}

void MainWindow::askAboutDrafts()
{
    QStringList names;
    for (const FileDocument *draft : m_workbench.documents().unsaved()) {
        const auto *skill = qobject_cast<const SkillDocument *>(draft);
        names.append("• " + (skill ? skill->skill().name : draft->path().section(u'/', -3)));
    }
    QMessageBox *box =
        makeMessageBox(this, tr("Save your changes before closing?"), names.join(u'\n'));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this](int answer) {
        m_discardsDrafts = answer == QMessageBox::Discard;
        if (m_discardsDrafts || (answer == QMessageBox::Save && m_edit->editor->saving->saveAll()))
            close();
    });
    openDialog(box);
}

void MainWindow::showStatus()
{
    const Library &library = m_workbench.services().library();
    const qsizetype count = library.catalog().entries().size();
    const QString skills = count == 1 ? tr("1 skill") : tr("%L1 skills").arg(count);
    m_libraryStatus->setText(library.isScanning() ? tr("Reading skills…") : skills);
    m_pageStatus->setText(currentPage()->statusText());

    const SkillDocument *document = m_workbench.skills().current();
    setWindowTitle(document ? QString(document->skill().name).replace("[*]", "[*][*]") + "[*]"
                            : QString());
    setWindowModified(document && document->isModified());
}

} // namespace sw::ui
