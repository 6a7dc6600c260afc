#include "ui/edit/editorpane.h"

#include "core/base/tokens.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/skill/outline.h"
#include "ui/edit/problemlist.h"
#include "ui/edit/savepanel.h"
#include "ui/edit/skillstatus.h"
#include "ui/files/filespane.h"
#include "ui/files/fileview.h"
#include "ui/form/formpane.h"
#include "ui/library/libraryactions.h"
#include "ui/source/conflictview.h"
#include "ui/source/findbar.h"
#include "ui/source/sourceeditor.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/misroutingmonitor.h"

#include <QScrollBar>
#include <QTabBar>

namespace sw::ui {

EditorPane::EditorPane(Workbench &workbench, LibraryActions &library)
    : saving(new SavePanel(workbench, library))
    , m_workbench(workbench)
    , m_skills(workbench.skills())
    , m_tabs(makeTabs({tr("Source"), tr("Form"), tr("Files")}, "editorTabs"))
    , m_title(named(new ElidedLabel("hint"), "sourceTitle"))
    , m_views(new QStackedWidget)
    , m_source(named(new SourceEditor, "source", tr("Source")))
    , m_findBar(new FindBar(m_source))
    , m_form(named(new FormPane(m_skills, library.convert), "form"))
    , m_files(new FilesPane(workbench, library.convert))
    , m_conflictView(new ConflictView)
    , m_statusNotice(new Notice("standingNotice"))
    , m_fixNotice(new Notice("fixNotice"))
    , m_problems(new ProblemList)
    , m_remarks(makeFrame("bare", column({m_fixNotice, m_statusNotice, m_problems}, 0)))
{
    withRole(this, "pane");
    setFocusProxy(m_source);
    makeCommands();
    m_views->addWidget(makeFrame("bare", column({m_findBar, Grow{m_source}}, 0)));
    m_views->addWidget(m_form);
    m_views->addWidget(m_files);
    m_views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_views->setMinimumHeight(200);
    m_conflictView->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_title->setContentsMargins(padding, 6, 0, 0);
    QPushButton *outline = boundTo(makeIconButton("outline", tr("Outline"), "outlineButton"),
                                   findChild<QAction *>("outline"));
    QPushButton *save = boundTo(makeButton(tr("Save"), "saveButton"), saving->saveAction);
    setLayout(column({makeHeader({m_tabs, Stretch(), outline, save}), m_title, Grow{m_views},
                      saving, Grow{m_conflictView}, m_remarks},
                     0));
    connectParts();
}

EditorPane::~EditorPane()
{
    // The editor emits updateRequest() when it loses the focus, after this pane is destroyed.
    m_source->disconnect(this);
}

QList<QAction *> EditorPane::fileCommands() const
{
    return m_files->commands();
}

void EditorPane::stopScript()
{
    m_files->stopScript();
}

QString EditorPane::statusText() const
{
    const FileDocument *file = fileInView();
    if (!file || !file->isEditable())
        return {};
    const bool isSkill = file == m_skills.current();
    QStringList parts = {file->file().encodingName(), file->file().lineEndName()};
    if (isSkill)
        parts.prepend(tr("about %L1 tokens").arg(m_tokens));
    if (!isSkill || m_tabs->currentIndex() == SourceTab)
        parts.prepend(tr("Line %1").arg(
            (isSkill ? m_source : m_files->view->editor)->textCursor().blockNumber() + 1));
    return parts.join(" · ");
}

void EditorPane::makeCommands()
{
    const auto tab = [this](const QString &text, const QString &keys, Tab index) {
        return makeAction(this, text, {}, keys, [this, index] { showTab(index); });
    };
    m_tabCommands = {tab(tr("S&ource"), tr("Ctrl+Alt+1"), SourceTab),
                     tab(tr("&Form"), tr("Ctrl+Alt+2"), FormTab),
                     tab(tr("F&iles"), tr("Ctrl+Alt+3"), FilesTab)};
    m_editCommands = {
        makeAction(this, tr("&Find…"), "find", QKeySequence::Find,
                   [this] { findBarInView()->open(false); }),
        makeAction(this, tr("R&eplace…"), "replace", tr("Ctrl+H"),
                   [this] { findBarInView()->open(true); }),
        makeAction(this, tr("Find &Next"), "findNextMatch", Qt::Key_F3,
                   [this] { findBarInView()->step(false); }),
        makeAction(this, tr("Find Pre&vious"), "findPreviousMatch", tr("Shift+F3"),
                   [this] { findBarInView()->step(true); }),
        makeAction(this, tr("&Outline…"), "outline", tr("Ctrl+G"), [this] { pickFromOutline(); }),
        makeAction(this, tr("Co&mplete"), "complete", tr("Alt+/"),
                   [this] {
                       showTab(SourceTab);
                       m_source->complete();
                   }),
        makeAction(this, tr("Next Pro&blem"), "nextProblem", Qt::Key_F8,
                   [this] { goToNextProblem(); }),
        makeAction(this, tr("F&ix the Problem on This Line"), "fixProblem", tr("Alt+Return"),
                   [this] { fixProblemAtCursor(); }),
    };
    for (QAction *command : m_tabCommands + m_editCommands) {
        command->setEnabled(false);
        connect(&m_skills, &OpenSkills::currentChanged, command,
                [this, command] { command->setEnabled(m_skills.current()); });
    }
}

void EditorPane::connectParts()
{
    connect(&m_workbench.misroutingMonitor(), &MisroutingMonitor::changed, this,
            [this] { showSkillStatus(*m_statusNotice, m_workbench); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_views->setCurrentIndex(tab);
        setFocusProxy(tab == SourceTab ? m_source : m_views->currentWidget());
        showFileInView();
    });
    connect(m_form, &FormPane::sourceRequested, this, &EditorPane::showLine);
    connect(m_files, &FilesPane::showRequested, this, [this] { showTab(FilesTab); });
    connect(m_files, &FilesPane::sourceRequested, this, [this] { showTab(SourceTab); });
    connect(saving, &SavePanel::attentionNeeded, this, [this](const FileDocument *document) {
        if (document != fileInView())
            showTab(document == m_skills.current() ? SourceTab : FilesTab);
    });
    connect(m_problems, &ProblemList::lineChosen, this, &EditorPane::showLine);
    connect(m_problems, &ProblemList::fixChosen, this, &EditorPane::applyFix);
    connect(m_problems, &ProblemList::findingsChanged, this, [this] {
        if (m_skills.current() && m_skills.current()->isReviewCurrent())
            m_source->markProblems(m_problems->findings());
    });
    for (SourceEditor *editor : {m_source, m_files->view->editor})
        connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &EditorPane::statusChanged);
    // The scroll bar emits no valueChanged() when the view follows the cursor.
    connect(m_source, &QPlainTextEdit::updateRequest, this, [this, shown = 0]() mutable {
        const QScrollBar *bar = m_source->verticalScrollBar();
        if (bar->value() == shown)
            return;
        shown = bar->value();
        const bool isAtEnd = shown > 0 && shown == bar->maximum();
        emit scrolledTo(isAtEnd ? m_source->blockCount() : m_source->firstVisibleLine());
    });

