#include "ui/viewers/workbookview.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTabBar>

namespace sw::ui {
namespace {

constexpr int differsRole = Qt::UserRole;

QString cellWithFormula(const SheetCell &cell)
{
    return (cell.text.left(1000) + "  " + cell.formula.left(1000)).trimmed();
}

class SheetModel final : public QAbstractTableModel
{
public:
    SheetModel(Sheet sheet, std::optional<Sheet> reference, QObject *parent)
        : QAbstractTableModel(parent)
        , m_sheet(std::move(sheet))
        , m_reference(std::move(reference))
    {
    }

    // Large enough for the cells that only the reference has.
    int rowCount(const QModelIndex &parent = {}) const override
    {
        const qsizetype other = m_reference ? m_reference->rows.size() : 0;
        return parent.isValid() ? 0 : int(std::max(m_sheet.rows.size(), other));
    }

    int columnCount(const QModelIndex &parent = {}) const override
    {
        const int other = m_reference ? m_reference->columns : 0;
        return parent.isValid() ? 0 : std::max(m_sheet.columns, other);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return orientation == Qt::Horizontal ? columnLetters(section)
                                             : QString::number(section + 1);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const CellAddress address{index.row(), index.column()};
        const SheetCell cell = m_sheet.at(address);
        const bool differs = m_reference && !holdsTheSame(cell, m_reference->at(address));
        if (role == Qt::DisplayRole)
            return cellWithFormula(cell).replace(u'\n', u' ');
        if (role == differsRole)
            return differs;
        if (role == Qt::TextAlignmentRole)
            return int((cell.isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        if (role == Qt::FontRole && differs) {
            QFont font; // For those who cannot see the colour.
            font.setBold(true);
            return font;
        }
        if (role != Qt::ToolTipRole)
            return {};
        QStringList lines = {cellWithFormula(cell)};
        if (differs)
            lines.append(WorkbookView::tr("In the reference: %1")
                             .arg(cellWithFormula(m_reference->at(address))));
        return plainToolTip(lines.join(u'\n').trimmed());
    }

private:
    const Sheet m_sheet;
    const std::optional<Sheet> m_reference;
};

/// The style sheet's rule for items keeps Qt from painting a model's background.
class DifferingCellDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        if (index.data(differsRole).toBool())
            painter->fillRect(option.rect, colors().warningSoft);
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

WorkbookView::WorkbookView(const Workbook &book, const Workbook &reference)
    : m_sheets(book.sheets)
    , m_table(named(makeTable(nullptr, 1), "fileTable", tr("Table")))
{
    QStringList titles;
    for (qsizetype i = 0; i < book.sheets.size(); ++i) {
        titles.append(plainCaption(book.sheets[i].name));
        if (!reference.sheets.isEmpty())
            m_counterparts.append(reference.sheets.value(counterpartOf(book, i, reference)));
    }
    for (qsizetype i = 0; i < reference.sheets.size(); ++i) {
        if (counterpartOf(reference, i, book) >= 0)
            continue;
        titles.append(plainCaption(tr("%1 (missing)").arg(reference.sheets[i].name)));
        m_sheets.emplace_back();
        m_counterparts.append(reference.sheets[i]);
    }
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setItemDelegate(new DifferingCellDelegate(m_table));
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->show();
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_table->horizontalHeader()->setResizeContentsPrecision(30);
    m_table->horizontalHeader()->setMaximumSectionSize(320);
    QBoxLayout *rows = column({makeFrame("card", column({m_table}, 0, 3))}, 4);
    setLayout(rows);
    if (titles.size() > 1) {
        QTabBar *tabs = makeTabs(titles, "sheetTabs");
        tabs->setAccessibleName(tr("Sheets"));
        tabs->setUsesScrollButtons(true);
        connect(tabs, &QTabBar::currentChanged, this, &WorkbookView::showSheet);
        rows->addWidget(tabs);
    }
    // Sizes depend on the style sheet, which applies only once this has a parent.
    QMetaObject::invokeMethod(this, [this] { showSheet(0); }, Qt::QueuedConnection);
}

void WorkbookView::showSheet(int index)
{
    constexpr int mostRows = 10;
    constexpr int mostFittedColumns = 30;
    std::optional<Sheet> counterpart;
    if (index < m_counterparts.size())
        counterpart = m_counterparts[index];
    const std::unique_ptr<QObject> previous(m_table->model());
    auto *model = new SheetModel(m_sheets[index], counterpart, this);
    m_table->setModel(model);
    for (int column = 0; column < std::min(model->columnCount(), mostFittedColumns); ++column)
        m_table->resizeColumnToContents(column);
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height()
                            + std::min(model->rowCount(), mostRows)
                                  * m_table->verticalHeader()->defaultSectionSize()
                            + m_table->horizontalScrollBar()->sizeHint().height());
}

} // namespace sw::ui
