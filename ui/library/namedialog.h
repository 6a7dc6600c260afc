#pragma once

#include "core/base/result.h"

#include <QDialog>

#include <functional>

namespace sw::ui {

/// Asks for a skill's name, and stays open with the reason until `apply` succeeds with it.
class NameDialog final : public QDialog
{
    Q_OBJECT

public:
    NameDialog(QWidget *parent, const QString &title, const QString &action, const QString &name,
               const std::function<Result<>(const QString &)> &apply);
};

} // namespace sw::ui
