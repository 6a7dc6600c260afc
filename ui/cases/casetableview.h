#pragma once

#include <QKeySequence>
#include <QList>

class QAbstractItemModel;
class QAction;
class QTableView;
class QWidget;

namespace sw::ui {

/// Its cells are edited in place, in a box with room for several lines.
QTableView *makeEditableTable(QAbstractItemModel *model, int linesInARow);
QTableView *makeCaseTable(QAbstractItemModel *model);

/// While `widget` has the focus, these keys go to these actions and not to the Edit menu.
void triggerOnKeys(QWidget *widget,
                   const QList<std::pair<QKeySequence::StandardKey, QAction *>> &actions);

} // namespace sw::ui
