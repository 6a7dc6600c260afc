#include "ui/source/sourceeditor.h"

#include "core/base/tr.h"
#include "core/skill/completion.h"
#include "core/skill/skillreader.h"
#include "ui/source/skillhighlighter.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/completionlist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace sw::ui {
namespace {

// YAML allows no tabs in indentation.
constexpr int indentWidth = 2;

int leadingSpaces(const QString &line)
{
    return int(std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin());
}

} // namespace

SourceEditor::SourceEditor()
    : m_gutter(new QWidget(this))
    , m_font(codeFont())
    , m_blank(new QTextDocument(this))
    , m_completions(new CompletionList(this))
{
    withRole(this, "bare");
    setFont(m_font);
    m_blank->setDocumentLayout(new QPlainTextDocumentLayout(m_blank));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    showFile(nullptr);
}

void SourceEditor::showFile(FileDocument *file)
{
    if (m_file) {
        m_file->setLastPlace({textCursor().position(), firstVisibleLine()});
        m_file->disconnect(this);
    }
    m_file = file;
    m_matchMarks.clear();
    markProblems({});
    QTextDocument *text = file ? file->textDocument() : m_blank;
    // The highlighter colours Markdown and YAML, which are mostly prose.
    const bool isCode = file && !hasSkillSuffix(file->path());
    const bool isProse = !isCode || file->path().endsWith(".txt"_L1);
    colourCode(this, isCode ? file->path() : QString());
    text->setDefaultFont(m_font);
    setDocument(text);
    setLineWrapMode(isProse ? WidgetWidth : NoWrap);
    setTabStopDistance(4 * QFontMetricsF(m_font).horizontalAdvance(u' '));
    fitGutter();
    if (!file)
        return;

    if (auto *highlighter = text->findChild<SkillHighlighter *>())
        highlighter->rehighlight(); // The theme may have changed since it was last shown.
    else if (hasSkillSuffix(file->path()))
        new SkillHighlighter(text, isYamlFileName(file->path()));
    verticalScrollBar()->setValue(
        text->findBlockByNumber(file->lastPlace().topLine - 1).firstLineNumber());
    select({file->lastPlace().position, 0});
    connect(file, &FileDocument::marginChanged, this, [this] {
        m_gutter->update();
        if (!m_annotations->isEmpty() || (m_file && !m_file->annotations().isEmpty()))
            viewport()->update();
    });
    if (skill()) {
        connect(skill(), &SkillDocument::parsed, this, &SourceEditor::showParse);
        showParse();
    }
}

void SourceEditor::setTakesEdits(bool takes)
{
    if (isReadOnly() == takes)
        setReadOnly(!takes);
}

void SourceEditor::setZoom(qreal factor)
{
    m_font.setPointSizeF(QFontInfo(codeFont()).pointSizeF() * factor);
    setFont(m_font);
    document()->setDefaultFont(m_font);
    fitGutter();
}

void SourceEditor::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1)));
    centerCursor();
    setFocus();
}

int SourceEditor::firstVisibleLine() const
{
    return firstVisibleBlock().blockNumber() + 1;
}

void SourceEditor::markProblems(const Findings &findings)
{
    m_severities.clear();
    QList<TextRange> ranges;
    for (const Finding &finding : findings) {
        m_severities[finding.line] = std::max(m_severities.value(finding.line), finding.severity);
        ranges.append(finding.range);
    }
    QTextCharFormat wavy;
    wavy.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wavy.setUnderlineColor(colors().warning);
    m_problemMarks = marks(ranges, wavy);
    setExtraSelections(m_problemMarks + m_matchMarks);
    m_gutter->update();
}

void SourceEditor::markMatches(const QList<TextRange> &matches)
{
    QTextCharFormat marked;
    marked.setBackground(colors().successSoft);
    m_matchMarks = marks(matches, marked);
    setExtraSelections(m_problemMarks + m_matchMarks);
}

void SourceEditor::complete()
{
    setFocus();
    offerCompletions(true);
}

bool SourceEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return TextEdit::eventFilter(watched, event);
}

void SourceEditor::resizeEvent(QResizeEvent *event)
{
    TextEdit::resizeEvent(event);
    fitGutter();
}

void SourceEditor::changeEvent(QEvent *event)
{
    TextEdit::changeEvent(event);
    if (auto *highlighter = document()->findChild<SkillHighlighter *>();
        highlighter && event->type() == QEvent::StyleChange)
        highlighter->rehighlight();
}

