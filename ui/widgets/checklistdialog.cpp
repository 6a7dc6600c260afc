#include "ui/widgets/checklistdialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QListWidget>

namespace sw::ui {

ChecklistDialog::ChecklistDialog(QWidget *parent, const Options &options,
                                 const std::function<Result<>(const QList<int> &)> &apply)
    : QDialog(parent)
{
    setWindowTitle(options.title);
    auto *list = named(new QListWidget, "checklist", options.title);
    list->setWordWrap(true);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString &text : options.items)
        (new QListWidgetItem(text, list))
            ->setCheckState(options.startsTicked ? Qt::Checked : Qt::Unchecked);
    auto *notice = new Notice("checklistNotice");
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelChecklist");
    QPushButton *confirm = makeButton(options.action, "confirmChecklist");
    setLayout(column(
        {makeLabel(options.hint, "muted"), Grow{list}, notice, row({Stretch(), cancel, confirm})},
        gap, 2 * gap));
    confirm->setDefault(true);
    resize(620, 480);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, [this, list, notice, apply] {
        QList<int> ticked;
        for (int i = 0; i < list->count(); ++i) {
            if (list->item(i)->checkState() == Qt::Checked)
                ticked.append(i);
        }
        if (const Result<> applied = apply(ticked); applied)
            accept();
        else
            notice->tellError(applied.error().message);
    });
}

} // namespace sw::ui
