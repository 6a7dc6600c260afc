#include "ui/source/findbar.h"

#include "ui/source/sourceeditor.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace sw::ui {
namespace {

constexpr qsizetype maxMarked = 500;

QPushButton *makeToggle(const QString &caption, const QString &description, const QString &name)
{
    QPushButton *button = named(makeButton(caption, name, "icon"), name, description);
    button->setToolTip(plainToolTip(description));
    button->setCheckable(true);
    return button;
}

TextRange selectionOf(const QTextCursor &cursor)
{
    return TextRange::between(cursor.selectionStart(), cursor.selectionEnd());
}

qsizetype startOf(const RangeEdit &match)
{
    return match.range.start;
}

} // namespace

FindBar::FindBar(SourceEditor *editor)
    : m_editor(editor)
    , m_query(named(new QLineEdit, "findQuery", tr("Find")))
    , m_matchCase(makeToggle("Aa", tr("Match case"), "findMatchCase"))
    , m_usePattern(makeToggle(".*", tr("Regular expression"), "findPattern"))
    , m_replacement(named(new QLineEdit, "findReplacement", tr("Replace with")))
    , m_count(named(makeLabel({}, "hint"), "findCount"))
    , m_search(std::bind_front(&FindBar::showMatches, this))
{
    withRole(this, "header");
    m_query->setPlaceholderText(tr("Find"));
    m_replacement->setPlaceholderText(tr("Replace with"));
    QPushButton *previous = makeIconButton("up", tr("Previous match"), "findPrevious");
    QPushButton *next = makeIconButton("down", tr("Next match"), "findNext");
    QPushButton *close = makeIconButton("close", tr("Close"), "findClose");
    QPushButton *replaceOne = makeButton(tr("Replace"), "replaceOne");
    QPushButton *replaceAll = makeButton(tr("All"), "replaceAll");
    m_replaceRow = makeFrame("bare", row({Grow{m_replacement}, replaceOne, replaceAll}, 4));
    setLayout(column({row({Grow{m_query}, m_matchCase, m_usePattern, previous, next, close}, 0),
                      m_replaceRow, m_count},
                     4, gap));
    hide();

    for (QWidget *field : QWidgetList{editor, m_query, m_replacement})
        field->installEventFilter(this);
    const auto searchAnew = [this] {
        m_jumpsToMatch = true;
        searchInBackground();
    };
    connect(m_query, &QLineEdit::textChanged, this, searchAnew);
    connect(m_matchCase, &QPushButton::toggled, this, searchAnew);
    connect(m_usePattern, &QPushButton::toggled, this, searchAnew);
    connect(editor, &QPlainTextEdit::textChanged, this, &FindBar::searchInBackground);
    connect(previous, &QPushButton::clicked, this, [this] { step(true); });
    connect(next, &QPushButton::clicked, this, [this] { step(false); });
    connect(close, &QPushButton::clicked, this, &FindBar::dismiss);
    connect(replaceOne, &QPushButton::clicked, this, [this] { replace(false); });
    connect(replaceAll, &QPushButton::clicked, this, [this] { replace(true); });
}

void FindBar::open(bool replaces)
{
    show();
    m_replaceRow->setVisible(replaces && !m_editor->isReadOnly());
    if (const QString selected = m_editor->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)
        && !m_usePattern->isChecked())
        m_query->setText(selected);
    m_query->selectAll();
    m_query->setFocus();
    searchInBackground();
}

void FindBar::step(bool backward)
{
    if (m_query->text().isEmpty()) {
        open(false);
        return;
    }
    show();
    const TextRange selection = selectionOf(m_editor->textCursor());
    const Matches matches = matchesNow();
    // Step past the current match, even an empty one such as `^`.
    const bool isOnMatch =
        matches && std::ranges::count(*matches, selection, &RangeEdit::range) > 0;
    selectNext(matches, backward ? selection.start : selection.start + (isOnMatch ? 1 : 0),
               backward);
    showMatches(matches);
}

