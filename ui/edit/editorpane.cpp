#include "ui/edit/editorpane.h"

#include "core/base/folderlisting.h"
#include "core/base/tokens.h"
#include "core/library/library.h"
#include "core/markdown/headings.h"
#include "core/services/services.h"
#include "core/skill/outline.h"
#include "ui/edit/documentview.h"
#include "ui/edit/editorsplit.h"
#include "ui/edit/filetabs.h"
#include "ui/edit/formatcommands.h"
#include "ui/edit/outlinepane.h"
#include "ui/edit/problemlist.h"
#include "ui/edit/savepanel.h"
#include "ui/edit/skillstatus.h"
#include "ui/files/searchpane.h"
#include "ui/form/formpane.h"
#include "ui/library/libraryactions.h"
#include "ui/scripts/scriptpanel.h"
#include "ui/source/conflictview.h"
#include "ui/source/findbar.h"
#include "ui/source/sourceeditor.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/misroutingmonitor.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace sw::ui {

namespace {

constexpr auto modeKey = "editor/mode";
constexpr auto outlineKey = "editor/showsOutline";
constexpr auto problemsKey = "editor/showsProblems";
const QStringList modeNames = {"visual", "source", "form"};

} // namespace

EditorPane::EditorPane(Workbench &workbench, LibraryActions &library, QWidget *previewButton)
    : saving(new SavePanel(workbench, library))
    , m_workbench(workbench)
    , m_skills(workbench.skills())
    , m_files(new FileTabs(workbench))
    , m_modes(makeTabs({tr("Visual"), tr("Source"), tr("Form")}, "editorModes"))
    , m_split(new EditorSplit(workbench))
    , m_format(new FormatCommands(workbench, m_split))
    , m_formatBar(m_format->makeToolBar())
    , m_outline(new OutlinePane(*m_split->main))
    , m_form(named(new FormPane(m_skills, library.convert), "form"))
    , m_views(new QStackedWidget)
    , m_script(new ScriptPanel(workbench))
    , m_search(new SearchPane(workbench))
    , m_conflictView(new ConflictView)
    , m_statusNotice(new Notice("standingNotice"))
    , m_fixNotice(new Notice("fixNotice"))
    , m_problems(new ProblemList)
    , m_remarks(makeFrame("bare", column({m_fixNotice, m_statusNotice, m_problems}, 0)))
{
    withRole(this, "pane");
    setFocusProxy(m_split);
    makeCommands();
    layOut(previewButton);
    connectParts();
}

QList<QAction *> EditorPane::viewCommands() const
{
    return QList{m_showOutline} + m_split->commands();
}

QList<QAction *> EditorPane::formatCommands() const
{
    return m_format->commands();
}

QList<QAction *> EditorPane::scriptCommands() const
{
    return m_script->commands();
}

void EditorPane::stopScript()
{
    m_script->stop();
}

void EditorPane::showText()
{
    m_prefersForm = false;
    showFile();
}

void EditorPane::openToTheSide(const QString &path, const QString &skillPath)
{
    showText();
    m_split->openSide(path, skillPath);
}

QString EditorPane::statusText() const
{
    const FileDocument *file = m_split->active().file();
    if (!file || !file->isEditable())
        return {};
    QStringList parts = {file->file().encodingName(), file->file().lineEndName()};
    if (file == m_skills.current())
        parts.prepend(tr("about %L1 tokens").arg(m_tokens));
    if (!showsForm())
        parts.prepend(tr("Line %1").arg(m_split->active().editor().caret().blockNumber() + 1));
    return parts.join(" · ");
}

void EditorPane::store(QSettings &settings) const
{
    settings.setValue(modeKey, modeNames.at(m_prefersForm ? FormMode : m_textMode));
    settings.setValue(outlineKey, m_showOutline->isChecked());
    settings.setValue(problemsKey, m_problems->isUnfolded());
    m_files->store(settings);
    m_split->store(settings);
}

void EditorPane::restore(const QSettings &settings)
{
    const qsizetype mode = modeNames.indexOf(settings.value(modeKey).toString());
    m_textMode = mode == SourceMode ? SourceMode : VisualMode;
    m_prefersForm = mode == FormMode;
    m_showOutline->setChecked(settings.value(outlineKey).toBool());
    m_problems->setUnfolded(settings.value(problemsKey).toBool());
    m_files->restore(settings);
    m_split->restore(settings);
}

