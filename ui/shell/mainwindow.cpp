#include "ui/shell/mainwindow.h"

#include "ui/chat/chatpane.h"
#include "ui/compare/comparepage.h"
#include "ui/edit/editorpane.h"
#include "ui/edit/editpage.h"
#include "ui/edit/previewpane.h"
#include "ui/edit/savepanel.h"
#include "ui/evaluate/evaluatepage.h"
#include "ui/flows/flowspage.h"
#include "ui/history/historypage.h"
#include "ui/library/libraryactions.h"
#include "ui/library/librarypane.h"
#include "ui/models/modelchooser.h"
#include "ui/models/providersdialog.h"
#include "ui/routing/routingpage.h"
#include "ui/scripts/consentdesk.h"
#include "ui/share/shareactions.h"
#include "ui/shell/commandpalette.h"
#include "ui/shell/filedrops.h"
#include "ui/shell/menus.h"
#include "ui/shell/session.h"
#include "ui/shell/themechoice.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QSessionManager>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace sw::ui {
namespace {

enum Page {
    EditPageIndex,
    ComparePageIndex,
    EvaluatePageIndex,
    RoutingPageIndex,
    FlowsPageIndex,
    HistoryPageIndex
};

} // namespace

MainWindow::MainWindow(Workspace &workspace)
    : m_workbench(workspace)
    , m_libraryActions(new LibraryActions(m_workbench, this))
    , m_library(named(new LibraryPane(m_workbench, *m_libraryActions), "libraryPane"))
    , m_edit(new EditPage(m_workbench, *m_libraryActions))
    , m_compare(new ComparePage(m_workbench))
    , m_evaluate(new EvaluatePage(m_workbench))
    , m_routing(new RoutingPage(m_workbench))
    , m_flows(new FlowsPage(m_workbench))
    , m_history(new HistoryPage(m_workbench))
    , m_share(new ShareActions(m_workbench, this))
    , m_pages(makeTabs(
          {tr("Edit"), tr("Compare"), tr("Evaluate"), tr("Routing"), tr("Flows"), tr("History")},
          "pages"))
    , m_paletteButton(makeButton({}, "paletteButton", "search"))
    , m_libraryStatus(named(makeLabel({}, "hint"), "libraryStatus"))
    , m_pageStatus(named(makeLabel({}, "hint"), "pageStatus"))
{
    setWindowIcon(icon("skillwright"));
    layOut();
    makeMenus();
    new ConsentDesk(workspace.scripts(), this);
    new FileDrops(this, ShareActions::isArchive, std::bind_front(&MainWindow::openPath, this));

    connect(m_edit->chat, &ChatPane::compareRequested, this,
            [this](const Setup &setup, const QString &message) {
                showPage(ComparePageIndex);
                m_compare->startFrom(setup, message);
            });
    connect(m_libraryActions, &LibraryActions::created, this, [this] { showPage(EditPageIndex); });
    connect(m_edit->editor->saving, &SavePanel::attentionNeeded, this,
            [this] { showPage(EditPageIndex); });
    connect(m_edit->editor, &EditorPane::statusChanged, this, &MainWindow::showStatus);
    connect(m_compare, &ComparePage::statusChanged, this, &MainWindow::showStatus);
    connect(m_evaluate, &EvaluatePage::statusChanged, this, &MainWindow::showStatus);
    const auto compare = [this](const QList<Setup> &setups, const QString &message) {
        m_compare->startWith(setups, message);
        showPage(ComparePageIndex);
    };
    connect(m_evaluate, &EvaluatePage::compareRequested, this, compare);
    connect(m_flows, &FlowsPage::compareRequested, this, compare);
    connect(m_history, &HistoryPage::compareRequested, this, compare);
    connect(m_history, &HistoryPage::statusChanged, this, &MainWindow::showStatus);
    connect(m_flows, &FlowsPage::evaluateRequested, this, [this](const Setup &setup) {
        showPage(EvaluatePageIndex);
        m_evaluate->evaluateFlow(setup);
    });
    connect(m_flows, &FlowsPage::statusChanged, this, &MainWindow::showStatus);
    connect(m_evaluate, &EvaluatePage::sourceRequested, this, &MainWindow::openFileOfSkill);
    connect(m_routing, &RoutingPage::sourceRequested, this, &MainWindow::openFileOfSkill);
    connect(m_routing, &RoutingPage::statusChanged, this, &MainWindow::showStatus);
    connect(m_pages, &QTabBar::currentChanged, this, &MainWindow::showStatus);
    connect(&workspace.library(), &Library::changed, this, &MainWindow::showStatus);

    connect(
        qApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager &logout) {
            if (!close() && logout.allowsInteraction())
                logout.cancel(); // The question about the drafts is on screen.
        },
        Qt::DirectConnection);

    workspace.library().rescan();
    restoreSession(*this, m_workbench);
    m_edit->editor->saving->recoverDrafts();
    showStatus();
}

