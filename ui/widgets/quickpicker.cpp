#include "ui/widgets/quickpicker.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/twolinedelegate.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace sw::ui {
namespace {

constexpr int maxRows = 200;

bool hasAll(const QString &text, const QStringList &words)
{
    return std::ranges::all_of(
        words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QList<QuickPicker::Item> matching(const QList<QuickPicker::Item> &items, const QString &query)
{
    const QStringList words = query.simplified().split(u' ');
    QList<QuickPicker::Item> byPhrase;
    QList<QuickPicker::Item> byTitle;
    QList<QuickPicker::Item> byDetail;
    for (const QuickPicker::Item &item : items) {
        if (item.title.contains(query.trimmed(), Qt::CaseInsensitive))
            byPhrase.append(item);
        else if (hasAll(item.title, words))
            byTitle.append(item);
        else if (hasAll(item.title + u' ' + item.detail + u' ' + item.badge + u' ' + item.keywords,
                        words))
            byDetail.append(item);
    }
    return byPhrase + byTitle + byDetail;
}

} // namespace

QuickPicker *QuickPicker::open(QWidget *anchor, const QString &prompt, const QList<Item> &items)
{
    return openSearch(anchor, prompt, std::bind_front(matching, items));
}

QuickPicker *QuickPicker::openSearch(QWidget *anchor, const QString &prompt, Search search)
{
    for (QuickPicker *other :
         anchor->window()->findChildren<QuickPicker *>(Qt::FindDirectChildrenOnly))
        other->dismiss();
    auto *picker = new QuickPicker(anchor, prompt, std::move(search));
    picker->show();
    picker->m_query->setFocus();
    return picker;
}

void QuickPicker::setItems(const QList<Item> &items)
{
    m_search = std::bind_front(matching, items);
    const int row = m_list->currentRow();
    filter();
    m_list->setCurrentRow(std::max(row, 0));
}

QuickPicker::QuickPicker(QWidget *anchor, const QString &prompt, Search search)
    : QFrame(anchor->window())
    , m_search(std::move(search))
    , m_pause(250ms, [this] { filter(); })
    , m_query(named(new QLineEdit, "pickerQuery", prompt))
    , m_list(withTwoLineRows(withRole(named(new QListWidget, "pickerList", prompt), "bare")))
    , m_footnote(makeLabel({}, "hint"))
    , m_focusBefore(anchor->window()->focusWidget())
{
    withRole(this, "popup");
    m_query->setPlaceholderText(prompt);
    m_list->setFocusPolicy(Qt::NoFocus);
    setLayout(column({m_query, Grow{m_list}, m_footnote}, gap, gap));
    setAttribute(Qt::WA_NoMousePropagation);

    connect(m_query, &QLineEdit::textChanged, this, [this] {
        if (m_isSlow)
            m_pause.start();
        else
            filter();
    });
    connect(m_list, &QListWidget::itemClicked, this, &QuickPicker::chooseCurrent);
    qApp->installEventFilter(this);
    filter();
    placeBeside(anchor);
}

bool QuickPicker::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_query && event->type() == QEvent::KeyPress)
        return handleKey(static_cast<QKeyEvent *>(event));

    const auto *widget = qobject_cast<QWidget *>(watched);
    const bool isElsewhere =
        widget && widget->window() == window() && widget != this && !isAncestorOf(widget);
    if ((isElsewhere
         && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn))
        || (watched == window() && event->type() == QEvent::Resize)) {
        dismiss();
    }
    return false;
}

void QuickPicker::placeBeside(const QWidget *anchor)
{
    const QRect room = window()->rect().adjusted(gap, gap, -gap, -gap);
    const QRect beside = anchor->isWindow()
                             ? QRect(room.center().x() - 210, 60, 0, 0)
                             : QRect(anchor->mapTo(window(), QPoint()), anchor->size());
    int rowsHeight = 0;
    for (int row = 0; row < m_list->count(); ++row)
        rowsHeight += m_list->sizeHintForRow(row);

    QRect area({}, QSize(420, std::clamp(rowsHeight + 64, 220, 420)).boundedTo(room.size()));
    area.moveTopLeft(beside.bottomLeft() + QPoint(0, 4));
    if (area.bottom() > room.bottom())
        area.moveTop(std::max(room.top(), beside.top() - area.height() - 4));
    area.moveRight(std::min(area.right(), room.right()));
    setGeometry(area);
}

void QuickPicker::filter()
{
    m_pause.stop();
    const QDeadlineTimer noticeable(50);
    m_items = m_search(m_query->text());
    if (noticeable.hasExpired())
        m_isSlow = true;
    m_list->clear();
    for (const Item &item : m_items.mid(0, maxRows)) {
        auto *row = new QListWidgetItem(item.title, m_list);
        row->setData(TwoLineDelegate::DetailRole, item.detail);
        row->setData(TwoLineDelegate::BadgeRole, item.badge);
    }
    m_list->setCurrentRow(0);
    m_footnote->setText(
        m_items.isEmpty() ? tr("Nothing found.")
                          : tr("%L1 more. Type to narrow the list.").arg(m_items.size() - maxRows));
    m_footnote->setVisible(m_items.isEmpty() || m_items.size() > maxRows);
}

bool QuickPicker::handleKey(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QApplication::sendEvent(m_list, event);
        event->accept();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        chooseCurrent();
        return true;
    case Qt::Key_Escape:
        dismiss();
        return true;
    default:
        return false;
    }
}

void QuickPicker::chooseCurrent()
{
    if (m_pause.isActive() && !m_list->underMouse())
        filter();
    if (const int row = m_list->currentRow(); row >= 0) {
        dismiss();
        m_items[row].choose();
    }
}

void QuickPicker::dismiss()
{
    qApp->removeEventFilter(this);
    if (m_focusBefore && window()->focusWidget() == m_query)
        m_focusBefore->setFocus();
    hide();
    deleteLater();
}

} // namespace sw::ui
