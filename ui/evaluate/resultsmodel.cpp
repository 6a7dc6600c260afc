#include "ui/evaluate/resultsmodel.h"

#include "core/eval/evalsummary.h"
#include "ui/widgets/theme.h"

namespace sw::ui {

void ResultsModel::setReport(const EvalReport &report)
{
    if (report.id == m_report.id && report.cases.size() == rowCount() && rowCount() > 0) {
        m_report = report;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_report = report;
    endResetModel();
}

int ResultsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_report.cases.size());
}

int ResultsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || m_report.arms.isEmpty())
        return {};
    const bool isAgainstNone = m_report.arms.last().setup.skills.isEmpty();
    switch (section) {
    case Case:
        return tr("Case");
    case Baseline:
        return isAgainstNone ? tr("No skill") : tr("Baseline");
    case Candidate:
        return isAgainstNone ? tr("With skill") : tr("Candidate");
    case Change:
        return tr("Change");
    default:
        return {};
    }
}

QVariant ResultsModel::data(const QModelIndex &index, int role) const
{
    const CaseResult &result = m_report.cases.at(index.row());
    const double change = result.change().value_or(0);
    const Tally tally = result.tally(index.column() == Baseline ? Side::Baseline : Side::Candidate);
    const bool isArm = index.column() == Baseline || index.column() == Candidate;
    const QString changeSign = qFuzzyIsNull(change) ? "" : change > 0 ? "▲ " : "▼ ";
    if (role == Qt::DisplayRole)
        return isArm ? tally.text()
                     : (index.column() == Case ? result.title : changeSign + changeText(result));
    if (role == sortRole)
        return isArm ? tally.rate().value_or(0) - double(tally.errors)
                     : (index.column() == Case ? index.row() : change);
    if (role == Qt::ForegroundRole && isArm && tally.errors > 0)
        return colors().warning;
    if (role == Qt::ForegroundRole && index.column() == Change)
        return qFuzzyIsNull(change) ? colors().muted
                                    : (change > 0 ? colors().success : colors().error);
    return {};
}

} // namespace sw::ui
