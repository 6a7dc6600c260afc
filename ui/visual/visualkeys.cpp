#include "core/markdown/formatting.h"
#include "core/markdown/lists.h"
#include "core/markdown/tables.h"
#include "core/markdown/typing.h"
#include "ui/visual/pasting.h"
#include "ui/visual/visualeditor.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMimeData>

// The keyboard, the input method and the clipboard of VisualEditor.
namespace sw::ui {

namespace {

using Key = QKeySequence;

bool isTypedText(const QKeyEvent &event)
{
    return !event.text().isEmpty() && !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
           && event.text().front().category() != QChar::Other_Control;
}

/// `text` as a QTextDocument will hold it, so that positions in it stay right.
QString withPlainLineEnds(QString text)
{
    static const QRegularExpression lineEnd(uR"(\r\n?|[\x{2029}\x{FDD0}\x{FDD1}])"_s);
    return text.replace(lineEnd, u"\n"_s).remove(QChar::Null);
}

} // namespace

bool VisualEditor::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && isTypedText(*static_cast<QKeyEvent *>(event)))
        event->accept();
    return VisualView::event(event);
}

bool VisualEditor::focusNextPrevChild(bool next)
{
    const md::SourceLine &line = source().lineAt(selection().start);
    const bool usesTab =
        line.isInTable() || line.item != md::Item::None || line.kind == md::SourceLine::Kind::Code;
    return !(hasFocus() && usesTab && takesEdits()) && VisualView::focusNextPrevChild(next);
}

void VisualEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down && event->key() != Qt::Key_Shift)
        m_goalX.reset();
    event->setAccepted(moveCaret(*event) || runStandardKey(*event)
                       || (takesEdits() && edit(*event)));
}

bool VisualEditor::moveCaret(const QKeyEvent &event)
{
    const qsizetype position = caret().position();
    const auto stop = [&](md::Step step, bool backward) {
        if (step == md::Step::Character && caret().hasSelection()
            && !event.modifiers().testFlag(Qt::ShiftModifier))
            return backward ? selection().start : selection().end();
        return md::nextStop(source(), position, step, backward, page().style().parameters());
    };
    const auto pageAway = [&](int direction) {
        const QPointF point = caretRectAt(position).center();
        const int top = firstVisibleLine();
        scrollBy(direction * 0.9 * viewport()->height());
        return top != firstVisibleLine() ? positionAt(point)
               : direction < 0           ? source().bodyStart()
                                         : source().text().size();
    };
    const std::tuple<Key::StandardKey, Key::StandardKey, std::function<qsizetype()>> moves[] = {
        {Key::MoveToPreviousChar, Key::SelectPreviousChar,
         [&] { return stop(md::Step::Character, true); }},
        {Key::MoveToNextChar, Key::SelectNextChar,
         [&] { return stop(md::Step::Character, false); }},
        {Key::MoveToPreviousWord, Key::SelectPreviousWord,
         [&] { return stop(md::Step::Word, true); }},
        {Key::MoveToNextWord, Key::SelectNextWord, [&] { return stop(md::Step::Word, false); }},
        {Key::MoveToPreviousLine, Key::SelectPreviousLine, [&] { return positionInNextRow(true); }},
        {Key::MoveToNextLine, Key::SelectNextLine, [&] { return positionInNextRow(false); }},
        {Key::MoveToStartOfLine, Key::SelectStartOfLine, [&] { return edgeOfRow(true); }},
        {Key::MoveToEndOfLine, Key::SelectEndOfLine, [&] { return edgeOfRow(false); }},
        {Key::MoveToPreviousPage, Key::SelectPreviousPage, [&] { return pageAway(-1); }},
        {Key::MoveToNextPage, Key::SelectNextPage, [&] { return pageAway(1); }},
        {Key::MoveToStartOfDocument, Key::SelectStartOfDocument,
         [&] { return source().bodyStart(); }},
        {Key::MoveToEndOfDocument, Key::SelectEndOfDocument,
         [&] { return source().text().size(); }}};
    for (const auto &[move, select, target] : moves) {
        if (!event.matches(move) && !event.matches(select))
            continue;
        moveTo(target(), event.matches(select));
        if (source().indexAt(caret().position()) == source().frontMatterLines()
            && caret().position() == source().lineAt(caret().position()).contentStart)
            scrollBy(-viewport()->height() / 2.0); // So that the card comes into view.
        return true;
    }
    return false;
}

bool VisualEditor::runStandardKey(const QKeyEvent &event)
{
    QClipboard *clipboard = QApplication::clipboard();
    const bool pastesPlain = event.keyCombination()
                             == QKeyCombination(Qt::ControlModifier | Qt::ShiftModifier, Qt::Key_V);
    if (event.matches(Key::SelectAll)) {
        select(TextRange::between(source().lineAt(source().bodyStart()).contentStart,
                                  source().text().size()));
    } else if (event.matches(Key::Copy) || event.matches(Key::Cut)) {
        if (caret().hasSelection())
            clipboard->setMimeData(selectionData());
        if (event.matches(Key::Cut))
            type({});
    } else if (event.matches(Key::Paste) || pastesPlain) {
        if (const QMimeData *data = clipboard->mimeData())
            paste(*data, pastesPlain);
    } else if ((event.matches(Key::Undo) || event.matches(Key::Redo)) && takesEdits()) {
        QTextCursor cursor = caret();
        QTextDocument *document = cursor.document();
        event.matches(Key::Undo) ? document->undo(&cursor) : document->redo(&cursor);
        // A change to a field shows in the card, which must not turn into YAML for that.
        setCaret(cursor.position() < source().bodyStart() ? caret() : cursor);
    } else {
        return false;
    }
    return true;
}