void EditorPane::showEvent(QShowEvent *)
{
    followActiveView();
}

void EditorPane::hideEvent(QHideEvent *)
{
    m_format->setEditor(nullptr);
}

void EditorPane::makeCommands()
{
    const auto mode = [this](const QString &text, const QString &keys, Mode chosen) {
        return makeAction(this, text, {}, keys, [this, chosen] { setMode(chosen); });
    };
    m_modeCommands = {
        mode(tr("Visual"), tr("Ctrl+Alt+0"), VisualMode),
        mode(tr("S&ource"), tr("Ctrl+Alt+1"), SourceMode),
        mode(tr("&Form"), tr("Ctrl+Alt+2"), FormMode),
        makeAction(this, tr("Split the Editor"), "splitEditor", tr("Ctrl+\\"), [this] {
            const FileDocument &file = *m_skills.fileInView();
            m_split->hasSide() ? m_split->closeSide()
                               : openToTheSide(file.path(), file.skillPath());
        })};
    m_tabCommands = {makeAction(this, tr("Next Tab"), "nextTab", tr("Ctrl+PgDown"),
                                [this] { m_files->step(1); }),
                     makeAction(this, tr("Previous Tab"), "previousTab", tr("Ctrl+PgUp"),
                                [this] { m_files->step(-1); }),
                     makeAction(this, tr("Close the Tab"), "closeFile", tr("Ctrl+W"),
                                [this] { m_files->closeTab(m_files->currentIndex()); })};
    const auto findBar = [this] {
        showText();
        return m_split->active().findBar;
    };
    m_editCommands = {
        makeAction(this, tr("&Find…"), "find", QKeySequence::Find, [=] { findBar()->open(false); }),
        makeAction(this, tr("R&eplace…"), "replace", tr("Ctrl+H"), [=] { findBar()->open(true); }),
        makeAction(this, tr("Find &Next"), "findNextMatch", Qt::Key_F3,
                   [=] { findBar()->step(false); }),
        makeAction(this, tr("Find Pre&vious"), "findPreviousMatch", tr("Shift+F3"),
                   [=] { findBar()->step(true); }),
        makeAction(this, tr("Find and Replace in Files…"), "findInFiles", tr("Ctrl+Alt+F"),
                   [this] {
                       m_search->open(m_split->active().editor().caret().selectedText().section(
                           QChar::ParagraphSeparator, 0, 0));
                   }),
        makeAction(this, tr("&Outline…"), "outline", tr("Ctrl+G"), [this] { pickFromOutline(); }),
        makeAction(this, tr("Co&mplete"), "complete", tr("Alt+/"),
                   [this] {
                       setMode(SourceMode);
                       m_split->active().source->complete();
                   }),
        makeAction(this, tr("Next Pro&blem"), "nextProblem", Qt::Key_F8,
                   [this] { goToNextProblem(); }),
        makeAction(this, tr("F&ix the Problem on This Line"), "fixProblem", tr("Alt+Return"),
                   [this] { fixProblemAtCursor(); }),
    };
    for (QAction *command : m_modeCommands + m_tabCommands + m_editCommands) {
        command->setEnabled(false);
        connect(&m_skills, &OpenSkills::currentChanged, command,
                [this, command] { command->setEnabled(m_skills.current()); });
    }
    m_showOutline = new QAction(tr("Show the Outline"), this);
    m_showOutline->setObjectName("showOutline");
    m_showOutline->setCheckable(true);
    connect(m_showOutline, &QAction::toggled, m_outline, &QWidget::setVisible);
}

std::pair<QString, QString> EditorPane::selection() const
{
    const Editor &editor = m_split->active().editor();
    if (!editor.file() || showsForm())
        return {};
    const TextRange range = editor.selection();
    return {QDir(parentOf(editor.file()->skillPath())).relativeFilePath(editor.file()->path()),
            editor.file()->text().mid(range.start, range.length)};
}

void EditorPane::moveToReference(TextRange range)
{
    m_skills.openFile({});
    showText();
    m_split->main->setFocus();
    m_split->main->editor().select(range);
    m_format->askForReference();
}