    connect(&m_skills, &OpenSkills::currentChanged, this, &EditorPane::showSkill);
    connect(&m_skills, &OpenSkills::currentParsed, this, &EditorPane::showState);
    connect(&m_skills.documents(), &DocumentManager::draftsChanged, this, &EditorPane::showState);
    connect(&m_skills, &OpenSkills::currentReviewed, this,
            [this] { m_problems->showReview(m_skills.current()->review()); });
    connect(&m_skills.documents(), &DocumentManager::diskStateChanged, this,
            &EditorPane::showFileInView);
    connect(&m_skills, &OpenSkills::currentFileChanged, this, &EditorPane::showFileInView);
    connect(&m_workbench.services().library(), &Library::changed, this, &EditorPane::showState);
}

FileDocument *EditorPane::fileInView() const
{
    FileDocument *file = m_tabs->currentIndex() == FilesTab ? m_skills.currentFile() : nullptr;
    return file ? file : m_skills.current();
}

FindBar *EditorPane::findBarInView()
{
    if (m_files->view->editor->isVisible())
        return m_files->view->findBar;
    m_tabs->setCurrentIndex(SourceTab);
    return m_findBar;
}

void EditorPane::showTab(int tab)
{
    m_tabs->setCurrentIndex(tab);
    setFocus();
}

void EditorPane::showLine(int line)
{
    showTab(SourceTab);
    m_source->goToLine(line);
}

void EditorPane::showSkill()
{
    SkillDocument *document = m_skills.current();
    m_source->showFile(document);
    m_problems->showGeneralFindings();
    m_problems->showReview(document ? document->review() : Review());
    showFileInView();
}

void EditorPane::showFileInView()
{
    saving->setDocument(fileInView());
    m_conflictView->showConflictOf(fileInView());
    m_remarks->setVisible(m_conflictView->isHidden()); // The two versions need the room.
    showState();
}

void EditorPane::showState()
{
    m_fixNotice->clear();
    showSkillStatus(*m_statusNotice, m_workbench);
    if (const FileDocument *file = fileInView(); file && m_skills.current()) {
        const QString name = file->path().section(u'/', -2);
        m_title->setFullText(file->isModified() ? "• " + name : name);
        m_title->setToolTip(plainToolTip(file->path()));
        m_tokens = estimateTokens(m_skills.current()->skill().instructions);
    }
    emit statusChanged();
}

void EditorPane::pickFromOutline()
{
    QList<QuickPicker::Item> items;
    for (const OutlineEntry &entry : outlineOf(m_skills.current()->skillNow())) {
        items.append({QString(entry.depth, u'\u2003') + entry.title + (entry.isField ? ":" : ""),
                      {},
                      tr("line %1").arg(entry.line),
                      [this, line = entry.line] { showLine(line); }});
    }
    QuickPicker::open(m_tabs, tr("Go to a field or a heading"), items);
}

void EditorPane::goToNextProblem()
{
    const Findings &findings = m_problems->findings();
    const auto next = std::ranges::upper_bound(findings, m_source->textCursor().blockNumber() + 1,
                                               {}, &Finding::line);
    if (!findings.isEmpty())
        showLine((next == findings.end() ? findings.first() : *next).line);
}

void EditorPane::fixProblemAtCursor()
{
    const Findings findings = m_problems->findings();
    const auto found = std::ranges::find_if(findings, [this](const Finding &finding) {
        return finding.fix && finding.line == m_source->textCursor().blockNumber() + 1;
    });
    if (found != findings.end())
        applyFix(*found);
    else
        m_fixNotice->tell(Notice::Kind::Info,
                          tr("This line has no problem with a fix. F8 goes to the next problem."));
}

void EditorPane::applyFix(const Finding &finding)
{
    if (const Result<> fixed = m_skills.current()->applyFix(finding); !fixed)
        m_fixNotice->tellError(fixed.error().message);
    else if (m_tabs->currentIndex() != FilesTab)
        setFocus(); // So that Undo takes the fix back.
}

} // namespace sw::ui
