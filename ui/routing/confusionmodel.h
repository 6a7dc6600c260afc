#pragma once

#include "core/eval/triggerreport.h"

#include <QAbstractTableModel>

namespace sw::ui {

/// A confusion matrix: a row for each skill with trigger cases, and a column for each skill that
/// was chosen.
class ConfusionModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setReport(const TriggerReport &report);

    /// Such as "For summary, taken by writing", and the requests that the cell counts.
    QString titleOf(const QModelIndex &index) const;
    QStringList requestsAt(const QModelIndex &index) const;

    std::pair<QString, QString> namesAt(const QModelIndex &index) const;
    QModelIndex cellOf(const std::pair<QString, QString> &names) const;

    /// The cell with the most wrong choices in the worst row.
    QModelIndex worstCell() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString takerName(int column) const;

    TriggerReport m_report;
    Confusion m_confusion;
};

} // namespace sw::ui
