#include "ui/evaluate/suitetable.h"

#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace sw::ui {

namespace {

constexpr int standingRole = Qt::UserRole;

std::pair<QColor, QColor> fillAndInkOf(Standing standing)
{
    const Colors &c = colors();
    switch (standing) {
    case Standing::Worse:
        return {c.errorSoft, c.error};
    case Standing::Error:
        return {c.warningSoft, c.warning};
    case Standing::Better:
        return {c.successSoft, c.success};
    default:
        return {c.hover, c.text};
    }
}

/// Paints a standing as a chip.
class StandingDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QVariant standing = index.data(standingRole);
        if (!standing.isValid())
            return;
        const auto [fill, ink] = fillAndInkOf(Standing(standing.toInt()));
        const QString text = index.data().toString();
        const QFontMetrics metrics(smallFont());
        QRect chip(0, 0, metrics.horizontalAdvance(text) + 2 * padding, metrics.height() + 7);
        chip.moveCenter(option.rect.center());
        chip.moveLeft(option.rect.left() + 4);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(fill);
        painter->drawRoundedRect(chip, chip.height() / 2.0, chip.height() / 2.0);
        painter->setPen(ink);
        painter->setFont(smallFont());
        painter->drawText(chip, Qt::AlignCenter, text);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(standingRole).isValid())
            option->text.clear();
    }
};

} // namespace

SuiteTable::SuiteTable()
    : m_model(new QStandardItemModel(this))
{
    named(setUpTable(this, m_model, 1), "suiteTable", tr("Skills"));
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new StandingDelegate(this));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!m_isFilling)
            emit skillSelected();
    });
}

void SuiteTable::showReport(const SuiteReport &report, bool keepsSelection)
{
    const QScopedValueRollback filling(m_isFilling, true);
    const QString selected = keepsSelection ? m_paths.value(currentIndex().row()) : QString();
    const QList<QStringList> cells = report.table();
    m_order = report.order();
    m_paths.clear();
    m_model->setRowCount(int(m_order.size()));
    m_model->setColumnCount(int(cells.first().size()));
    m_model->setHorizontalHeaderLabels(cells.first());
    for (int row = 0; row < m_order.size(); ++row) {
        const SuiteRow &skill = report.rows[m_order[row]];
        m_paths.append(skill.path);
        for (int column = 0; column < m_model->columnCount(); ++column) {
            const QModelIndex cell = m_model->index(row, column);
            m_model->setData(cell, cells[row + 1][column]);
            m_model->setData(
                cell, column + 1 == m_model->columnCount() ? int(skill.standing) : QVariant(),
                standingRole);
        }
    }
    if (const int row = int(std::max<qsizetype>(m_paths.indexOf(selected), 0));
        row != currentIndex().row())
        selectRow(row);
}

qsizetype SuiteTable::selectedSkill() const
{
    return m_order.value(currentIndex().row(), -1);
}

} // namespace sw::ui
