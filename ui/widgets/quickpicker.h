#pragma once

#include "core/base/delay.h"

#include <QFrame>
#include <QPointer>

#include <functional>

class QLabel;
class QLineEdit;
class QListWidget;

namespace sw::ui {

/// A list that the user filters by typing and picks from. It is a child of its window rather than a
/// popup, whose keyboard grab would block input methods.
class QuickPicker final : public QFrame
{
    Q_OBJECT

public:
    struct Item
    {
        QString title;
        QString detail;
        QString badge;
        std::function<void()> choose;
        QString keywords; ///< Searched, and not shown.
    };

    /// Opens beside `anchor`, or at its top if that is a window. Escape or a click elsewhere closes
    /// it.
    static QuickPicker *open(QWidget *anchor, const QString &prompt, const QList<Item> &items);

    /// Like open(), but the items come from calling `search` with the typed text.
    using Search = std::function<QList<Item>(const QString &query)>;
    static QuickPicker *openSearch(QWidget *anchor, const QString &prompt, Search search);

    /// For a list that was still being made. The current row stays.
    void setItems(const QList<Item> &items);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QuickPicker(QWidget *anchor, const QString &prompt, Search search);

    void placeBeside(const QWidget *anchor);
    void filter();
    bool handleKey(QKeyEvent *event);
    void chooseCurrent();
    void dismiss();

    Search m_search;
    QList<Item> m_items;   ///< The items that match.
    bool m_isSlow = false; ///< If so, searching is debounced.
    Delay m_pause;
    QLineEdit *m_query;
    QListWidget *m_list;
    QLabel *m_footnote;
    QPointer<QWidget> m_focusBefore;
};

} // namespace sw::ui
