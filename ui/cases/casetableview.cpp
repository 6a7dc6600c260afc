#include "ui/cases/casetableview.h"

#include "core/base/tr.h"
#include "core/cases/casetable.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/textedit.h"

#include <QStyledItemDelegate>

namespace sw::ui {
namespace {

/// Enter saves the cell, and Shift+Enter adds a line.
class CellDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &) const override
    {
        auto *editor = named(new MessageEdit, "cellEditor", Tr::tr("Cell"));
        editor->setParent(parent);
        auto *self =
            const_cast<CellDelegate *>(this); // NOLINT(*-const-cast): signals are not const.
        connect(editor, &MessageEdit::submitted, self, [self, editor] {
            emit self->commitData(editor);
            emit self->closeEditor(editor);
        });
        return editor;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        auto *edit = static_cast<MessageEdit *>(editor);
        edit->setPlainText(index.data(Qt::EditRole).toString());
        edit->moveCursor(QTextCursor::End);
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model,
                      const QModelIndex &index) const override
    {
        model->setData(index, static_cast<MessageEdit *>(editor)->text());
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        const QRect room = editor->parentWidget()->rect();
        QRect area(option.rect.topLeft(),
                   option.rect.size().expandedTo({360, 140}).boundedTo(room.size()));
        area.moveBottomRight(
            {std::min(area.right(), room.right()), std::min(area.bottom(), room.bottom())});
        editor->setGeometry(area);
    }
};

} // namespace

QTableView *makeEditableTable(QAbstractItemModel *model, int linesInARow)
{
    QTableView *table = makeTable(model, linesInARow);
    table->setItemDelegate(new CellDelegate(table));
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    return table;
}

QTableView *makeCaseTable(QAbstractItemModel *model)
{
    QTableView *table = named(makeEditableTable(model, 3), "caseTable", Tr::tr("Test cases"));
    for (const CaseColumn column : {CaseColumn::Prompt, CaseColumn::ExpectedOutput,
                                    CaseColumn::Expectations, CaseColumn::Checks})
        table->horizontalHeader()->setSectionResizeMode(int(column), QHeaderView::Stretch);
    table->setColumnWidth(int(CaseColumn::Name), 150);
    return table;
}

} // namespace sw::ui