MainWindow::~MainWindow()
{
    // The panes and dialogs use the workbench, which as a member would go before them.
    m_workbench.chat().stop();
    for (QObject *child : findChildren<QObject *>())
        child->disconnect(this);
    while (QWidget *child = findChild<QWidget *>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::openPath(const QString &path)
{
    if (ShareActions::isArchive(path))
        return m_share->installFile(path);
    if (!isFlowFile(path))
        return m_libraryActions->openPath(path);
    m_flows->openFlow(QFileInfo(path).absoluteFilePath());
    showPage(FlowsPageIndex);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_discardsDrafts && !m_workbench.skills().unsaved().isEmpty()) {
        event->ignore();
        return askAboutDrafts();
    }
    m_workbench.draftKeeper().forget();
    storeSession(*this, m_workbench);
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_workbench.skills().followDisk();
}

void MainWindow::layOut()
{
    auto *stack = new QStackedWidget;
    stack->addWidget(m_edit);
    stack->addWidget(m_compare);
    stack->addWidget(m_evaluate);
    stack->addWidget(m_routing);
    stack->addWidget(m_flows);
    stack->addWidget(m_history);
    connect(m_pages, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    QSplitter *panes = makeSplitter(Qt::Horizontal, "windowPanes", {m_library, stack});
    panes->setStretchFactor(1, 1);
    panes->setSizes({232, 1100});
    setCentralWidget(makeFrame("bare", column({makeHeader({m_pages, Stretch(), m_paletteButton}),
                                               m_share->notice, Grow{panes}},
                                              0)));

    m_libraryStatus->setWordWrap(false);
    m_pageStatus->setWordWrap(false);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_libraryStatus);
    statusBar()->addPermanentWidget(m_pageStatus);
}

void MainWindow::makeMenus()
{
    const LibraryActions &library = *m_libraryActions;
    const EditorPane &editor = *m_edit->editor;
    const auto revealEditor = [this] { m_pages->setCurrentIndex(EditPageIndex); };
    Workspace &workspace = m_workbench.workspace();

    addMenu(*menuBar(), tr("&File"),
            {library.create, library.openFile, nullptr, editor.saving->saveAction,
             editor.saving->saveAllAction, editor.saving->revertAction, nullptr, library.addFolder,
             library.addClientFolder, library.removeFolder, library.refresh, nullptr,
             makeAction(this, tr("&Quit"), "quit", tr("Ctrl+Q"), [this] { close(); })});
    addMenu(*menuBar(), tr("&Edit"),
            makeTextActions(this) + QList<QAction *>{nullptr}
                + revealing(editor.editCommands(), revealEditor));
    makeViewMenu();
    addMenu(*menuBar(), tr("&Skill"),
            QList<QAction *>{library.duplicate, library.rename, library.convert, library.reveal,
                             library.trash, nullptr}
                + revealing(editor.fileCommands(), revealEditor));
    addMenu(*menuBar(), tr("&Chat"), revealing(m_edit->chat->commands(), [this] { revealChat(); }));
    addMenu(*menuBar(), tr("Com&pare"),
            revealing(m_compare->commands(), [this] { showPage(ComparePageIndex); }));
    addMenu(*menuBar(), tr("Eval&uate"),
            revealing(m_evaluate->commands(), [this] { showPage(EvaluatePageIndex); }));
    addMenu(*menuBar(), tr("&Routing"),
            revealing(m_routing->commands(), [this] { showPage(RoutingPageIndex); }));
    addMenu(*menuBar(), tr("F&lows"),
            revealing(m_flows->commands(), [this] { showPage(FlowsPageIndex); }));
    addMenu(*menuBar(), tr("H&istory"),
            revealing(m_history->commands(), [this] { showPage(HistoryPageIndex); }));
    addMenu(*menuBar(), tr("Sh&are"), m_share->commands());
    addMenu(*menuBar(), tr("&Models"),
            {makeAction(this, tr("&Set Up a Model…"), "setUpModel", {},
                        [this, &workspace] { ModelChooser::openIn(workspace, this); }),
             makeAction(this, tr("&Providers…"), "providers", tr("Ctrl+,"), [this, &workspace] {
                 openDialog(new ProvidersDialog(workspace.providers(), this));
             })});
    addMenu(*menuBar(), tr("&Help"), {makeAboutAction(this, workspace.home())});
}

void MainWindow::makeViewMenu()
{
    QAction *palette =
        makeAction(this, tr("&Go to Skill or Command…"), "commandPalette", tr("Ctrl+K"),
                   [this] { openCommandPalette(m_paletteButton, *menuBar(), m_workbench); });
    boundTo(m_paletteButton, palette)
        ->setText(tr("Go to skill or command     %1")
                      .arg(palette->shortcut().toString(QKeySequence::NativeText)));
    const auto showPreview = [this](bool modelView) {
        m_pages->setCurrentIndex(EditPageIndex);
        m_edit->preview->show();
        m_edit->preview->showModelView(modelView);
    };
    QMenu *menu = addMenu(
        *menuBar(), tr("&View"),
        {palette,
         makeAction(this, tr("&Search Skills"), "searchSkills", tr("Ctrl+Shift+F"),
                    [this] { m_library->focusSearch(); }),
         makeAction(this, tr("&Write a Message"), "focusMessage", tr("Ctrl+L"),
                    [this] { focusMessage(); }),
         makeAction(this, tr("&Next Pane"), "nextPane", Qt::Key_F6, [this] { focusNextPane(); }),
         makeAction(this, tr("S&top What This Page Runs"), "stopPage", tr("Ctrl+."),
                    [this] { stopPage(); }),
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
         makeAction(this, tr("Histor&y Page"), "historyPage", tr("Ctrl+6"),
                    [this] { showPage(HistoryPageIndex); }),
         makeAction(this, tr("&Preview"), "previewTab", tr("Ctrl+Shift+P"),
                    std::bind_front(showPreview, false)),
         makeAction(this, tr("What the &Model Sees"), "modelTab", tr("Ctrl+Shift+M"),
                    std::bind_front(showPreview, true)),
         nullptr, makePaneToggle(m_library, tr("Show &Library"), "showLibrary", tr("Alt+1")),
         makePaneToggle(m_edit->preview, tr("Show Pre&view"), "showPreview", tr("Alt+2")),
         makePaneToggle(m_edit->chat, tr("Show C&hat"), "showChat", tr("Alt+3")), nullptr});
    menu->insertActions(findChild<QAction *>("previewTab"),
                        revealing(m_edit->editor->tabCommands(),
                                  [this] { m_pages->setCurrentIndex(EditPageIndex); }));
    menu->addActions(makeThemeActions(this, m_workbench.workspace().settings()));
}

void MainWindow::showPage(int page)
{
    m_pages->setCurrentIndex(page);
    QWidgetList{m_edit->editor, m_compare, m_evaluate, m_routing, m_flows, m_history}
        .at(page)
        ->setFocus();
}

void MainWindow::openFileOfSkill(const QString &path)
{
    showPage(EditPageIndex);
    m_edit->editor->tabCommands().last()->trigger();
    m_workbench.skills().files().open(path, m_workbench.skills().current()->path());
}

void MainWindow::stopPage()
{
    const QStringList commands = {"stopAnswer", "stopComparison", "stopCases", "stopRouting",
                                  "stopFlow"};
    if (m_pages->currentIndex() < commands.size())
        findChild<QAction *>(commands.at(m_pages->currentIndex()))->trigger();
    if (m_edit->isVisible())
        findChild<QAction *>("stopScript")->trigger();
}

void MainWindow::revealChat()
{
    m_pages->setCurrentIndex(EditPageIndex);
    m_edit->chat->show();
}

void MainWindow::focusMessage()
{
    for (QWidget *page : QWidgetList{m_compare, m_flows}) {
        if (page->isVisible())
            return page->setFocus();
    }
    revealChat();
    m_edit->chat->setFocus();
}

/// The way out of the source, where Tab indents.
void MainWindow::focusNextPane()
{
    QWidgetList panes = {m_library,  m_edit->editor, m_edit->preview, m_edit->chat, m_compare,
                         m_evaluate, m_routing,      m_flows,         m_history};
    panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
    const auto current = std::ranges::find_if(
        panes, [this](const QWidget *pane) { return pane->isAncestorOf(focusWidget()); });
    if (!panes.isEmpty())
        panes.value(current - panes.begin() + 1, panes.first())->setFocus(Qt::TabFocusReason);
}

void MainWindow::askAboutDrafts()
{
    QStringList names;
    for (const FileDocument *draft : m_workbench.skills().unsaved()) {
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
    const Library &library = m_workbench.workspace().library();
    const qsizetype count = library.catalog().entries().size();
    const QString skills = count == 1 ? tr("1 skill") : tr("%L1 skills").arg(count);
    m_libraryStatus->setText(library.isScanning() ? tr("Reading skills…") : skills);
    m_pageStatus->setText(QStringList{m_edit->editor->statusText(), m_compare->statusText(),
                                      m_evaluate->statusText(), m_routing->statusText(),
                                      m_flows->statusText(), m_history->statusText()}
                              .at(m_pages->currentIndex()));

    const SkillDocument *document = m_workbench.skills().current();
    setWindowTitle(document ? QString(document->skill().name).replace("[*]", "[*][*]") + "[*]"
                            : QString());
    setWindowModified(document && document->isModified());
}

} // namespace sw::ui