bool VisualEditor::edit(const QKeyEvent &event)
{
    const int key = event.key();
    const bool hasControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        if (caret().hasSelection())
            type({});
        else
            apply(md::erase(source(), caret().position(),
                            hasControl ? md::Step::Word : md::Step::Character,
                            key == Qt::Key_Backspace, page().style().parameters()));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && hasControl) {
        if (const md::SourceLine &line = source().lineAt(caret().position()); line.isTask())
            apply(md::toggleTask(source(), line, selection()));
        else
            apply(md::insertBlock(source(), caret().position(), {}, {}));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        apply(md::breakLine(source(), selection(), event.modifiers().testFlag(Qt::ShiftModifier)));
    } else if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && !hasControl) {
        indent(key == Qt::Key_Backtab);
    } else if (isTypedText(event)) {
        type(event.text());
    } else {
        return false;
    }
    return true;
}

void VisualEditor::indent(bool outward)
{
    const md::SourceLine &line = source().lineAt(selection().start);
    if (line.isInTable())
        apply(md::goToCell(source(), selection().start, outward));
    else if (line.kind == md::SourceLine::Kind::Code)
        apply(md::indentCode(source(), selection(), outward));
    else
        apply(md::indentItems(source(), selection(), outward));
}

void VisualEditor::moveTo(qsizetype position, bool selects)
{
    QTextCursor cursor = caret();
    cursor.setPosition(int(position), selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    setCaret(cursor);
}

qsizetype VisualEditor::positionInNextRow(bool isUp)
{
    const qsizetype position = caret().position();
    const LineBox own = page().boxOf(source().indexAt(position));
    const PlacedField *field = own.fieldAt(position);
    if (!field)
        return position;
    const QRectF rect = field->caretRect(position);
    m_goalX = m_goalX.value_or(rect.x());
    const qreal y = isUp ? rect.top() - 1 : rect.bottom() + 1;
    if (y > field->origin.y() && y < field->origin.y() + field->layout->height())
        return field->positionAt({*m_goalX, y});
    const int step = isUp ? -1 : 1;
    for (qsizetype index = own.index + step; index >= 0 && index < source().lines().size();
         index += step) {
        const LineBox box = page().boxOf(index);
        if (const PlacedField *next = box.fieldNear(*m_goalX))
            return next->positionAt({*m_goalX, isUp ? box.area.bottom() : 0});
    }
    return isUp ? field->range.start : field->range.end();
}

qsizetype VisualEditor::edgeOfRow(bool isStart) const
{
    const qsizetype position = caret().position();
    const LineBox box = page().boxOf(source().indexAt(position));
    const PlacedField *field = box.fieldAt(position);
    return field ? field->positionAt(
                       {isStart ? 0.0 : 2.0 * width(), field->caretRect(position).center().y()})
                 : position;
}

void VisualEditor::type(const QString &text)
{
    apply(md::type(source(), selection(), withPlainLineEnds(text)));
}

QMimeData *VisualEditor::selectionData() const
{
    auto *data = new QMimeData;
    data->setText(md::copied(source(), selection()));
    return data;
}

void VisualEditor::paste(const QMimeData &data, bool isPlain)
{
    if (!takesEdits())
        return;
    const md::SourceLine &line = source().lineAt(selection().start);
    const bool isLiteral = isPlain || !(line.isProse() || line.isInTable());
    const Result<Pasted> pasted =
        isLiteral ? Pasted{data.text()}
                  : (Pasted::bringsFiles(data) ? m_checkFolder() : Result<>()).and_then([&] {
                        return Pasted::from(data, *file());
                    });
    if (!pasted) {
        emit failed(pasted.error().message);
        return;
    }
    const QString text = withPlainLineEnds(pasted->markdown);
    if (line.isInTable() && !pasted->rows.isEmpty())
        apply(md::addRows(source(), selection().start, pasted->rows));
    else if (!text.isEmpty())
        apply(isLiteral ? md::type(source(), selection(), text)
                        : md::paste(source(), selection(), text));
}

void VisualEditor::inputMethodEvent(QInputMethodEvent *event)
{
    if (!takesEdits())
        return;
    if (event->replacementLength() > 0)
        select({caret().position() + event->replacementStart(), event->replacementLength()});
    if (!event->commitString().isEmpty()
        || (caret().hasSelection()
            && (!event->preeditString().isEmpty() || event->replacementLength() > 0)))
        type(event->commitString());
    int position = int(event->preeditString().size());
    for (const QInputMethodEvent::Attribute &attribute : event->attributes()) {
        if (attribute.type == QInputMethodEvent::Cursor)
            position = std::clamp(attribute.start, 0, position);
    }
    setPreedit(event->preeditString(), position);
}

QVariant VisualEditor::inputMethodQuery(Qt::InputMethodQuery query) const
{
    const TextRange field = source().fieldAt(caret().position());
    const auto withinField = [field](int position) {
        return int(std::clamp<qsizetype>(position - field.start, 0, field.length));
    };
    switch (query) {
    case Qt::ImEnabled:
        return takesEdits();
    case Qt::ImCursorRectangle:
        return caretRectAt(caret().position()).translated(viewport()->pos());
    case Qt::ImSurroundingText:
        return field.in(source().text()).toString();
    case Qt::ImCursorPosition:
        return withinField(caret().position());
    case Qt::ImAnchorPosition:
        return withinField(caret().anchor());
    case Qt::ImCurrentSelection:
        return caret().selectedText();
    default:
        return VisualView::inputMethodQuery(query);
    }
}

} // namespace sw::ui
