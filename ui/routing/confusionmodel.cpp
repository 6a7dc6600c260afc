#include "ui/routing/confusionmodel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QFontMetrics>

namespace sw::ui {

void ConfusionModel::setReport(const TriggerReport &report)
{
    beginResetModel();
    m_report = report;
    m_confusion = Confusion::of(report);
    endResetModel();
}

QString ConfusionModel::titleOf(const QModelIndex &index) const
{
    return tr("For %1, taken by %2")
        .arg(m_confusion.expected.at(index.row()), takerName(index.column()));
}

QStringList ConfusionModel::requestsAt(const QModelIndex &index) const
{
    QStringList requests;
    for (const TriggerResult &result : m_report.results) {
        if (result.skill == m_confusion.expected.at(index.row())
            && result.takers().contains(m_confusion.takers.at(index.column())))
            requests.append(result.test.query);
    }
    return requests;
}

std::pair<QString, QString> ConfusionModel::namesAt(const QModelIndex &index) const
{
    return {m_confusion.expected.value(index.row()), m_confusion.takers.value(index.column())};
}

QModelIndex ConfusionModel::cellOf(const std::pair<QString, QString> &names) const
{
    return index(int(m_confusion.expected.indexOf(names.first)),
                 int(m_confusion.takers.indexOf(names.second)));
}

QModelIndex ConfusionModel::worstCell() const
{
    const QString expected = m_confusion.expected.value(0);
    const auto worst = std::ranges::max_element(m_confusion.takers, {}, [&](const QString &taker) {
        return taker == expected ? 1 : 2 * m_confusion.counts.value({expected, taker});
    });
    return index(0, int(worst - m_confusion.takers.begin()));
}

int ConfusionModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_confusion.expected.size());
}

int ConfusionModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_confusion.takers.size());
}

QVariant ConfusionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QString name =
        orientation == Qt::Vertical ? m_confusion.expected.value(section) : takerName(section);
    if (role == Qt::ToolTipRole)
        return plainToolTip(name);
    const int width = orientation == Qt::Vertical ? 170 : 108;
    return role == Qt::DisplayRole ? QFontMetrics(QFont()).elidedText(name, Qt::ElideRight, width)
                                   : QVariant();
}

QVariant ConfusionModel::data(const QModelIndex &index, int role) const
{
    const QString &expected = m_confusion.expected.at(index.row());
    const QString &taker = m_confusion.takers.at(index.column());
    const int count = m_confusion.counts.value({expected, taker});
    if (count == 0)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return (expected == taker ? "✓ " : "✗ ") + QLocale().toString(count);
    case Qt::ForegroundRole:
        return expected == taker ? colors().success : colors().error;
    case Qt::ToolTipRole:
        return plainToolTip(titleOf(index));
    default:
        return {};
    }
}

QString ConfusionModel::takerName(int column) const
{
    return column == 0 ? tr("no skill") : m_confusion.takers.value(column);
}

} // namespace sw::ui