void EditorPane::layOut(QWidget *previewButton)
{
    QSplitter *text = makeSplitter(Qt::Horizontal, "outlinePanes", {m_outline, m_split});
    text->setStretchFactor(1, 1);
    text->setSizes({190, 600});
    text->setFocusProxy(m_split);
    m_views->addWidget(text);
    m_views->addWidget(m_form);
    m_views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_views->setMinimumHeight(120);
    m_conflictView->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QSplitter *panes = makeSplitter(Qt::Vertical, "editorPanes", {m_views, m_script, m_search});
    panes->setSizes({3500, 2500, 3500});
    QPushButton *outline =
        boundTo(makeIconButton("outline", tr("Outline"), "outlineButton"), m_showOutline);
    QPushButton *save = boundTo(makeButton(tr("Save"), "saveButton"), saving->saveAction);
    setLayout(column({makeFrame("tabs", row({Grow{m_files}})),
                      makeHeader({m_modes, Grow{m_formatBar}, outline, previewButton, save}),
                      Grow{panes}, saving, Grow{m_conflictView}, m_remarks},
                     0));
}

void EditorPane::connectParts()
{
    connect(m_split, &EditorSplit::contextMenuOpening, this, [this](QMenu &menu) {
        if (const Editor &editor = m_split->active().editor(); editor.file() == m_skills.current())
            emit contextMenuOpening(menu, editor.selection().start);
    });
    connect(&m_workbench.misroutingMonitor(), &MisroutingMonitor::changed, this,
            [this] { showSkillStatus(*m_statusNotice, m_workbench); });
    connect(m_modes, &QTabBar::currentChanged, this, [this](int mode) { setMode(Mode(mode)); });
    connect(m_files, &FileTabs::sideRequested, this, &EditorPane::openToTheSide);
    connect(m_files, &QTabBar::tabBarClicked, m_views, [this] { m_split->main->setFocus(); });
    connect(m_form, &FormPane::sourceRequested, this, &EditorPane::showLine);
    connect(m_split, &EditorSplit::activeChanged, this, &EditorPane::followActiveView);
    connect(m_split, &EditorSplit::caretMoved, this, &EditorPane::statusChanged);
    connect(m_split, &EditorSplit::formRequested, this, [this] { setMode(FormMode); });
    connect(m_split, &EditorSplit::valuesRequested, this, &EditorPane::valuesRequested);
    connect(m_split, &EditorSplit::contextMenuOpening, m_format, &FormatCommands::fillContextMenu);
    connect(m_split->main, &DocumentView::scrolledTo, this, &EditorPane::scrolledTo);
    const auto tellError = [this](const QString &message) {
        m_fixNotice->tell(Notice::Kind::Warning, message, {m_fixNotice->dismissal()});
    };
    connect(m_split, &EditorSplit::failed, this, tellError);
    connect(m_format, &FormatCommands::failed, this, tellError);
    connect(m_outline, &OutlinePane::failed, this, tellError);
    connect(m_search, &SearchPane::matchChosen, this, [this](TextRange range) {
        showText();
        m_split->main->editor().select(range);
    });
    connect(m_search, &SearchPane::closed, this, [this] { setFocus(); });
    connect(saving, &SavePanel::attentionNeeded, this, [this] { m_split->main->setFocus(); });
    connect(m_problems, &ProblemList::lineChosen, this, &EditorPane::showLine);
    connect(m_problems, &ProblemList::fixChosen, this, &EditorPane::applyFix);
    connect(m_problems, &ProblemList::findingsChanged, this, &EditorPane::markProblems);

    DocumentManager &documents = m_skills.documents();
    connect(&m_skills, &OpenSkills::currentChanged, this, [this] {
        showFile();
        m_problems->showGeneralFindings();
        m_problems->showReview(m_skills.current() ? m_skills.current()->review() : Review());
    });
    connect(&m_skills, &OpenSkills::currentFileChanged, this, &EditorPane::showFile);
    connect(&m_skills, &OpenSkills::currentParsed, this, &EditorPane::showState);
    connect(&m_skills, &OpenSkills::currentReviewed, this,
            [this] { m_problems->showReview(m_skills.current()->review()); });
    connect(&documents, &DocumentManager::draftsChanged, this, &EditorPane::showState);
    connect(&documents, &DocumentManager::diskStateChanged, this, &EditorPane::followActiveView);
    connect(&documents, &DocumentManager::textEdited, m_outline, &OutlinePane::refresh);
    connect(&m_workbench.services().library(), &Library::changed, this, &EditorPane::showState);
}