bool FindBar::eventFilter(QObject *watched, QEvent *event)
{
    const auto *press = event->type() == QEvent::KeyPress && isVisible()
                            ? static_cast<QKeyEvent *>(event)
                            : nullptr;
    const bool isEnter = press && (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter);
    if (press && press->key() == Qt::Key_Escape) {
        dismiss();
    } else if (isEnter && watched == m_query) {
        step(press->modifiers().testFlag(Qt::ShiftModifier));
    } else if (isEnter && watched == m_replacement) {
        replace(false);
    } else if (press && press->key() == Qt::Key_Tab && watched == m_query
               && m_replaceRow->isVisible()) {
        m_replacement->setFocus(Qt::TabFocusReason); // Past the buttons between them.
        return true;
    }
    return false;
}

TextSearch FindBar::search() const
{
    return {m_query->text(), m_matchCase->isChecked(), m_usePattern->isChecked()};
}

FindBar::Matches FindBar::matchesNow() const
{
    return search().matchesIn(m_editor->text(), m_replacement->text());
}

void FindBar::searchInBackground()
{
    m_search.discard();
    if (!isHidden())
        m_search.start(
            [search = search(), text = m_editor->text()] { return search.matchesIn(text); });
}

void FindBar::showMatches(const Matches &matches)
{
    m_search.discard();
    if (m_jumpsToMatch) {
        m_jumpsToMatch = false;
        selectNext(matches, m_editor->textCursor().selectionStart(), false);
    }
    const QList<RangeEdit> found = matches.value_or(QList<RangeEdit>());
    const TextRange selection = selectionOf(m_editor->textCursor());
    const qsizetype current =
        std::ranges::lower_bound(found, selection.start, {}, startOf) - found.begin();
    QList<TextRange> nearby;
    for (const RangeEdit &match :
         found.mid(std::max<qsizetype>(current - maxMarked / 2, 0), maxMarked))
        nearby.append(match.range);
    m_editor->markMatches(nearby);

    if (!matches)
        m_count->setText(matches.error().message);
    else if (current < found.size() && found[current].range == selection)
        m_count->setText(tr("%L1 of %L2").arg(current + 1).arg(found.size()));
    else
        m_count->setText(found.isEmpty() ? tr("No matches") : tr("Matches: %L1").arg(found.size()));
}

void FindBar::selectNext(const Matches &matches, qsizetype from, bool backward)
{
    if (!matches || matches->isEmpty())
        return;
    const qsizetype index =
        std::ranges::lower_bound(*matches, from, {}, startOf) - matches->begin();
    const TextRange range =
        matches->at((index + (backward ? matches->size() - 1 : 0)) % matches->size()).range;
    QTextCursor cursor = m_editor->textCursor();
    cursor.setPosition(int(range.start));
    cursor.setPosition(int(range.end()), QTextCursor::KeepAnchor);
    m_editor->setTextCursor(cursor);
}

void FindBar::replace(bool all)
{
    const Matches matches = matchesNow();
    if (!matches || m_editor->isReadOnly()) {
        showMatches(matches);
        return;
    }
    QList<RangeEdit> edits = *matches;
    QTextCursor cursor = m_editor->textCursor();
    edits.removeIf(
        [&](const RangeEdit &edit) { return !all && edit.range != selectionOf(cursor); });
    if (!edits.isEmpty()) {
        // One edit, since QTextDocument is slow with thousands of small ones.
        const QString text = m_editor->text();
        const RangeEdit whole =
            all ? RangeEdit::between(text, withEdits(text, edits)) : edits.first();
        cursor.setPosition(int(whole.range.start));
        cursor.setPosition(int(whole.range.end()), QTextCursor::KeepAnchor);
        cursor.beginEditBlock();
        cursor.insertText(whole.replacement);
        cursor.endEditBlock();
        m_editor->setTextCursor(cursor);
    }
    m_jumpsToMatch = !all;
    showMatches(matchesNow());
    if (all)
        m_count->setText(tr("Replaced: %L1").arg(edits.size()));
}

void FindBar::dismiss()
{
    hide();
    m_search.discard();
    m_editor->markMatches({});
    m_editor->setFocus();
}

} // namespace sw::ui
