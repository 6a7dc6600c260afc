#pragma once

class QAbstractItemModel;
class QTableView;

namespace sw::ui {

/// Its cells are edited in place, in a box with room for several lines.
QTableView *makeEditableTable(QAbstractItemModel *model, int linesInARow);
QTableView *makeCaseTable(QAbstractItemModel *model);

} // namespace sw::ui
