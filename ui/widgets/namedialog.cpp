#include "ui/widgets/namedialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QLineEdit>

namespace sw::ui {

NameDialog::NameDialog(QWidget *parent, const Options &options,
                       const std::function<Result<>(const QString &)> &apply)
    : QDialog(parent)
{
    setWindowTitle(options.title);
    auto *field = named(new QLineEdit(options.name), "nameField", options.caption);
    auto *notice = new Notice("nameNotice");
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelName");
    QPushButton *confirm = makeButton(options.action, "confirmName");
    QBoxLayout *rows = column({makeLabel(options.caption, "strong"), field, notice}, gap, 2 * gap);
    if (!options.hint.isEmpty())
        rows->insertWidget(2, makeLabel(options.hint, "hint"));
    if (options.more)
        rows->addWidget(options.more);
    rows->addLayout(row({Stretch(), cancel, confirm}));
    setLayout(rows);
    confirm->setDefault(true);
    field->setMinimumWidth(400);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    field->setFocus();
    // Of a path, only the file's own name is likely to change.
    if (const qsizetype start = options.name.lastIndexOf(u'/') + 1;
        start == 0 || options.name.contains("://"))
        field->selectAll();
    else
        field->setSelection(int(start), int(options.name.sliced(start).section(u'.', 0, 0).size()));

    connect(field, &QLineEdit::textEdited, notice, &Notice::clear);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, [this, field, notice, apply] {
        if (const Result<> applied = apply(field->text().trimmed()); applied)
            accept();
        else
            notice->tellError(applied.error().message);
    });
}

} // namespace sw::ui
