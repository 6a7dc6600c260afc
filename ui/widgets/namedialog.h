#pragma once

#include "core/base/result.h"

#include <QDialog>

#include <functional>

namespace sw::ui {

/// Asks for a name and calls `apply` with it. If that fails, the dialog stays open and shows the
/// error.
class NameDialog final : public QDialog
{
    Q_OBJECT

public:
    struct Options
    {
        QString title;
        QString action; ///< The confirm button's caption.
        QString hint;
        QString name;
        QWidget *more = nullptr; ///< Shown below the field.
        QString caption = tr("Name");
    };

    NameDialog(QWidget *parent, const Options &options,
               const std::function<Result<>(const QString &)> &apply);
};

} // namespace sw::ui
