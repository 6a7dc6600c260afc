#pragma once

class QAbstractItemModel;
class QTableView;

namespace sw::ui {

/// A table whose cells are edited in place, in a multi-line editor.
QTableView *makeEditableTable(QAbstractItemModel *model, int linesInARow);
QTableView *makeCaseTable(QAbstractItemModel *model);

} // namespace sw::ui
