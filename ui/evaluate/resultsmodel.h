#pragma once

#include "core/eval/evalreport.h"

#include <QAbstractTableModel>

namespace sw::ui {

/// A row for each case of a report.
class ResultsModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Case, Baseline, Candidate, Change, ColumnCount };

    /// Sorting by this role puts errors and regressions first.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    const EvalReport &report() const { return m_report; }

    /// Keeps the selection if `report` is an update of the same evaluation.
    void setReport(const EvalReport &report);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    EvalReport m_report;
};

} // namespace sw::ui
