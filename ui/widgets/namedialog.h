#pragma once

#include "core/base/result.h"

#include <QDialog>

#include <functional>

namespace sw::ui {

/// Asks for a name, and stays open with the reason until `apply` succeeds with it.
class NameDialog final : public QDialog
{
    Q_OBJECT

public:
    struct Options
    {
        QString title;
        QString action; ///< The caption of the button that does it.
        QString hint;
        QString name;
        QWidget *more = nullptr; ///< Shown below the field.
        QString caption = tr("Name");
    };

    NameDialog(QWidget *parent, const Options &options,
               const std::function<Result<>(const QString &)> &apply);
};

} // namespace sw::ui
