#pragma once

#include "core/eval/suitereport.h"

#include <QTableView>

class QStandardItemModel;

namespace sw::ui {

/// A row for each skill of a run of all, the worst first.
class SuiteTable final : public QTableView
{
    Q_OBJECT

public:
    SuiteTable();

    /// The selection stays with its skill, or else goes to the first row.
    void showReport(const SuiteReport &report, bool keepsSelection);
    /// The index of the selected skill among the report's rows; -1 if there is none.
    qsizetype selectedSkill() const;

signals:
    void skillSelected();

private:
    QStandardItemModel *m_model;
    QList<qsizetype> m_order;
    QStringList m_paths; ///< As shown.
    bool m_isFilling = false;
};

} // namespace sw::ui
