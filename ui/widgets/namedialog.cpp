#include "ui/widgets/namedialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QLineEdit>

namespace sw::ui {

NameDialog::NameDialog(QWidget *parent, const Question &question,
                       const std::function<Result<>(const QString &)> &apply)
    : QDialog(parent)
{
    setWindowTitle(question.title);
    auto *field = named(new QLineEdit(question.name), "nameField", question.caption);
    auto *notice = new Notice("nameNotice");
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelName");
    QPushButton *confirm = makeButton(question.action, "confirmName");
    QBoxLayout *rows = column({makeLabel(question.caption, "strong"), field, notice}, gap, 2 * gap);
    if (!question.hint.isEmpty())
        rows->insertWidget(2, makeLabel(question.hint, "hint"));
    if (question.more)
        rows->addWidget(question.more);
    rows->addLayout(row({Stretch(), cancel, confirm}));
    setLayout(rows);
    confirm->setDefault(true);
    field->setMinimumWidth(400);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    field->setFocus();
    if (!question.name.endsWith(u'/'))
        field->selectAll();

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
