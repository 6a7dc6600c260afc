#include "ui/edit/outlinepane.h"

#include "ui/edit/documentview.h"
#include "ui/source/editor.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QDropEvent>
#include <QListWidget>

namespace sw::ui {

OutlinePane::OutlinePane(DocumentView &view)
    : m_view(view)
    , m_list(withRole(named(new QListWidget, "outlineList", tr("Sections")), "bare"))
    , m_up(makeAction(this, tr("Move the Section Up"), "sectionUp", tr("Alt+Up"),
                      [this] {
                          move(m_list->currentRow(),
                               md::siblingOf(m_headings, m_list->currentRow(), true));
                      }))
    , m_down(makeAction(this, tr("Move the Section Down"), "sectionDown", tr("Alt+Down"),
                        [this] {
                            move(m_list->currentRow(),
                                 md::siblingOf(m_headings, m_list->currentRow(), false));
                        }))
    , m_pause(200ms, [this] { showHeadings(); })
{
    named(withRole(this, "sidebar"), "outlinePane");
    setFocusProxy(m_list);
    setMinimumWidth(140);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::DragDrop);
    m_list->viewport()->installEventFilter(this);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (QAction *action : {m_up, m_down}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_list->addAction(action);
    }
    setLayout(
        column({row({makeLabel(tr("OUTLINE"), "section"), Stretch(),
                     boundTo(makeIconButton("up", m_up->text(), "sectionUpButton"), m_up),
                     boundTo(makeIconButton("down", m_down->text(), "sectionDownButton"), m_down)},
                    0, gap),
                Grow{m_list}},
               0));
    hide();
    connect(m_list, &QListWidget::currentRowChanged, this, &OutlinePane::updateEnabled);
    const auto goTo = [this](const QModelIndex &index) {
        m_view.editor().goToLine(int(m_headings.at(index.row()).line) + 1);
        m_list->setFocus();
    };
    connect(m_list, &QListWidget::clicked, this, goTo);
    connect(m_list, &QListWidget::activated, this, goTo);
}

void OutlinePane::refresh()
{
    if (isVisible())
        m_pause.startIfIdle();
}

void OutlinePane::showEvent(QShowEvent *)
{
    showHeadings();
}

/// The list follows the text, and so must not move its own rows.
bool OutlinePane::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QModelIndex target = m_list->indexAt(drop->position().toPoint());
    qsizetype to = target.isValid() ? target.row() : m_headings.size() - 1;
    const qsizetype from = m_list->currentRow();
    // Within another's subsections, it would take the later ones for its own.
    while (from >= 0 && to > 0 && m_headings[to].level > m_headings[from].level)
        --to;
    move(from, to);
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    return true;
}

void OutlinePane::showHeadings()
{
    m_headings = m_view.canBeVisual() ? md::headingsOf(md::Source(m_view.file()->text()))
                                      : QList<md::Heading>();
    while (m_list->count() > m_headings.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < m_headings.size(); ++row) {
        QListWidgetItem *item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString(m_headings[row].level - 1, u'\u2003') + m_headings[row].title);
    }
    updateEnabled();
}

void OutlinePane::move(qsizetype from, qsizetype to)
{
    showHeadings();
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= m_headings.size())
        return;
    const Result<md::Change> change =
        md::moveSection(md::Source(m_view.file()->text()), m_headings[from], m_headings[to]);
    if (!change) {
        emit failed(change.error().message);
        return;
    }
    m_view.editor().apply(*change);
    showHeadings();
    const auto moved =
        std::ranges::upper_bound(m_headings, change->selection.start, {},
                                 [](const md::Heading &heading) { return heading.section.start; });
    m_list->setCurrentRow(int(moved - m_headings.begin()) - 1);
}

void OutlinePane::updateEnabled()
{
    const qsizetype row = m_list->currentRow();
    const bool mayMove = row >= 0 && row < m_headings.size() && m_view.editor().takesEdits();
    m_up->setEnabled(mayMove && md::siblingOf(m_headings, row, true) >= 0);
    m_down->setEnabled(mayMove && md::siblingOf(m_headings, row, false) >= 0);
}

} // namespace sw::ui
