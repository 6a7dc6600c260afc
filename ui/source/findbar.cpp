#include "ui/source/findbar.h"

#include "ui/source/editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textedit.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace sw::ui {
namespace {

constexpr qsizetype maxMarked = 500;

qsizetype startOf(const RangeEdit &match)
{
    return match.range.start;
}

} // namespace

QPushButton *makeSearchToggle(const QString &caption, const QString &description,
                              const QString &name)
{
    QPushButton *button = named(makeButton(caption, name, "icon"), name, description);
    button->setToolTip(plainToolTip(description));
    button->setCheckable(true);
    return button;
}

FindBar::FindBar()
    : m_query(named(new QLineEdit, "findQuery", tr("Find")))
    , m_matchCase(makeSearchToggle("Aa", tr("Match case"), "findMatchCase"))
    , m_usePattern(makeSearchToggle(".*", tr("Regular expression"), "findPattern"))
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

    for (QWidget *field : QWidgetList{m_query, m_replacement})
        field->installEventFilter(this);
    const auto searchAnew = [this] {
        m_jumpsToMatch = true;
        searchInBackground();
    };
    connect(m_query, &QLineEdit::textChanged, this, searchAnew);
    connect(m_matchCase, &QPushButton::toggled, this, searchAnew);
    connect(m_usePattern, &QPushButton::toggled, this, searchAnew);
    connect(previous, &QPushButton::clicked, this, [this] { step(true); });
    connect(next, &QPushButton::clicked, this, [this] { step(false); });
    connect(close, &QPushButton::clicked, this, &FindBar::dismiss);
    connect(replaceOne, &QPushButton::clicked, this, [this] { replace(false); });
    connect(replaceAll, &QPushButton::clicked, this, [this] { replace(true); });
}

void FindBar::setEditor(Editor *editor)
{
    if (m_editor)
        m_editor->widget()->removeEventFilter(this);
    m_editor = editor;
    editor->widget()->installEventFilter(this);
    disconnect(m_edits);
    m_edits = connect(editor->caret().document(), &QTextDocument::contentsChanged, this,
                      &FindBar::searchInBackground);
    searchInBackground();
}

void FindBar::open(bool replaces)
{
    show();
    m_replaceRow->setVisible(replaces && m_editor->takesEdits());
    if (const QString selected = m_editor->caret().selectedText();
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
    const TextRange selection = m_editor->selection();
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
    return search().matchesIn(exactText(*m_editor->caret().document()), m_replacement->text());
}

void FindBar::searchInBackground()
{
    m_search.discard();
    if (!isHidden())
        m_search.start([search = search(), text = exactText(*m_editor->caret().document())] {
            return search.matchesIn(text);
        });
}

void FindBar::showMatches(const Matches &matches)
{
    m_search.discard();
    if (m_jumpsToMatch) {
        m_jumpsToMatch = false;
        selectNext(matches, m_editor->caret().selectionStart(), false);
    }
    const QList<RangeEdit> found = matches.value_or(QList<RangeEdit>());
    const TextRange selection = m_editor->selection();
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
    m_editor->select(range);
}

void FindBar::replace(bool all)
{
    const Matches matches = matchesNow();
    if (!matches || !m_editor->takesEdits()) {
        showMatches(matches);
        return;
    }
    QList<RangeEdit> edits = *matches;
    edits.removeIf(
        [&](const RangeEdit &edit) { return !all && edit.range != m_editor->selection(); });
    if (!edits.isEmpty()) {
        // One edit, since QTextDocument is slow with thousands of small ones.
        const QString text = exactText(*m_editor->caret().document());
        const RangeEdit whole =
            all ? RangeEdit::between(text, withEdits(text, edits)) : edits.first();
        m_editor->apply(md::Change::replace(whole.range, whole.replacement));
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
    m_editor->widget()->setFocus();
}

} // namespace sw::ui