bool EditorPane::showsForm() const
{
    return m_prefersForm && !m_skills.currentFile();
}

void EditorPane::setMode(Mode mode)
{
    if (DocumentView &side = m_split->active(); &side != m_split->main && mode != FormMode) {
        side.showFile(side.file(), mode == VisualMode);
        followActiveView();
        return;
    }
    m_prefersForm = mode == FormMode;
    if (m_prefersForm)
        m_skills.openFile({});
    else
        m_textMode = mode;
    showFile();
    if (!m_modes->hasFocus())
        setFocus();
}

void EditorPane::showFile()
{
    m_split->main->showFile(m_skills.fileInView(), m_textMode == VisualMode);
    m_views->setCurrentIndex(showsForm() ? 1 : 0);
    setFocusProxy(m_views->currentWidget());
    m_outline->refresh();
    m_problems->setFileName(
        m_skills.currentFile() ? QFileInfo(m_skills.current()->path()).fileName() : QString());
    markProblems();
    followActiveView();
}

void EditorPane::followActiveView()
{
    const DocumentView &view = showsForm() ? *m_split->main : m_split->active();
    const QSignalBlocker blocker(m_modes);
    m_modes->setTabEnabled(VisualMode, view.canBeVisual());
    m_modes->setCurrentIndex(showsForm() ? FormMode : view.isVisual() ? VisualMode : SourceMode);
    m_format->setEditor(isVisible() && !showsForm() && view.canBeVisual() ? &view.editor()
                                                                          : nullptr);
    saving->setDocument(view.file());
    m_conflictView->showConflictOf(view.file());
    m_remarks->setVisible(m_conflictView->isHidden()); // The two versions need the room.
    showState();
}

void EditorPane::showState()
{
    m_fixNotice->clear();
    showSkillStatus(*m_statusNotice, m_workbench);
    if (m_skills.current())
        m_tokens = estimateTokens(m_skills.current()->skill().instructions);
    emit statusChanged();
}

void EditorPane::markProblems()
{
    const SkillDocument *skill = m_skills.current();
    if (skill && m_split->main->file() == skill && skill->isReviewCurrent())
        m_split->main->editor().markProblems(m_problems->findings());
}

void EditorPane::showLine(int line)
{
    m_skills.openFile({});
    showText();
    m_split->main->editor().goToLine(line);
}

void EditorPane::pickFromOutline()
{
    QList<QuickPicker::Item> items;
    const auto add = [&](int depth, const QString &title, int line) {
        items.append({QString(depth, u'\u2003') + title, {}, tr("line %1").arg(line), [this, line] {
                          showText();
                          m_split->main->editor().goToLine(line);
                      }});
    };
    if (const FileDocument *file = m_skills.currentFile()) {
        for (const md::Heading &heading :
             md::headingsOf(md::Source(m_split->main->canBeVisual() ? file->text() : QString())))
            add(heading.level - 1, heading.title, int(heading.line) + 1);
    } else {
        for (const OutlineEntry &entry : outlineOf(m_skills.current()->skillNow()))
            add(entry.depth, entry.title + (entry.isField ? ":" : ""), entry.line);
    }
    QuickPicker::open(m_modes, tr("Go to a field or a heading"), items);
}

/// In the skill's own file, where its problems are; 0 while another is in view.
int EditorPane::caretLine() const
{
    return m_skills.currentFile() ? 0 : m_split->main->editor().caret().blockNumber() + 1;
}

void EditorPane::goToNextProblem()
{
    m_problems->setUnfolded(true);
    const Findings &findings = m_problems->findings();
    const auto next = std::ranges::upper_bound(findings, caretLine(), {}, &Finding::line);
    if (!findings.isEmpty())
        showLine((next == findings.end() ? findings.first() : *next).line);
}

void EditorPane::fixProblemAtCursor()
{
    const Findings findings = m_problems->findings();
    const auto found = std::ranges::find_if(findings, [this](const Finding &finding) {
        return finding.fix && finding.line == caretLine();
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
    else if (!m_skills.currentFile())
        setFocus(); // So that Undo takes the fix back.
}

} // namespace sw::ui
