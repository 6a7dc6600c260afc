#include "ui/edit/documentview.h"

#include "core/base/git.h"
#include "core/library/companions.h"
#include "core/run/prompt.h"
#include "core/skill/skillreader.h"
#include "ui/source/findbar.h"
#include "ui/source/sourceeditor.h"
#include "ui/visual/visualeditor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pictures.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/repositorymonitor.h"

#include <QScrollBar>
#include <QStackedWidget>

namespace sw::ui {

DocumentView::DocumentView(Workbench &workbench, const QString &name)
    : visual(named(new VisualEditor, name.isEmpty() ? "visual" : name + "Visual",
                   tr("The text, formatted")))
    , source(named(new SourceEditor, name.isEmpty() ? "source" : name + "Source", tr("Source")))
    , findBar(new FindBar)
    , m_workbench(workbench)
    , m_pages(new QStackedWidget)
    , m_picture(named(makeLabel(), "filePicture"))
    , m_message(named(makeLabel({}, "muted"), "fileMessage"))
    , m_comparePause(250ms, [this] { compareWithCommit(false); })
    , m_compare([this](const Comparison &comparison) {
        m_committed = comparison.committed;
        m_isCommittedStale = false;
        if (m_file)
            m_file->setChangedLines(comparison.changes);
    })
{
    m_picture->setAlignment(Qt::AlignCenter);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(padding);
    for (QWidget *page : QWidgetList{source, visual, m_picture, m_message})
        m_pages->addWidget(page);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumWidth(200);
    setLayout(column({findBar, Grow{m_pages}}, 0));
    showContents();

    connect(visual, &VisualView::caretMoved, this, &DocumentView::caretMoved);
    connect(source, &QPlainTextEdit::cursorPositionChanged, this, &DocumentView::caretMoved);
    connect(visual, &VisualView::scrolled, this,
            [this] { emit scrolledTo(visual->firstVisibleLine()); });
    // The scroll bar emits no valueChanged() when the view follows the cursor.
    connect(source, &QPlainTextEdit::updateRequest, this, [this, shown = 0]() mutable {
        const QScrollBar *bar = source->verticalScrollBar();
        if (std::exchange(shown, bar->value()) != bar->value())
            emit scrolledTo(shown > 0 && shown == bar->maximum() ? source->blockCount()
                                                                 : source->firstVisibleLine());
    });
    connect(&workbench, &Workbench::skillsChanged, this, &DocumentView::showValues);
    connect(&workbench.repositories(), &RepositoryMonitor::refreshed, this,
            [this] { compareWithCommit(true); });
}

DocumentView::~DocumentView()
{
    // The editor emits updateRequest() when it loses the focus, after this view is destroyed.
    source->disconnect(this);
}

void DocumentView::showFile(FileDocument *file, bool prefersVisual)
{
    if (file == m_file && prefersVisual == m_prefersVisual)
        return;
    m_prefersVisual = prefersVisual;
    if (file == m_file) {
        const TextRange selection = editor().selection();
        showContents();
        if (selection.length > 0)
            editor().select(selection);
        return;
    }
    if (m_file) {
        m_file->disconnect(this);
        m_file->textDocument()->disconnect(&m_comparePause);
    }
    m_file = file;
    if (file) {
        connect(file, &FileDocument::replaced, this, &DocumentView::showContents);
        connect(file->textDocument(), &QTextDocument::contentsChanged, &m_comparePause,
                &Delay::startIfIdle);
    }
    m_compare.discard();
    showContents();
    compareWithCommit(true);
}

bool DocumentView::canBeVisual() const
{
    return m_file && m_file->isEditable() && md::isMarkdownFileName(m_file->path());
}

bool DocumentView::isVisual() const
{
    return m_prefersVisual && canBeVisual();
}

Editor &DocumentView::editor() const
{
    return m_pages->currentWidget() == visual ? static_cast<Editor &>(*visual) : *source;
}

void DocumentView::setZoom(qreal factor)
{
    visual->setZoom(factor);
    source->setZoom(factor);
}

void DocumentView::showContents()
{
    constexpr QSize largestPicture(640, 480);
    const bool hadFocus = m_pages->isAncestorOf(window()->focusWidget());
    const bool isSkill = qobject_cast<SkillDocument *>(m_file);
    const bool isText = !m_file || isSkill || m_file->isEditable();
    Editor &shown = isVisual() ? static_cast<Editor &>(*visual) : *source;
    Editor &hidden = isVisual() ? static_cast<Editor &>(*source) : *visual;
    if (hidden.file())
        hidden.showFile(nullptr);
    m_pages->setCurrentWidget(shown.widget());
    if (shown.file() != m_file)
        shown.showFile(m_file);
    setFocusProxy(shown.widget());
    findBar->setEditor(&shown);
    if (hadFocus)
        setFocus();
    if (!m_file)
        return;

    const CatalogEntry *entry = m_workbench.catalog().entryAt(m_file->skillPath());
    shown.setTakesEdits(m_file->isEditable() && (isSkill || !entry || !entry->isBundled()));
    visual->setFolderCheck(
        [this] { return m_workbench.skills().checkTakesFiles(m_file->skillPath()); });
    showValues();
    if (isText)
        return;
    const bool mayBeRead = checkCompanion(m_file->skillPath(), m_file->path()).has_value();
    const QImage picture = mayBeRead ? readPicture(m_file->path(), largestPicture) : QImage();
    m_picture->setPixmap(QPixmap::fromImage(picture));
    m_message->setText(tr("This file cannot be shown here. %1").arg(m_file->readOnlyReason()));
    m_pages->setCurrentWidget(picture.isNull() ? m_message : m_picture);
}

/// Placeholders are filled in only in a skill's own file.
void DocumentView::showValues()
{
    const auto *document = qobject_cast<SkillDocument *>(visual->file());
    // Most edits break the YAML for a moment.
    if (document && document->skill().firstError())
        return;
    QHash<QString, QString> values;
    if (document) {
        const SkillChoice choice =
            m_workbench.choiceFor(m_workbench.catalog().referenceTo(document->path()));
        for (const Parameter &parameter : document->skill().parameters)
            values.insert(
                parameter.name,
                formatValue(
                    parameterValue(parameter, choice, tr("your message")).value_or(QJsonValue())));
    }
    visual->setValues(values);
}

void DocumentView::compareWithCommit(bool rereads)
{
    m_isCommittedStale = m_isCommittedStale || rereads;
    if (!m_file || (!m_isCommittedStale && !m_committed))
        return;
    m_compare.start([path = m_file->path(), text = m_file->text(), known = m_committed,
                     isStale = m_isCommittedStale] {
        const std::optional<QString> committed = !isStale ? known
                                                 : repositoryAbove(path).isEmpty()
                                                     ? std::nullopt
                                                     : committedText(path);
        return Comparison{committed, committed ? lineChangesOf(*committed, text) : LineChanges()};
    });
}

} // namespace sw::ui
