#pragma once

#include "core/base/result.h"

#include <QDialog>

#include <functional>

namespace sw::ui {

/// Lets the user tick some of a list, and stays open with the reason until `apply` succeeds with
/// their indexes.
class ChecklistDialog final : public QDialog
{
    Q_OBJECT

public:
    struct Options
    {
        QString title;
        QString action; ///< The caption of the button that does it.
        QString hint;
        QStringList items;
        bool startsTicked = false;
    };

    ChecklistDialog(QWidget *parent, const Options &options,
                    const std::function<Result<>(const QList<int> &)> &apply);
};

} // namespace sw::ui
