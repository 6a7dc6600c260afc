#pragma once

#include <QFileDialog>
#include <QMessageBox>

#include <functional>

/// Dialogs that return at once and call back, so that no event loop is nested.
namespace sw::ui {

/// Creates a plain-text message box, without opening it.
QMessageBox *makeMessageBox(QWidget *parent, const QString &question, const QString &detail);

/// Asks before a destructive action. `action` is the confirm button's caption.
void confirm(QWidget *parent, const QString &question, const QString &detail, const QString &action,
             std::function<void()> confirmed);

/// With `AnyFile` it asks where to save, and `filter` gives the default suffix.
QFileDialog *chooseFile(QWidget *parent, const QString &title, const QString &filter,
                        std::function<void(const QString &)> chosen,
                        QFileDialog::FileMode mode = QFileDialog::ExistingFile,
                        const QString &suggestedName = {});

/// Opens `dialog` as window-modal and deletes it when it closes.
template<typename Dialog>
Dialog *openDialog(Dialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace sw::ui
