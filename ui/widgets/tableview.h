#pragma once

#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QStandardItem>
#include <QTableView>

namespace sw::ui {

/// Has the table select whole rows, each `linesInARow` lines high.
inline QTableView *setUpTable(QTableView *table, QAbstractItemModel *model, int linesInARow)
{
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(linesInARow > 1);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(linesInARow * table->fontMetrics().lineSpacing()
                                                   + 2 * gap);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    return table;
}

inline QTableView *makeTable(QAbstractItemModel *model, int linesInARow)
{
    return setUpTable(new QTableView, model, linesInARow);
}

/// In ascending order.
inline QList<qsizetype> selectedRows(const QTableView &table)
{
    QList<qsizetype> rows;
    for (const QModelIndex &index : table.selectionModel()->selectedRows())
        rows.append(index.row());
    std::ranges::sort(rows);
    return rows;
}

/// A row of read-only items.
inline QList<QStandardItem *> makeRow(const QStringList &texts)
{
    QList<QStandardItem *> row;
    for (const QString &text : texts)
        row.emplace_back(new QStandardItem(text))->setEditable(false);
    return row;
}

} // namespace sw::ui
