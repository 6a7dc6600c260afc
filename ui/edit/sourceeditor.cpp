#include "ui/edit/sourceeditor.h"

#include "core/skill/skillreader.h"
#include "ui/edit/skillhighlighter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace sw::ui {
namespace {

// YAML allows no tabs in indentation.
constexpr int indentWidth = 2;
constexpr auto cursorProperty = "lastCursorPosition";

int leadingSpaces(const QString &line)
{
    return int(std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin());
}

} // namespace

SourceEditor::SourceEditor()
    : m_gutter(new QWidget(this))
    , m_blank(new QTextDocument(this))
{
    withRole(this, "bare");
    setFont(codeFont());
    m_blank->setDocumentLayout(new QPlainTextDocumentLayout(m_blank));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    showSkill(nullptr);
}

void SourceEditor::showSkill(SkillDocument *skill)
{
    if (m_skill) {
        m_skill->setProperty(cursorProperty, textCursor().position());
        m_skill->disconnect(this);
    }
    m_skill = skill;
    QTextDocument *text = skill ? skill->textDocument() : m_blank;
    text->setDefaultFont(codeFont());
    setDocument(text);
    setTabStopDistance(4 * QFontMetricsF(codeFont()).horizontalAdvance(u' '));
    fitGutter();
    if (!skill)
        return;

    if (auto *highlighter = text->findChild<SkillHighlighter *>())
        highlighter->rehighlight(); // The theme may have changed since it was last shown.
    else
        new SkillHighlighter(text, isYamlFileName(skill->path()));
    QTextCursor cursor(text);
    cursor.setPosition(
        std::min(skill->property(cursorProperty).toInt(), text->characterCount() - 1));
    setTextCursor(cursor);
    connect(skill, &SkillDocument::parsed, this, &SourceEditor::showParse);
    showParse();
}

void SourceEditor::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1)));
    centerCursor();
    setFocus();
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
        TextEdit::keyPressEvent(event);
    }
}

void SourceEditor::showParse()
{
    QSet<QString> names;
    for (const Parameter &parameter : m_skill->skill().parameters)
        names.insert(parameter.name);
    document()->findChild<SkillHighlighter *>()->setParameterNames(names);
    if (isReadOnly() == m_skill->isEditable())
        setReadOnly(!m_skill->isEditable());
    m_gutter->update();
}

void SourceEditor::fitGutter()
{
    const qsizetype digits = std::max<qsizetype>(QString::number(blockCount()).size(), 2);
    const int width =
        QFontMetrics(codeFont()).horizontalAdvance(QString(digits, u'9')) + padding + gap;
    setViewportMargins(width, gap, 0, 0);
    m_gutter->setGeometry(0, viewport()->y(), width, viewport()->height());
}

void SourceEditor::paintGutter()
{
    QHash<int, Severity> severities;
    for (const Diagnostic &diagnostic :
         m_skill ? m_skill->skill().diagnostics : QList<Diagnostic>())
        severities[diagnostic.line] =
            std::max(severities.value(diagnostic.line), diagnostic.severity);

    const Colors &c = colors();
    QPainter painter(m_gutter);
    painter.setFont(codeFont());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const QTextLine firstLine = block.layout()->lineAt(0);
        const Severity severity = severities.value(block.blockNumber() + 1, Severity::Hint);
        if (severity == Severity::Hint) {
            painter.setPen(block == textCursor().block() ? c.text : c.muted);
        } else {
            const bool isError = severity == Severity::Error;
            painter.fillRect(QRectF(0, top, m_gutter->width() - 3, firstLine.height()),
                             isError ? c.errorSoft : c.warningSoft);
            painter.setPen(isError ? c.error : c.warning);
        }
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
