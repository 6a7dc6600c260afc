#include "ui/library/namedialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QLineEdit>

namespace sw::ui {

NameDialog::NameDialog(QWidget *parent, const QString &title, const QString &action,
                       const QString &name, const std::function<Result<>(const QString &)> &apply)
    : QDialog(parent)
{
    setWindowTitle(title);
    auto *field = named(new QLineEdit(name), "skillName", tr("Name"));
    auto *notice = new Notice("nameNotice");
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelName");
    QPushButton *confirm = makeButton(action, "confirmName");
    setLayout(
        column({makeLabel(tr("Name"), "strong"), field,
                makeLabel(tr("Lower case, with hyphens between words: release-notes, or 周报助手."),
                          "hint"),
                notice, row({Stretch(), cancel, confirm})},
               gap, 2 * gap));
    confirm->setDefault(true);
    field->setMinimumWidth(400);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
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