void SourceEditor::keyPressEvent(QKeyEvent *event)
{
    if (m_completions->takes(*event))
        return;
    const int key =
        isReadOnly() || event->modifiers().testFlag(Qt::ControlModifier) ? 0 : event->key();
    QTextCursor cursor = textCursor();
    if (key == Qt::Key_Backtab || (key == Qt::Key_Tab && cursor.hasSelection())) {
        shiftLines(key == Qt::Key_Backtab);
    } else if (key == Qt::Key_Tab) {
        insertPlainText(QString(indentWidth, u' '));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const int indent = std::min(leadingSpaces(cursor.block().text()), cursor.positionInBlock());
        insertPlainText(u'\n' + QString(indent, u' '));
        ensureCursorVisible();
    } else {
        const bool types = key != 0 && event->text().size() == 1 && event->text().front().isPrint();
        const bool narrows = m_completions->isVisible() && key == Qt::Key_Backspace;
        TextEdit::keyPressEvent(event);
        if (types || narrows)
            offerCompletions(false);
    }
}

void SourceEditor::inputMethodEvent(QInputMethodEvent *event)
{
    TextEdit::inputMethodEvent(event);
    if (!event->commitString().isEmpty())
        offerCompletions(false);
}

void SourceEditor::offerCompletions(bool isAsked)
{
    if (!skill() || isReadOnly())
        return;
    const QString before = text().first(textCursor().position());
    const Completions completions = completionsAfter(before, skill()->skill());
    if (isAsked || completions.typed > 0 || before.endsWith(u'{'))
        m_completions->offer(completions, isAsked);
}

QList<QTextEdit::ExtraSelection> SourceEditor::marks(const QList<TextRange> &ranges,
                                                     const QTextCharFormat &format) const
{
    QList<QTextEdit::ExtraSelection> selections;
    for (const TextRange range : ranges) {
        if (range.length == 0 || range.end() >= document()->characterCount())
            continue;
        QTextCursor cursor(document());
        cursor.setPosition(int(range.start));
        cursor.setPosition(int(range.end()), QTextCursor::KeepAnchor);
        selections.append({cursor, format});
    }
    return selections;
}

void SourceEditor::showParse()
{
    QSet<QString> names;
    for (const Parameter &parameter : skill()->skill().parameters)
        names.insert(parameter.name);
    // Most edits break the YAML for a moment. Keep the highlighting until it parses again.
    if (auto *highlighter = document()->findChild<SkillHighlighter *>();
        highlighter && !skill()->skill().firstError())
        highlighter->setParameterNames(names);
}

void SourceEditor::fitGutter()
{
    const qsizetype digits = std::max<qsizetype>(QString::number(blockCount()).size(), 2);
    const int width = QFontMetrics(m_font).horizontalAdvance(QString(digits, u'9')) + padding + gap;
    setViewportMargins(width, gap, 0, 0);
    m_gutter->setGeometry(0, viewport()->y(), width, viewport()->height());
}

void SourceEditor::paintEvent(QPaintEvent *event)
{
    TextEdit::paintEvent(event);
    m_annotations->begin(m_file);
    if (m_annotations->isEmpty())
        return;
    QPainter painter(viewport());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        m_annotations->paintLine(painter, block.blockNumber(),
                                 {0, area.top(), qreal(viewport()->width() - gap), area.height()});
    }
}

void SourceEditor::paintGutter()
{
    const Colors &c = colors();
    QPainter painter(m_gutter);
    painter.setFont(m_font);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const QTextLine firstLine = block.layout()->lineAt(0);
        const Severity severity = m_severities.value(block.blockNumber() + 1, Severity::Hint);
        if (severity == Severity::Hint) {
            painter.setPen(block == textCursor().block() ? c.text : c.muted);
        } else {
            const bool isError = severity == Severity::Error;
            painter.fillRect(QRectF(0, top, m_gutter->width() - 3, firstLine.height()),
                             isError ? c.errorSoft : c.warningSoft);
            painter.setPen(isError ? c.error : c.warning);
        }
        if (m_file)
            paintLineChange(painter, {2, top, 3, blockBoundingRect(block).height()}, *m_file,
                            block.blockNumber());
        const QString number = QString::number(block.blockNumber() + 1);
        painter.drawText(
            QPointF(m_gutter->width() - gap - painter.fontMetrics().horizontalAdvance(number),
                    top + firstLine.ascent()),
            number);
    }
}

void SourceEditor::shiftLines(bool outward)
{
    const QTextCursor selection = textCursor();
    // A selection that ends at the start of a line does not include that line.
    const int last = std::max(selection.selectionStart(), selection.selectionEnd() - 1);
    const int lastLine = document()->findBlock(last).blockNumber();
    QTextCursor cursor(document()->findBlock(selection.selectionStart()));
    cursor.beginEditBlock();
    do {
        if (outward) {
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor,
                                std::min(leadingSpaces(cursor.block().text()), indentWidth));
            cursor.removeSelectedText();
        } else {
            cursor.insertText(QString(indentWidth, u' '));
        }
    } while (cursor.blockNumber() < lastLine && cursor.movePosition(QTextCursor::NextBlock));
    cursor.endEditBlock();
}

} // namespace sw::ui
