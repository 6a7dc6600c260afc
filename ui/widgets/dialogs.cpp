#include "ui/widgets/dialogs.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QGuiApplication>
#include <QRegularExpression>

namespace sw::ui {

QMessageBox *makeMessageBox(QWidget *parent, const QString &question, const QString &detail)
{
    auto *box = new QMessageBox(parent);
    box->setWindowTitle(QGuiApplication::applicationDisplayName());
    box->setTextFormat(Qt::PlainText);
    // No informative text, because Qt 6.4 would guess its format and could read it as markup.
    box->setText(question + "\n\n" + detail);
    return box;
}

void confirm(QWidget *parent, const QString &question, const QString &detail, const QString &action,
             std::function<void()> confirmed)
{
    QMessageBox *box = makeMessageBox(parent, question, detail);
    QPushButton *button = named(box->addButton(action, QMessageBox::DestructiveRole), "confirm");
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(button, &QPushButton::clicked, parent, std::move(confirmed));
    openDialog(box);
}

QFileDialog *chooseFile(QWidget *parent, const QString &title, const QString &filter,
                        std::function<void(const QString &)> chosen, QFileDialog::FileMode mode,
                        const QString &suggestedName)
{
    auto *dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        static const QRegularExpression unfit(uR"([\s/\\:*?"<>|.]+)"_s);
        dialog->selectFile(firstCodePoints(suggestedName, 40).replace(unfit, " ").trimmed());
        dialog->setDefaultSuffix(filter.section("*.", 1, 1).section(u')', 0, 0));
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    return openDialog(dialog);
}

} // namespace sw::ui
