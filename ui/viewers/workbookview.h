#pragma once

#include "core/preview/sheet.h"

#include <QWidget>

class QTableView;

namespace sw::ui {

/// A workbook's sheets as tables, with each formula beside its result.
class WorkbookView final : public QWidget
{
    Q_OBJECT

public:
    /// Cells that differ from those of `reference` are marked, if it has sheets.
    WorkbookView(const Workbook &book, const Workbook &reference);

private:
    void showSheet(int index);

    QList<Sheet> m_sheets;
    QList<Sheet> m_counterparts; ///< One for each sheet, or none.
    QTableView *m_table;
};

} // namespace sw::ui
